// Joins each file in signals/ with its part of the catalogue. A file is a function
// of _config, and sets the fields below that have no value or overrides the others.
local catalogue = import '../catalogue.json';
local files = import '../signals.libsonnet';
local alerts = import 'alerts.libsonnet';
local clock = import 'clock.libsonnet';
local inputs = import 'inputs.libsonnet';
local policy = import 'policy.libsonnet';

local defaults(config, name) = {
  local signal = self,
  local required(field) = error 'signals/%s.libsonnet must set %s' % [name, field],

  // The gauge, and the matchers that pick this signal's series from it.
  metric: 'kubestall_stall_seconds',
  matchers: if self.metric == 'kubestall_stall_seconds' then ['signal="%s"' % name] else [],
  hasAge: std.endsWith(self.metric, '_seconds'),
  hasCauseLabel: true,
  fromAgent: false,

  // The labels that name the stalled object, and those that may change during one stall.
  objectLabels: ['kind', 'name'],
  detailLabels: [],

  // [{ name, summary }]. An entry may also list its `causes`, and give the `severity` that its name stands for.
  alerts: required('alerts'),
  // Templates for the description: what is stalled, and explain's arguments for it.
  subject: required('subject'),
  explain: required('explain'),

  dashboard: required('dashboard'),
  // A function of lib/panels.libsonnet, bound to this signal, that returns a list of panels.
  panels: required('panels'),

  name: name,
  title: required('title'),
  group: 'kube-stall-' + std.strReplace(name, '_', '-'),
  collector: std.get(catalogue.signals[name], 'collector', ''),
  selector: if self.fromAgent then config.agentSelector else config.exporterSelector,
  causes: policy.causes(config, name),
  alerting: [cause for cause in self.causes if cause.owners != []],

  // One view of the cluster covers these labels; it is blind or sighted as a whole.
  scope: [config.clusterLabel] + (if self.fromAgent then ['node'] else []),
  // One clock runs for each value of these.
  clockLabels: [config.clusterLabel] + self.objectLabels,
  unit: 'seconds',

  inputRules: inputs(config, signal),
  recordingRules: self.inputRules + clock(config, signal),
  alertRules: alerts.forOverdue(config, signal),
};

function(config) [defaults(config, name) + files[name](config) for name in std.objectFields(files)]
