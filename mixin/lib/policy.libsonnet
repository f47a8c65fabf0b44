// Who hears of each cause and when: the catalogue, with the user's overrides.
local catalogue = import '../catalogue.json';
local promql = import 'promql.libsonnet';

local severities = ['info', 'warning', 'critical'];
local settings = ['owners', 'delay', 'severity', 'criticalAfter'];

// A misspelt override would otherwise change nothing, and say nothing.
local checked(object, known, where) =
  local unknown = std.setDiff(std.objectFields(object), std.set(known));
  if unknown == [] then object
  else error '_config.%s has "%s", which is not one of: %s' % [where, unknown[0], std.join(', ', known)];

local pick(object, fields) = { [field]: object[field] for field in fields if field in object };

{
  ownerName(config, owner):: std.get(checked(config.ownerNames, catalogue.owners, 'ownerNames'), owner, owner),
  severityName(config, severity):: std.get(checked(config.severityNames, severities, 'severityNames'), severity, severity),

  // Lists a signal's causes. Those without owners never alert.
  causes(config, signal)::
    local entries = catalogue.signals[signal].causes;
    local where = 'overrides.' + signal;
    local overrides = checked(config.overrides, std.objectFields(catalogue.signals), 'overrides');
    local ofSignal = checked(std.get(overrides, signal, {}), settings + ['causes'], where);
    local ofCauses = checked(std.get(ofSignal, 'causes', {}), std.objectFields(entries), where + '.causes');
    local alerts(entry) = std.member([null, []], std.get(entry, 'owners')) == false;
    local mostlyWarns = std.any([alerts(entry) && entry.severity == 'warning' for entry in std.objectValues(entries)]);

    // A signal's override wakes no normal wait, and leaves the timing of its
    // exceptions alone: a longer delay for claims is not meant for a populator.
    local inherited(entry) =
      if !alerts(entry) then { owners: [], delay: '15m', severity: 'warning' }
      else if mostlyWarns && entry.severity != 'warning' then pick(ofSignal, ['owners'])
      else pick(ofSignal, settings);

    [
      local own = checked(std.get(ofCauses, name, {}), settings, '%s.causes.%s' % [where, name]);
      local cause = { criticalAfter: null, careful: '' } + entries[name] + inherited(entries[name]) + own;
      assert std.isArray(cause.owners) : '_config.%s: owners must be a list' % where;
      assert std.member(severities, cause.severity) : '_config.%s: severity must be one of: %s' % [where, std.join(', ', severities)];
      cause {
        name: name,
        owners: std.set([$.ownerName(config, owner) for owner in cause.owners]),
        delaySeconds: promql.seconds(cause.delay),
        // The value from which the alert is critical, if it is not from the start.
        criticalFrom: if cause.criticalAfter != null then '>= %d' % promql.seconds(cause.criticalAfter),
        defaultSeverities:
          (if alerts(entries[name]) then [entries[name].severity] else [])
          + (if 'criticalAfter' in entries[name] then ['critical'] else []),
      }
      for name in std.objectFields(entries)
    ],
}
