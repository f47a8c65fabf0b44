// The rules that turn a signal's gauges into what its clocks read:
//
//   kubestall:finding:seconds    each stall that could alert, from current data only; its age, or 0
//   kubestall:signal:visible     1 while the lack of a finding means that there is none, else 0
local promql = import 'promql.libsonnet';

// Controllers need a moment to catch up after an outage, and what they have
// not got to yet is no stall of theirs.
local settle = '2m';
local longOutage = '5m';

function(config, signal)
  local instance = [config.clusterLabel, 'job', 'instance'];
  local own = { signal: signal.name };
  local gauge(matchers) = promql.select(signal.metric, [signal.selector] + signal.matchers + matchers);
  local state(name) = promql.select('kubestall_resource_state', [signal.selector, promql.is('state', name)]);
  local names = [cause.name for cause in signal.alerting];
  local excluded =
    if config.excludedNamespaces == [] || !std.member(signal.objectLabels, config.namespaceLabel) then []
    else ['%s!~%s' % [config.namespaceLabel, std.escapeStringJson(std.join('|', config.excludedNamespaces))]];

  local terms = {
    instance: promql.list(instance),
    scope: promql.list(signal.scope),
    success: promql.select('kubestall_collector_success', [signal.selector, promql.is('collector', signal.collector)]),
    staleInput: state('stale'),
    syncingInput: state('syncing'),
    stale: promql.select('kubestall:instance:stale', [promql.is('signal', signal.name)]),
    any: gauge([]),
    alerting: gauge(['symptom!="true"'] + excluded + (if signal.hasCauseLabel then [promql.oneOf('cause', names)] else [])),
    unknown: gauge(['cause="unknown"']),
    mounts: promql.select('kubestall_mount_options', [signal.selector]),
    hold: config.holdWhileDown,
    settle: settle,
    longOutage: longOutage,
  };

  local stale = |||
    %(success)s == 0
    and on (%(instance)s) %(staleInput)s == 1
    or
    max_over_time(%(success)s[%(longOutage)s] offset %(settle)s) == 0
    and on (%(instance)s) %(staleInput)s offset %(settle)s == 1
  ||| % terms;

  local current = '%(alerting)s\nunless on (%(instance)s) %(stale)s' % terms;
  local proved =
    if !std.member(names, 'unknown') then current
    else current + '\nunless (%(unknown)s and on (%(instance)s) %(success)s == 0)' % terms;
  local findings =
    promql.maxBy(signal.clockLabels + signal.detailLabels + (if signal.hasCauseLabel then ['cause'] else []), proved)
    + (if signal.hasAge then '' else ' * 0');

  // A forbidden input leaves the signal visible: that can last for ever, and
  // would then hold every alert for ever.
  local sighted = |||
    %(success)s
    unless on (%(instance)s) %(stale)s
    unless on (%(instance)s) (%(success)s == 0 and on (%(instance)s) %(syncingInput)s == 1)
  ||| % terms;

  // Any one replica will do for the cluster. An agent sees its own node only,
  // and just its mount series say which that is.
  local visible =
    if signal.fromAgent then |||
      group by (%(scope)s) (
        (%(mounts)s or present_over_time(%(any)s[%(hold)s]))
        and on (%(instance)s) %(sighted)s
      )
      or
      group by (%(scope)s) (present_over_time(%(any)s[%(hold)s])) * 0
    ||| % terms { sighted: std.strReplace(promql.block(sighted), '\n', '\n  ') }
    else |||
      group by (%(scope)s) %(sighted)s
      or
      group by (%(scope)s) (present_over_time(%(success)s[%(hold)s])) * 0
    ||| % terms { sighted: promql.block(sighted) };

  // The findings come before `visible`, so that a failed scrape that lands
  // between the two is never read as the end of a stall.
  [
    promql.record('kubestall:instance:stale', own, 'group by (%s) %s' % [terms.instance, promql.block(stale)]),
    promql.record('kubestall:finding:seconds', own + (if signal.hasCauseLabel then {} else { cause: names[0] }), findings),
    promql.record('kubestall:signal:visible', own, visible),
  ]
