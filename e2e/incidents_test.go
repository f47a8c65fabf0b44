//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// TestIncidents follows one cluster from healthy, through a stall of each kind, back to healthy.
func TestIncidents(t *testing.T) {
	t.Parallel()
	cluster := harness.Start(t, harness.Options{Scheduler: true, ControllerManager: true})
	exporter := cluster.Serve(t)
	exporter.Wait(t, harness.Healthy, harness.Lacks(findings), harness.Lacks("kubestall_findings"))
	explain(t, cluster).Want(t, 0)

	staged := stageIncidents(t, cluster)
	live := exporter.Wait(t, harness.Healthy, allIncidents, harness.Has(heldStatefulSet),
		harness.Has(`kubestall_pvc_pending_seconds{pod="app-0",scheduling_reason="no_volume_to_bind"}`),
		harness.Has(`kubestall_deletion_dwell_seconds{name="worker-1",symptom="true"}`),
		harness.Equals(`kubestall_findings{signal="pvc_pending",cause="topology_conflict"}`, 1),
		harness.Equals(`kubestall_nonauthoritative_machines{api="cluster.x-k8s.io",namespace="openshift-cluster-api"}`, 1),
	)

	t.Run("once", func(t *testing.T) {
		output := harness.Run(t, harness.Binary(t), "serve", "--once", "--kubeconfig="+cluster.Kubeconfig).Want(t, 0)
		harness.Check(t, harness.ParseMetrics(t, output).Meets(harness.Healthy, sameFindings(live)))
	})
	t.Run("explain", func(t *testing.T) { testExplain(t, cluster) })
	t.Run("dumps", func(t *testing.T) { testDumps(t, cluster, exporter) })
	t.Run("our own dump", func(t *testing.T) { testOwnDump(t, cluster) })
	t.Run("requests", func(t *testing.T) { testRequests(t, cluster) })

	t.Run("the deadlock ends", func(t *testing.T) {
		staged.deadlock.AllowNewZone(t)
		exporter.Wait(t, harness.Lacks(deadlockedClaim),
			harness.Has(`kubestall_pvc_pending_seconds{persistentvolumeclaim="data-app-0",pod="app-0",cause="awaiting_provisioner"}`))
		staged.deadlock.Provision(t)
		exporter.Wait(t, harness.Lacks(`{persistentvolumeclaim="data-app-0"}`))
	})
	t.Run("the machine goes with its finalizer", func(t *testing.T) {
		cluster.DropFinalizers(t, staged.machine.DCSMachine)
		exporter.Wait(t, harness.Lacks(stoppingVM), harness.Has(`kubestall_deletion_dwell_seconds{name="worker-1",cause!="vm_stop",symptom=""}`))
		cluster.DropFinalizers(t, staged.machine.Machine)
		exporter.Wait(t, harness.Lacks("kubestall_deletion_dwell_seconds"))
	})
	t.Run("the twin is paused", func(t *testing.T) {
		staged.authority.Fix(t)
		exporter.Wait(t, harness.Lacks("kubestall_authority_fault"), harness.Equals("kubestall_nonauthoritative_machines", 1))
	})
	t.Run("the node is uncordoned", func(t *testing.T) {
		staged.drain.Fix(t)
		exporter.Wait(t, harness.Lacks("kubestall_drain_blocked_pods"))
	})

	exporter.Wait(t, harness.Healthy, harness.Has(unusedClaim), harness.Lacks(`kubestall_findings{cause!~"no_consumer|progressing"}`))
	explain(t, cluster).Want(t, 0)
}

func explain(t *testing.T, cluster *harness.Cluster, args ...string) harness.Result {
	t.Helper()
	return harness.Run(t, harness.Binary(t), append([]string{"explain", "--kubeconfig=" + cluster.Kubeconfig}, args...)...)
}

// explainedObject and explainedFinding are the parts of `explain -o json` that these tests read.
type explainedObject struct{ Kind, Namespace, Name string }

type explainedFinding struct {
	Signal, Cause string
	Object        explainedObject
	Labels        map[string]string
	Holds         []explainedObject
}

func parseExplanation(t *testing.T, output string) []explainedFinding {
	t.Helper()
	var explanation struct{ Findings []explainedFinding }
	harness.Check(t, json.Unmarshal([]byte(output), &explanation))
	return explanation.Findings
}

func testExplain(t *testing.T, cluster *harness.Cluster) {
	for _, test := range []struct {
		args       []string
		code       int
		says, hush []string
	}{
		{
			code: 1,
			says: []string{"shop/data-app-0", "topology_conflict", "zone-a", "zone-b", "worker-1-vm", "stopping", "both_active", "billing/db", "zero_budget"},
			hush: []string{"no_consumer", "\x1b["},
		},
		{args: []string{"--all"}, code: 1, says: []string{"shop/unused", "no_consumer"}},
		{args: []string{"-n", "shop", "pvc/data-app-0"}, code: 1, says: []string{"topology_conflict"}, hush: []string{"both_active"}},
		{args: []string{"-n", "shop", "pvc/unused"}, code: 0, says: []string{"no_consumer"}, hush: []string{"topology_conflict"}},
	} {
		output := explain(t, cluster, test.args...).Want(t, test.code)
		for _, word := range slices.Concat(test.says, test.hush) {
			if want := slices.Contains(test.says, word); strings.Contains(output, word) != want {
				t.Errorf("explain %q: says %q is %t, want %t:\n%s", test.args, word, !want, want, output)
			}
		}
	}

	found := parseExplanation(t, explain(t, cluster, "-o", "json").Want(t, 1))
	claim := explainedObject{"PersistentVolumeClaim", "shop", "data-app-0"}
	if !slices.ContainsFunc(found, func(f explainedFinding) bool { return f.Object == claim && f.Cause == "topology_conflict" }) {
		t.Errorf("explain -o json lacks the deadlock: %+v", found)
	}
}

func testRequests(t *testing.T, cluster *harness.Cluster) {
	proxy := cluster.Proxy(t)
	exporter := harness.StartExporter(t, "serve", "--kubeconfig="+proxy.Kubeconfig)
	exporter.Wait(t, harness.Healthy, allIncidents)
	exporter.AwaitIdle(t)

	// Timers send a request now and then. If scrapes did, no run of them would be free of requests.
	exporter.Await(t, "ten scrapes with no request", func() error {
		before := len(proxy.Requests())
		for range 10 {
			exporter.Scrape(t)
		}
		if sent := proxy.Requests()[before:]; len(sent) > 0 {
			return fmt.Errorf("sent %v", sent)
		}
		return nil
	})

	requests := proxy.Requests()
	onlyReads(t, requests)
	for _, request := range requests {
		narrow := request.Namespace != "" || request.Selects("status.phase=Pending") || request.Selects("spec.nodeName=")
		if request.Resource == "pods" && !narrow && !request.MetadataOnly {
			t.Errorf("asked for all pods: %s", request)
		}
	}
}

func onlyReads(t *testing.T, requests []harness.Request) {
	t.Helper()
	if !slices.ContainsFunc(requests, func(r harness.Request) bool { return r.Verb == "watch" && r.Resource == "pods" }) {
		t.Errorf("the proxy saw no watch of pods among %v", requests)
	}
	for _, request := range requests {
		if !slices.Contains([]string{"get", "list", "watch"}, request.Verb) || request.Resource == "secrets" {
			t.Errorf("sent %s", request)
		}
	}
}
