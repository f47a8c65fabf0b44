package forecast

import (
	"os"
	"strings"
	"testing"

	. "github.com/kubestall/kube-stall-exporter/internal/testing/kubetest"
)

func drain(t *testing.T, d Drain, scenes []scene) {
	t.Helper()
	for _, s := range scenes {
		t.Run(s.name, func(t *testing.T) { s.check(t, d.Subject()) })
	}
}

var ofA1 = Drain{Nodes: []string{"a1"}}

func TestAgreesWithKubectl(t *testing.T) {
	dead := node("a1", Condition("Ready=Unknown NodeStatusUnknown"))
	daemon := Pod("s/agent-x", "a1", OwnedBy("DaemonSet", "agent"), "metadata.labels: {pod-template-generation: '1'}")
	drain(t, ofA1, []scene{
		{name: "an empty node"},
		{name: "no controller", cluster: all(Pod("s/lone", "a1")), want: "lone no_controller"},
		{name: "finished and static pods", cluster: all(Pod("s/done", "a1", "status.phase: Succeeded"), Pod("s/static", "a1", Annotated("kubernetes.io/config.mirror", "x")))},
		{name: "OpenShift's guard", cluster: all(Pod("openshift-etcd/etcd-guard-a1", "a1", "metadata.labels: {app: guard}")), says: "--force"},
		{name: "a DaemonSet's pod", cluster: all(daemon, workload("DaemonSet", "agent", 0, nil))},
		{name: "an orphaned one", cluster: all(daemon), want: "agent-x daemonset_missing"},
		{name: "an emptyDir", cluster: all(pod("web-x", "a1", spec{"volumes: [{name: tmp, emptyDir: {}}]"})), says: "emptyDir data of s/web-x"},
		{name: "a budget", cluster: all(pod("web-x", "a1", nil), Budget("s/web")), want: "web zero_budget"},
		{name: "a dead node", cluster: all(dead, pod("web-x", "a1", nil)), want: "a1 node_unreachable", says: "out-of-service"},
		{name: "with nothing to evict", cluster: all(dead)},
		{name: "that is out of service", cluster: all(node("a1", Condition("Ready=Unknown"), "spec.taints: [{key: node.kubernetes.io/out-of-service, effect: NoExecute}]"), pod("web-x", "a1", nil))},
		{name: "a kubelet that still reports", cluster: all(node("a1", NotReady("11:00")), pod("web-x", "a1", nil)), says: "is not Ready"},
		{name: "a pod that will not go", cluster: all(pod("web-x", "a1", nil, Deleted("11:00"))), want: "web-x pod_terminating"},
		{name: "one that is going", cluster: all(pod("web-x", "a1", nil, Deleted("12:00")))},
	})
}

