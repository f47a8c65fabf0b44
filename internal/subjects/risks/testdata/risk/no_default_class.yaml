apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast, creationTimestamp: "2026-02-01T09:00:00Z"}
provisioner: disk.csi.example.com
volumeBindingMode: WaitForFirstConsumer
