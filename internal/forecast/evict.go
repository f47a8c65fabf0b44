package forecast

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubestall/kube-stall-exporter/internal/forecast/fleet"
	"github.com/kubestall/kube-stall-exporter/internal/forecast/rehearsal"
	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/evictions"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/placement"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/drains"
)

const names = rehearsal.Names

func (g *gate) block(cause catalogue.Cause, object finding.Ref, node *kube.Node) *finding.Finding {
	f := &finding.Finding{
		Signal: Signal, Cause: cause, Object: object, State: "Would block", Particular: true,
		Labels: finding.Labels{"node": node.Name}, Commands: []finding.Command{object.Kubectl("describe")},
	}
	g.findings = append(g.findings, f)
	return f
}

// evict reports what would keep pods on a node, and returns those that need another.
func (g *gate) evict(node *kube.Node) (moving []*rehearsal.Pod) {
	manager, undrained := g.Fleet.ManagerOf(node), g.Fleet.SkipsDrain(node)
	var evicted, spared []*kube.Pod
	for _, pod := range g.byNode[node.Name] {
		if pod.Finished() || pod.Mirror || g.isDaemon(pod, node, manager) {
			continue
		}
		goes := undrained == "" && !g.isLeftAlone(pod, node, manager)
		if goes {
			evicted = append(evicted, pod.Pod)
			g.checkEviction(pod, node, manager)
		} else {
			spared = append(spared, pod.Pod)
		}
		// One that tolerates its node's removal is meant to go down with it.
		if pod.Controller.Kind != "" && (goes || undrained != "") {
			moving = append(moving, pod)
		}
	}
	for _, refusal := range g.budgets.RefusalsOf(node.Name, slices.Values(evicted)) {
		g.findings = append(g.findings, drains.Foresee(refusal))
	}
	for _, refusal := range g.budgets.RefusalsOf(node.Name, slices.Values(spared)) {
		g.notes.add("kubectl drain knows none of those opt-outs, and would be blocked by the budget "+names+".", refusal.Budget.Ref().Path())
	}
	if undrained != "" {
		g.notes.add("With exclude-node-draining, Machine "+names+" would be deleted with no drain, whatever its pods' budgets say.", undrained)
	}
	if manager == fleet.Karpenter && g.Fleet.Protected(node) {
		f := g.block(DoNotDisrupt, finding.NodeRef(node.Name), node)
		f.Sayf("The node has the annotation %s, so Karpenter does not replace it for drift or consolidation.", kube.DoNotDisrupt)
		f.Next, f.Commands = "Remove that annotation, or delete the node yourself.", []finding.Command{f.Object.Kubectl("annotate", kube.DoNotDisrupt+"-")}
	}
	g.checkKubelet(node, manager, evicted)
	return moving
}

// isDaemon reports whether a drain leaves a pod to its DaemonSet. kubectl refuses where that is gone.
func (g *gate) isDaemon(pod *rehearsal.Pod, node *kube.Node, manager fleet.Manager) bool {
	if pod.Controller.Kind != "DaemonSet" {
		return false
	}
	// Other APIs have a DaemonSet too, and only Kubernetes' own labels its pods so.
	if manager == "" && pod.HasLabel("pod-template-generation") && !pod.Deleting() && kube.DaemonSets.Demanded().In(g.view).Missing(pod.Namespace, pod.Controller.Name) {
		f := g.block(DaemonSetMissing, pod.Ref(), node)
		f.Sayf("The pod runs on node %s, and its controller, DaemonSet %s, does not exist. kubectl drain refuses that without --force.", node.Name, pod.Controller.Name)
		f.Shared = placement.WorkloadOf(pod.Pod).String()
	}
	return true
}

// isLeftAlone follows the opt-outs of the controller that would drain the node.
func (g *gate) isLeftAlone(pod *rehearsal.Pod, node *kube.Node, manager fleet.Manager) bool {
	if manager == fleet.Karpenter && pod.ToleratesDisruption {
		g.notes.add("Karpenter would not evict "+names+", for a toleration of its taint. Such a pod ends with the node.", pod.Ref().Path())
		return true
	}
	if manager != fleet.ClusterAPI {
		return false
	}
	switch behaviour, why := g.Fleet.BehaviourFor(pod.Pod, node); {
	case behaviour == fleet.Skip:
		g.notes.add("Cluster API would skip "+names+", for "+why+". Such a pod ends with the node.", pod.Ref().Path())
	case behaviour == fleet.WaitCompleted && pod.Endless && !pod.Deleting():
		f := g.block(NeverCompletes, pod.Ref(), node)
		f.Sayf("Cluster API would wait for the pod on node %s to complete, for %s. With restartPolicy: Always it never does.", node.Name, why)
		f.Next, f.Shared = fmt.Sprintf("Remove or narrow %s, so that the pod is evicted. Or make it skip, if the pod may end with the node.", why), placement.WorkloadOf(pod.Pod).String()
	case behaviour == fleet.WaitCompleted:
		g.notes.add("Cluster API would wait for "+names+" to complete, for "+why+".", pod.Ref().Path())
	default:
		return false
	}
	return true
}

