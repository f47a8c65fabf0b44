//go:build bench

package bench

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// forecastLimit holds for a cluster, and for `dump`'s file of it.
const forecastLimit = 5 * time.Second

// release is a new team's 20 Deployments of 50 replicas that keep apart, and a StatefulSet that can never start.
func release() []byte {
	var docs []string
	for i := range 20 {
		docs = append(docs, fmt.Sprintf(`apiVersion: apps/v1
kind: Deployment
metadata: {name: app-%[1]d}
spec:
  replicas: 50
  template:
    metadata: {labels: {app: app-%[1]d}}
    spec:
      containers: [{name: app, image: example.com/app, resources: {requests: {cpu: 500m}}}]
      affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: app-%[1]d}}, topologyKey: kubernetes.io/hostname}]}}
      topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: app-%[1]d}}}]`, i))
	}
	return []byte(strings.Join(append(docs, `apiVersion: apps/v1
kind: StatefulSet
metadata: {name: queue}
spec:
  template: {spec: {nodeSelector: {topology.kubernetes.io/zone: zone-0001}, containers: [{name: app, image: example.com/app}]}}
  volumeClaimTemplates: [{metadata: {name: data}, spec: {storageClassName: one-zone, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]`), "\n---\n"))
}

// TestForecastCost prints the table of forecasts. Each figure is the median of three runs.
func TestForecastCost(t *testing.T) {
	cluster := startCluster(t)
	cluster.growTo(t, benchNodes(t))
	cluster.restart(t, bothLists[0])
	manifests := "--apply=" + harness.WriteFile(t, "release.yaml", release())
	dump := "--snapshot=" + harness.WriteFile(t, "dump.json", []byte(harness.Run(t, harness.Binary(t), "dump", "--kubeconfig="+cluster.Kubeconfig).Want(t, 0)))

	var out markdown
	var slowest time.Duration
	out.table("Forecast", "CPU, from the cluster", "CPU, from `dump`'s file")
	for _, c := range []struct{ name, flag, says string }{
		{"`--apply` of 1,000 pods, with one stall", manifests, "1 forecast stall."},
		{"`--drain` of one node", "--drain=node-00001", "Nothing would block"},
		{"`--drain-selector` of one pool in 20", "--drain-selector=node-pool=pool-0001", ""},
		{"`--drain-selector` of a whole zone", "--drain-selector=topology.kubernetes.io/zone=zone-0001", "forecast stall"},
		{"`--drain-all`", "--drain-all", ""},
		{"`--risks`", "--risks", ""},
	} {
		live, dumped := cpuOf(t, c.says, "--kubeconfig="+cluster.Kubeconfig, c.flag), cpuOf(t, c.says, dump, c.flag)
		out.row(c.name, millis(live), millis(dumped))
		slowest = max(slowest, live, dumped)
	}
	fmt.Print(out.String())
	judge(t, []target{atMost("CPU of the slowest forecast", slowest, forecastLimit, millis)})
}

func cpuOf(t *testing.T, says string, args ...string) time.Duration {
	var times []time.Duration
	for range 3 {
		cmd := exec.CommandContext(t.Context(), harness.Binary(t), append([]string{"explain"}, args...)...)
		output, err := cmd.CombinedOutput()
		if code := cmd.ProcessState.ExitCode(); code != 0 && code != 1 || !strings.Contains(string(output), says) {
			t.Fatalf("explain %q: %v\n%.2000s", args, err, output)
		}
		times = append(times, cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
	}
	slices.Sort(times)
	return times[1]
}
