//go:build e2e

package e2e

import (
	"strings"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

func TestCRDsComeAndGo(t *testing.T) {
	t.Parallel()
	cluster := harness.Start(t, harness.Options{})
	cluster.StageZoneDeadlock(t, "shop")
	exporter := cluster.Serve(t)
	machines := harness.CAPIMachine.Resource()
	claimsGoOn := func(m harness.Metrics) error {
		return m.Meets(harness.Has(deadlockedClaim), harness.Equals(`kubestall_collector_success{collector="claims"}`, 1))
	}

	exporter.Wait(t, harness.Healthy, claimsGoOn, harness.State(machines, "absent"))
	exporter.Keeps(t, 3*time.Second, harness.Healthy)
	if log := exporter.Log(); strings.Contains(log, "x-k8s.io") || strings.Contains(log, "openshift.io") {
		t.Errorf("a cluster without the optional kinds is normal, yet the log says:\n%s", log)
	}

	t.Log("installed")
	held := cluster.StageHeldMachine(t, "fleet")
	known := exporter.WaitWhile(t, claimsGoOn, harness.Healthy, harness.State(machines, "synced"), harness.Has(heldMachine), harness.Has(stoppingVM))

	t.Log("served at another version")
	// No webhook converts here, so the Machine first gets the fields of the other version too.
	cluster.Patch(t, held.Machine, `spec: {infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1}}`)
	cluster.Patch(t, held.Machine, `status: {v1beta2: {conditions: [{type: Deleting, status: "True", reason: WaitingForInfrastructureDeletion}]}}`, "status")
	for _, definition := range []harness.CRD{harness.CAPIMachine, harness.CAPICluster} {
		definition.Version = "v1beta1"
		cluster.Install(t, definition)
	}
	// Only a watch at the new version can see this Machine.
	cluster.Namespace(t, "scratch-version")
	cluster.Delete(t, cluster.Apply(t, `
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata: {name: later, namespace: scratch-version, finalizers: [example.com/hold]}
spec: {clusterName: edge}
`)...)
	exporter.WaitWhile(t, func(m harness.Metrics) error { return m.Meets(claimsGoOn, sameFindings(known)) },
		harness.Healthy, harness.Has(`kubestall_deletion_dwell_seconds{name="later",cause="foreign_finalizer"}`))
	cluster.CheckDump(t)

	t.Log("removed")
	// The definition waits for its objects, unless its own finalizer is dropped. They then vanish with no event.
	for _, definition := range []harness.CRD{harness.DCSMachine, harness.CAPIMachine} {
		cluster.Delete(t, definition.Definition())
		cluster.DropFinalizers(t, definition.Definition())
	}
	exporter.WaitWhile(t, claimsGoOn, harness.Healthy, harness.State(machines, "absent"),
		harness.Lacks("kubestall_deletion_dwell_seconds"), harness.Lacks("kubestall_vm_stop_pending_seconds"))

	t.Log("installed again")
	cluster.StageAuthorityFault(t, "twin")
	exporter.WaitWhile(t, claimsGoOn, harness.Healthy, harness.State(machines, "synced"), harness.Has(bothActive))
}
