# The templates' placeholders are listed in stamp_test.go.
apiVersion: v1
kind: Node
metadata:
  name: node-NNNNN
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: general.4xlarge
    beta.kubernetes.io/os: linux
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node-NNNNN
    kubernetes.io/os: linux
    node.kubernetes.io/instance-type: general.4xlarge
    node-pool: pool-PPPP
    topology.kubernetes.io/region: region-1
    topology.kubernetes.io/zone: zone-ZZZZ
  annotations:
    csi.volume.kubernetes.io/nodeid: '{"disk.csi.example.com":"i-0f3a9c27d41NNNNN"}'
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
spec:
  providerID: example:///zone-ZZZZ/i-0f3a9c27d41NNNNN
status:
  addresses: [{type: Hostname, address: node-NNNNN}]
  capacity: {cpu: "16", memory: 64Gi, pods: "250", ephemeral-storage: 200Gi, hugepages-1Gi: "0", hugepages-2Mi: "0"}
  allocatable: {cpu: 15890m, memory: 61Gi, pods: "250", ephemeral-storage: 180Gi, hugepages-1Gi: "0", hugepages-2Mi: "0"}
  conditions:
  - {type: MemoryPressure, status: "False", reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available, lastHeartbeatTime: &then "2025-01-06T09:00:00Z", lastTransitionTime: *then}
  - {type: DiskPressure, status: "False", reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure, lastHeartbeatTime: *then, lastTransitionTime: *then}
  - {type: PIDPressure, status: "False", reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available, lastHeartbeatTime: *then, lastTransitionTime: *then}
  - {type: Ready, status: "True", reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: *then, lastTransitionTime: *then}
  daemonEndpoints: {kubeletEndpoint: {Port: 10250}}
  nodeInfo:
    architecture: amd64
    bootID: 6f0c1b52-7d1e-4c39-9a55-0b7e2d1NNNNN
    containerRuntimeVersion: containerd://2.1.4
    kernelVersion: 6.12.40
    kubeletVersion: v1.34.3
    machineID: 9d41c07be2a84f6d8c35a17e0b6NNNNN
    operatingSystem: linux
    osImage: Example Linux 12
    systemUUID: 2c8e7a10-53bd-46f2-b1c4-9e0d3f6NNNNN
  images:
  - {sizeBytes: 40000000, names: [registry.example.com/team/web@sha256:4b5e57f6eb2f42b9039b3d1e13929295f231749c510cbe341cd68036d9af97e2, 'registry.example.com/team/web:1.0.0']}
  - {sizeBytes: 57000000, names: [registry.example.com/team/api@sha256:14c2529eb4498c5d1ffd6915d05bf58a91bdda796af59f41d480d11c099d0479, 'registry.example.com/team/api:1.1.0']}
  - {sizeBytes: 74000000, names: [registry.example.com/team/worker@sha256:87eba76e7f3164534045ba922e7770fb58bbd14ad732bbf5ba6f11cc56989e6e, 'registry.example.com/team/worker:1.2.0']}
  - {sizeBytes: 91000000, names: [registry.example.com/team/cache@sha256:5e1ecee06a7fc06f305ae5c12acfe7a7f67b8ece7af76932ed3afab00c3c6921, 'registry.example.com/team/cache:1.3.0']}
  - {sizeBytes: 108000000, names: [registry.example.com/team/queue@sha256:00b109cf1123a591253cc534b17e5268eb8fc2fbb7d6772de7a55c135ef1282f, 'registry.example.com/team/queue:1.4.0']}
  - {sizeBytes: 125000000, names: [registry.example.com/team/search@sha256:2419329067823cab5b4e5ac5dd18a6abf1f57f45e753f5fc934292f3085a3717, 'registry.example.com/team/search:1.5.0']}
  - {sizeBytes: 142000000, names: [registry.example.com/team/proxy@sha256:1241936d4dd3aad68fe7bfbdfe854b935926bc678fc72377e15166078916227a, 'registry.example.com/team/proxy:1.6.0']}
  - {sizeBytes: 159000000, names: [registry.example.com/team/agent@sha256:d4f0bc5a29de06b510f9aa428f1eedba926012b591fef7a518e776a7c9bd1824, 'registry.example.com/team/agent:1.7.0']}
  - {sizeBytes: 176000000, names: [registry.example.com/team/logs@sha256:98f38f12db221a8cf8ca7aadfdcd759b01d52eb4ebb3eedbb2d97e92805c6960, 'registry.example.com/team/logs:1.8.0']}
  - {sizeBytes: 193000000, names: [registry.example.com/team/metrics@sha256:177a7ea3611fe6b138557deaf44941614b66c0ece1766308044c8b65c8ba2123, 'registry.example.com/team/metrics:1.9.0']}
  - {sizeBytes: 210000000, names: [registry.example.com/team/dns@sha256:dd75a9d6fb309c4399fe425cd5f90ff95eba135d6924fb91766ee5d3726b168a, 'registry.example.com/team/dns:1.10.0']}
  - {sizeBytes: 227000000, names: [registry.example.com/team/storage@sha256:49a25f9feefaffecad0fcd30c50dc9331cff8b55ece53def6285c09e17e6f5d7, 'registry.example.com/team/storage:1.11.0']}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-NNNNN}
spec:
  drivers:
  - {name: disk.csi.example.com, nodeID: i-0f3a9c27d41NNNNN, topologyKeys: [topology.kubernetes.io/zone], allocatable: {count: 256}}
