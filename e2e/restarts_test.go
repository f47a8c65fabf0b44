//go:build e2e

package e2e

import (
	"syscall"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// TestAPIServerRestarts runs against both ways of listing, since each has its own path back after a lost watch.
func TestAPIServerRestarts(t *testing.T) {
	t.Parallel()
	for name, program := range map[string]string{"streaming lists": "", "plain lists": harness.OldEtcd} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			testRestarts(t, harness.Start(t, harness.Options{Etcd: harness.EtcdOptions{Program: program}}))
		})
	}
}

func testRestarts(t *testing.T, cluster *harness.Cluster) {
	staged := stageIncidents(t, cluster)
	proxy := cluster.Proxy(t)
	early := harness.StartExporter(t, "serve", "--kubeconfig="+proxy.Kubeconfig)
	known := early.Wait(t, harness.Healthy, allIncidents)

	t.Log("one exporter is cut off, objects go meanwhile, and their history is compacted away")
	claims, err := cluster.Client.CoreV1().PersistentVolumeClaims("").List(t.Context(), metav1.ListOptions{})
	harness.Check(t, err)
	witness := cluster.Serve(t)
	witness.Wait(t, harness.Healthy, allIncidents)
	proxy.Set(harness.Unavailable)
	cluster.Delete(t, staged.unused, staged.authority.Machine, staged.drain.Pod)
	gone := []harness.Condition{harness.Lacks(unusedClaim), harness.Lacks(bothActive), harness.Lacks(blockedDrain)}
	remaining := witness.Wait(t, append(gone, harness.Healthy, harness.Has(deadlockedClaim), harness.Has(heldMachine))...)
	cluster.Etcd.Compact(t)

	t.Log("the API server is killed, and another exporter starts while it is down")
	cluster.APIServer.Kill()
	late := cluster.Serve(t)
	ridesOutOutage(t, witness, remaining)
	ridesOutOutage(t, early, known)
	late.Keeps(t, time.Second, harness.Lacks(findings),
		harness.Equals(`kubestall_collector_success{collector=~"claims|deletions|authority|drains"}`, 0),
		harness.Equals(`kubestall_resource_state{resource="persistentvolumeclaims",state=~"syncing|stale"}`, 1))
	liveAndReady(t, late)

	t.Log("the API server is back")
	cluster.StartAPIServer(t)
	wantExpired(t, cluster, claims.ResourceVersion)
	proxy.Set(harness.NoFault)
	witness.WaitWhile(t, sameFindings(remaining), harness.Healthy)
	early.WaitWhile(t, func(m harness.Metrics) error { return m.Meets(noNewFinding(known), harness.Has(deadlockedClaim)) },
		harness.Healthy, sameFindings(remaining))
	late.Wait(t, harness.Healthy, sameFindings(remaining))

	cluster.Delete(t, staged.deadlock.Pod, staged.deadlock.Claim)
	for _, exporter := range []*harness.Exporter{witness, early, late} {
		exporter.Wait(t, harness.Lacks("kubestall_pvc_pending_seconds"), harness.Above(stoppingVM, exporter.Scrape(t).Sum(stoppingVM)+1))
	}
}

// wantExpired proves that the gap is real: no watch can resume from before it.
func wantExpired(t *testing.T, cluster *harness.Cluster, version string) {
	t.Helper()
	watch, err := cluster.Client.CoreV1().PersistentVolumeClaims("").Watch(t.Context(), metav1.ListOptions{ResourceVersion: version})
	if err == nil {
		defer watch.Stop()
		err = apierrors.FromObject((<-watch.ResultChan()).Object)
	}
	if !apierrors.IsResourceExpired(err) {
		t.Fatalf("a watch from version %s gave %v, want it expired", version, err)
	}
}

// TestAPIServerFreezes stops the server's process. Its connections stay open, and the kernel still accepts new ones.
func TestAPIServerFreezes(t *testing.T) {
	t.Parallel()
	cluster := harness.Start(t, harness.Options{})
	staged := stageIncidents(t, cluster)
	exporter := harness.StartExporter(t, "serve", "--kubeconfig="+cluster.Kubeconfig)
	known := exporter.Wait(t, harness.Healthy, allIncidents)

	cluster.APIServer.Signal(t, syscall.SIGSTOP)
	ridesOutOutage(t, exporter, known)
	cluster.APIServer.Signal(t, syscall.SIGCONT)
	exporter.WaitWhile(t, sameFindings(known), harness.Healthy)

	cluster.Delete(t, staged.unused)
	exporter.Wait(t, harness.Lacks(unusedClaim))
	agesRun(t, exporter)
}
