apiVersion: v1
kind: Pod
metadata:
  name: web-WWWW-IIIIIII
  namespace: team-TTTT
  labels:
    app.kubernetes.io/name: web-WWWW
    pod-template-hash: 6c9f7d58b4
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: web-WWWW, uid: 51b7e0c4-2f6a-4d83-a9e1-7c3dTTTTWWWW, controller: true, blockOwnerDeletion: true}
spec:
  nodeName: node-NNNNN
  tolerations: [{operator: Exists, effect: NoExecute}]
  serviceAccountName: default
  containers:
  - name: app
    image: registry.example.com/team/web:1.4.0
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    volumeMounts:
    - {name: kube-api-access, mountPath: /var/run/secrets/kubernetes.io/serviceaccount, readOnly: true}
  volumes:
  - name: kube-api-access
    projected:
      sources:
      - serviceAccountToken: {path: token, expirationSeconds: 3607}
status:
  phase: Running
  hostIP: 192.0.2.1
  podIP: 198.51.100.1
  startTime: &then "2025-01-06T09:00:00Z"
  conditions:
  - {type: Initialized, status: "True", lastTransitionTime: *then}
  - {type: Ready, status: "True", lastTransitionTime: *then}
  - {type: ContainersReady, status: "True", lastTransitionTime: *then}
  - {type: PodScheduled, status: "True", lastTransitionTime: *then}
  containerStatuses:
  - name: app
    ready: true
    started: true
    restartCount: 0
    state: {running: {startedAt: *then}}
    image: registry.example.com/team/web:1.4.0
    imageID: registry.example.com/team/web@sha256:4b5e57f6eb2f42b9039b3d1e13929295f231749c510cbe341cd68036d9af97e2
    containerID: containerd://8e1d5a7c30f94b62a7d0c5e9134fb86d2a90e47c5b3f168d0c7a2e594IIIIIII
