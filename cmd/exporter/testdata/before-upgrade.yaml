# No node is cordoned yet. a1 has a pod under a budget that allows nothing, and one on a local disk.
# The pod on a2 can move within its zone. b1 is the only node of its zone.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {topology.kubernetes.io/zone: zone-a, kubernetes.io/hostname: a1}}
---
apiVersion: v1
kind: Node
metadata: {name: a2, labels: {topology.kubernetes.io/zone: zone-a, kubernetes.io/hostname: a2}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, labels: {topology.kubernetes.io/zone: zone-b, kubernetes.io/hostname: b1}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {namespace: shop, name: ledger, generation: 1}
spec: {minAvailable: 1, selector: {matchLabels: {app: ledger}}}
status: {observedGeneration: 1, expectedPods: 1, desiredHealthy: 1, currentHealthy: 1, disruptionsAllowed: 0}
---
apiVersion: v1
kind: Pod
metadata: {namespace: shop, name: ledger-0, labels: {app: ledger}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: ledger, uid: ledger-uid, controller: true}]}
spec:
  nodeName: a1
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {namespace: app, name: cache, uid: cache-uid, creationTimestamp: "2026-03-01T11:46:00Z"}
spec:
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 10Gi}}
  volumeName: disk-a1
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: disk-a1}
spec:
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  capacity: {storage: 10Gi}
  csi: {driver: disk.csi.example.com, volumeHandle: disk-a1}
  claimRef: {namespace: app, name: cache, uid: cache-uid}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [a1]}]
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata: {namespace: app, name: cache-0, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: cache, uid: cache-uid, controller: true}]}
spec:
  nodeName: a1
  volumes: [{name: data, persistentVolumeClaim: {claimName: cache}}]
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {namespace: app, name: logs, uid: logs-uid, creationTimestamp: "2026-03-01T11:46:00Z"}
spec:
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 10Gi}}
  volumeName: pv-logs
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pv-logs}
spec:
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  capacity: {storage: 10Gi}
  csi: {driver: disk.csi.example.com, volumeHandle: pv-logs}
  claimRef: {namespace: app, name: logs, uid: logs-uid}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-a]}]
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata: {namespace: app, name: logs-0, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: logs, uid: logs-uid, controller: true}]}
spec:
  nodeName: a2
  volumes: [{name: data, persistentVolumeClaim: {claimName: logs}}]
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {namespace: app, name: queue, uid: queue-uid, creationTimestamp: "2026-03-01T11:46:00Z"}
spec:
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 10Gi}}
  volumeName: pv-queue
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pv-queue}
spec:
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  capacity: {storage: 10Gi}
  csi: {driver: disk.csi.example.com, volumeHandle: pv-queue}
  claimRef: {namespace: app, name: queue, uid: queue-uid}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-b]}]
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata: {namespace: app, name: queue-0, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: queue, uid: queue-uid, controller: true}]}
spec:
  nodeName: b1
  volumes: [{name: data, persistentVolumeClaim: {claimName: queue}}]
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
