apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
status: {replicas: 3, readyReplicas: 3, updatedReplicas: 3}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: shop}
spec: {minAvailable: 80%, selector: {matchLabels: {app: web}}}
status: {expectedPods: 3, desiredHealthy: 3, currentHealthy: 3}
