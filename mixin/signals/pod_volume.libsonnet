local text = import '../lib/text.libsonnet';

function(config) {
  title: 'Pods held by a volume',
  metric: 'kubestall_pod_volume_blocked_seconds',
  objectLabels: [config.namespaceLabel, config.podLabel, 'persistentvolumeclaim'],
  detailLabels: ['scheduling_reason'],

  alerts: [{ name: 'KubeStallPodVolumeBlocked', summary: 'A pod cannot start because of one of its volumes.' }],
  subject: 'Pod %s has waited %s for claim %s' % [text.path(config, config.podLabel), text.age, text.label('persistentvolumeclaim')],
  explain: text.target(config, 'pod', config.podLabel),

  dashboard: 'claims',
  panels(p): [
    p.findings('Which pods wait for a claim that is not Pending?', 'With attach_failed and mount_failed the pod has a node and its claim is Bound. With any other cause it has no node yet.'),
    p.causes('Held pods by cause'),
  ],
}
