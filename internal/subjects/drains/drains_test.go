package drains

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/evictions"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
	. "github.com/kubestall/kube-stall-exporter/internal/testing/kubetest"
	"github.com/kubestall/kube-stall-exporter/internal/testing/viewtest"
)

func line(f *finding.Finding) string {
	return fmt.Sprintf("%s %s %s %d", f.Labels["node"], f.Labels["poddisruptionbudget"], f.Cause, f.Count)
}

const (
	// spent is a budget that needs two of its three pods, and has two.
	spent   = "status: {expectedPods: 3, desiredHealthy: 2, currentHealthy: 2}"
	allows  = "status: {expectedPods: 3, desiredHealthy: 2, currentHealthy: 3, disruptionsAllowed: 1}"
	pending = "status.phase: Pending"
)

var (
	cordoned      = Node("n1", "spec.unschedulable: true")
	pod           = Pod("s/a", "n1")
	unready       = Pod("s/a", "n1", NotReady("11:00"))
	finished      = Pod("s/done", "n2", "status.phase: Succeeded")
	unschedulable = Pod("s/new", "", pending, Condition("PodScheduled=False Unschedulable: 0/2 nodes are available"))
)

func web(fields ...string) string { return Budget("s/web", fields...) }

// refusals holds on a cordoned node, and as a forecast.
var refusals = []Case{
	{Name: "no budget", Objects: []string{pod}},
	{Name: "another namespace's budget", Objects: []string{pod, Budget("t/web")}},
	{Name: "another app's budget", Objects: []string{pod, web("spec.selector.matchLabels: {tier: db}")}},
	{Name: "an absent selector matches none", Objects: []string{pod, web("spec.selector: null")}},
	{Name: "an empty selector matches all", Objects: []string{Pod("s/a", "n1", "metadata.labels: null"), web("spec.selector: null", "spec.selector: {}")}, Want: "n1 web zero_budget 1"},
	{Name: "expressions", Want: "n1 web zero_budget 1", Objects: []string{pod, Pod("s/b", "n1", "metadata.labels: {app: db}"),
		web("spec.selector: null", "spec.selector: {matchExpressions: [{key: app, operator: NotIn, values: [db]}]}")}},
	{Name: "pods that no budget keeps", Objects: []string{web(), Budget("s/too"),
		Pod("s/a", "n1", pending), Pod("s/b", "n1", "status.phase: Failed"), Pod("s/c", "n1", Deleted("11:00")),
		Pod("s/d", "n1", OwnedBy("DaemonSet", "d")), Pod("s/e", "n1", Annotated("kubernetes.io/config.mirror", ""))}},
	{Name: "a pod in the Unknown phase", Objects: []string{Pod("s/a", "n1", "status.phase: Unknown"), web()}, Want: "n1 web zero_budget 1"},
	{Name: "overlap, whatever they allow", Want: "n1 web overlapping_budgets 1; n1 too overlapping_budgets 1", Objects: []string{
		unready, web(allows, "spec.unhealthyPodEvictionPolicy: AlwaysAllow"), Budget("s/too", allows)}},
	{Name: "one budget, two causes", Want: "n1 web overlapping_budgets 1; n1 db overlapping_budgets 1; n1 web zero_budget 2", Objects: []string{
		pod, Pod("s/b", "n1"), Pod("s/c", "n1", "metadata.labels: {tier: db}"), web(), Budget("s/db", "spec.selector.matchLabels: {tier: db}")}},
	{Name: "unready under AlwaysAllow", Objects: []string{unready, web("status.currentHealthy: 0", "metadata.generation: 2", "spec.unhealthyPodEvictionPolicy: AlwaysAllow")}},
	{Name: "Ready under AlwaysAllow", Objects: []string{pod, web("spec.unhealthyPodEvictionPolicy: AlwaysAllow")}, Want: "n1 web zero_budget 1"},
	{Name: "unready under a budget that is met", Objects: []string{unready, web(spent)}},
	{Name: "unready under a budget that is not", Objects: []string{unready, web(spent, "status.currentHealthy: 1")}, Want: "n1 web unhealthy_pods 1"},
	{Name: "unready where none need be healthy", Objects: []string{unready, web("status: {desiredHealthy: 0, currentHealthy: 0}")}, Want: "n1 web unhealthy_pods 1"},
	{Name: "sync failed before stale", Objects: []string{pod, web("metadata.generation: 2", Condition("DisruptionAllowed=False SyncFailed: no scale"))}, Want: "n1 web budget_sync_failed 1"},
	{Name: "stale, whatever it allows", Objects: []string{pod, web(allows, "metadata.generation: 2", "status.observedGeneration: 1")}, Want: "n1 web budget_stale 1"},
	{Name: "one allowed, two here", Objects: []string{pod, Pod("s/b", "n1"), web(allows)}},
	{Name: "expects none", Objects: []string{pod, web("status: {expectedPods: 0, desiredHealthy: 0}")}, Want: "n1 web unmanaged_pods 1"},
	{Name: "zero budget before a replacement", Objects: []string{pod, unschedulable, web()}, Want: "n1 web zero_budget 1"},
	{Name: "a finished pod pads a whole number", Objects: []string{pod, finished, unschedulable, web(spent)}, Want: "n1 web zero_budget 1"},
	{Name: "but not a percentage", Objects: []string{pod, finished, web(spent, "spec.minAvailable: 60%")}, Want: "n1 web unhealthy_pods 1"},
	{Name: "nor maxUnavailable", Objects: []string{pod, finished, web(spent, "spec: {minAvailable: null, maxUnavailable: 1}")}, Want: "n1 web unhealthy_pods 1"},
	{Name: "unschedulable replacement", Objects: []string{pod, unschedulable, web(spent)}, Want: "n1 web replacement_unschedulable 1"},
	{Name: "gated replacement", Objects: []string{pod, Pod("s/new", "", pending, Condition("PodScheduled=False SchedulingGated")), web(spent)}, Want: "n1 web unhealthy_pods 1"},
	{Name: "another app's unschedulable pod", Want: "n1 web unhealthy_pods 1", Objects: []string{
		pod, web(spent), Pod("s/new", "", pending, "metadata.labels: {app: db}", Condition("PodScheduled=False Unschedulable"))}},
}

