//go:build e2e

package e2e

import (
	"strings"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// TestOddObjects stores objects that no healthy controller would write, beside ordinary incidents.
func TestOddObjects(t *testing.T) {
	t.Parallel()
	cluster := harness.Start(t, harness.Options{})
	stageIncidents(t, cluster)
	cluster.Namespace(t, "scratch-odd")
	exporter := cluster.Serve(t)
	unharmed := sameFindings(exporter.Wait(t, harness.Healthy, allIncidents))

	t.Run("fields of the wrong type", func(t *testing.T) {
		const unreadable = `kubestall_unreadable_objects{resource="machines.cluster.x-k8s.io"}`
		broken := cluster.Apply(t, `
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: wrong-types, namespace: scratch-odd}
spec: {clusterName: [1, 2], infrastructureRef: a string}
status: {conditions: {not: a list}, nodeRef: 7}
`)[0]
		exporter.WaitWhile(t, unharmed, harness.Healthy, harness.Equals(unreadable, 1))

		// An exporter that meets the object in its first list must get past it too.
		cluster.Serve(t).Wait(t, harness.Healthy, unharmed, harness.Equals(unreadable, 1))
		cluster.CheckDump(t)

		cluster.Patch(t, broken, `metadata: {labels: {touched: again}}`)
		exporter.Keeps(t, 2*time.Second, harness.Healthy, unharmed, harness.Equals(unreadable, 1))
		cluster.Delete(t, broken)
		exporter.WaitWhile(t, unharmed, harness.Lacks("kubestall_unreadable_objects"))
		if count := strings.Count(exporter.Log(), broken.Name); count != 1 {
			t.Errorf("the log names the object %d times, want once", count)
		}
	})

	t.Run("megabyte messages", func(t *testing.T) {
		filler := strings.Repeat("x", 1<<20)
		cluster.Claim(t, "scratch-odd", "wordy", "any-zone")
		refs := cluster.Apply(t, `
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: DCSMachine
metadata: {name: wordy, namespace: scratch-odd}
status:
  conditions: [{type: VMStopPending, status: "False", reason: VMMidTransition, message: VM stuck in %[1]s, lastTransitionTime: %[2]q}]
---
apiVersion: v1
kind: Pod
metadata: {name: wordy, namespace: scratch-odd}
spec:
  containers: [{name: app, image: example.com/app}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: wordy}}]
status:
  conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: "0/3 nodes are available: 3 Insufficient cpu, %[1]s"}]
`, filler, harness.Now())
		exporter.WaitWhile(t, unharmed, harness.Healthy,
			harness.Has(`kubestall_vm_stop_pending_seconds{name="wordy",vm_state=""}`),
			harness.Has(`kubestall_pvc_pending_seconds{pod="wordy",scheduling_reason="insufficient_resources",cause="pod_unschedulable"}`))

		for _, path := range []string{"/metrics", "/"} {
			body, err := exporter.Get(path)
			harness.Check(t, err)
			if len(body) >= len(filler) {
				t.Errorf("%s grew to %d bytes", path, len(body))
			}
		}
		cluster.CheckDump(t)
		cluster.Delete(t, refs...)
	})

	t.Run("timestamps in the future", func(t *testing.T) {
		cluster.Apply(t, `
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: DCSMachine
metadata: {name: ahead, namespace: scratch-odd}
status:
  conditions: [{type: VMStopPending, status: "False", reason: WaitingForStop, lastTransitionTime: "9999-01-01T00:00:00Z"}]
`)
		exporter.WaitWhile(t, unharmed, harness.Healthy, harness.Equals(`kubestall_vm_stop_pending_seconds{name="ahead"}`, 0),
			harness.Below(findings, time.Hour.Seconds()))
	})
}
