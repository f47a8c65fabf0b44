local text = import '../lib/text.libsonnet';

function(config) {
  local signal = self,
  title: 'NFS server drift',
  metric: 'kubestall_nfs_server_drift',
  hasCauseLabel: false,
  fromAgent: true,
  objectLabels: ['node', 'setting'],

  alerts: [{ name: 'KubeStallNFSServerDrift', summary: 'An NFS server does not run as nfs.conf says.' }],
  subject: 'On NFS server %s, the setting %s is not in effect' % [text.label('node'), text.label('setting')],
  explain: '--collector.exports --node %s  # on the server, as root' % text.word('node'),

  dashboard: 'mounts',
  panels(p): [
    p.table('Which settings of nfs.conf are not in effect?', 'Only what [nfsd] sets is judged. threads also shows for a server that has stopped.', 'short', [
      { name: 'Drift', expr: p.gauge(signal.metric, signal.objectLabels) },
    ]),
  ],
}
