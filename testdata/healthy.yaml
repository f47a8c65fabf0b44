# Each of these would look wrong without some other object: a request that a Ready node
# made long ago, a twin and a set that are paused through their Cluster, and an unused claim.
apiVersion: v1
kind: Node
metadata: {name: worker-3, labels: {topology.kubernetes.io/zone: zone-b}}
status: {conditions: [{type: Ready, status: "True"}]}
---
apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata:
  name: csr-8kq2w
  creationTimestamp: '2026-03-01T03:00:00Z'
spec:
  signerName: kubernetes.io/kubelet-serving
  username: system:node:worker-3
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlIeU1JR1lBZ0VBTURZeEZUQVRCZ05WQkFvTURITjVjM1JsYlRwdWIyUmxjekVkTUJzR0ExVUVBd3dVYzNsegpkR1Z0T201dlpHVTZkMjl5YTJWeUxUTXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUjZQelhzCjluTWlFRnU3VmFGSXB2Vy9GSVRMWEN4TmViOFlRMjhyQ0J0dUxJUDBjdlE2YVZzWlJRRXVvaTVWNldOWGxPYnoKa2c0M2NTcEtlQk5rcHdFQm9BQXdDZ1lJS29aSXpqMEVBd0lEU1FBd1JnSWhBSllnVGlTQXpTbmVlanhYT0tIZApvNEttbTJRdnZ6NGdMQUprY3U3SFZ6SGtBaUVBaUVMNWhYRW83SWcxMzI0OTRwL2k1cUxJYm80T3p1MEZOTHBwCngrOWkycms9Ci0tLS0tRU5EIENFUlRJRklDQVRFIFJFUVVFU1QtLS0tLQo=
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {namespace: openshift-cluster-api, name: home}
spec: {paused: true}
---
apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata: {namespace: openshift-machine-api, name: m1}
spec: {authoritativeAPI: MachineAPI}
status: {phase: Running, authoritativeAPI: MachineAPI}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {namespace: openshift-cluster-api, name: m1}
spec: {clusterName: home}
status: {conditions: [{type: Paused, status: "True", reason: Paused}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {namespace: openshift-cluster-api, name: on-hold}
spec: {clusterName: home, replicas: 1}
status: {conditions: [{type: Paused, status: "True", reason: Paused}]}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
provisioner: disk.csi.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {namespace: app, name: data, uid: data-uid, creationTimestamp: "2026-03-01T11:46:00Z"}
spec:
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 10Gi}}
status: {phase: Pending}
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
      - matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-b]}]
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata: {namespace: app, name: web}
status: {phase: Running}
