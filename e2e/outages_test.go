//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// TestFaultsOfOneClient stages the faults that need only one exporter to suffer
// them, so that they can all share a control plane.
func TestFaultsOfOneClient(t *testing.T) {
	t.Parallel()
	cluster := harness.Start(t, harness.Options{})
	stageIncidents(t, cluster)

	for name, fault := range map[string]harness.Fault{"429": harness.Throttled, "503": harness.Unavailable, "silence": harness.Silent} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			testOutage(t, cluster, fault, "scratch-"+name)
		})
		t.Run("SIGTERM during "+name, func(t *testing.T) {
			t.Parallel()
			testTermination(t, cluster, fault)
		})
	}
	t.Run("SIGTERM", func(t *testing.T) {
		t.Parallel()
		testTermination(t, cluster, harness.NoFault)
	})
	for _, resource := range []string{"storageclasses.storage.k8s.io", "nodes", "pods"} {
		t.Run("forbidden "+resource, func(t *testing.T) {
			t.Parallel()
			testPermission(t, cluster, resource)
		})
	}
}

func testOutage(t *testing.T, cluster *harness.Cluster, fault harness.Fault, namespace string) {
	proxy := cluster.Proxy(t)
	exporter := harness.StartExporter(t, "serve", "--kubeconfig="+proxy.Kubeconfig, "--etcd.endpoint="+cluster.Etcd.MetricsURL)
	known := exporter.Wait(t, harness.Healthy, allIncidents)

	proxy.Set(fault)
	ridesOutOutage(t, exporter, known)
	blind := exporter.Wait(t, stale, harness.Equals(`kubestall_collector_success{collector="etcd"}`, 1))

	// A server in trouble must not be hammered. A busy machine only lowers the count.
	const window = 5 * time.Second
	resources := len(blind.Select(`kubestall_resource_state{state="stale"}`))
	before, began := len(proxy.Requests()), time.Now()
	exporter.Keeps(t, window, stale)
	if sent, took := len(proxy.Requests())-before, time.Since(began); float64(sent) > float64(resources)*took.Seconds() {
		t.Errorf("sent %d requests in %s for %d resources, want under one a second for each", sent, took, resources)
	}

	cluster.StageUnusedClaim(t, namespace)
	proxy.Set(harness.NoFault)
	exporter.WaitWhile(t, sameFindings(known), harness.Healthy, harness.Has(fmt.Sprintf("kubestall_pvc_pending_seconds{namespace=%q}", namespace)))
	agesRun(t, exporter)
}

func testTermination(t *testing.T, cluster *harness.Cluster, fault harness.Fault) {
	proxy := cluster.Proxy(t)
	proxy.Set(fault)
	exporter := harness.StartExporter(t, "serve", "--kubeconfig="+proxy.Kubeconfig)
	if fault == harness.NoFault {
		exporter.Wait(t, harness.Healthy, allIncidents)
	} else {
		exporter.Wait(t, harness.Equals(`kubestall_collector_success{collector="claims"}`, 0), harness.Lacks(findings))
		liveAndReady(t, exporter)
	}

	before := len(exporter.Log())
	if code := exporter.Terminate(t); code != 0 {
		t.Errorf("exit code %d after SIGTERM", code)
	}
	if farewell := exporter.Log()[before:]; strings.Contains(farewell, "context canceled") || strings.Contains(farewell, "panic") {
		t.Errorf("an orderly stop logged:\n%s", farewell)
	}
}
