// PromQL for dashboards, narrowed by their variables.
local promql = import 'promql.libsonnet';

function(config, signal=null) {
  local cluster = config.clusterLabel,
  local inCluster = cluster + '=~"$cluster"',
  local inNamespace(labels) = if std.member(labels, config.namespaceLabel) then [config.namespaceLabel + '=~"$namespace"'] else [],

  scraped(metric, selector, matchers=[]):: promql.select(metric, [selector, 'job=~"$job"', inCluster] + matchers),

  // Series of the exporter and of its agents.
  fromBoth(metric, matchers=[]):: std.join(' or ', [$.scraped(metric, s, matchers) for s in [config.exporterSelector, config.agentSelector]]),

  // Every replica reports the same, so take the maximum before any count or sum.
  gauge(metric, labels, matchers=[])::
    promql.maxBy([cluster] + labels, $.scraped(metric, signal.selector, inNamespace(labels) + matchers)),

  recorded(metric, labels, matchers=[])::
    promql.maxBy([cluster] + labels, promql.select(metric, [inCluster] + inNamespace(labels) + matchers)),

  perObject(matchers=[])::
    local labels = signal.objectLabels + signal.detailLabels + (if signal.hasCauseLabel then ['cause'] else []) + ['symptom'];
    $.gauge(signal.metric, labels, signal.matchers + matchers),

  countBy(labels, expr):: 'count by (%s) (%s)' % [promql.list([cluster] + labels), expr],
  sumBy(labels, expr):: 'sum by (%s) (%s)' % [promql.list([cluster] + labels), expr],
}
