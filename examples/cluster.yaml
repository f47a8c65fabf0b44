# A made-up cluster with one of most kinds of stall, cut down to the fields that matter.
# A real dump, from `kubectl get -o yaml`, reads the same way.

# Four nodes in two zones. a2 is being drained.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {topology.kubernetes.io/zone: zone-a, node-pool: old}}
status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: "2026-03-01T12:00:00Z"}]}
---
apiVersion: v1
kind: Node
metadata: {name: a2, labels: {topology.kubernetes.io/zone: zone-a, node-pool: old}}
spec: {unschedulable: true}
status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: "2026-03-01T12:00:00Z"}]}
---
apiVersion: v1
kind: Node
metadata: {name: b1, labels: {topology.kubernetes.io/zone: zone-b, node-pool: new}}
status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: "2026-03-01T12:00:00Z"}]}
---
apiVersion: v1
kind: Node
metadata: {name: b2, labels: {topology.kubernetes.io/zone: zone-b, node-pool: new}}
status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: "2026-03-01T12:00:00Z"}]}
---
# The zone deadlock. StatefulSet app is now pinned to the new pool, and its class allows only the old zone.
# The class has also gained a mount option that its two volumes lack.
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast-ssd}
provisioner: disk.csi.example.com
volumeBindingMode: WaitForFirstConsumer
allowedTopologies:
- matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [zone-a]}]
mountOptions: [noatime]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {namespace: app, name: data-app-0, uid: data-app-0-uid, creationTimestamp: "2026-01-10T09:00:00Z"}
spec:
  storageClassName: fast-ssd
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 10Gi}}
  volumeName: pv-app-0
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pv-app-0, annotations: {pv.kubernetes.io/provisioned-by: disk.csi.example.com}}
spec:
  storageClassName: fast-ssd
  accessModes: [ReadWriteOnce]
  capacity: {storage: 10Gi}
  csi: {driver: disk.csi.example.com, volumeHandle: pv-app-0}
  claimRef: {namespace: app, name: data-app-0, uid: data-app-0-uid}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-a]}]
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: app
  name: app-0
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: app, uid: app-uid, controller: true}]
spec:
  nodeName: a1
  volumes: [{name: data, persistentVolumeClaim: {claimName: data-app-0}}]
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {namespace: app, name: data-app-1, uid: data-app-1-uid, creationTimestamp: "2026-01-10T09:00:00Z"}
spec:
  storageClassName: fast-ssd
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 10Gi}}
  volumeName: pv-app-1
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pv-app-1, annotations: {pv.kubernetes.io/provisioned-by: disk.csi.example.com}}
spec:
  storageClassName: fast-ssd
  accessModes: [ReadWriteOnce]
  capacity: {storage: 10Gi}
  csi: {driver: disk.csi.example.com, volumeHandle: pv-app-1}
  claimRef: {namespace: app, name: data-app-1, uid: data-app-1-uid}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-a]}]
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: app
  name: app-1
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: app, uid: app-uid, controller: true}]
spec:
  nodeName: a1
  volumes: [{name: data, persistentVolumeClaim: {claimName: data-app-1}}]
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {namespace: app, name: data-app-2, uid: data-app-2-uid, creationTimestamp: "2026-03-01T11:46:00Z"}
spec:
  storageClassName: fast-ssd
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 10Gi}}
status: {phase: Pending}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: app
  name: app-2
  uid: app-2-pod-uid
  creationTimestamp: "2026-03-01T11:46:00Z"
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: app, uid: app-uid, controller: true}]
spec:
  nodeSelector: {node-pool: new}
  volumes:
  - {name: v0, persistentVolumeClaim: {claimName: data-app-2}}
status:
  phase: Pending
  conditions:
  - type: PodScheduled
    status: "False"
    reason: Unschedulable
    message: >-
      0/4 nodes are available: 1 node(s) didn't match Pod's node affinity/selector, 1 node(s) were unschedulable, 2 node(s) didn't find available persistent volumes to bind.
