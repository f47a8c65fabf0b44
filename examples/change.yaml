# A release to try against cluster.yaml:
#   kube-stall-exporter explain --snapshot examples/cluster.yaml --apply examples/change.yaml
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: queue, namespace: app}
spec:
  replicas: 3
  selector: {matchLabels: {app: queue}}
  template:
    metadata: {labels: {app: queue}}
    spec:
      nodeSelector: {node-pool: new}
      containers: [{name: queue, image: registry.example.com/queue:1}]
  volumeClaimTemplates:
  - metadata: {name: data}
    spec: {storageClassName: fast-ssd, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
