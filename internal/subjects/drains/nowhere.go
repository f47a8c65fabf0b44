package drains

import (
	"fmt"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/evictions"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/placement"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// waysOut knows the nodes that an evicted pod could go to.
type waysOut struct {
	nodes    view.Table[kube.Node]
	draining map[string]*kube.Machine

	index *placement.Index
	open  placement.NodeSet
}

// check corrects the advice to add a replica, where that replica would stay Pending.
func (w *waysOut) check(f *finding.Finding, r *evictions.Refusal) {
	pod := r.Pods[0]
	if r.Cause != evictions.ZeroBudget || pod.Controller.Kind == "" || !w.nodes.Complete("") {
		return
	}
	if w.index == nil {
		w.index = placement.NewIndex(w.nodes.Sorted(nil))
		w.open = w.index.Where(w.index.All, func(node *kube.Node) bool {
			_, leaving := w.draining[node.Name]
			return !leaving && !placement.IsDown(node)
		})
	}
	// A dump may have only the nodes that its author thought of, so it takes a rule of the pod's own to rule the others out.
	allowed := w.index.AllowedFor(pod)
	if placement.Overlap(allowed.Nodes, w.open) || len(allowed.NodeSelector) == 0 && allowed.Affinity == nil {
		return
	}
	f.Sayf("No other node takes pod %s (%s), so neither it nor another replica could start elsewhere.", pod.Name, allowed.Rules)
	workload := placement.WorkloadOf(pod)
	f.Next = fmt.Sprintf("First give the pod somewhere to go: add a node that suits it, or %s in %s %s. Then: %s",
		w.index.ConflictWith(allowed, w.open, nil).Change(), workload.Kind, workload.Name, f.Next)
}
