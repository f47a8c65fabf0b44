package mixin_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/subjects"
	"github.com/kubestall/kube-stall-exporter/internal/testing/mixintest"
	"github.com/kubestall/kube-stall-exporter/internal/testing/testtool"
)

const panelTime = 16

func allCollectors() (names []string) {
	for _, section := range subjects.Catalogue().Alerting() {
		if section.Collector != "" {
			names = append(names, string(section.Collector))
		}
	}
	return names
}

// totalled are the signals on which the panels that add signals up are checked, so that a new one changes no total.
var totalled = []catalogue.Signal{
	"pvc_pending", "pod_volume", "deletion", "vm_stop", "authority", "mount_drift", "storageclass_drift", "drain", "machineset",
	"node_csr", "volume_attachment", "machine_config_pool", "static_pod_revision", "encryption", "quorum_guard",
}

func isTotal(query mixintest.Query) bool {
	return strings.HasPrefix(query.Name, "kube-stall-overview") || strings.Contains(query.Name, ": Critical alerts") || strings.Contains(query.Name, ": Warnings")
}

// troubledCluster has one finding of every signal, or of those totalled, an hour old, seen by two replicas.
func troubledCluster(t *testing.T, x target, cluster string, totals bool) {
	in := fmt.Sprintf("cluster=%q", cluster)
	for _, instance := range []string{"a", "b"} {
		replica := x.as(serveJob, instance, in)
		replica.healthy(0, panelTime)
		for _, section := range subjects.Catalogue().Alerting() {
			if section.RulesOnly || totals && !slices.Contains(totalled, section.Signal) {
				continue
			}
			from := replica
			if isFromAgent(section.Signal) {
				from = x.on("shop", "agent", in)
			}
			family, cause := objectFamily(t, section.Signal), section.Entries[0].Cause
			value := 1.0
			if strings.HasSuffix(family.Name, "_seconds") {
				value = 3600
			}
			from.gauge(findingSeries(family, section.Signal, cause, "shop", ""), 0, panelTime, value)
			from.gauge(fmt.Sprintf("kubestall_findings{signal=%q, cause=%q}", section.Signal, cause), 0, panelTime, 1)
			from.gauge(fmt.Sprintf("kubestall_findings_over_cap{signal=%q}", section.Signal), 0, panelTime, 0)
		}
		replica.gauge(`kubestall_risk{cause="zero_budget", kind="PodDisruptionBudget", namespace="shop", name="web", owner="workload"}`, 0, panelTime, 1)
		replica.gauge(`kubestall_risks{cause="zero_budget"}`, 0, panelTime, 1)
		const set = `api="machine.openshift.io", namespace="shop", machineset="set"`
		replica.gauge("kubestall_nonauthoritative_machines{"+set+"}", 0, panelTime, 3)
		replica.gauge("kubestall_nonauthoritative_machineset_replicas{"+set+`, field="desired"}`, 0, panelTime, 4)
		replica.gauge("kubestall_nonauthoritative_machineset_replicas{"+set+`, field="reported"}`, 0, panelTime, 5)
		replica.gauge(`kubestall_etcd_is_leader{member="m"}`, 0, panelTime, 1)
		ourGauges.scraped(replica.labels+", member=%q").write(x, "m", member{size: 1536, inUse: 384, quota: 2048}, 0, panelTime)
	}
	agent := x.on("shop", "agent", in).alsoServingNFS()
	agent.healthy(0, panelTime)
	agent.gauge(`kubestall_mount_options{node="shop", verdict="in_effect"}`, 0, panelTime, 7)
	agent.gauge(`kubestall_nfs_exports{node="shop", verdict="in_effect"}`, 0, panelTime, 1)
	agent.gauge(`kubestall_resource_state{resource="events", state="forbidden"}`, 0, panelTime, 1)
}

// result is how many series a query gives, and their sum.
type result struct{ series, sum float64 }

// panelResults are by the start of a query's name, less the dashboards' common prefix.
// Any other count of alerts must be 0, and any other query must show the one finding of its signal.
var panelResults = map[string]result{
	"overview: Warnings":                                    {1, 9},
	"overview: What is stalled":                             {8, 7*3600 + panelTime*60},
	"overview: Is anything wrong":                           {3, 3},
	"overview: What will alert":                             {7, 4 * 3600},
	"overview: Findings by signal":                          {15, 15},
	"overview: Firing alerts by owner":                      {3, 11},
	"overview: Findings without a series":                   {15, 0},
	"claims: Warnings":                                      {1, 3},
	"machines: Warnings":                                    {1, 4},
	"machines: Non-authoritative copies: A":                 {1, 3},
	"machines: Non-authoritative copies: B":                 {1, 4},
	"machines: Non-authoritative copies: C":                 {1, 5},
	"mounts: Declared options":                              {1, 7},
	"upgrades: Warnings":                                    {1, 1},
	"etcd: Warnings":                                        {1, 1},
	"etcd: Will a defragmentation help":                     {3, 3 * 0.75},
	"etcd: Share of the quota":                              {1, 0.75},
	"etcd: Fragmentation":                                   {1, 0.75},
	"etcd: Size, data in use and quota: A":                  {1, 384 * mib},
	"etcd: Size, data in use and quota: B":                  {1, 2048 * mib},
	"etcd: Size, data in use and quota: C":                  {1, 1536 * mib},
	"etcd: Revisions not yet compacted":                     {1, 100},
	"etcd: Which member leads, and is the alarm raised?: B": {1, 0},
}

