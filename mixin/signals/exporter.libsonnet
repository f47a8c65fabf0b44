// The exporter's own health. These alerts have no object whose labels could
// change, so a plain `for` is their clock.
local alerts = import '../lib/alerts.libsonnet';
local promql = import '../lib/promql.libsonnet';
local signals = import '../lib/signals.libsonnet';
local text = import '../lib/text.libsonnet';

function(config) {
  local signal = self,
  local cluster = config.clusterLabel,
  local both(metric) = std.join(' or ', [promql.select(metric, [s]) for s in [config.exporterSelector, config.agentSelector]]),
  local t = {
    cluster: cluster,
    instance: promql.list([cluster, 'job', 'instance']),
    up: promql.select('up', [config.exporterSelector]),
    upInFleet: promql.select('up', [config.exporterSelector, cluster + '!=""']),
    agentUp: promql.select('up', [config.agentSelector]),
    success: promql.select('kubestall_collector_success', [config.exporterSelector]),
    agentSuccess: promql.select('kubestall_collector_success', [config.agentSelector]),
    overCap: both('kubestall_findings_over_cap'),
    unreadable: both('kubestall_unreadable_objects'),
    remember: config.rememberClusterFor,
    keep: config.keepFiringFor,
  },

  // Normal waits have a cap of their own, and nobody misses those beyond it.
  local waitsOverCap = [
    local causes = promql.oneOf('cause', waits);
    'sum by (%s, signal) (%s)\n- on (%s) group_left () count by (%s) (%s)' % [
      t.instance,
      promql.select('kubestall_findings', [other.selector, promql.is('signal', other.name), causes]),
      t.instance,
      t.instance,
      promql.select(other.metric, [other.selector] + other.matchers + (if other.hasCauseLabel then [causes] else [])),
    ]
    for other in signals(config)
    if other.metric != null
    for waits in [[cause.name for cause in other.causes if cause.owners == []]]
    if waits != []
  ],

  title: 'The exporter itself',
  metric: null,
  objectLabels: ['job', 'instance', 'collector', 'resource', 'capped_signal'],
  explain: null,
  alerts: [
    {
      name: 'KubeStallExporterDown',
      causes: ['down'],
      summary: 'Prometheus cannot scrape kube-stall-exporter.',
      subject: '{{ if $labels.instance }}The agent at {{ $labels.instance }} does not answer{{ else }}No exporter answers{{ end }}',
      // An agent goes down with its node. Where kube-state-metrics shows the node cordoned, that was planned.
      expr: |||
        max by (%(cluster)s, job) (%(up)s) == 0
        or
        absent(%(up)s) unless on () present_over_time(%(upInFleet)s[%(remember)s])
        or
        max by (%(instance)s, node) (%(agentUp)s) == 0
        unless on (%(cluster)s, node) kube_node_spec_unschedulable == 1
      ||| % t,
    },
    {
      name: 'KubeStallClusterSilent',
      causes: ['cluster_silent'],
      summary: 'One cluster has stopped reporting its stalls.',
      subject: 'There is no sign of the exporter',
      expr: |||
        group by (%(cluster)s) (present_over_time(%(upInFleet)s[%(remember)s]))
        unless on (%(cluster)s) %(up)s
      ||| % t,
    },
    {
      name: 'KubeStallExporterBlind',
      causes: ['blind'],
      summary: 'The exporter cannot read some of its input.',
      subject: 'Collector %s%s is blind' % [text.label('collector'), text.optional('instance', ' of the agent at %s')],
      // The last reading stands in for a missing one, or an exporter that keeps
      // restarting would never be down or blind for long enough.
      expr: |||
        (
          max by (%(cluster)s, job, collector) (%(success)s)
          or
          max by (%(cluster)s, job, collector) (last_over_time(%(success)s[%(keep)s]))
          and on (%(cluster)s, job) max by (%(cluster)s, job) (%(up)s) == 0
        ) == 0
        or
        max by (%(instance)s, collector) (%(agentSuccess)s) == 0
      ||| % t,
    },
    {
      name: 'KubeStallExporterOverCap',
      causes: ['over_cap'],
      summary: 'Some stalls have no series, and so no alert.',
      subject: '{{ $value }} findings of signal %s are over the series cap' % text.label('capped_signal'),
      expr: promql.maxBy([cluster, 'capped_signal'], 'label_replace(%s, "capped_signal", "$1", "signal", "(.+)")\n' % promql.block(
        '(%(overCap)s) > 0' % t
        + if waitsOverCap == [] then '' else
          '\nunless on (%(instance)s, signal)\n(%(overCap)s) <= on (%(instance)s, signal) ' % t + promql.block(promql.firstOf(waitsOverCap))
      )) + '\n',
    },
    {
      name: 'KubeStallUnreadableObjects',
      severity: 'info',
      causes: ['unreadable_objects'],
      summary: 'The exporter skips some malformed objects.',
      subject: '{{ $value }} of the %s cannot be read' % text.label('resource'),
      expr: 'max by (%(cluster)s, resource) (%(unreadable)s) > 0\n' % t,
    },
  ],

  recordingRules: [],
  alertRules: [
    assert cause.criticalAfter == null : '_config.overrides.exporter: criticalAfter does not apply';
    alerts.rule(config, signal, alert, cause.severity, owner, [cause])
    + { expr: alert.expr, 'for': cause.delay, labels+: { cause: cause.name } }
    for alert in self.alerts
    for cause in self.alerting
    if alert.causes == [cause.name]
    for owner in cause.owners
  ],

  dashboard: 'overview',
  panels(p): [
    p.table('What can the exporter not read?', 'A forbidden resource turns some causes into unknown. While one is stale, alerts keep their last state.', 'short', [
      { name: 'Instances', expr: p.countBy(['resource', 'state'], '(%s) == 1' % p.fromBoth('kubestall_resource_state', ['state=~"forbidden|stale|syncing"'])) },
    ]),
    p.graph('Findings without a series', 'Findings beyond --max-series are counted, but not listed or alerted on. explain shows them all.', 'short', {
      '{{signal}}': promql.maxBy([cluster, 'signal'], p.fromBoth('kubestall_findings_over_cap')),
    }),
  ],
}
