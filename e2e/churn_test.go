//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

const stallsPerRound = 40

// churn makes and removes a round of stalls under new names, and waits until the exporter has seen both.
func churn(t *testing.T, cluster *harness.Cluster, exporter *harness.Exporter, round int) {
	t.Helper()
	namespace := fmt.Sprint("scratch-", round)
	drain := cluster.StageBlockedDrain(t, namespace)
	objects := []harness.Ref{drain.Pod, drain.Budget, drain.Node}
	for i := range stallsPerRound {
		objects = append(objects, cluster.Apply(t, `
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: %[2]s, namespace: %[1]s}
spec: {storageClassName: shop, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: %[2]s, namespace: %[1]s}
spec:
  nodeSelector: {node-pool: shop-new}
  tolerations: [{key: %[2]s, operator: Exists}]
  containers: [{name: app, image: example.com/app}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: %[2]s}}]
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: DCSMachine
metadata: {name: %[2]s, namespace: %[1]s}
status: {conditions: [{type: VMStopPending, status: "False", reason: WaitingForStop}]}
`, namespace, fmt.Sprintf("stall-%d-%d", round, i))...)
	}
	exporter.Wait(t,
		harness.Equals(`kubestall_findings{cause="topology_conflict"}`, stallsPerRound+1),
		harness.Equals(`kubestall_findings{signal="vm_stop"}`, stallsPerRound+1),
		harness.Equals(`kubestall_findings{signal="drain"}`, 2))
	cluster.Delete(t, objects...)
	exporter.Wait(t, harness.Healthy, allIncidents, harness.Lacks(`{namespace=~"scratch-.*"}`))
}

func TestScrapesDuringChurnDoNotRace(t *testing.T) {
	t.Parallel()
	binary := harness.RaceBinary(t)
	cluster := harness.Start(t, harness.Options{})
	stageIncidents(t, cluster)
	proxy := cluster.Proxy(t)
	exporter := harness.StartBinary(t, binary, "serve", "--kubeconfig="+proxy.Kubeconfig, "--discovery.interval=1s",
		"--etcd.endpoint="+cluster.Etcd.MetricsURL, "--etcd.interval=1s")
	exporter.Wait(t, harness.Healthy, allIncidents)

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var scrapers errgroup.Group
	for _, path := range []string{"/metrics", "/metrics", "/metrics", "/"} {
		scrapers.Go(func() error {
			for ; ctx.Err() == nil; time.Sleep(50 * time.Millisecond) {
				if _, err := exporter.Get(path); err != nil {
					return err
				}
			}
			return nil
		})
	}
	for round := range 3 {
		churn(t, cluster, exporter, round)
		dropConnections(proxy)
	}
	stop()
	harness.Check(t, scrapers.Wait())

	// The race detector turns the exit code to 66.
	if code := exporter.Terminate(t); code != 0 || strings.Contains(exporter.Log(), "DATA RACE") {
		t.Errorf("exit code %d, with the log:\n%s", code, exporter.Log())
	}
}

func dropConnections(proxy *harness.Proxy) {
	proxy.Set(harness.Unavailable)
	proxy.Set(harness.NoFault)
}

func TestSoakLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	cluster := harness.Start(t, harness.Options{})
	stageIncidents(t, cluster)
	proxy := cluster.Proxy(t)
	// The page keeps ended stalls on purpose, up to a bound that its own tests check and this soak does not reach.
	exporter := harness.StartExporter(t, "serve", "--kubeconfig="+proxy.Kubeconfig, "--discovery.interval=1s", "--web.pprof",
		"--no-web.findings")
	exporter.Wait(t, harness.Healthy, allIncidents)

	const warmUp, rounds = 2, 10
	var before harness.Metrics
	for round := range warmUp + rounds {
		if round == warmUp {
			before = scrapeAfterGC(t, exporter)
		}
		if round%3 == 0 {
			dropConnections(proxy)
		}
		churn(t, cluster, exporter, round)
	}

	// The margins are below one goroutine for each round, and two allocations for each stall that came and went.
	margins := map[string]float64{
		"go_goroutines":                rounds / 2,
		"go_memstats_heap_objects":     2 * rounds * stallsPerRound,
		"go_memstats_heap_alloc_bytes": 512 << 10,
	}
	var after harness.Metrics
	exporter.Await(t, "goroutines and heap to return to where they were", func() error {
		after = scrapeAfterGC(t, exporter)
		var conditions []harness.Condition
		for name, margin := range margins {
			conditions = append(conditions, harness.Below(name, before.Sum(name)+margin))
		}
		return after.Meets(conditions...)
	})
	for name := range margins {
		t.Logf("%s: %.0f before, %.0f after", name, before.Sum(name), after.Sum(name))
	}
}

// scrapeAfterGC reads the runtime's figures with no garbage in them. A scrape
// makes garbage of its own, so the heap's come from the profile that forces the collection.
func scrapeAfterGC(t *testing.T, exporter *harness.Exporter) harness.Metrics {
	t.Helper()
	text := fmt.Sprintf("go_goroutines %g\n", exporter.Scrape(t).Sum("go_goroutines"))
	var profile string
	// Pools give up their contents at the second collection.
	for range 2 {
		var err error
		profile, err = exporter.Get("/debug/pprof/heap?gc=1&debug=1")
		harness.Check(t, err)
	}
	for field, name := range map[string]string{"HeapObjects": "go_memstats_heap_objects", "HeapAlloc": "go_memstats_heap_alloc_bytes"} {
		_, rest, _ := strings.Cut(profile, "# "+field+" = ")
		value, _, _ := strings.Cut(rest, "\n")
		text += name + " " + value + "\n"
	}
	return harness.ParseMetrics(t, text)
}
