local text = import '../lib/text.libsonnet';

function(config) {
  title: 'Machine sets',
  objectLabels: [config.namespaceLabel, 'kind', 'name'],

  alerts: [{ name: 'KubeStallMachineSetShort', summary: 'A machine set stays short of ready machines.' }],
  subject: 'MachineSet %s has been short of a machine for %s' % [text.path(config, 'name'), text.age],
  explain: text.target(config, 'machineset', 'name'),

  dashboard: 'machines',
  panels(p): [
    p.findings('Which sets are short of machines?', 'The age is that of the machine at fault. A new one joins in about 10 minutes, or 30 on bare metal.'),
  ],
}
