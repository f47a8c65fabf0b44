# Azure Disk, and the identities that all Azure drivers share.

- id: azure-disk-zone-mismatch
  match:
    message:
      - 'cannot be attached to the VM because it is not in the same zone'
      - 'cannot be attached to the VM because it is not in zone'
  meaning: >-
    The disk is in another zone than {node}, or only one of them is zonal.
  next: >-
    Run the pod in the disk's zone, with a node affinity on topology.disk.csi.azure.com/zone, or restore a snapshot to
    a ZRS disk (StandardSSD_ZRS, Premium_ZRS). Use WaitForFirstConsumer for new claims.
  link: https://github.com/MicrosoftDocs/SupportArticles-docs/blob/HEAD/support/azure/azure-kubernetes/storage/fail-to-mount-azure-disk-volume.md
  sample:
    message: >-
      AttachVolume.Attach failed for volume "pvc-3f337215" : rpc error: code = Unknown desc = Attach volume
      pvc-3f337215 to instance aks-pool-0 failed with HTTPStatusCode: 400, RawError: Disk pvc-3f337215 cannot be
      attached to the VM because it is not in the same zone as the VM. VM zone: '1'. Disk zone: '2'.

- id: azure-driver-not-authorized
  match:
    message: ['does not have authorization to perform action', LinkedAuthorizationFailed]
    signal: [pvc_pending, pod_volume, volume_attachment]
  meaning: >-
    The cluster's identity has no role on this disk, storage account, subnet or disk encryption set. That is usual for
    one outside the node resource group.
  next: >-
    Assign the cluster's control plane identity a role with the refused action on that scope: az role assignment
    create --assignee OBJECT_ID --role Contributor --scope SCOPE (Reader is enough for a disk encryption set). It
    takes some minutes to apply.
  link: https://github.com/MicrosoftDocs/SupportArticles-docs/blob/HEAD/support/azure/azure-kubernetes/storage/fail-to-mount-azure-disk-volume.md
  sample:
    message: >-
      AttachVolume.Attach failed for volume "pvc-3f337215" : rpc error: code = NotFound desc = Volume not found,
      failed with error: HTTPStatusCode: 403, RawError: {"error":{"code":"AuthorizationFailed","message":"The client
      'c8dc49d9' with object id 'c8dc49d9' does not have authorization to perform action
      'Microsoft.Compute/disks/read' over scope '/subscriptions/12ca88bc/resourceGroups/data' or the scope is
      invalid."}}
    signal: pod_volume

- id: azure-disk-ultra-disabled
  match:
    message: 'can be used only when additionalCapabilities.ultraSSDEnabled is set'
    signal: [pvc_pending, pod_volume, volume_attachment]
  meaning: >-
    The disk is an Ultra disk, and the pool of {node} was not made for those.
  next: >-
    Add a node pool with --enable-ultra-ssd in the disk's zone, and send the pod there with a nodeSelector.
  link: https://github.com/MicrosoftDocs/SupportArticles-docs/blob/HEAD/support/azure/azure-kubernetes/storage/fail-to-mount-azure-disk-volume.md
  sample:
    message: >-
      AttachVolume.Attach failed for volume "pvc-3f337215" : rpc error: code = Unknown desc = StorageAccountType
      UltraSSD_LRS can be used only when additionalCapabilities.ultraSSDEnabled is set.
    signal: pod_volume

- id: azure-disk-premium-vm-size
  match:
    message: ['Premium_* is not supported for VM size', 'does not support the storage account type Premium']
    signal: [pvc_pending, pod_volume, volume_attachment]
  meaning: >-
    The disk is Premium, and the VM size of {node} has no premium storage.
  next: >-
    Run the pod on a VM size with an s in its name, such as Standard_D4s_v5, or make the claim again with a
    StandardSSD_LRS class, from a snapshot if it holds data.
  careful: >-
    If the claim is bound, set its volume's reclaim policy to Retain before you delete it.
  link: https://github.com/Azure/azure-xplat-cli/issues/3008
  sample:
    message: >-
      AttachVolume.Attach failed for volume "pvc-3f337215" : rpc error: code = Internal desc = Storage account type
      Premium_LRS is not supported for VM size Standard_D2_v2.
    signal: pod_volume

- id: azure-disk-vm-full
  match:
    message: 'maximum number of data disks allowed to be attached to a VM'
  meaning: >-
    {node} already has as many data disks as its VM size allows.
  next: >-
    Cordon {node} and delete the pod so that it goes elsewhere; add nodes or use a larger VM size if all are full.
    Detach disks from the VM that no VolumeAttachment accounts for.
  link: https://github.com/kubernetes-sigs/azuredisk-csi-driver/blob/HEAD/test/e2e/testsuites/testsuites.go
  sample:
    message: >-
      AttachVolume.Attach failed for volume "pvc-3f337215" : rpc error: code = Internal desc = HTTPStatusCode: 409,
      RawError: OperationNotAllowed, The maximum number of data disks allowed to be attached to a VM of this size is 8

- id: azure-disk-attached-elsewhere
  match:
    message: ['already attached to node(*), could not be attached to node(', 'refusing dangling detach']
  meaning: >-
    Azure still has the disk attached to another VM.
  next: >-
    Stop the pod that uses it there. If none does, detach the disk from that VM with az vm disk detach or az vmss disk
    detach.
  careful: >-
    Make sure that the other VM has unmounted the disk, or is stopped.
  link: https://github.com/kubernetes-sigs/azuredisk-csi-driver/blob/HEAD/pkg/azuredisk/azure_controller_common.go
  sample:
    message: >-
      AttachVolume.Attach failed for volume "pvc-3f337215" : rpc error: code = Internal desc = disk(pvc-3f337215)
      already attached to node(aks-pool-0), could not be attached to node(aks-pool-1)

- id: azure-disk-detach-unfinished
  match:
    message: [AttachDiskWhileBeingDetached, 'currently being detached or the last detach operation failed']
    signal: [pvc_pending, pod_volume, volume_attachment]
  meaning: >-
    An earlier detach on this VM failed or is unfinished, and blocks its other disk operations.
  next: >-
    Bring the VM out of its failed state with az vm update, or az vmss update-instances for a scale set. If the disk
    that Azure names is still listed on the VM, detach it.
  link: https://github.com/andyzhangx/demo/blob/HEAD/issues/azuredisk-issues.md
  sample:
    message: >-
      AttachVolume.Attach failed for volume "pvc-3f337215" : Code="AttachDiskWhileBeingDetached" Message="Cannot
      attach data disk 'b1380f4b' to VM 'k8s-vmss_11' because the disk is currently being detached or the last detach
      operation failed."
    signal: pod_volume

- id: azure-disk-lun-missing
  match:
    message: ['failed to find disk on lun', 'Cannot find Lun for disk']
  meaning: >-
    Kubernetes takes the disk for attached, but {node} sees nothing at its LUN.
  next: >-
    Scale the workload to zero until the VolumeAttachment is gone, then up. If it recurs, update the VM with az vmss
    update-instances, or drain and reimage {node}.
  link: https://github.com/kubernetes-sigs/azuredisk-csi-driver/blob/HEAD/pkg/azuredisk/nodeserver.go
  sample:
    message: >-
      MountVolume.MountDevice failed for volume "pvc-3f337215" : rpc error: code = Internal desc = failed to find disk
      on lun 1. failed to find disk by lun 1

- id: azure-disk-access-mode
  match:
    message: ['mountVolume is not supported for access mode', 'is not supported for non-shared disk']
  meaning: >-
    The claim asks for a shared access mode, which an Azure disk with a filesystem cannot give.
  next: >-
    Make claim {claim} again with ReadWriteOnce, or with an Azure Files class if pods on several nodes must share it.
  careful: >-
    If the claim is bound, set its volume's reclaim policy to Retain before you delete it.
  owner: workload
  link: https://github.com/kubernetes-sigs/azuredisk-csi-driver/blob/HEAD/pkg/azureutils/azure_disk_utils.go
  sample:
    message: >-
      failed to provision volume with StorageClass "standard": rpc error: code = InvalidArgument desc = mountVolume is
      not supported for access mode: MULTI_NODE_MULTI_WRITER

- id: azure-driver-identity-missing
  match:
    message: 'error_description*Identity not found'
    signal: [pvc_pending, pod_volume, volume_attachment]
  meaning: >-
    The managed identity that the driver asks for is not assigned to the node's VM or scale set.
  next: >-
    Correct the client id in the volume or SecretProviderClass, or assign that identity to the scale set with az vmss
    identity assign. For workload identity, set clientID and leave useVMManagedIdentity false.
  link: https://github.com/kubernetes-sigs/azurefile-csi-driver/blob/HEAD/docs/managed-identity-mount.md
  sample:
    message: >-
      MountVolume.SetUp failed for volume "data" : adal: Refresh request failed. Status Code = '400'. Response body:
      {"error":"invalid_request","error_description":"Identity not found"}
    signal: pod_volume

- id: azure-driver-federation-missing
  match:
    message: 'No matching federated identity record found'
    signal: [pvc_pending, pod_volume, volume_attachment]
  meaning: >-
    The identity has no federated credential for the service account that asks.
  next: >-
    Add one with az identity federated-credential create, for this cluster's OIDC issuer, with its trailing slash, and
    the subject system:serviceaccount:NAMESPACE:NAME of that account.
  link: https://github.com/Azure/azure-workload-identity/blob/HEAD/docs/book/src/troubleshooting.md
  sample:
    message: >-
      MountVolume.SetUp failed for volume "data" : rpc error: code = Unknown desc = AADSTS70021: No matching federated
      identity record found for presented assertion.
    signal: pod_volume

- id: azure-disk-caching
  match:
    message: 'is not supported with caching type'
    signal: [pvc_pending, pod_volume, volume_attachment]
  meaning: >-
    A Premium v2 or Ultra disk on this VM has host caching on. That fails every attach and detach on the VM, for other
    disks too.
  next: >-
    In the portal, set Host caching to None on that data disk of the VM. Set cachingMode: None in its class, and in
    the attributes of hand-made volumes.
  link: https://github.com/kubernetes-sigs/azuredisk-csi-driver/issues/1715
  sample:
    message: >-
      AttachVolume.Attach failed for volume "pvc-3f337215" : rpc error: code = Internal desc = Storage Account type
      PremiumV2_LRS is not supported with caching type ReadOnly. Please use caching type None.
    signal: pod_volume

- id: azure-disk-vm-wedged
  match:
    message: 'is not allowed when disk is marked for deletion'
  meaning: >-
    The VM still lists a disk that is being deleted. It is in a Failed state, and no disk attaches to it or detaches
    from it.
  next: >-
    Detach that disk from the VM by hand, and update the VM (az vm update, or az vmss update-instances). If it stays
    Failed, drain {node} and delete its instance.
  link: https://github.com/kubernetes-sigs/azuredisk-csi-driver/issues/1575
  sample:
    message: >-
      Disk property change for disk 'pvc-3f337215' is not allowed when disk is marked for deletion.

- id: azure-disk-zone-redundant
  match:
    driver: disk.csi.azure.com
    parameter: ['skuName=*_ZRS', 'storageAccountType=*_ZRS']
    cause: immediate_binding
  meaning: >-
    A zone-redundant disk can be attached in any zone of its region.
  next: >-
    Nothing: such a class may bind at once.
  deliberate: true
  link: https://github.com/MicrosoftDocs/SupportArticles-docs/blob/HEAD/support/azure/azure-kubernetes/storage/fail-to-mount-azure-disk-volume.md
  sample:
    driver: disk.csi.azure.com
    parameter: skuName=Premium_ZRS
    cause: immediate_binding