---
# A claim that no pod uses yet. This is a normal wait.
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {namespace: reports, name: scratch, uid: scratch-uid, creationTimestamp: "2026-02-27T08:00:00Z"}
spec:
  storageClassName: fast-ssd
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 10Gi}}
status: {phase: Pending}
---
# A pod whose claim does not exist.
apiVersion: v1
kind: Pod
metadata: {namespace: gallery, name: web, uid: web-pod-uid, creationTimestamp: "2026-03-01T11:51:00Z"}
spec:
  volumes:
  - {name: v0, persistentVolumeClaim: {claimName: uploads}}
status:
  phase: Pending
  conditions:
  - type: PodScheduled
    status: "False"
    reason: Unschedulable
    message: >-
      0/4 nodes are available: persistentvolumeclaim "uploads" not found.
---
# A budget that allows nothing blocks the drain of a2, which holds its Machine.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {namespace: shop, name: ledger, generation: 1}
spec: {minAvailable: 1, selector: {matchLabels: {app: ledger}}}
status: {observedGeneration: 1, expectedPods: 1, desiredHealthy: 1, currentHealthy: 1, disruptionsAllowed: 0}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: ledger-0
  labels: {app: ledger}
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: ledger, uid: ledger-uid, controller: true}]
spec:
  nodeName: a2
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  namespace: openshift-machine-api
  name: worker-a2
  deletionTimestamp: "2026-03-01T11:48:00Z"
  finalizers: [machine.machine.openshift.io]
status: {phase: Deleting, nodeRef: {kind: Node, name: a2}}
---
# The Machine API is in charge of worker-b1, but its Cluster API twin is not paused.
apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata: {namespace: openshift-machine-api, name: worker-b1}
spec: {authoritativeAPI: MachineAPI}
status: {phase: Running, authoritativeAPI: MachineAPI, nodeRef: {kind: Node, name: b1}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {namespace: openshift-cluster-api, name: worker-b1}
spec: {clusterName: home}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {namespace: openshift-cluster-api, name: home}
---
# A VM that does not stop holds its Machine.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {namespace: fleet, name: edge}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  namespace: fleet
  name: edge-md0-x7k2p
  uid: x7k2p-uid
  deletionTimestamp: "2026-03-01T11:35:00Z"
  finalizers: [machine.cluster.x-k8s.io]
spec:
  clusterName: edge
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DCSMachine, name: edge-md0-x7k2p}
status:
  nodeRef: {name: edge-worker-3}
  conditions:
  - {type: Deleting, status: "True", reason: WaitingForInfrastructureDeletion, message: Waiting for DCSMachine to be deleted}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: DCSMachine
metadata:
  namespace: fleet
  name: edge-md0-x7k2p
  deletionTimestamp: "2026-03-01T11:36:00Z"
  labels: {cluster.x-k8s.io/cluster-name: edge}
  ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: edge-md0-x7k2p, uid: x7k2p-uid, controller: true}]
status:
  conditions:
  - type: VMStopPending
    status: "False"
    reason: VMMidTransition
    message: VM stuck in stopping; awaiting transition to stopped
    lastTransitionTime: "2026-03-01T11:36:10Z"
---
# A volume that does not detach.
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata:
  name: csi-5f1c9a
  deletionTimestamp: "2026-03-01T11:55:00Z"
  finalizers: [external-attacher/disk-csi-example-com]
spec: {attacher: disk.csi.example.com, nodeName: b2, source: {persistentVolumeName: pv-archive}}
status:
  attached: true
  detachError: {message: "rpc error: code = Internal desc = the disk is locked by a running snapshot"}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pv-archive}
spec:
  storageClassName: fast-ssd
  accessModes: [ReadWriteOnce]
  capacity: {storage: 10Gi}
  csi: {driver: disk.csi.example.com, volumeHandle: pv-archive}
  claimRef: {namespace: app, name: archive, uid: archive-uid}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-b]}]
status: {phase: Released}
