// What is set up to stall. No rule reads these gauges, so a risk never alerts.
local panels = import '../lib/panels.libsonnet';
local promql = import '../lib/promql.libsonnet';

function(config)
  local p = panels(config, { selector: config.exporterSelector, alerts: [] });
  local current = p.gauge('kubestall_signal_state', [], ['signal="risk"', 'state="current"']);
  local watching = promql.firstOf([current, p.recorded('kubestall:signal:visible', [], ['signal="risk"']) + ' * 0']);
  local totals = p.gauge('kubestall_risks', ['cause']);
  [
    p.stat(
      'Can the exporter see?',
      'Blind means that a kind which the risks need is forbidden, stale or still loading. Some risks may then be missing.',
      watching,
      'No data',
      [[null, 'red'], [1, 'green']],
      { '0': 'Blind', '1': 'Watching' },
    ),
    // Zero is shown only while it is known.
    p.stat('Risks found', 'In every namespace.', promql.firstOf([p.sumBy([], totals), current + ' * 0']), 'Unknown', [[null, 'purple'], [0, 'green'], [1, 'yellow']]),
    p.table('What is set up to stall, and whose is it?', "The fix for each is on the exporter's page, and in explain --risks.", 'short', [
      { name: 'At risk', expr: p.gauge('kubestall_risk', ['cause', 'kind', config.namespaceLabel, 'name', 'zone', 'owner', 'team']) },
    ]) + { gridPos+: { h: 12 } },
    p.graph('Risks by cause', 'Exact totals for every namespace, even beyond the series cap.', 'short', { '{{cause}}': totals }),
  ]
