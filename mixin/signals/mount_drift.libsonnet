local text = import '../lib/text.libsonnet';

function(config) {
  title: 'Mount-option drift',
  metric: 'kubestall_mount_option_drift',
  hasCauseLabel: false,
  fromAgent: true,
  objectLabels: ['node', config.namespaceLabel, 'persistentvolumeclaim', 'persistentvolume', 'option'],
  detailLabels: ['fstype', 'declared', 'actual'],

  alerts: [{ name: 'KubeStallMountOptionDrift', summary: 'A volume is mounted without an option that it declares.' }],
  subject: 'The volume of claim %s declares %s, but node %s shows %s' % [
    text.path(config, 'persistentvolumeclaim'),
    text.label('declared'),
    text.label('node'),
    '{{ or $labels.actual "no such option" }}',
  ],
  explain: null,

  dashboard: 'mounts',
  panels(p): [
    p.stat(
      'Agents that can see',
      'A node without an agent is not checked, so it never shows drift. Compare this with the number of Linux nodes.',
      p.sumBy([], p.gauge('kubestall_collector_success', ['instance'], ['collector="mounts"'])),
      'No agents',
      [[null, 'red'], [1, 'blue']],
    ) + { gridPos+: { w: 24 } },
    p.findings('Which declared options are not in effect?', 'Compared by meaning, so nfsvers=4.2 and vers=4.2 agree. Confirm with findmnt on the node before you restart anything.', 'Drift', 'short'),
    p.graph('Declared options by verdict', 'Only drifted is a fault. negotiated was the choice of the kernel or server, and unverifiable cannot be told from the mount table.', 'short', {
      '{{verdict}}': p.sumBy(['verdict'], p.gauge('kubestall_mount_options', ['node', 'verdict'])),
    }),
  ],
}
