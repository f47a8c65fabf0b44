# An evicted pod's volume is in a zone with no node left, so the budget lets no other pod go.
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  creationTimestamp: '2026-01-12T09:00:00Z'
  labels:
    kubernetes.io/hostname: worker-1
    node-role.kubernetes.io/worker: ''
    topology.kubernetes.io/zone: zone-a
spec:
  unschedulable: true
  taints:
  - key: node.kubernetes.io/unschedulable
    effect: NoSchedule
status:
  conditions:
  - type: Ready
    status: 'True'
    reason: KubeletReady
    lastTransitionTime: '2026-01-12T09:00:00Z'
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  creationTimestamp: '2026-01-12T09:00:00Z'
  labels:
    kubernetes.io/hostname: worker-2
    node-role.kubernetes.io/worker: ''
    topology.kubernetes.io/zone: zone-a
status:
  conditions:
  - type: Ready
    status: 'True'
    reason: KubeletReady
    lastTransitionTime: '2026-01-12T09:00:00Z'
---
apiVersion: v1
kind: Pod
metadata:
  name: ledger-0
  namespace: shop
  creationTimestamp: '2026-01-12T09:00:00Z'
  labels:
    app: ledger
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: ledger
    uid: 132eff9e-b386-4dc3-a629-79777725321b
    controller: true
spec:
  nodeName: worker-1
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-03-01T11:00:00Z'
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: ledger
  namespace: shop
  creationTimestamp: '2026-01-12T09:00:00Z'
  generation: 1
spec:
  selector:
    matchLabels:
      app: ledger
  maxUnavailable: 1
status:
  observedGeneration: 1
  expectedPods: 2
  desiredHealthy: 1
  currentHealthy: 1
  disruptionsAllowed: 0
---
apiVersion: v1
kind: Pod
metadata:
  name: ledger-1
  namespace: shop
  creationTimestamp: '2026-03-01T11:05:00Z'
  labels:
    app: ledger
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: ledger
    uid: 132eff9e-b386-4dc3-a629-79777725321b
    controller: true
status:
  phase: Pending
  conditions:
  - type: PodScheduled
    status: 'False'
    reason: Unschedulable
    message: '0/2 nodes are available: 1 node(s) didn''t match PersistentVolume''s node affinity, 1 node(s) were unschedulable.'
    lastTransitionTime: '2026-03-01T11:05:00Z'
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-ledger-1
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-ledger-1
  namespace: shop
  creationTimestamp: '2026-01-12T09:00:00Z'
spec:
  accessModes:
  - ReadWriteOnce
  volumeName: pv-ledger-1
status:
  phase: Bound
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pv-ledger-1
  creationTimestamp: '2026-01-12T09:00:00Z'
spec:
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: shop
    name: data-ledger-1
  csi:
    driver: disk.csi.example.com
    volumeHandle: pv-ledger-1
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values:
          - zone-b
status:
  phase: Bound
