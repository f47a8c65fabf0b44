// Renders a configured mixin as { path: text }, for `jsonnet --string --multi`.
local yaml(value) =
  '# Generated from the kube-stall-exporter mixin.\n' + std.manifestYamlDoc(value, quote_keys=false) + '\n';

function(mixin)
  // A signal's alerts share a group with the rules that they read, so that they
  // never lag an evaluation behind.
  local recorded = { [group.name]: group.rules for group in mixin.prometheusRules.groups };
  {
    ['rules/%s.yaml' % group.name]: yaml({ groups: [group { rules: std.get(recorded, group.name + '.rules', []) + group.rules }] })
    for group in mixin.prometheusAlerts.groups
  } + {
    ['dashboards/' + name]: std.manifestJsonEx(mixin.grafanaDashboards[name], '  ') + '\n'
    for name in std.objectFields(mixin.grafanaDashboards)
  } + {
    'alertmanager.yaml': yaml(mixin.alertmanagerConfig),
  }
