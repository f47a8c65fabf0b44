local text = import '../lib/text.libsonnet';

function(config) {
  title: 'Node certificate requests',

  alerts: [{ name: 'KubeStallNodeCertificatePending', summary: 'A node waits for a certificate.' }],
  subject: 'Node %s has waited %s for a certificate' % [text.label('name'), text.age],
  // Whoever sends the request chooses this name.
  explain: 'node/' + text.word('name'),

  dashboard: 'machines',
  panels(p): [
    p.findings('Which nodes wait for a certificate?', 'Approval normally takes seconds. It admits a host to the cluster, so verify each requester first.'),
  ],
}
