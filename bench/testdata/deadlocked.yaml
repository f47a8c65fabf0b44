apiVersion: v1
kind: Pod
metadata:
  name: new-WWWW-IIIIIII
  namespace: team-TTTT
  labels:
    app.kubernetes.io/name: new-WWWW
    controller-revision-hash: new-WWWW-6c9f7d58b4
    statefulset.kubernetes.io/pod-name: new-WWWW-IIIIIII
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: new-WWWW, uid: 51b7e0c4-2f6a-4d83-a9e1-7c3dTTTTWWWW, controller: true, blockOwnerDeletion: true}
spec:
  nodeSelector: {node-pool: pool-WWWW}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-0001, zone-0002]}]}]
  serviceAccountName: default
  containers:
  - name: app
    image: registry.example.com/team/web:1.4.0
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    volumeMounts:
    - {name: data, mountPath: /data}
    - {name: kube-api-access, mountPath: /var/run/secrets/kubernetes.io/serviceaccount, readOnly: true}
  volumes:
  - {name: data, persistentVolumeClaim: {claimName: data-new-WWWW-IIIIIII}}
  - name: kube-api-access
    projected:
      sources:
      - serviceAccountToken: {path: token, expirationSeconds: 3607}
status:
  phase: Pending
  conditions:
  - type: PodScheduled
    status: "False"
    reason: Unschedulable
    lastTransitionTime: "2025-01-06T09:00:00Z"
    message: >-
      0/1000 nodes are available: 33 node(s) didn't find available persistent volumes to bind,
      967 node(s) didn't match Pod's node affinity/selector. preemption: 0/1000 nodes are available:
      1000 Preemption is not helpful for scheduling.
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-new-WWWW-IIIIIII
  namespace: team-TTTT
  labels: {app.kubernetes.io/name: new-WWWW}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  storageClassName: one-zone
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 20Gi}}
