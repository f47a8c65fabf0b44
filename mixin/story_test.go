package mixin_test

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kubestall/kube-stall-exporter/collectors"
	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/policy"
	"github.com/kubestall/kube-stall-exporter/internal/subjects"
	"github.com/kubestall/kube-stall-exporter/internal/testing/mixintest"
	"github.com/kubestall/kube-stall-exporter/internal/testing/testtool"
)

const (
	serveJob = "kube-stall-exporter"
	agentJob = "kube-stall-exporter-node"
	// lingers is how many minutes after its last sample an alert still fires.
	lingers = 10
)

type firing = mixintest.Firing

func fires(labels string, from, to int) firing { return firing{Labels: labels, From: from, To: to} }

// target writes what Prometheus scrapes from one process. Times are minutes,
// and a later call replaces the samples of an earlier one.
type target struct {
	mixintest.Timeline
	labels string
	// node is an agent's.
	node       string
	collectors []string
}

// exporter starts a timeline with one replica of serve, running those collectors.
func exporter(collectors ...string) target {
	return target{Timeline: mixintest.Timeline{}, collectors: collectors}.as(serveJob, "a")
}

// as returns another process on the same timeline.
func (x target) as(job, instance string, extra ...string) target {
	x.labels = strings.Join(append([]string{fmt.Sprintf("job=%q, instance=%q", job, instance)}, extra...), ", ")
	return x
}

// on returns an agent on a node.
func (x target) on(node, instance string, extra ...string) target {
	x.node, x.collectors = node, []string{"mounts"}
	return x.as(agentJob, instance, extra...)
}

// series adds the target's labels to `name` or `name{labels}`.
func (x target) series(series string) string {
	name, labels, _ := strings.Cut(strings.TrimSuffix(series, "}"), "{")
	return fmt.Sprintf("%s{%s, %s}", name, x.labels, labels)
}

func (x target) gauge(series string, from, to int, value float64) { x.rise(series, from, to, value, 0) }

// ages reports a stall that began at the minute `since`.
func (x target) ages(series string, from, to, since int) {
	x.rise(series, from, to, float64(from-since)*60, 60)
}

// rise writes a series. A story names a finding by its signal's own gauge, and gets all that goes with it.
func (x target) rise(series string, from, to int, value, step float64) {
	x.Rise(x.series(series), from, to, value, step)
	name, _, _ := strings.Cut(series, "{")
	families := collectors.Families()
	i := slices.IndexFunc(families, func(f collectors.Family) bool { return f.Name == name && isPerObject(f) })
	if i < 0 {
		return
	}
	if !strings.HasSuffix(name, "_seconds") {
		value, step = 0, 0
	}
	labels := map[string]string{}
	for _, match := range labelPair.FindAllStringSubmatch(series, -1) {
		labels[match[1]] = match[2]
	}
	section := subjects.Catalogue().Section(cmp.Or(catalogue.Signal(labels["signal"]), families[i].Signals[0]))
	entry := section.Entry(cmp.Or(catalogue.Cause(labels["cause"]), section.Entries[0].Cause))
	id := string(section.Signal)
	for _, label := range slices.Sorted(maps.Keys(labels)) {
		if !slices.Contains([]string{"signal", "cause", "symptom", "blocker", "scheduling_reason"}, label) {
			id += "/" + labels[label]
		}
	}
	labels["stall_id"], labels["signal"], labels["cause"], labels["scope"] = id, string(section.Signal), string(entry.Cause), x.node
	if labels["symptom"] != "" {
		labels["root_id"] = "elsewhere"
	}
	alert := policy.Default().Alert(section.Signal, entry.Cause, entry.Alert)
	for i := range max(len(alert.Owners), 1) {
		if alert.Fires() {
			labels["owner"] = string(alert.Owners[i])
		}
		x.Rise(x.series(spell("kubestall_finding_seconds", labels)), from, to, value, step)
	}
	criticalAfter, of := cmp.Or(alert.CriticalAfter.Seconds(), math.Inf(1)), fmt.Sprintf("{signal=%q, cause=%q}", section.Signal, entry.Cause)
	x.gauge("kubestall_policy_delay_seconds"+of, from, to, alert.Delay.Seconds())
	x.gauge("kubestall_policy_critical_after_seconds"+of, from, to, criticalAfter)
	x.gauge("kubestall_policy_severity_level"+of, from, to, float64(alert.Severity.Rank()))
}

