//go:build e2e

package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// testDumps checks that what kubectl saves of a cluster gives the findings, and the ages, that watching it gives.
func testDumps(t *testing.T, cluster *harness.Cluster, exporter *harness.Exporter) {
	moment := time.Now()
	live := exporter.Scrape(t)
	slack := time.Since(moment) + 2*time.Second

	var resources []string
	for _, sample := range live.Select(`kubestall_resource_state{state="synced"}`) {
		resources = append(resources, string(sample.Metric["resource"]))
	}
	get := func(format string, resources []string) string {
		output := cluster.Kubectl(t, "get", strings.Join(resources, ","), "--all-namespaces", "-o", format)
		return harness.WriteFile(t, "dump."+format, []byte(output))
	}
	diagnose := func(t *testing.T, paths ...string) harness.Metrics {
		args := []string{"serve", "--once", "--snapshot.time=" + moment.Format(time.RFC3339)}
		for _, path := range paths {
			args = append(args, "--snapshot="+path)
		}
		return harness.ParseMetrics(t, harness.Run(t, harness.Binary(t), args...).Want(t, 0))
	}

	clusterInfo := t.TempDir()
	cluster.Kubectl(t, "cluster-info", "dump", "--all-namespaces", "--output-directory="+clusterInfo)
	// That dump has nodes, pods and events, but no storage, budgets or custom resources.
	remainder := slices.DeleteFunc(slices.Clone(resources), func(r string) bool { return r == "nodes" || r == "pods" || r == "events" })

	for name, paths := range map[string][]string{
		"yaml":                  {get("yaml", resources)},
		"json":                  {get("json", resources)},
		"cluster-info and more": {clusterInfo, get("yaml", remainder)},
	} {
		t.Run(name, func(t *testing.T) {
			dumped := diagnose(t, paths...)
			if diff := cmp.Diff(live.Select(findings).Values(), dumped.Select(findings).Values(), cmpopts.EquateApprox(0, slack.Seconds())); diff != "" {
				t.Errorf("findings (-live +dump):\n%s", diff)
			}
			const exact = `{__name__=~"kubestall_(findings|drain_blocked_pods|nonauthoritative_machines)"}`
			if diff := cmp.Diff(live.Select(exact).Values(), dumped.Select(exact).Values()); diff != "" {
				t.Errorf("counts (-live +dump):\n%s", diff)
			}
		})
	}

	t.Run("cluster-info alone calls no claim missing", func(t *testing.T) {
		harness.Check(t, diagnose(t, clusterInfo).Meets(
			harness.State("pods", "synced"), harness.State("persistentvolumeclaims", "absent"), harness.Lacks(findings)))
	})
}