func TestEvictions(t *testing.T) {
	onCordoned := slices.Clone(refusals)
	for i := range onCordoned {
		onCordoned[i].Objects = append(slices.Clip(onCordoned[i].Objects), cordoned)
	}
	t.Run("cordoned", func(t *testing.T) { Table{Subject: Subject(), Line: line}.Run(t, onCordoned) })

	// A forecast has all pods at hand, and no cordon.
	foreseeing := Subject()
	foreseeing.Diagnose = func(v *view.View, _ time.Time) (result diagnosis.Result) {
		judge := evictions.NewJudgeOf(v, kube.Pods.Demanded().In(v).Sorted(nil))
		for _, refusal := range judge.RefusalsOf("n1", kube.PodsOn("n1").Demanded().In(v).All()) {
			result.Findings = append(result.Findings, Foresee(refusal))
		}
		return result
	}
	t.Run("forecast", func(t *testing.T) { Table{Subject: foreseeing, Line: line}.Run(t, refusals) })
}

func TestWhichNodesAreDraining(t *testing.T) {
	const blocked, id = "n1 web zero_budget 1", "spec.providerID: aws:///i-1"
	names := []string{Deleted("11:00"), "status.nodeRef.name: n1"}
	one := func(name, want string, objects ...string) Case {
		return Case{Name: name, Objects: append(objects, pod, web()), Want: want}
	}
	Table{Subject: Subject(), Line: line}.Run(t, []Case{
		one("schedulable", "", Node("n1"), MAPI("Machine", "m", names[1])),
		one("Machine API", blocked, Node("n1"), MAPI("Machine", "m", names...)),
		one("Machine API, Nodes not in view", blocked, MAPI("Machine", "m", names...)),
		one("Machine API, Node gone", "", Node("n2"), MAPI("Machine", "m", names...)),
		one("Machine API, excused", "", Node("n1"), MAPI("Machine", "m", With(names, Annotated("machine.openshift.io/exclude-node-draining", ""))...)),
		one("excused but cordoned", blocked, cordoned, MAPI("Machine", "m", With(names, Annotated("machine.openshift.io/exclude-node-draining", ""))...)),
		one("Cluster API, ours", blocked, Node("n1", id), CAPI("Machine", "ns/m", With(names, id)...)),
		one("Cluster API, a namesake", "", Node("n1", id), CAPI("Machine", "ns/m", With(names, "spec.providerID: aws:///i-2")...)),
		one("Cluster API, no provider IDs", "", Node("n1"), CAPI("Machine", "ns/m", names...)),
		one("Cluster API, excused", "", Node("n1", id), CAPI("Machine", "ns/m", With(names, id, Annotated("machine.cluster.x-k8s.io/exclude-node-draining", ""))...)),
	})
}

