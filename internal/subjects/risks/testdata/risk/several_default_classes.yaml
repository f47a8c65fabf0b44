apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast, creationTimestamp: "2026-02-01T09:00:00Z", annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
provisioner: disk.csi.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: slow, creationTimestamp: "2026-02-20T09:00:00Z", annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
provisioner: disk.csi.example.com
volumeBindingMode: WaitForFirstConsumer
