# Disruption budgets that storage operators keep. They put back any edit.

- id: longhorn-instance-manager-budget
  match:
    budget: '*/instance-manager-*'
    cause: [zero_budget, unmanaged_pods, unhealthy_pods, drain_pdb]
  meaning: >-
    Longhorn keeps this budget on purpose while the node holds the last healthy replica of a volume, or a volume is
    still attached there. It removes the budget itself.
  next: >-
    In Longhorn, find the volumes whose only healthy replica is on {node}, detached ones too, and raise their replica
    count or request the node's eviction; detach any volume attached by hand. Or set Longhorn's node-drain-policy to
    block-for-eviction-if-contains-last-replica, or to allow-if-replica-is-stopped if the node will come back. If no
    volume is attached there and each has a healthy replica elsewhere, the budget is stale: only then delete it.
  careful: >-
    Deleting the budget or the pod takes those volumes offline, and their data is lost if the node does not come
    back.
  owner: storage
  deliberate: true
  link: https://github.com/longhorn/website/blob/master/content/docs/1.13.0/maintenance/maintenance.md
  sample:
    budget: 'longhorn-system/instance-manager-0a1b2c3d'
    cause: zero_budget

- id: longhorn-sidecar-budget
  match:
    budget: ['longhorn*/csi-attacher', 'longhorn*/csi-provisioner']
    cause: [zero_budget, unhealthy_pods, drain_pdb]
  meaning: >-
    While volumes are attached, Longhorn keeps one of these pods running, since detaching needs it.
  next: >-
    Give the other replicas a node to run on, or scale the Deployment above 1. On a single node, stop the workloads
    first: Longhorn removes the budget when no volume is attached.
  careful: >-
    Without this pod no Longhorn volume is attached or detached.
  owner: storage
  deliberate: true
  link: https://github.com/longhorn/longhorn-manager/blob/master/controller/kubernetes_pdb_controller.go
  sample:
    budget: 'longhorn-system/csi-attacher'
    cause: zero_budget

- id: rook-osd-budget
  match:
    budget: ['*/rook-ceph-osd', '*/rook-ceph-osd-*']
    cause: [zero_budget, unhealthy_pods, drain_pdb]
  meaning: >-
    Rook lets one failure domain go down at a time. It blocks the others until every OSD is back and all placement
    groups are active+clean.
  next: >-
    Run ceph status and ceph osd tree down in the toolbox. Bring back the OSDs that are down (uncordon the node
    drained before), or purge those that are dead, and let recovery finish. Rook then lifts the budget itself.
  careful: >-
    Deleting the budget or an OSD pod while Ceph is degraded can stop all I/O or lose data.
  owner: storage
  deliberate: true
  link: https://github.com/rook/rook/blob/master/design/ceph/ceph-managed-disruptionbudgets.md
  sample:
    budget: 'rook-ceph/rook-ceph-osd-zone-b'
    cause: zero_budget

- id: rook-mon-budget
  match:
    budget: '*/rook-ceph-mon-pdb'
    cause: [zero_budget, unhealthy_pods, drain_pdb]
  meaning: >-
    Rook protects the quorum of Ceph's monitors: one is down or being failed over, so no other may go.
  next: >-
    Find the missing monitor with ceph status. Uncordon or mend its node, to which it is usually pinned, or give
    Rook a spare node to fail it over to.
  careful: >-
    Without a quorum of monitors, every Ceph volume hangs.
  owner: storage
  deliberate: true
  link: https://github.com/rook/rook/blob/master/pkg/operator/ceph/cluster/mon/drain.go
  sample:
    budget: 'rook-ceph/rook-ceph-mon-pdb'
    cause: zero_budget

- id: portworx-quorum-budget
  match:
    budget: ['*/px-storage', '*/px-kvdb']
    cause: [zero_budget, unmanaged_pods, unhealthy_pods, drain_pdb]
  meaning: >-
    Portworx lets only so many storage nodes, and one member of its key-value database, be down at once.
  next: >-
    Find the node that is offline with pxctl status, or for px-kvdb with pxctl service kvdb members. Bring Portworx
    back on it, uncordoning the node drained before, or decommission it.
  careful: >-
    Another node down can cost Portworx its quorum, and with it every volume.
  owner: storage
  deliberate: true
  link: https://github.com/libopenstorage/operator/blob/HEAD/drivers/storage/portworx/component/disruption_budget.go
  sample:
    budget: 'portworx/px-storage'

- id: portworx-node-budget
  match:
    budgetOwner: StorageCluster.core.libopenstorage.org
    budget: '*/px-*'
    cause: [zero_budget, unmanaged_pods, unhealthy_pods]
  meaning: >-
    Portworx keeps a budget for each storage node. Its operator relaxes it once the node is cordoned and no volume
    would lose its last healthy replica.
  next: >-
    Check that the Portworx operator runs. Bring back the nodes that pxctl status shows offline, let volumes finish
    their resync, and give a second replica to those whose only one is on {node}.
  careful: >-
    Deleting the budget or the pod can take volumes offline.
  owner: storage
  deliberate: true
  link: https://github.com/libopenstorage/operator/blob/HEAD/drivers/storage/portworx/component/disruption_budget.go
  sample:
    budget: 'portworx/px-worker-1'
    budgetOwner: StorageCluster.core.libopenstorage.org