func (g *gate) checkEviction(pod *rehearsal.Pod, node *kube.Node, manager fleet.Manager) {
	switch {
	case pod.Controller.Kind != "":
	case pod.Labels["app"] == "guard" && strings.HasPrefix(pod.Namespace, "openshift-"):
		g.notes.add("oc adm drain needs --force for the guard pod "+names+", which its operator makes again.", pod.Ref().Path())
	default:
		f := g.block(NoController, pod.Ref(), node)
		f.Sayf("The pod runs on node %s and has no controller, so kubectl drain refuses to begin without --force.", node.Name)
		if f.Shared = pod.Namespace; manager != "" {
			f.Sayf("%s would evict it all the same, and nothing would make it again.", manager)
		}
	}
	if evictions.Overdue(pod.Pod, g.now) && !isUnreachable(node) && manager != fleet.Karpenter {
		f := g.block(PodTerminating, pod.Ref(), node)
		f.Sayf("The pod should have left node %s at %s, and a drain waits until it has.", node.Name, kube.Stamp(pod.Deleted))
		f.Next = fmt.Sprintf("End that deletion first. explain pod/%s -n %s says what holds it.", pod.Name, pod.Namespace)
	}
	if pod.Deleting() {
		return
	}
	if pod.Scratch {
		g.notes.add("The emptyDir data of "+names+" would be lost. kubectl drain needs --delete-emptydir-data.", pod.Ref().Path())
	}
	switch protected := manager == fleet.Karpenter && pod.Protection.Holds(g.now); {
	case protected && !pod.Protection.Until.IsZero():
		g.notes.add("Karpenter would wait for "+names+", until the time in "+kube.DoNotDisrupt+" has run out.", pod.Ref().Path())
	case protected:
		f, workload := g.block(DoNotDisrupt, pod.Ref(), node), placement.WorkloadOf(pod.Pod)
		f.Sayf("The pod has the annotation %s, so Karpenter does not evict it from node %s, and waits. Only a NodePool's terminationGracePeriod ends that wait.", kube.DoNotDisrupt, node.Name)
		f.Next = fmt.Sprintf("Once the owner of %s %s agrees, remove the annotation from the pod, or use kubectl drain, which takes no notice of it. Or let the pod finish.", workload.Kind, workload.Name)
		f.Shared, f.Commands = workload.String(), []finding.Command{pod.Ref().Kubectl("annotate", kube.DoNotDisrupt+"-")}
	}
}

func isUnreachable(node *kube.Node) bool { return placement.IsDown(node) && !node.Ready.IsFalse() }

// checkKubelet is for evictions that the API server grants, and that only a kubelet can finish.
func (g *gate) checkKubelet(node *kube.Node, manager fleet.Manager, evicted []*kube.Pod) {
	switch {
	case len(evicted) == 0 || !placement.IsDown(node):
	case slices.ContainsFunc(node.Taints, func(taint corev1.Taint) bool { return taint.Key == corev1.TaintNodeOutOfService }):
	case !isUnreachable(node):
		g.notes.add("Node "+names+" is not Ready, though its kubelet reports. If its container runtime is down, evicted pods stay Terminating.", node.Name)
	default:
		f := g.block(NodeUnreachable, finding.NodeRef(node.Name), node)
		f.Sayf("The node is unreachable: it has %s.", node.Readiness())
		f.Sayf("Evicted pods would stay Terminating, and kubectl drain would wait for ever for %s.", kube.PodNames(evicted))
		for _, pod := range evicted {
			f.Holds = append(f.Holds, pod.Ref())
		}
		if manager != "" {
			f.Next = fmt.Sprintf("Bring the node back, or have %s delete its machine, which does not wait for such pods. Do not use kubectl drain.", manager)
		}
	}
}
