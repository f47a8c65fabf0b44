# A cluster that manages itself: a disk that does not detach holds the node's Machine.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: edge
  namespace: fleet
  creationTimestamp: '2026-01-12T09:00:00Z'
spec:
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DCSCluster
    name: edge
  controlPlaneRef:
    apiGroup: controlplane.cluster.x-k8s.io
    kind: KubeadmControlPlane
    name: edge-cp
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: edge-md0-x7k2p
  namespace: fleet
  uid: 1bbf4256-65de-4029-b799-e745c2de4975
  creationTimestamp: '2026-01-12T09:00:00Z'
  deletionTimestamp: '2026-03-01T11:10:00Z'
  finalizers:
  - machine.cluster.x-k8s.io
spec:
  clusterName: edge
  providerID: dcs://edge-md0-x7k2p
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DCSMachine
    name: edge-md0-x7k2p
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: edge-md0-x7k2p
status:
  phase: Deleting
  nodeRef:
    name: edge-worker-3
  conditions:
  - type: Deleting
    status: 'True'
    reason: WaitingForVolumeDetach
    message: |-
      Waiting for Node volumes to be detached (started at 2026-03-01T11:12:00Z)
      * PersistentVolumeClaims: shop/data-ledger-0
    lastTransitionTime: '2026-03-01T11:10:00Z'
---
apiVersion: v1
kind: Node
metadata:
  name: edge-worker-3
  creationTimestamp: '2026-01-12T09:00:00Z'
  labels:
    kubernetes.io/hostname: edge-worker-3
    node-role.kubernetes.io/worker: ''
spec:
  unschedulable: true
  taints:
  - key: node.kubernetes.io/unschedulable
    effect: NoSchedule
  providerID: dcs://edge-md0-x7k2p
status:
  conditions:
  - type: Ready
    status: 'True'
    reason: KubeletReady
    lastTransitionTime: '2026-01-12T09:00:00Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pv-ledger-0
  creationTimestamp: '2026-01-12T09:00:00Z'
spec:
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: shop
    name: data-ledger-0
  csi:
    driver: disk.csi.example.com
    volumeHandle: pv-ledger-0
status:
  phase: Bound
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata:
  name: csi-3ced996e374b
  creationTimestamp: '2026-01-12T09:00:00Z'
  deletionTimestamp: '2026-03-01T11:12:00Z'
spec:
  attacher: disk.csi.example.com
  nodeName: edge-worker-3
  source:
    persistentVolumeName: pv-ledger-0
status:
  attached: true
  detachError:
    message: 'rpc error: code = Internal desc = disk is busy'
    time: '2026-03-01T11:59:00Z'
