// Every setting is described in docs/alerts.md.
{
  _config+:: {
    // Selectors are label matchers without braces.
    exporterSelector: 'job="kube-stall-exporter"',
    agentSelector: 'job="kube-stall-exporter-node"',
    etcdSelector: 'job=~".*etcd.*"',

    // Harmless where series have no such label.
    clusterLabel: 'cluster',
    // The stalled object's namespace and pod, as the scrape leaves them.
    namespaceLabel: 'namespace',
    podLabel: 'pod',

    // Regular expressions. Stalls in these namespaces never alert.
    excludedNamespaces: [],

    // Label values to use in place of ours: { storage: 'team-disks' }, { critical: 'page' }.
    ownerNames: {},
    severityNames: {},

    // Changes to catalogue.json, by signal and by cause:
    //   { pvc_pending: { delay: '30m', causes: { unknown: { owners: [] } } } }
    overrides: {},

    // How long a stall may be out of sight and still be the same stall.
    keepFiringFor: '10m',
    // How long alerts are held while no exporter answers at all.
    holdWhileDown: '1h',
    // How long a cluster that has gone quiet is missed.
    rememberClusterFor: '1d',

    etcd: {
      // Shares of the quota.
      halfFull: 0.5,
      nearlyFull: 0.7,
      critical: 0.9,
      worthDefragmenting: 0.1,
      // The share of the file that is free pages.
      fragmented: 0.5,
      // At least twice the API server's --etcd-compaction-interval.
      compactionWindow: '30m',
      growthWindow: '1h',
      growthHorizon: '4h',
    },

    // Where you serve docs/runbooks.
    runbookBaseUrl: 'docs/runbooks',
  },
}
