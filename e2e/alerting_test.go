//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
	"github.com/kubestall/kube-stall-exporter/internal/testing/mixintest"
)

const impatientConfig = `{
  keepFiringFor: '6s',
  overrides: {
    [signal]: { delay: '6s' } for signal in ['pvc_pending', 'deletion', 'vm_stop', 'drain', 'mount_drift', 'exporter']
  } + {
    authority: { causes: { both_active: { delay: '6s' } } },
  },
}`

// startDriftingAgent runs an agent on a node whose one volume declares hard, and is mounted soft.
func startDriftingAgent(t *testing.T, cluster *harness.Cluster) *harness.Exporter {
	t.Helper()
	cluster.Namespace(t, "files")
	node := cluster.Node(t, "files-node")
	volume := cluster.StageMountedVolume(t, "files", "share", node.Name, "hard")
	table := fmt.Sprintf("1 0 8:1 / / rw - ext4 /dev/sda1 rw\n2 1 0:50 / /var/lib/kubelet/%s rw - nfs4 nas:/share rw,vers=4.2,soft\n", volume.Path)
	return harness.StartExporter(t, "node", "--kubeconfig="+cluster.Kubeconfig, "--node="+node.Name,
		"--path.mountinfo="+harness.WriteFile(t, "mountinfo", []byte(table)), "--path.procfs="+t.TempDir())
}

func TestIncidentsReachTheirOwners(t *testing.T) {
	t.Parallel()
	rendered := mixintest.Render(t, impatientConfig)
	cluster := harness.Start(t, harness.Options{Scheduler: true, ControllerManager: true})
	staged := stageIncidents(t, cluster)
	agent := startDriftingAgent(t, cluster)
	member := "--etcd.endpoint=main=" + cluster.Etcd.MetricsURL
	replicas := []*harness.Exporter{cluster.Serve(t, member), cluster.Serve(t, member)}
	for _, replica := range replicas {
		replica.Wait(t, harness.Healthy, allIncidents)
	}
	pager := startPager(t, readYAML(t, filepath.Join(rendered, "alertmanager.yaml")))
	prometheus := startMonitor(t, rendered, pager, agent, replicas...)

	for _, owner := range []string{"storage", "scheduling"} {
		alert := pager.await(t, owner, "firing", "topology_conflict")
		for label, want := range map[string]string{"namespace": "shop", "persistentvolumeclaim": "data-app-0", "pod": "app-0", "owner": owner} {
			if alert.Labels[label] != want {
				t.Errorf("%s got %s=%q, want %q", owner, label, alert.Labels[label], want)
			}
		}
		for _, want := range []string{"shop/data-app-0", "pod app-0", "topology_conflict", "Next: "} {
			if !strings.Contains(alert.Annotations["description"], want) {
				t.Errorf("%s got a description without %q: %s", owner, want, alert.Annotations["description"])
			}
		}
	}
	lasting := []string{"vm_stop", "both_active", "zero_budget"}
	for _, cause := range lasting {
		pager.await(t, "machines", "firing", cause)
	}
	pager.await(t, "storage", "firing", "option_drift")
	if alerts := prometheus.query(t, `ALERTS{cause="topology_conflict"}`); len(alerts) != 2 {
		t.Errorf("two replicas should give one alert for each owner, got:\n%s", alerts)
	}
	testDashboards(t, prometheus, rendered)

	staged.deadlock.Fix(t)
	pager.await(t, "storage", "resolved", "topology_conflict")
	pager.await(t, "scheduling", "resolved", "topology_conflict")

	// First the input goes stale, then the exporters go too. The other alerts must outlast both.
	cluster.APIServer.Kill()
	prometheus.await(t, `max_over_time(kubestall:signal:visible{signal="vm_stop"}[15s]) == 0`)
	pager.await(t, "monitoring", "firing", "blind")
	for _, replica := range replicas {
		replica.Kill()
	}
	prometheus.await(t, `max(max_over_time(up{job="kube-stall-exporter"}[15s])) == 0`)
	pager.await(t, "monitoring", "firing", "down")
	for _, cause := range append(lasting, "option_drift") {
		if resolved := pager.alerts("", "resolved", "cause", cause); len(resolved) > 0 {
			t.Errorf("the outage resolved %v", resolved)
		}
	}

	for label, value := range map[string]string{"persistentvolumeclaim": "unused", "signal": "deletion"} {
		if alerts := pager.alerts("", "firing", label, value); len(alerts) > 0 {
			t.Errorf("a normal wait or a symptom reached somebody: %v", alerts)
		}
	}
	prometheus.wantHealthyRules(t)
}

// quietPanels are the panels that the staged incidents leave empty, by a part of their queries.
var quietPanels = []string{
	"kubestall_stall_seconds", "pod_volume_blocked",
	"machineset_replicas", "storageclass_drifted", "kubestall_resource_state", "kubestall_nfs_", `collector="exports"`,
	"kubestall:finding:seconds", "kubestall:verdict:value", `signal=~"etcd|exporter"`,
}

// The count of findings by cause is empty too, but for the signals that are staged.
var stagedCauses = regexp.MustCompile(`signal="(pvc_pending|deletion|vm_stop|authority|drain|mount_drift)"`)

func testDashboards(t *testing.T, prometheus monitor, dir string) {
	t.Helper()
	queries := mixintest.Queries(t, dir)
	harness.Eventually(t, "the panels to have data", func() error {
		var empty []error
		for _, query := range queries {
			quiet := slices.ContainsFunc(quietPanels, func(part string) bool { return strings.Contains(query.Expr, part) })
			quiet = quiet || strings.Contains(query.Expr, "kubestall_findings{") && strings.Contains(query.Expr, `signal="`) && !stagedCauses.MatchString(query.Expr)
			if len(prometheus.query(t, query.Expand())) == 0 && !quiet {
				empty = append(empty, fmt.Errorf("none for %s", query.Expand()))
			}
		}
		return errors.Join(empty...)
	})
	prometheus.wantHealthyRules(t)
}