func TestPodsThatClusterAPILeaves(t *testing.T) {
	const id = "spec.providerID: aws:///i-1"
	machine := CAPI("Machine", "ns/m", Deleted("11:00"), "status.nodeRef.name: n1", id)
	labelled := func(value string) string {
		return Pod("s/a", "n1", "metadata.labels: {cluster.x-k8s.io/drain: "+value+"}")
	}
	Table{Subject: Subject(), Line: line}.Run(t, []Case{
		{Name: "skipped", Objects: []string{Node("n1", id), machine, labelled("skip"), web()}},
		{Name: "waited for", Objects: []string{Node("n1", id), machine, labelled("wait-completed"), web()}},
		{Name: "another value", Objects: []string{Node("n1", id), machine, labelled("later"), web()}, Want: "n1 web zero_budget 1"},
		{Name: "drained by another", Objects: []string{cordoned, labelled("skip"), web()}, Want: "n1 web zero_budget 1"},
	})
}

func TestRunningPodsAreReadOnlyForAVerdict(t *testing.T) {
	for name, c := range map[string]struct {
		objects []string
		want    []view.Selection
	}{
		"no budgets":      {objects: []string{cordoned, pod}},
		"no drain":        {objects: []string{Node("n1"), pod, web()}},
		"a drain":         {[]string{cordoned, Node("n2"), pod, web()}, []view.Selection{kube.PodsOn("n1").Demanded().Selection}},
		"a padded budget": {[]string{cordoned, pod, web(spent)}, []view.Selection{kube.PodsOn("n1").Demanded().Selection, kube.FinishedPodsIn("s").Demanded().Selection}},
	} {
		v := view.New(viewtest.Load(t, Dump(c.objects...), Subject()))
		Subject().Diagnose(v, viewtest.Now)
		demanded := 0
		for selection := range v.Asked() {
			if selection.OnDemand {
				demanded++
				if !slices.Contains(c.want, selection) {
					t.Errorf("%s: demanded %+v", name, selection)
				}
			}
		}
		if demanded != len(c.want) {
			t.Errorf("%s: demanded %d selections, want %d", name, demanded, len(c.want))
		}
	}
}

func TestNoVerdictUntilThePodsAreRead(t *testing.T) {
	dump := viewtest.Load(t, Dump(cordoned, pod, web(spent)), Subject())
	for source, want := range map[view.Source[kube.Pod]]int{
		kube.PodsOn("n1").Demanded(): 0, kube.FinishedPodsIn("s").Demanded(): 0, kube.PendingPods: 0, kube.PodsOn("n2").Demanded(): 1,
	} {
		v := view.New(Withholding{Provider: dump, Withheld: func(s view.Selection) bool { return s == source.Selection }})
		if got := len(Subject().Diagnose(v, viewtest.Now).Findings); got != want {
			t.Errorf("without %s: %d findings, want %d", source.Fields, got, want)
		}
	}
}

func TestADrainFollowsFromItsReplacementsVolume(t *testing.T) {
	replacement := Pod("s/new", "", pending, Condition("PodScheduled=False Unschedulable"), "spec.volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]")
	for budget, symptom := range map[string]bool{web(spent): true, web(): false} {
		drain := viewtest.Diagnose(t, Subject(), Dump(cordoned, pod, replacement, budget)).Findings[0]
		root := &finding.Finding{Signal: catalogue.PodVolume, Alert: blockedDrain, Object: finding.PodRef("s", "new")}
		if finding.Link([]*finding.Finding{drain, root}); (drain.Root == root) != symptom {
			t.Errorf("%s: symptom is %t, want %t", drain.Cause, !symptom, symptom)
		}
	}
}
