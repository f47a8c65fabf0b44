local text = import '../lib/text.libsonnet';

function(config) {
  local signal = self,
  title: 'NFS export drift',
  metric: 'kubestall_nfs_export_drift',
  fromAgent: true,
  objectLabels: ['node', 'path', 'client', 'option'],

  alerts: [{ name: 'KubeStallNFSExportDrift', summary: 'An NFS server does not export what its files say.' }],
  subject: 'On NFS server %s, the export of %s to %s is not as the files mean it%s' % [
    text.label('node'),
    text.label('path'),
    text.label('client'),
    text.optional('option', ' (%s)'),
  ],
  explain: '--collector.exports --node %s  # on the server, as root' % text.word('node'),

  dashboard: 'mounts',
  panels(p): [
    p.stat(
      'NFS servers that can be read',
      'Only a server whose agent runs with --collector.exports is checked.',
      p.sumBy([], p.gauge('kubestall_collector_success', ['instance'], ['collector="exports"'])),
      'None is checked',
      [[null, 'text'], [1, 'blue']],
    ) + { gridPos+: { w: 24 } },
    p.table('Which exports differ from their files?', 'Compared by meaning, so a default or an alias is never drift. option is what the file asks for.', 'short', [
      { name: 'Drift', expr: p.gauge(signal.metric, signal.objectLabels + ['cause']) },
    ]) + p.link('cause', 'Remedy', text.runbook(config, signal.alerts[0].name) + '#${__value.raw}'),
    p.graph('Exports by verdict', 'One for each path and client. Only drifted is a fault, and unverifiable could only be told through DNS.', 'short', {
      '{{verdict}}': p.sumBy(['verdict'], p.gauge('kubestall_nfs_exports', ['node', 'verdict'])),
    }),
  ],
}
