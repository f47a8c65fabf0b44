package rehearsal

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubestall/kube-stall-exporter/internal/forecast/fleet"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/placement"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

// start takes a pod as far as it gets: through admission, onto a node, and to its volumes. It reports whether it got further.
func (w *World) start(r *replica) (advanced bool) {
	if !r.admitted {
		if set(w, &r.refusal, w.admit(r)); r.refusal != nil {
			return false
		}
		set(w, &r.admitted, true)
		advanced = true
	}
	if r.node == nil {
		if !w.schedule(r) {
			return advanced
		}
		advanced = true
	}
	if _, holder := w.holder(r, r.node); r.node == nil || holder == nil {
		set(w, &r.runs, true)
		return true
	}
	return advanced
}

// remove deletes a pod, and frees what it had.
func (w *World) remove(r *replica) {
	if r.admitted {
		w.charge(r.Namespace, r.Pod, r.usage(), -1)
		for i, use := range r.Claims {
			if c := r.claims[i]; use.Ephemeral && c.Claim != nil && r.ephemeral[use.Volume] != nil {
				w.charge(r.Namespace, nil, claimUsage(c.Class, 1, sizeOf(&corev1.PersistentVolumeClaim{Spec: r.ephemeral[use.Volume].Spec})), -1)
			}
		}
	}
	w.put(r, nil)
	set(w, &r.admitted, false)
	set(w, &r.runs, false)
}

// schedule reports whether the pod gets a node. That may be none of today's, where we cannot know which.
func (w *World) schedule(r *replica) bool {
	if w.claimFault(r) != nil {
		return false
	}
	switch {
	case r.unforeseeable != "":
		w.note("Where the pods of "+Names+" would go is not judged, since that is up to "+r.unforeseeable+".", r.workload)
		return true
	case len(w.nodes) == 0 && !w.nodesKnown():
		return true
	}
	reachable := w.reachable(r)
	candidates, filters := w.open(r, reachable), w.filters(r)
	var chosen *node
	_, other := r.soleUser()
	if other == nil {
		chosen = w.chooseWell(r, candidates, filters)
	}
	if chosen == nil && (other == nil || other.priority < r.priority) {
		if other != nil {
			candidates = candidates.Intersection(w.index.Named(other.node.Name))
		}
		chosen = w.preempt(r, candidates)
	}
	if chosen != nil {
		w.noteBlindBinding(r)
		w.settle(r, chosen)
		w.put(r, chosen)
		return true
	}
	if other != nil {
		return false
	}
	if !w.nodesKnown() {
		return true
	}
	grower := w.grower(r, reachable, filters)
	if grower != "" {
		w.note("No present node takes every pod of "+Names+". "+grower+" could add one.", r.workload)
	}
	return grower != ""
}

func (w *World) nodesKnown() bool { return kube.Nodes.In(w.view).Complete("") }

// chooseWell prefers the node that has the pod's disk, and notes that the real scheduler has no such preference.
func (w *World) chooseWell(r *replica, candidates placement.NodeSet, filters []filter) *node {
	if candidates.None() {
		return nil
	}
	c, holder := w.holder(r, nil)
	if holder == nil || !candidates.Test(holder.node.at) || failing(filters, holder.node) >= 0 {
		return w.choose(r, candidates, filters)
	}
	if elsewhere := w.choose(r, candidates.Difference(w.index.Named(holder.node.Name)), filters); elsewhere != nil && w.hazards[r.task] == nil {
		w.hazards[r.task] = w.diskHeld(r, c, holder, "The scheduler takes no notice of that, and may as well choose node "+elsewhere.Name+", where the pod would wait for the disk.")
	}
	return holder.node
}

// grower names an autoscaler that could add a node for the pod, or returns "".
func (w *World) grower(r *replica, reachable placement.NodeSet, filters []filter) string {
	p := w.permitFor(r)
	order := fleet.Order{Selectors: []*corev1.NodeSelector{asSelector(p.NodeSelector), p.Affinity}, Tolerations: p.tolerations, Requests: r.requests}
	for _, c := range r.claims {
		o := w.optionsOf(c)
		if o.OneNode() || c.unplaced() && (w.classOf(c) == nil || w.classOf(c).Provisioner == "") {
			return ""
		}
		order.Selectors = append(order.Selectors, o.Selector)
	}
	if _, holder := w.holder(r, nil); r.only != "" || holder != nil || slices.ContainsFunc(order.Selectors, namesNodes) {
		return ""
	}
	suitsOneBeside := func(n *node) bool {
		return !slices.ContainsFunc(filters, func(f filter) bool { return f.onNewNode == nil && !f.passes(n) || f.onNewNode != nil && !*f.onNewNode })
	}
	for at := range reachable.EachSet() {
		w.effort++
		if n := w.nodes[at]; w.Fleet.Copier(n.Node) != "" && suitsOneBeside(n) && r.fitsEmpty(n) {
			return w.Fleet.Copier(n.Node)
		}
	}
	// Karpenter can also open a zone that has no node yet, but cannot bring the pod to others that it wants.
	if len(w.rulesOf(r.Pod).wanted) > 0 && !slices.ContainsFunc(w.nodes, suitsOneBeside) {
		return ""
	}
	return w.Fleet.Maker(order)
}

// fitsEmpty reports whether a node has room for the pod beside its DaemonSets' pods.
func (r *replica) fitsEmpty(n *node) bool {
	return !slices.ContainsFunc(r.demands, func(d demand) bool {
		room := d.total[n.at]
		for _, resident := range n.residents {
			if resident.Controller.Kind == "DaemonSet" {
				room -= resident.requests[d.name]
			}
		}
		return room < d.amount
	})
}

func asSelector(labels map[string]string) *corev1.NodeSelector {
	if len(labels) == 0 {
		return nil
	}
	var term corev1.NodeSelectorTerm
	for key, value := range labels {
		term.MatchExpressions = append(term.MatchExpressions, corev1.NodeSelectorRequirement{Key: key, Operator: corev1.NodeSelectorOpIn, Values: []string{value}})
	}
	return &corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{term}}
}

// namesNodes reports whether each term of a selector lists nodes by name.
func namesNodes(selector *corev1.NodeSelector) bool {
	return selector != nil && !slices.ContainsFunc(selector.NodeSelectorTerms, func(term corev1.NodeSelectorTerm) bool {
		return !slices.ContainsFunc(slices.Concat(term.MatchExpressions, term.MatchFields), func(r corev1.NodeSelectorRequirement) bool {
			return r.Operator == corev1.NodeSelectorOpIn && (r.Key == corev1.LabelHostname || r.Key == "metadata.name")
		})
	})
}
