//go:build e2e

package e2e

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// refusal is one budget's part in keeping one pod on its node.
type refusal struct{ Node, Namespace, Budget, Pod string }

// TestVerdictsAgreeWithEviction asks the API server itself, with a dry run, about each pod that a drain would evict.
func TestVerdictsAgreeWithEviction(t *testing.T) {
	t.Parallel()
	// With no workload controller, the pods stay exactly as they were drawn.
	cluster := harness.Start(t, harness.Options{ControllerManager: true, Controllers: "disruption-controller"})
	nodes := []string{"cordoned-1", "cordoned-2", "open-1", "open-2"}
	for i, name := range nodes {
		cluster.Patch(t, cluster.Node(t, name), fmt.Sprintf("spec: {unschedulable: %t}", i < 2))
	}
	exporter := cluster.Serve(t, "--max-series=10000")
	for seed := range uint64(60) {
		draw{T: t, Rand: rand.New(rand.NewPCG(seed, 0)), cluster: cluster, namespace: fmt.Sprint("seed-", seed), nodes: nodes}.stage()
	}
	budgets := settleBudgets(t, cluster)
	refusals := askAPIServer(t, cluster, budgets)

	forecast := parseExplanation(t, explain(t, cluster, "--drain-all", "-o", "json").Want(t, 1))
	compareRefusals(t, "--drain-all", refusals, forecast)
	cluster.CheckDump(t)
	causes := map[string]int{}
	for _, finding := range forecast {
		causes[finding.Cause]++
	}
	for _, cause := range []string{"overlapping_budgets", "budget_sync_failed", "budget_stale", "unmanaged_pods", "zero_budget", "replacement_unschedulable", "unhealthy_pods"} {
		if causes[cause] == 0 {
			t.Errorf("the seeds never drew %s, only %v", cause, causes)
		}
	}

	gauge := map[string]float64{}
	onNode := map[string][]refusal{}
	for _, r := range refusals {
		onNode[r.Node] = append(onNode[r.Node], r)
		if r.Node == nodes[0] || r.Node == nodes[1] {
			gauge[r.Node+" "+r.Namespace+"/"+r.Budget]++
		}
	}
	for _, node := range nodes {
		compareRefusals(t, "--drain "+node, onNode[node], parseExplanation(t, explain(t, cluster, "--drain", node, "-o", "json").Want(t, 1)))
	}
	exporter.Wait(t, harness.Healthy, func(m harness.Metrics) error {
		got := map[string]float64{}
		for _, s := range m.Select("kubestall_drain_blocked_pods") {
			got[fmt.Sprintf("%s %s/%s", s.Metric["node"], s.Metric["namespace"], s.Metric["poddisruptionbudget"])] += float64(s.Value)
		}
		if diff := cmp.Diff(gauge, got); diff != "" {
			return fmt.Errorf("blocked pods (-API server +gauge):\n%s", diff)
		}
		return nil
	})
}

// settleBudgets waits for the controller's word on each budget, and then kills it so that
// nothing moves between the two verdicts. Some budgets are edited afterwards, and so go stale.
func settleBudgets(t *testing.T, cluster *harness.Cluster) (budgets []policyv1.PodDisruptionBudget) {
	t.Helper()
	harness.Eventually(t, "the disruption controller", func() error {
		list, err := cluster.Client.PolicyV1().PodDisruptionBudgets("").List(t.Context(), metav1.ListOptions{})
		harness.Check(t, err)
		budgets = list.Items
		for _, budget := range budgets {
			if meta.FindStatusCondition(budget.Status.Conditions, policyv1.DisruptionAllowedCondition) == nil {
				return fmt.Errorf("%s/%s has no status", budget.Namespace, budget.Name)
			}
		}
		return nil
	})
	cluster.ControllerManager.Kill()
	for i := 0; i < len(budgets); i += 9 {
		ref := harness.Ref{APIVersion: "policy/v1", Kind: "PodDisruptionBudget", Namespace: budgets[i].Namespace, Name: budgets[i].Name}
		cluster.Patch(t, ref, "spec: {minAvailable: null, maxUnavailable: 7}")
	}
	return budgets
}

func askAPIServer(t *testing.T, cluster *harness.Cluster, budgets []policyv1.PodDisruptionBudget) (refusals []refusal) {
	t.Helper()
	pods, err := cluster.Client.CoreV1().Pods("").List(t.Context(), metav1.ListOptions{})
	harness.Check(t, err)
	answers := map[int]int{}
	for _, pod := range pods.Items {
		owner := metav1.GetControllerOf(&pod)
		if pod.Spec.NodeName == "" || metav1.HasAnnotation(pod.ObjectMeta, corev1.MirrorPodAnnotationKey) || (owner != nil && owner.Kind == "DaemonSet") {
			continue
		}
		var code int
		cluster.Client.CoreV1().RESTClient().Post().Namespace(pod.Namespace).Resource("pods").Name(pod.Name).SubResource("eviction").
			Param("dryRun", metav1.DryRunAll).MaxRetries(0).SetHeader("Content-Type", "application/json").
			Body(fmt.Appendf(nil, `{"apiVersion":"policy/v1","kind":"Eviction","metadata":{"name":%q}}`, pod.Name)).
			Do(t.Context()).StatusCode(&code)
		answers[code]++
		if code == http.StatusCreated {
			continue
		}
		for _, budget := range budgets {
			selector, err := metav1.LabelSelectorAsSelector(budget.Spec.Selector)
			harness.Check(t, err)
			if budget.Namespace == pod.Namespace && selector.Matches(labels.Set(pod.Labels)) {
				refusals = append(refusals, refusal{pod.Spec.NodeName, pod.Namespace, budget.Name, pod.Name})
			}
		}
	}
	t.Logf("evictions by status code: %v", answers)
	if len(answers) != 3 || min(answers[http.StatusCreated], answers[http.StatusTooManyRequests], answers[http.StatusInternalServerError]) < 10 {
		t.Fatal("want at least ten each of 201, 429 and 500, and no other answer")
	}
	return refusals
}

func compareRefusals(t *testing.T, command string, want []refusal, forecast []explainedFinding) {
	t.Helper()
	var got []refusal
	for _, finding := range forecast {
		for _, held := range finding.Holds {
			if finding.Object.Kind == "PodDisruptionBudget" && held.Kind == "Pod" {
				got = append(got, refusal{finding.Labels["node"], held.Namespace, finding.Object.Name, held.Name})
			}
		}
	}
	inOrder := cmpopts.SortSlices(func(a, b refusal) bool { return fmt.Sprint(a) < fmt.Sprint(b) })
	if diff := cmp.Diff(want, got, inOrder); diff != "" {
		t.Errorf("refused evictions (-API server +explain %s):\n%s", command, diff)
	}
}
