package claims

import (
	"testing"

	"github.com/kubestall/kube-stall-exporter/internal/model/known"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

const (
	volumeID = "pvc-0ed2c87f-76b1-4326-97a6-71c06fc1b2cd"
	deadline = "rpc error: code = DeadlineExceeded desc = context deadline exceeded"
)

// servedBy is a pod that waits on node a1 for a provisioned volume of a driver.
func servedBy(name string, more ...object) []object {
	return cluster(append(more, creating("db", "data"), boundClaim("data").with("spec>volumeName", volumeID),
		volumeOf("data", "").with("metadata>name", volumeID).with("spec>csi>driver", name))...)
}

func attachError(why string) object {
	return at("11:59", kube.AttachFailed, `AttachVolume.Attach failed for volume "`+volumeID+`" : `+why)
}

func provisionedBy(name, why string, more ...object) []object {
	return cluster(append(more, class("fast").with("volumeBindingMode", "Immediate").with("provisioner", name), claim("data", "fast"),
		eventOn("PersistentVolumeClaim", "data", "11:59", kube.ProvisioningFailed, `failed to provision volume with StorageClass "fast": `+why))...)
}

func TestEachStepsErrorReachesTheKnownErrors(t *testing.T) {
	inline := func(source, why string) []object {
		return cluster(creating("db").with("spec>volumes", "[{name: v, "+source+"}]"), noMount("11:59", "v", why))
	}
	unplaced := func(reason, message string) []object {
		return cluster(boundClaim("data"), volumeOf("data", "a"), pod("db", nodeConflict, "data"), at("11:59", reason, message))
	}
	advices{
		"provisioning": {objects: provisionedBy("cinder.csi.openstack.org", "VolumeSizeExceedsAvailableQuota"), cause: ProvisioningFailed, known: "cinder-quota"},
		"attaching":    {objects: servedBy("ebs.csi.aws.com", attachError("InvalidVolume.ZoneMismatch")), cause: AttachFailed, known: "ebs-zone-mismatch"},
		"mounting": {objects: servedBy("smb.csi.k8s.io", noMount("11:59", volumeID, "mount error(13): Permission denied")),
			cause: MountFailed, known: "smb-denied"},
		"a timeout, by its driver":      {objects: servedBy("efs.csi.aws.com", noMount("11:59", volumeID, deadline)), cause: MountFailed, known: "efs-mount-timeout"},
		"a timeout of any other driver": {objects: servedBy(driver, noMount("11:59", volumeID, deadline)), cause: MountFailed, known: "storage-mount-timed-out"},
		"an inline share": {objects: inline("nfs: {server: files}", "mount.nfs: access denied by server while mounting files:/x"),
			cause: MountFailed, known: "nfs-access-denied"},
		"the kubelet's directory": {objects: inline("hostPath: {path: /var/lib/kubelet/pods}", "hostPath type check failed: /var/lib/kubelet/pods is not a directory"),
			cause: HostPathMissing, known: "kubelet-directory-elsewhere", never: words("DirectoryOrCreate")},
		"any other directory": {objects: inline("hostPath: {path: /data}", "hostPath type check failed: /data is not a directory"), cause: HostPathMissing, known: noneKnown},
		"a full node group": {objects: unplaced(kube.ScaleUpRefused, "pod didn't trigger scale-up: 1 max node group size reached, 2 node(s) had volume node affinity conflict"),
			cause: VolumeNodesFull, known: "autoscaler-group-at-maximum"},
		"a quota on nodes": {objects: unplaced(kube.ScaleUpFailed, "Node scale up in zones a associated with this pod failed: GCE quota exceeded."),
			cause: VolumeNodesFull, known: "autoscaler-over-quota"},
		"a plugin that the runtime refuses": {objects: servedBy(driver, csiNodeWith("a1", "[]"), plugin("a1").with("status>containerStatuses",
			`[{name: main, state: {waiting: {reason: CreateContainerError, message: 'path "/" is mounted on "/" but it is not a shared mount'}}}]`)),
			cause: DriverNotOnNode, known: "kubelet-directory-not-shared"},
	}.run(t)
}

func TestAMountsRefusalOutranksWhatItGotPast(t *testing.T) {
	const (
		refused = "mount failed: exit status 32 Output: "
		noPath  = refused + "mount.nfs: mounting files:/x failed, reason given by server: No such file or directory"
		denied  = refused + "mount.nfs: access denied by server while mounting files:/x"
	)
	inTurn := func(first, last string) []object {
		return servedBy("nfs.csi.k8s.io", noMount("11:55", volumeID, first).created("11:54"), noMount("11:57", volumeID, last).created("11:56"))
	}
	advices{
		"another refusal": {objects: inTurn(noPath, denied), cause: MountFailed, known: "nfs-access-denied", never: words("No such file")},
		"the other way":   {objects: inTurn(denied, noPath), cause: MountFailed, known: "nfs-path-missing", never: words("denied")},
		"a timeout":       {objects: inTurn(deadline, denied), cause: MountFailed, known: "nfs-access-denied", never: words("deadline")},
		"but not the mount that it left": {objects: inTurn(deadline, refused+"mount.nfs: /mnt is busy or already mounted"), cause: MountFailed,
			says: words("first error", "deadline")},
		"nor a disk left unformatted": {objects: inTurn("format of disk failed: mkfs.ext4: exit status 1", refused+"wrong fs type, bad option, bad superblock"),
			cause: MountFailed, says: words("first error", "mkfs.ext4")},
		"and a retry's own error outranks nothing": {objects: inTurn(denied, "an operation with the given Volume ID already exists"),
			cause: MountFailed, known: "nfs-access-denied"},
	}.run(t)
}

func TestATimeoutIsFollowedToThePodThatDoesNotAnswer(t *testing.T) {
	controller := func() object { return systemPod("disk-csi-controller", "b1", "ReplicaSet") }
	server := func(name, nodeName string) object { return systemPod(name+"-"+volumeID, nodeName, "ShareManager") }
	slow := noMount("11:59", volumeID, deadline)
	advices{
		"a provisioner": {objects: provisionedBy(driver, deadline, controller().failing("OOMKilled")), cause: ProvisioningFailed, known: noneKnown, next: words("memory limit")},
		"that works":    {objects: provisionedBy(driver, deadline, controller()), cause: ProvisioningFailed, known: "storage-timed-out"},
		"or has given a verdict": {objects: provisionedBy(driver, "rpc error: code = PermissionDenied", controller().failing("OOMKilled")),
			cause: ProvisioningFailed, known: "storage-denied"},
		"an attacher": {objects: servedBy(driver, attachError("timed out waiting for external-attacher of "+driver), controller().failing("ImagePullBackOff")),
			cause: AttachFailed, known: noneKnown, next: words("controller system/disk-csi-controller-x7k", "image")},
		"a node plugin": {objects: servedBy(driver, slow, plugin("a1").failing("OOMKilled")), cause: MountFailed, known: noneKnown, next: words("node plugin")},
		"the volume's own server": {objects: servedBy(driver, attachError("Waiting for volume share to be available"), server("share", "b1").failing("ErrImagePull")),
			cause: AttachFailed, known: noneKnown, next: words("system/share-"+volumeID, "image")},
		"which only waits too":     {objects: servedBy(driver, slow, server("share", "b1").with("status>conditions", "[]")), cause: MountFailed, never: words("helper")},
		"which has a live replica": {objects: servedBy(driver, slow, server("one", "b1").failing("Error"), server("two", "b1")), cause: MountFailed, never: words("helper")},
		"this node's mount pod":    {objects: servedBy(driver, slow, server("fs-a1", "a1").failing("OOMKilled"), server("fs-b1", "b1")), cause: MountFailed, next: words("fs-a1")},
		"another node's":           {objects: servedBy(driver, slow, server("fs-b1", "b1").failing("OOMKilled")), cause: MountFailed, never: words("helper")},
	}.run(t)
}

func TestAUsersEntrySeesEveryMessage(t *testing.T) {
	ours := known.NewBook([]known.Entry{{ID: "ours", Match: known.Criteria{Message: known.Values{"E42"}}, Next: "Call us."}})
	for name, objects := range map[string][]object{
		"the scheduler's":         cluster(boundClaim("data"), volumeOf("data", "a"), pod("db", nodeConflict+" E42", "data")),
		"the kubelet's timeout":   servedBy(driver, timeout("11:59", "v0 E42")),
		"one that a pod explains": servedBy(driver, noMount("11:59", volumeID, deadline+" E42"), plugin("a1").failing("OOMKilled")),
		"one that is not quoted":  servedBy(driver, csiNodeWith("a1", "[]"), noMount("11:59", volumeID, "E42 not found in the list of registered CSI drivers")),
	} {
		findings := diagnose(t, objects)
		if len(findings) != 1 {
			t.Fatalf("%s: got %d findings", name, len(findings))
		}
		if ours.Advise(findings[0]); findings[0].KnownID() != "ours" {
			t.Errorf("%s: it heard only %+v", name, findings[0].Reports)
		}
	}
}