var labelPair = regexp.MustCompile(`(\w+)="([^"]*)"`)

func spell(name string, labels map[string]string) string {
	var pairs []string
	for _, label := range slices.Sorted(maps.Keys(labels)) {
		if labels[label] != "" {
			pairs = append(pairs, fmt.Sprintf("%s=%q", label, labels[label]))
		}
	}
	return name + "{" + strings.Join(pairs, ", ") + "}"
}

func (x target) healthy(from, to int) { x.sees("current", from, to) }

// blind puts an input of each collector in that state.
func (x target) blind(state string, from, to int) {
	x.gauge(fmt.Sprintf(`kubestall_resource_state{resource="pods", state=%q}`, state), from, to, 1)
	x.sees(map[string]string{"forbidden": "partial", "syncing": "incomplete", "stale": "stale"}[state], from, to)
}

func (x target) sees(sight string, from, to int) {
	x.gauge("up", from, to, 1)
	x.gauge("kubestall_report_age_seconds", from, to, 1)
	for _, collector := range x.collectors {
		x.gauge(fmt.Sprintf("kubestall_collector_success{collector=%q}", collector), from, to, map[bool]float64{true: 1}[sight == "current"])
	}
	for _, section := range subjects.Catalogue() {
		// Every exporter of a cluster looks for risks, and no story may hear of that.
		if on := slices.Contains(x.collectors, string(section.Collector)) || section.Risks && x.node == ""; section.RulesOnly || !on {
			continue
		}
		state := func(state string) string {
			return x.series(fmt.Sprintf("kubestall_signal_state{signal=%q, scope=%q, state=%q}", section.Signal, x.node, state))
		}
		for _, other := range []string{"current", "partial", "incomplete", "stale", "failed"} {
			x.Clear(state(other), from, to)
		}
		x.Set(state(sight), from, to, 1)
	}
}

func (x target) down(from, to int) { x.gauge("up", from, to, 0) }

// expect runs the committed rules, and wants exactly these alerts of those signals.
func (x target) expect(t *testing.T, signals []catalogue.Signal, want ...firing) {
	t.Helper()
	x.expectOf(t, testtool.Root(t), signals, want...)
}

// expectOf does so with another build.
func (x target) expectOf(t *testing.T, dir string, signals []catalogue.Signal, want ...firing) {
	t.Helper()
	var names []string
	for _, signal := range signals {
		names = append(names, string(signal))
	}
	x.Test(t, ruleFiles(dir, signals...), x.OnlyAlerts(names, want...))
}

func of(signals ...catalogue.Signal) []catalogue.Signal { return signals }

// ruleFiles adds the exporter's file, which has the clock.
func ruleFiles(dir string, signals ...catalogue.Signal) []string {
	paths := []string{filepath.Join(dir, "rules", "kube-stall-exporter.yaml")}
	for _, signal := range signals {
		if signal != catalogue.Exporter {
			paths = append(paths, filepath.Join(dir, "rules", "kube-stall-"+strings.ReplaceAll(string(signal), "_", "-")+".yaml"))
		}
	}
	return paths
}

// run runs a story beside the others.
func run(t *testing.T, name string, story func(t *testing.T)) {
	t.Helper()
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		story(t)
	})
}

func claim(cause string) string {
	return fmt.Sprintf(`kubestall_pvc_pending_seconds{namespace="shop", persistentvolumeclaim="data", cause=%q}`, cause)
}

func fault(cause string) string {
	return fmt.Sprintf(`kubestall_authority_fault{kind="Machine", namespace="openshift-machine-api", name="m", cause=%q}`, cause)
}

func deletion(cause, symptom string) string {
	return fmt.Sprintf(`kubestall_deletion_dwell_seconds{api="cluster.x-k8s.io", kind="Machine", namespace="fleet", name="m", cause=%q, symptom=%q}`, cause, symptom)
}

func stall(signal catalogue.Signal, cause string) string {
	return fmt.Sprintf(`kubestall_stall_seconds{signal=%q, kind="Thing", name="x", cause=%q}`, signal, cause)
}

func drift(node string) string {
	return fmt.Sprintf(`kubestall_mount_option_drift{node=%q, namespace="shop", persistentvolumeclaim="data", persistentvolume="pv", option="hard", declared="hard", actual="soft"}`, node)
}
