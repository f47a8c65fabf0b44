// Writes a signal's alerting rules, which only name and word what lib/shared.libsonnet has decided.
local policy = import 'policy.libsonnet';
local promql = import 'promql.libsonnet';
local text = import 'text.libsonnet';

local advice(cause) = std.join('\n', [cause.summary, 'Next: ' + cause.next] + (if cause.careful != '' then ['Careful: ' + cause.careful] else []));

// Prometheus parses each label and annotation of a rule anew for every alert in every round, which is the largest
// part of what the rules cost. A label that only an annotation reads needs one more of those to take it off the alert,
// but for alertname, which Prometheus overwrites by itself. So that one carries the finding's own words.
local withOwnAdvice(series) = |||
  # The description reads the finding's own words from alertname, before the rule's name replaces them.
  label_replace(label_join(
    %s,
    "alertname", "\nNext: ", "evidence", "next"
  ), "alertname", "", "next", "")
||| % series;

// A finding's own words come first, and the catalogue's where the exporter sends none.
local adviceFor(signal, causes) =
  local branches =
    (if signal.derived then [] else [['$labels.alertname', '{{ $labels.alertname }}']])
    + [['eq $cause "%s"' % cause.name, advice(cause)] for cause in causes];
  if std.length(branches) == 1 then '\n' + branches[0][1]
  else '\n{{- $cause := $labels.cause }}\n{{- if ' + std.join('\n{{- else if ', ['%s }}\n%s' % branch for branch in branches]) + '\n{{- end }}';

// A name has one severity, because kube-prometheus-stack lets a critical alert
// mute every warning of the same name in its namespace, whoever owns it.
local rule(config, signal, alert, severity) =
  local name = alert.name + (if severity == std.get(alert, 'severity', 'warning') then '' else text.capital(severity));
  local causes = [cause for cause in signal.causes if !('causes' in alert) || std.member(alert.causes, cause.name)];
  local hasOwnRunbook = std.any([std.member(cause.defaultSeverities, severity) for cause in causes]);
  local explain = if 'explain' in alert then alert.explain else signal.explain;
  local links = ['external_url'] + (if signal.derived then [] else ['page']);
  local series = promql.select(
    'kubestall:stall:alert',
    [promql.is('signal', signal.name), promql.is('level', std.toString(policy.level(severity)))]
    + (if 'causes' in alert then [promql.oneOf('cause', alert.causes)] else [])
  );
  local subject = (if 'subject' in alert then alert.subject else signal.subject) + text.optional(config.clusterLabel, ' in cluster %s');
  {
    alert: name,
    expr: promql.maxBy(
      [config.clusterLabel] + signal.objectLabels + signal.detailLabels + ['signal', 'cause', 'owner', 'severity']
      + (if signal.derived then [] else ['stall_id', 'team', 'known_error', 'alertname']) + links,
      if signal.derived then series + '\n' else withOwnAdvice(series)
    ) + '\n',
    // An empty value takes a label off the alert, once the annotations have read it.
    labels: { [label]: '' for label in links },
    annotations: {
      summary: alert.summary,
      headline: subject,
      description: std.join('', [
        subject,
        '. Cause: %s.' % text.label('cause'),
        adviceFor(signal, causes),
        if explain == null then '' else '\nMore: kube-stall-exporter explain ' + explain,
        '\n',
      ]),
      runbook_url: text.servedRunbook(config, if hasOwnRunbook then name else alert.name),
      [if !signal.derived then 'stall_url']: text.label('page'),
    },
  };

// The configuration file can give any cause any severity.
function(config, signal) [rule(config, signal, alert, severity) for alert in signal.alerts for severity in std.reverse(policy.severities)]
