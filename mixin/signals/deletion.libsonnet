local text = import '../lib/text.libsonnet';

function(config) {
  title: 'Deletions',
  metric: 'kubestall_deletion_dwell_seconds',
  objectLabels: [config.namespaceLabel, 'api', 'kind', 'name'],
  detailLabels: ['cluster_name', 'node', 'blocker'],

  alerts: [{ name: 'KubeStallDeletionStuck', summary: 'A machine or a cluster does not finish deleting.' }],
  subject: '%s.%s %s has been deleting for %s%s' % [
    text.label('kind'),
    text.label('api'),
    text.path(config, 'name'),
    text.age,
    text.optional('blocker', ', held by %s'),
  ],
  explain: text.target(config, '{{ $labels.kind | toLower }}.' + text.label('api'), 'name'),

  dashboard: 'machines',
  panels(p): [
    p.findings('What is deleting, and which step holds it?', 'A healthy machine goes in minutes. blocker names the hook, finalizer or object that the step waits for.'),
    p.causes('Deletions by step'),
  ],
}
