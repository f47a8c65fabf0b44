local text = import '../lib/text.libsonnet';

function(config) {
  title: 'Control plane revisions',

  alerts: [{ name: 'KubeStallRevisionRolloutStuck', summary: 'A control plane revision does not reach every node.' }],
  subject: '%s has been rolling out a revision for %s' % [text.label('kind'), text.age],
  explain: '{{ $labels.kind | toLower }}/' + text.label('name'),

  dashboard: 'upgrades',
  panels(p): [
    p.findings('Which control plane components are rolling out?', 'A revision goes to one node at a time, and takes about 15 minutes.'),
  ],
}
