// Writes alerting rules: one for each name, severity and owner.
local policy = import 'policy.libsonnet';
local promql = import 'promql.libsonnet';
local text = import 'text.libsonnet';

local opposite = { '>=': '<', '>': '<=' };

// The severities that a cause can have, each with its test of the overdue value.
local levels(cause) =
  if cause.criticalFrom == null || cause.severity == 'critical' then [{ cause: cause, severity: cause.severity, test: '' }]
  else
    local test = std.split(cause.criticalFrom, ' ');
    [
      { cause: cause, severity: cause.severity, test: ' %s %s' % [opposite[test[0]], test[1]] },
      { cause: cause, severity: 'critical', test: ' ' + cause.criticalFrom },
    ];

local advice(cause) = std.join(' ', [cause.summary, 'Next: ' + cause.next] + (if cause.careful != '' then ['Careful: ' + cause.careful] else []));

local adviceFor(causes) =
  if std.length(causes) == 1 then advice(causes[0])
  else std.join('', [
    '{{- %s eq $labels.cause "%s" }} %s\n' % [if i == 0 then 'if' else 'else if', causes[i].name, advice(causes[i])]
    for i in std.range(0, std.length(causes) - 1)
  ]) + '{{- end }}';

{
  // Everything of a rule but its expression.
  //
  // A name has one severity, because kube-prometheus-stack lets a critical alert
  // mute every warning of the same name in its namespace, whoever owns it.
  rule(config, signal, alert, severity, owner, causes)::
    local name = alert.name + (if severity == std.get(alert, 'severity', 'warning') then '' else text.capital(severity));
    local covered = [cause for cause in signal.causes if !('causes' in alert) || std.member(alert.causes, cause.name)];
    local hasOwnRunbook = std.any([std.member(cause.defaultSeverities, severity) for cause in covered]);
    local explain = if 'explain' in alert then alert.explain else signal.explain;
    {
      alert: name,
      keep_firing_for: config.keepFiringFor,
      labels: { signal: signal.name, owner: owner, severity: policy.severityName(config, severity) },
      annotations: {
        summary: alert.summary,
        description: std.join('', [
          if 'subject' in alert then alert.subject else signal.subject,
          text.optional(config.clusterLabel, ' in cluster %s'),
          '. Cause: %s.' % text.label('cause'),
          if std.length(causes) == 1 then ' ' else '\n',
          adviceFor(causes),
          if explain == null then '' else '\nEvidence: kube-stall-exporter explain ' + explain,
          '\n',
        ]),
        runbook_url: text.runbook(config, if hasOwnRunbook then name else alert.name),
      },
    },

  // The alerts of a signal whose clocks are in lib/clock.libsonnet.
  forOverdue(config, signal)::
    local overdue(due) = promql.maxBy(
      [config.clusterLabel] + signal.objectLabels + signal.detailLabels + ['cause'],
      promql.firstOf([
        promql.select('kubestall:overdue:' + signal.unit, [
          promql.is('signal', signal.name),
          promql.oneOf('cause', [level.cause.name for level in due if level.test == test]),
        ]) + test
        for test in std.set([level.test for level in due])
      ]) + '\n'
    ) + '\n';
    [
      $.rule(config, signal, alert, severity, owner, [level.cause for level in due]) { expr: overdue(due) }
      for alert in signal.alerts
      for severity in ['critical', 'warning', 'info']
      for owner in std.set([owner for cause in signal.alerting for owner in cause.owners])
      for due in [[
        level
        for cause in signal.alerting
        if std.member(cause.owners, owner) && (!('causes' in alert) || std.member(alert.causes, cause.name))
        for level in levels(cause)
        if level.severity == severity
      ]]
      if due != []
    ],
}
