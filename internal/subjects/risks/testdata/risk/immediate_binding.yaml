apiVersion: v1
kind: Node
metadata: {name: a1, creationTimestamp: "2026-02-01T09:00:00Z", labels: {topology.kubernetes.io/zone: zone-a}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, creationTimestamp: "2026-02-01T09:00:00Z", labels: {topology.kubernetes.io/zone: zone-b}}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: a1}
spec: {drivers: [{name: disk.csi.example.com, topologyKeys: [topology.kubernetes.io/zone]}]}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: b1}
spec: {drivers: [{name: disk.csi.example.com, topologyKeys: [topology.kubernetes.io/zone]}]}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast, creationTimestamp: "2026-02-01T09:00:00Z", annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
provisioner: disk.csi.example.com
