// The committed output, by its path in the checkout.
local files = import 'files.libsonnet';
local mixin = import 'mixin.libsonnet';

local default = files(mixin);
// This monitoring stack keeps namespace and pod for the scraped pod, and renames ours.
local userWorkload = files(mixin { _config+:: { namespaceLabel: 'exported_namespace', podLabel: 'exported_pod' } });

{ [if path == 'alertmanager.yaml' then 'examples/' + path else path]: default[path] for path in std.objectFields(default) }
+ {
  [std.strReplace(path, 'rules/', 'rules/openshift-user-workload/')]: userWorkload[path]
  for path in std.objectFields(userWorkload)
  if std.startsWith(path, 'rules/')
}
