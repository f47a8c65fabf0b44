package placement

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"

	"github.com/kubestall/kube-stall-exporter/internal/reasoning/selectors"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

// Matching returns the members of among that a selector accepts. Nil accepts all.
func (x *Index) Matching(selector *corev1.NodeSelector, among NodeSet) NodeSet {
	if selector == nil {
		return among
	}
	var union NodeSet
	for i, term := range selector.NodeSelectorTerms {
		// As in the scheduler, an empty or invalid term matches nothing.
		_, err := nodeaffinity.NewNodeSelector(&corev1.NodeSelector{NodeSelectorTerms: selector.NodeSelectorTerms[i : i+1]})
		if err != nil || len(term.MatchExpressions)+len(term.MatchFields) == 0 {
			continue
		}
		nodes := among.Clone()
		for _, requirement := range term.MatchExpressions {
			x.Narrow(nodes, requirement)
		}
		for _, requirement := range term.MatchFields {
			if requirement.Operator == corev1.NodeSelectorOpIn {
				nodes.InPlaceIntersection(x.withField(requirement.Key, requirement.Values[0]))
			} else {
				nodes.InPlaceDifference(x.withField(requirement.Key, requirement.Values[0]))
			}
		}
		if union == nil {
			union = nodes
		} else {
			union.InPlaceUnion(nodes)
		}
	}
	if union == nil {
		return x.None()
	}
	return union
}

// withField takes any field but the name to be empty, as the scheduler does.
func (x *Index) withField(field, value string) NodeSet {
	switch {
	case field == metav1.ObjectNameField:
		return x.Named(value)
	case value == "":
		return x.All
	}
	return x.None()
}

// Unsized returns the nodes that do not say what they offer to pods.
func (x *Index) Unsized() NodeSet {
	if x.unsized == nil {
		x.unsized = x.Where(x.All, func(node *kube.Node) bool { return node.Allocatable == nil })
	}
	return x.unsized
}

// BySize ranks the nodes by how much of a resource they offer to pods.
func (x *Index) BySize(name corev1.ResourceName) *selectors.Ladder[float64] {
	return x.sizes.Get(name, func(corev1.ResourceName) *selectors.Ladder[float64] {
		rungs := make([]selectors.Rung[float64], len(x.Nodes))
		for at, node := range x.Nodes {
			rungs[at] = selectors.Rung[float64]{Value: node.Allocatable[name], AddTo: func(set NodeSet) { set.Set(uint(at)) }}
		}
		return selectors.NewLadder(len(x.Nodes), rungs)
	})
}
