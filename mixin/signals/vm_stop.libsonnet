local text = import '../lib/text.libsonnet';

function(config) {
  title: 'VMs that do not stop',
  metric: 'kubestall_vm_stop_pending_seconds',
  hasCauseLabel: false,
  objectLabels: [config.namespaceLabel, 'name'],
  detailLabels: ['cluster_name', 'reason', 'vm_state'],

  alerts: [{ name: 'KubeStallVMStopStuck', summary: 'A virtual machine does not stop, so it cannot be deleted.' }],
  subject: 'DCSMachine %s has waited %s for its VM to stop%s' % [text.path(config, 'name'), text.age, text.optional('vm_state', ' (the VM is %s)')],
  explain: text.target(config, 'dcsmachine', 'name'),

  dashboard: 'machines',
  panels(p): [
    p.findings('Which VMs have not stopped?', 'A stop takes about a minute. A VM that is paused or hibernated never stops by itself.'),
  ],
}
