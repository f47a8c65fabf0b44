local text = import '../lib/text.libsonnet';

function(config) {
  title: 'Pending claims',
  metric: 'kubestall_pvc_pending_seconds',
  objectLabels: [config.namespaceLabel, 'persistentvolumeclaim'],
  detailLabels: ['storageclass', config.podLabel, 'scheduling_reason'],

  alerts: [{ name: 'KubeStallClaimPending', summary: 'A PersistentVolumeClaim stays Pending.' }],
  subject: 'Claim %s%s has been Pending for %s%s' % [
    text.path(config, 'persistentvolumeclaim'),
    text.optional(config.podLabel, ' of pod %s'),
    text.age,
    text.optional('scheduling_reason', ' (the scheduler says %s)'),
  ],
  explain: text.target(config, 'pvc', 'persistentvolumeclaim'),

  dashboard: 'claims',
  panels(p): [
    p.findings('Which claims are Pending, and why?', 'cause is what the objects show, and scheduling_reason what the scheduler says. no_consumer and consumer_gated are normal waits.'),
    p.causes('Pending claims by cause'),
    p.graph('Pending claims by StorageClass', 'One class that stands out points at its provisioner or its topology. Unused and gated claims are left out.', 'short', {
      '{{storageclass}}': p.countBy(['storageclass'], p.perObject(['cause!~"no_consumer|consumer_gated"'])),
    }),
  ],
}
