apiVersion: v1
kind: Node
metadata: {name: a1, creationTimestamp: "2026-02-01T09:00:00Z", labels: {topology.kubernetes.io/zone: zone-a}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, creationTimestamp: "2026-02-01T09:00:00Z", labels: {topology.kubernetes.io/zone: zone-b}}
---
apiVersion: v1
kind: Node
metadata: {name: b2, creationTimestamp: "2026-02-01T09:00:00Z", labels: {topology.kubernetes.io/zone: zone-b}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop}
spec: {accessModes: [ReadWriteOnce], volumeName: pv-1}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pv-1}
spec:
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: shop, name: data}
  csi: {driver: disk.csi.example.com, volumeHandle: "1"}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-a]}]}]}}
status: {phase: Bound}
