// What every dashboard has: variables, links, and a place for each panel.
local promql = import '../lib/promql.libsonnet';

local datasource = { type: 'prometheus', uid: '${datasource}' };

local variable(name, label, query, all) = {
  type: 'query',
  name: name,
  label: label,
  datasource: datasource,
  query: query,
  refresh: 2,
  sort: 1,
  multi: true,
  includeAll: true,
  allValue: all,
  current: { text: 'All', value: '$__all' },
};

// There is no instance variable: replicas report the same, and every query merges them.
// The cluster and namespace labels may be missing, so their All also matches nothing.
local variables(config) =
  local values(metric, label) = 'label_values(%s, %s)' % [metric, label];
  local inCluster = config.clusterLabel + '=~"$cluster"';
  [
    { type: 'datasource', name: 'datasource', label: 'Data source', query: 'prometheus' },
    variable('cluster', 'Cluster', values('kubestall:signal:visible', config.clusterLabel), '.*'),
    variable('job', 'Job', values(promql.select('kubestall_collector_success', [inCluster]), 'job'), '.+'),
    variable('namespace', 'Namespace', values(promql.select('kubestall:finding:seconds', [inCluster]), config.namespaceLabel), '.*'),
  ];

// Fills the 24 columns from left to right.
local place(state, panel) =
  local wraps = state.x + panel.gridPos.w > 24;
  local at = if wraps then { x: 0, y: state.bottom } else { x: state.x, y: state.y };
  {
    x: at.x + panel.gridPos.w,
    y: at.y,
    bottom: std.max(state.bottom, at.y + panel.gridPos.h),
    panels: state.panels + [panel { id: std.length(state.panels) + 1, gridPos+: at }],
  };

{
  uid(name):: 'kube-stall-' + name,

  row(title):: { type: 'row', title: title, collapsed: false, panels: [], gridPos: { w: 24, h: 1 } },

  dashboard(config, name, title, description, panels):: {
    uid: $.uid(name),
    title: 'Stalls / ' + title,
    description: description,
    tags: ['kube-stall-exporter'],
    editable: false,
    schemaVersion: 39,
    graphTooltip: 1,
    refresh: '1m',
    time: { from: 'now-6h', to: 'now' },
    annotations: { list: [] },
    templating: { list: variables(config) },
    links: [{
      type: 'dashboards',
      title: 'Stalls',
      tags: ['kube-stall-exporter'],
      icon: 'dashboard',
      tooltip: '',
      asDropdown: false,
      targetBlank: false,
      includeVars: true,
      keepTime: true,
    }],
    panels: std.foldl(place, panels, { x: 0, y: 0, bottom: 0, panels: [] }).panels,
  },
}
