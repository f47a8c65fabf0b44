local text = import '../lib/text.libsonnet';

function(config) {
  title: 'Machine authority',
  metric: 'kubestall_authority_fault',
  objectLabels: [config.namespaceLabel, 'kind', 'name'],

  alerts: [{ name: 'KubeStallAuthorityFault', summary: 'The Machine API and Cluster API disagree about which is in charge.' }],
  subject: '%s %s has had an authority fault for %s' % [text.label('kind'), text.path(config, 'name'), text.age],
  explain: text.target(config, '{{ $labels.kind | toLower }}.machine.openshift.io', 'name'),

  dashboard: 'machines',
  panels(p):
    local set = [config.namespaceLabel, 'api', 'machineset'];
    local replicas(field) = p.gauge('kubestall_nonauthoritative_machineset_replicas', set, ['field="%s"' % field]);
    [
      p.findings('Is exactly one API in charge of each machine?', 'One row for each faulty pair, named by its Machine API side. Never delete either copy: that deletes the instance.', 'Fault', 'short'),
      p.table('Non-authoritative copies', 'Paused twins are healthy. A non-authoritative set can report a stale number after scaling, so trust Counted over Reported.', 'short', [
        { name: 'Counted', expr: p.gauge('kubestall_nonauthoritative_machines', set) },
        { name: 'Desired', expr: replicas('desired') },
        { name: 'Reported', expr: replicas('reported') },
      ]),
    ],
}