func TestNowhereElseToRun(t *testing.T) {
	busy := all(pod("big-x", "a2", spec{cpu("3")}), pod("big-y", "b1", spec{cpu("3")}))
	apart, even := spec{rule("podAntiAffinity", "web", host)}, spec{spread("web", host, "")}
	honouring := spec{spread("web", host, "nodeTaintsPolicy: Honor")}
	tainted := "spec.taints: [{key: gpu, effect: NoSchedule}]"
	drain(t, ofA1, []scene{
		{name: "a selector", cluster: all(pod("web-x", "a1", spec{"nodeSelector: {" + host + ": a1}"})), want: "web-x no_matching_node", says: "drop the nodeSelector"},
		{name: "a nodeName in the template", cluster: all(pod("web-x", "a1", nil), deployment("web", 1, spec{"nodeName: a1"})), want: "web-x no_matching_node", says: "Replace nodeName"},
		{name: "taints", cluster: all(pod("web-x", "a1", nil), node("a2", tainted), node("b1", tainted)), want: "web-x no_matching_node", says: "tolerate the taint gpu"},
		{name: "the others are closed", cluster: all(pod("web-x", "a1", nil), node("a2", "spec.unschedulable: true"), node("b1", NotReady("11:00"))), want: "web-x unplaceable"},
		{name: "CPU", cluster: append(busy, pod("web-x", "a1", spec{cpu("2")})), want: "web-x nodes_full", says: "would have free is 1"},
		{name: "each fits, but not all", cluster: append(busy, pod("web-x", "a1", spec{cpu("1")}), pod("web-y", "a1", spec{cpu("1")}), pod("web-z", "a1", spec{cpu("1")})), want: "web-z nodes_full"},
		{name: "anti-affinity", cluster: all(pod("web-x", "a1", apart), pod("web-y", "a2", apart), pod("web-z", "b1", apart)), want: "web-x unplaceable"},
		{name: "a spread still counts the node", cluster: all(pod("web-x", "a1", even), pod("web-y", "a2", even), pod("web-z", "b1", even)), want: "web-x unplaceable", says: "nodeTaintsPolicy: Honor"},
		{name: "unless it honours taints", cluster: all(pod("web-x", "a1", honouring), pod("web-y", "a2", honouring), pod("web-z", "b1", honouring))},
		{name: "two that move together", cluster: all(pod("api-x", "a1", spec{rule("podAffinity", "db", host)}), pod("db-0", "a1", nil))},
		{name: "a volume in a full zone", cluster: all(busy[0], pod("db-0", "a1", spec{cpu("2"), uses("data")}), disk("data", "zone-a")), want: "db-0 volume_nodes_full", says: "add a node in zone-a"},
		{name: "a volume in a cordoned zone", cluster: all(node("a2", "spec.unschedulable: true"), pod("db-0", "a1", spec{uses("data")}), disk("data", "zone-a")), want: "db-0 topology_conflict"},
		{name: "a claim that the dump lacks is in use all the same", cluster: all(pod("db-0", "a1", spec{uses("data")}))},
		{name: "a quota that is overdrawn", cluster: all(pod("web-x", "a1", nil), quota("pods: 0")), want: "web-x quota_exceeded"},
	})
	db := all(pod("db-0", "a1", spec{uses("data")}), disk("data", "zone-a"))
	drain(t, Drain{Nodes: []string{"a1", "a2"}}, []scene{{name: "a whole zone", cluster: db, want: "db-0 topology_no_nodes"}})
	drain(t, Drain{Each: true}, []scene{
		{name: "each in turn", cluster: db},
		{name: "each from the cluster as it is", cluster: all(pod("web-x", "a1", spec{cpu("3")}), pod("web-y", "a2", spec{cpu("3")}))},
	})
}

func TestAutoscalers(t *testing.T) {
	full := func(s spec, more ...string) []string {
		return append(more, pod("big-x", "a2", spec{cpu("3")}), pod("big-y", "b1", spec{cpu("3")}), pod("web-x", "a1", append(s, cpu("2"))))
	}
	status := Object("v1", "ConfigMap", "kube-system/cluster-autoscaler-status")
	pool := func(fields ...string) string { return Object("karpenter.sh/v1", "NodePool", "general", fields...) }
	zones := func(values string) string {
		return "spec.template.spec.requirements: [{key: " + zone + ", operator: In, values: [" + values + "]}]"
	}
	set := func(replicas string) []string {
		return all(MAPI("Machine", "m", "status.nodeRef.name: a1", OwnedBy("MachineSet", "set")),
			MAPI("MachineSet", "set", "spec.replicas: "+replicas, Annotated("machine.openshift.io/cluster-api-autoscaler-node-group-max-size", "3")))
	}
	const stranded, helped = "web-x nodes_full", "could add one"
	drain(t, ofA1, []scene{
		{name: "the autoscaler's status", cluster: full(nil, status), says: helped},
		{name: "its pod", cluster: full(nil, Pod("kube-system/cluster-autoscaler-x", "b1")), says: helped},
		{name: "its Deployment", cluster: full(nil, deployment("cluster-autoscaler", 1, nil)), says: helped},
		{name: "scaled to zero", cluster: full(nil, deployment("cluster-autoscaler", 0, nil)), want: stranded},
		{name: "only its operator", cluster: full(nil, Pod("x/cluster-autoscaler-operator-x", "b1")), want: stranded},
		{name: "no new node has the name", cluster: full(spec{"nodeSelector: {" + host + ": a1}"}, status), want: "web-x no_matching_node"},
		{name: "nor a local disk", want: "web-x topology_no_nodes", cluster: full(spec{uses("data")}, status,
			claim("s/data", "local", "spec.volumeName: pv", "status.phase: Bound"), volume("pv", "local", host, "a1"))},
		{name: "a set below its maximum", cluster: full(nil, set("2")...), says: "MachineSet set could add"},
		{name: "a set at it", cluster: full(nil, set("3")...), want: stranded},
		{name: "a NodePool", cluster: full(nil, pool()), says: "NodePool general could add"},
		{name: "at its limit", cluster: full(nil, pool("spec.limits.cpu: 9", "status.resources.cpu: 8")), want: stranded},
		{name: "tainted", cluster: full(nil, pool("spec.template.spec.taints: [{key: gpu, effect: NoSchedule}]")), want: stranded},
		{name: "of the volume's zone", cluster: full(spec{uses("data")}, disk("data", "zone-a"), pool(zones("zone-a, zone-b"))), says: helped},
		{name: "of another zone", cluster: full(spec{uses("data")}, disk("data", "zone-a"), pool(zones("zone-b"))), want: "web-x volume_nodes_full"},
		{name: "without the pod's label", cluster: full(spec{"nodeSelector: {team: x}"}, pool()), want: "web-x no_matching_node"},
		{name: "with it", cluster: full(spec{"nodeSelector: {team: x}"}, pool("spec.template.metadata.labels: {team: x}")), says: helped},
	})
}

