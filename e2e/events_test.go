//go:build e2e

package e2e

import (
	"errors"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// emit writes the event that a provisioner or a kubelet would, since neither runs here.
func emit(t *testing.T, cluster *harness.Cluster, about harness.Ref, reason, message string) {
	t.Helper()
	cluster.Apply(t, `
apiVersion: v1
kind: Event
metadata: {namespace: %[1]s, name: %[2]s.%[5]s}
involvedObject: {namespace: %[1]s, name: %[2]s, kind: %[3]s, uid: %[4]q}
reason: %[5]s
message: %[6]q
`, about.Namespace, about.Name, about.Kind, cluster.Get(t, about).GetUID(), reason, message)
}

func TestCausesThatRestOnEvents(t *testing.T) {
	t.Parallel()
	cluster := harness.Start(t, harness.Options{ControllerManager: true})
	cluster.Namespace(t, "app")
	exporter := cluster.Serve(t)

	t.Run("provisioning", func(t *testing.T) {
		claim := cluster.Claim(t, "app", "orders", "late")
		exporter.Wait(t, harness.Has(`kubestall_pvc_pending_seconds{cause="class_not_found"}`))
		// The PV controller's own ProvisioningFailed, about the class, must not be taken for the provisioner's.
		harness.Eventually(t, "the PV controller's event", func() error {
			if cluster.Kubectl(t, "-n", "app", "get", "events", "-o", "name", "--field-selector=reason=ProvisioningFailed") == "" {
				return errors.New("none yet")
			}
			return nil
		})
		cluster.Apply(t, "---\n{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: late}, provisioner: %s}", harness.Driver)
		exporter.Wait(t, harness.Has(`kubestall_pvc_pending_seconds{cause="awaiting_provisioner"}`))
		emit(t, cluster, claim, "ProvisioningFailed", "rpc error: out of quota")
		exporter.Wait(t, harness.Has(`kubestall_pvc_pending_seconds{cause="provisioning_failed"}`))
		cluster.CheckDump(t)
	})

	t.Run("attaching and mounting", func(t *testing.T) {
		cluster.Node(t, "n1")
		pod := cluster.StageMountedVolume(t, "app", "db", "n1").Pod
		cluster.Patch(t, pod, "status: {phase: Pending}", "status")
		emit(t, cluster, pod, "FailedAttachVolume", `AttachVolume.Attach failed for volume "app-db" : rpc error`)
		exporter.Wait(t, harness.Has(`kubestall_pod_volume_blocked_seconds{pod="db",persistentvolumeclaim="db",cause="attach_failed"}`))
		emit(t, cluster, pod, "SuccessfulAttachVolume", `AttachVolume.Attach succeeded for volume "app-db"`)
		exporter.Wait(t, harness.Lacks("kubestall_pod_volume_blocked_seconds"))
		time.Sleep(time.Second) // Events are dated to the second.
		emit(t, cluster, pod, "FailedMount", `MountVolume.SetUp failed for volume "app-db" : access denied`)
		exporter.Wait(t, harness.Has(`kubestall_pod_volume_blocked_seconds{cause="mount_failed"}`))
		cluster.CheckDump(t)
		cluster.Patch(t, pod, "status: {phase: Running}", "status")
		exporter.Wait(t, harness.Lacks("kubestall_pod_volume_blocked_seconds"))
	})
}
