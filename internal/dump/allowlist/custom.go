package allowlist

// A custom kind also keeps whatever else its trims read: see needed.go. These lists make
// that quick, and keep a field that matters only in another state than the object's.

var (
	reference = allow(plain, "apiVersion apiGroup kind namespace name")

	capiStatus = under("status",
		allow(message, "failureMessage deprecated.v1beta1.failureMessage"),
		under("v1beta2.conditions deprecated.v1beta1.conditions", condition),
	)
	capiMachineSpec = union(allow(plain, "clusterName providerID"), under("infrastructureRef bootstrap.configRef", reference))
	machineStatus   = under("status", allow(plain, "lastUpdated nodeRef.name addresses.type"))
	replicas        = allow(plain, "spec.replicas status.replicas status.readyReplicas")
	capiSet         = union(capiStatus, replicas, allow(plain, "spec.clusterName spec.paused"), under("spec.template.spec", capiMachineSpec))
	mapi            = union(allow(plain, "spec.authoritativeAPI status.authoritativeAPI"), allow(message, "status.errorMessage"))

	nodeClass      = under("nodeClassRef", allow(plain, "group kind name"))
	volumeSnapshot = union(
		under("spec", allow(plain, "volumeSnapshotClassName driver source.persistentVolumeClaimName source.volumeSnapshotContentName")),
		under("status", allow(plain, "boundVolumeSnapshotContentName creationTime readyToUse"), allow(message, "error.message")),
	)
)

// custom goes by KIND.GROUP.
var custom = map[string]list{
	"Cluster.cluster.x-k8s.io": union(capiStatus,
		allow(plain, "spec.paused status.infrastructureReady status.initialization.infrastructureProvisioned"),
		under("spec.infrastructureRef spec.controlPlaneRef", reference),
	),
	"Machine.cluster.x-k8s.io":           union(capiStatus, machineStatus, under("spec", capiMachineSpec), allow(plain, "status.deletion.nodeDrainStartTime")),
	"MachineSet.cluster.x-k8s.io":        capiSet,
	"MachineDeployment.cluster.x-k8s.io": capiSet,

	"Machine.machine.openshift.io": union(mapi, machineStatus,
		allow(plain, "spec.providerID"),
		under("spec.lifecycleHooks.preDrain spec.lifecycleHooks.preTerminate", allow(message, "name owner")),
	),
	"MachineSet.machine.openshift.io": union(mapi, replicas),
	"MachineConfigPool.machineconfiguration.openshift.io": union(
		allow(plain, "spec.paused spec.maxUnavailable spec.configuration.name status.configuration.name status.machineCount status.updatedMachineCount"),
		allow(whole, "spec.nodeSelector"),
	),

	"NodeClaim.karpenter.sh": union(under("spec", nodeClass), allow(plain, "status.nodeName status.providerID")),
	"NodePool.karpenter.sh":  under("spec.template.spec", nodeClass),

	"VolumeSnapshot.snapshot.storage.k8s.io":        volumeSnapshot,
	"VolumeSnapshotContent.snapshot.storage.k8s.io": volumeSnapshot,
}
