// Gathers each signal's panels on the dashboard that it names.
local panels = import '../lib/panels.libsonnet';
local frame = import 'frame.libsonnet';
local overview = import 'overview.libsonnet';
local risks = import 'risks.libsonnet';
local status = import 'status.libsonnet';

// `first` is the signal that answers the dashboard's question best.
local pages = {
  overview: { title: 'Overview', first: 'exporter', question: 'What is stalled now, for how long, why, and whose is it?' },
  claims: { title: 'Claims', first: 'pvc_pending', question: 'Why does this pod not get its volume?' },
  machines: { title: 'Machines', first: 'deletion', question: 'Why does this machine not go, or not come?' },
  deletions: { title: 'Deletions', first: 'namespace_deletion', question: 'Why does this object not go?' },
  workloads: { title: 'Workloads', first: 'workload', question: 'Why does this workload not get its pods?' },
  mounts: { title: 'Mounts', first: 'mount_drift', question: 'Are volumes mounted the way they say?' },
  etcd: { title: 'etcd', first: 'etcd', question: 'Is etcd about to fill, and would a defragmentation help?' },
  upgrades: { title: 'Upgrades', first: 'drain', question: 'What holds this drain or upgrade?' },
};

function(config, signals)
  assert std.all([signal.dashboard in pages for signal in signals]) : 'a signal names a dashboard that does not exist';
  {
    [frame.uid(name) + '.json']:
      local page = pages[name];
      local own = [signal for signal in signals if signal.dashboard == name];
      local ordered = [s for s in own if s.name == page.first] + [s for s in own if s.name != page.first];
      local top = if name == 'overview' then status(config, signals) + overview(config, signals) else status(config, own);
      local rows = [[frame.row(signal.title)] + signal.panels(panels(config, signal)) for signal in ordered];
      frame.dashboard(config, name, page.title, page.question, top + std.flattenArrays(rows))
    for name in std.objectFields(pages)
  } + {
    [frame.uid('risks') + '.json']: frame.dashboard(config, 'risks', 'Risks', 'Nothing is stalled yet: what is set up to stall?', risks(config)),
  }
