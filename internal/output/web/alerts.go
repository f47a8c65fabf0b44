package web

import (
	"strings"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/output/runbooks"
)

// rule is one of the mixin's alerts, at the severity that its bare name has.
type rule struct {
	name     string
	severity catalogue.Severity
}

func warns(name string) rule { return rule{name, catalogue.Warning} }

// rules has each signal's alert, and under SIGNAL/CAUSE those of a signal with several. A test compares it with the mixin.
var rules = map[string]rule{
	"authority":           warns("KubeStallAuthorityFault"),
	"cluster_upgrade":     warns("KubeStallUpgradeStuck"),
	"deletion":            warns("KubeStallDeletionStuck"),
	"drain":               warns("KubeStallDrainBlocked"),
	"encryption":          warns("KubeStallEncryptionStuck"),
	"machine_config_pool": warns("KubeStallMachineConfigPoolStuck"),
	"machine_creation":    warns("KubeStallMachineCreationStuck"),
	"machineset":          warns("KubeStallMachineSetShort"),
	"mount_drift":         warns("KubeStallMountOptionDrift"),
	"namespace_deletion":  warns("KubeStallNamespaceTerminating"),
	"nfs_export_drift":    warns("KubeStallNFSExportDrift"),
	"nfs_server_drift":    warns("KubeStallNFSServerDrift"),
	"node_csr":            warns("KubeStallNodeCertificatePending"),
	"node_provisioning":   warns("KubeStallNodeProvisioningStuck"),
	"node_termination":    warns("KubeStallNodeTerminationStuck"),
	"object_deletion":     warns("KubeStallObjectDeletionStuck"),
	"pod_deletion":        warns("KubeStallPodTerminating"),
	"pod_volume":          warns("KubeStallPodVolumeBlocked"),
	"pvc_pending":         warns("KubeStallClaimPending"),
	"quorum_guard":        warns("KubeStallQuorumGuardOff"),
	"static_pod_revision": warns("KubeStallRevisionRolloutStuck"),
	"vm_stop":             warns("KubeStallVMStopStuck"),
	"volume_attachment":   warns("KubeStallVolumeAttachmentStuck"),
	"volume_deletion":     warns("KubeStallVolumeDeletionStuck"),
	"volume_resize":       warns("KubeStallVolumeResizeStuck"),
	"volume_snapshot":     warns("KubeStallVolumeSnapshotStuck"),
	"workload":            warns("KubeStallWorkloadStuck"),

	"storageclass_drift":    {"KubeStallStorageClassDrift", catalogue.Info},
	"etcd/writes_blocked":   {"KubeStallEtcdWritesBlocked", catalogue.Critical},
	"etcd/defrag_helps":     warns("KubeStallEtcdNearQuota"),
	"etcd/mostly_live_data": warns("KubeStallEtcdNearQuota"),
}

// alert is the name under which a stall alerts, and the link to that alert's runbook.
type alert struct {
	Name, Runbook string
	// Remedy is set where the severity has a short runbook of its own, and the causes are in the main one.
	Remedy string
}

// alertFor returns no name for a stall of no severity, and nothing at all for a signal with no alert.
func alertFor(signal catalogue.Signal, cause catalogue.Cause, severity catalogue.Severity) (a alert) {
	r, found := rules[string(signal)+"/"+string(cause)]
	if !found {
		if r, found = rules[string(signal)]; !found {
			return a
		}
	}
	switch severity {
	case "":
	case r.severity:
		a.Name = r.name
	default:
		a.Name = r.name + capital(string(severity))
	}
	anchor := "#" + string(cause)
	a.Runbook = runbooks.Link(a.Name, r.name) + anchor
	if main := runbooks.Link(r.name) + anchor; main != a.Runbook {
		a.Remedy = main
	}
	return a
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
