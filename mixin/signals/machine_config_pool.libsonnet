local text = import '../lib/text.libsonnet';

function(config) {
  title: 'MachineConfigPools',

  alerts: [{ name: 'KubeStallMachineConfigPoolStuck', summary: 'A MachineConfigPool does not finish updating.' }],
  subject: 'MachineConfigPool %s has been held for %s' % [text.label('name'), text.age],
  explain: 'machineconfigpool/' + text.label('name'),

  dashboard: 'upgrades',
  panels(p): [
    p.findings('Which pools are unfinished?', 'updating is normal, at about 10 minutes a node. For drain_blocked, see the blocked drains.'),
  ],
}