func TestOptOuts(t *testing.T) {
	ofKarpenter, ofCAPI := node("a1", "metadata.labels: {karpenter.sh/nodepool: general}"), node("a1", Annotated("cluster.x-k8s.io/machine", "m"))
	protected := func(value string, fields ...string) string {
		return pod("web-x", "a1", nil, With(fields, Annotated("karpenter.sh/do-not-disrupt", value))...)
	}
	labelled := func(value string, s spec) string {
		return pod("web-x", "a1", s, "metadata.labels: {cluster.x-k8s.io/drain: "+value+"}")
	}
	withMachine := func(more string, fields ...string) []string {
		return all(more, node("a1", "spec.providerID: id"), CAPI("Machine", "c/m", With(fields, "spec.providerID: id", "status.nodeRef.name: a1")...), pod("web-x", "a1", nil), Budget("s/web"))
	}
	skipping := func(app string) string {
		return CAPI("MachineDrainRule", "c/rule", "spec: {drain: {behavior: Skip}, pods: [{selector: {matchLabels: {app: "+app+"}}}]}")
	}
	drain(t, ofA1, []scene{
		{name: "do-not-disrupt", cluster: all(ofKarpenter, protected("true")), want: "web-x do_not_disrupt"},
		{name: "where no Karpenter drains", cluster: all(protected("true"))},
		{name: "for a time", cluster: all(ofKarpenter, protected("2h", "status.startTime: "+At("11:00"))), says: "would wait for s/web-x"},
		{name: "on the node", cluster: all(node("a1", "metadata.labels: {karpenter.sh/nodepool: general}", Annotated("karpenter.sh/do-not-disrupt", "true"))), want: "a1 do_not_disrupt"},
		{name: "a toleration of its taint", cluster: all(ofKarpenter, pod("web-x", "a1", spec{"tolerations: [{operator: Exists}]"}), Budget("s/web")), says: "would be blocked by the budget s/web"},
		{name: "skip", cluster: all(ofCAPI, labelled("skip", nil), Budget("s/web")), says: "Cluster API would skip"},
		{name: "skip where kubectl drains", cluster: all(labelled("skip", nil), Budget("s/web")), want: "web zero_budget"},
		{name: "wait for a Job", cluster: all(ofCAPI, labelled("wait-completed", spec{"restartPolicy: Never"})), says: "would wait for s/web-x to complete"},
		{name: "wait for a server", cluster: all(ofCAPI, labelled("wait-completed", nil)), want: "web-x never_completes"},
		{name: "a rule", cluster: withMachine(skipping("web")), says: "MachineDrainRule rule"},
		{name: "a rule for others", cluster: withMachine(skipping("db")), want: "web zero_budget"},
		{name: "no drain at all", cluster: withMachine(skipping("db"), Annotated("machine.cluster.x-k8s.io/exclude-node-draining", "")), says: "with no drain"},
	})
}

func TestEveryCauseIsDocumented(t *testing.T) {
	page, err := os.ReadFile("../../docs/forecasts.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range Section.Entries {
		if !strings.Contains(string(page), "`"+string(entry.Cause)+"`") {
			t.Errorf("docs/forecasts.md lacks %s", entry.Cause)
		}
	}
}