func wantResult(query mixintest.Query) result {
	for prefix, want := range panelResults {
		if strings.HasPrefix(query.Name, "kube-stall-"+prefix) {
			return want
		}
	}
	if isTotal(query) && strings.Contains(query.Expr, "kubestall:stall:alert") {
		return result{1, 0}
	}
	if strings.Contains(query.Expr, "_seconds{") && !strings.HasPrefix(query.Expr, "count") {
		return result{1, 3600}
	}
	return result{1, 1}
}

// named lets promtool's report say which panel is wrong.
func named(name, expr string, want ...float64) mixintest.Check {
	check := mixintest.Check{Expr: fmt.Sprintf("# %s\n%s", name, expr), At: fmt.Sprintf("%dm", panelTime)}
	for _, value := range want {
		check.Want = append(check.Want, mixintest.Sample{Labels: "{}", Value: value})
	}
	return check
}

func allRules(t *testing.T) []string {
	return mixintest.Glob(t, testtool.Root(t), "rules", "*.yaml")
}

func TestEveryPanelShowsOneClustersTroubleOnce(t *testing.T) {
	run(t, "totals", func(t *testing.T) { checkPanels(t, true) })
	run(t, "each signal's own", func(t *testing.T) { checkPanels(t, false) })
}

func checkPanels(t *testing.T, totals bool) {
	x := exporter(allCollectors()...)
	troubledCluster(t, x, "east", totals)
	troubledCluster(t, x, "west", totals)

	var checks []mixintest.Check
	for _, query := range mixintest.Queries(t, "..") {
		if isTotal(query) != totals {
			continue
		}
		want, east := wantResult(query), query.Expand("$cluster", "east", "$namespace", "shop|")
		checks = append(checks,
			named(query.Name, "count("+east+")", want.series),
			named(query.Name, "sum("+east+")", want.sum),
			named(query.Name+", in every cluster", "count("+query.Expand()+")", 2*want.series))
		if strings.Contains(query.Expr, "$namespace") {
			checks = append(checks, named(query.Name+", in another namespace", "count("+query.Expand("$namespace", "other")+")"))
		}
	}
	x.Test(t, allRules(t), checks)
}

func TestAHealthyClusterLooksUnlikeABlindOne(t *testing.T) {
	t.Parallel()
	x := exporter(allCollectors()...)
	in := func(cluster string) target { return x.as(serveJob, "a", fmt.Sprintf("cluster=%q", cluster)) }
	in("healthy").healthy(0, panelTime)
	in("forbidden").blind("forbidden", panelTime-2, panelTime)
	in("stale").blind("stale", panelTime-2, panelTime)
	in("stopped").healthy(0, panelTime-2)
	ourGauges.scraped(in("stopped").labels+", member=%q").write(x, "m", member{size: 1, inUse: 1, quota: 9}, 0, panelTime-2)

	var checks []mixintest.Check
	for _, query := range mixintest.Queries(t, "..") {
		var want map[string][]float64
		switch title := strings.Split(query.Name, ": ")[1]; {
		case title == "Can the exporter see?":
			want = map[string][]float64{"healthy": {1}, "forbidden": {0}, "stale": {0}, "stopped": {0}, "never": nil}
		case slices.Contains([]string{"Critical alerts", "Warnings", "Risks found"}, title):
			want = map[string][]float64{"healthy": {0}, "forbidden": nil, "stale": nil, "stopped": nil, "never": nil}
		}
		for cluster, values := range want {
			checks = append(checks, named(query.Name+", "+cluster, "sum("+query.Expand("$cluster", cluster)+")", values...))
		}
	}
	// Risks have one count, where stalls have two.
	if want := 5 * (3*len(readBoards(t)) - 1); len(checks) != want {
		t.Fatalf("made %d checks, want %d: a dashboard lacks a status panel", len(checks), want)
	}
	x.Test(t, allRules(t), checks)
}
