package placement

import (
	"slices"
	"strings"

	"github.com/bits-and-blooms/bitset"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	schedulinghelpers "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/klog/v2"

	"github.com/kubestall/kube-stall-exporter/internal/reasoning/memo"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

// PassingTaints are the taint keys that come and go. They do not rule a node
// out, because a drain or an outage is no conflict of configuration. A * at
// either end matches anything.
var PassingTaints = []string{
	"node.kubernetes.io/*", "node.cloudprovider.kubernetes.io/*",
	"ToBeDeletedByClusterAutoscaler", "karpenter.sh/*", "*/agent-not-ready",
}

// Allowed is where a pod's own constraints let it run. All pods of a workload share one.
type Allowed struct {
	Nodes        NodeSet
	NodeSelector map[string]string
	Affinity     *corev1.NodeSelector
	// Tainted is the nodes that only a standing taint keeps the pod from.
	Tainted NodeSet
	// Taints is the keys of those taints, in words.
	Taints string
	// Rules is the constraints in words, or empty if there are none.
	Rules string

	tolerations []corev1.Toleration
	contradicts memo.Map[*corev1.NodeSelector, bool]
}

// noNodes spares each of thousands of unlike pods an empty set as long as the cluster.
var noNodes = bitset.New(0)

// AllowedFor returns where a pod may run. The pod must have a Placement.
func (x *Index) AllowedFor(pod *kube.Pod) *Allowed {
	return x.byPlacement.Get(pod.Placement, func(placement kube.Placement) *Allowed {
		spec := placement.Unpack()
		a := &Allowed{NodeSelector: spec.NodeSelector, tolerations: spec.Tolerations}
		if spec.Affinity != nil {
			a.Affinity = spec.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution
		}
		a.Nodes, a.Tainted = x.Matching(a.Affinity, x.WithLabels(spec.NodeSelector)), noNodes
		if tainted, keys := x.standingTaints().refusing(a.Nodes, spec.Tolerations); tainted.Any() {
			a.Nodes, a.Tainted, a.Taints = a.Nodes.Difference(tainted), tainted, keys
		}
		a.Rules = describeRules(a)
		return a
	})
}

// untolerated returns a node's standing taints that none of the tolerations meets.
func (x *Index) untolerated(node *kube.Node, tolerations []corev1.Toleration) (taints []string) {
	for i := range node.Taints {
		if taint := &node.Taints[i]; x.isStanding(taint) && !schedulinghelpers.TolerationsTolerateTaint(klog.Logger{}, tolerations, taint, true) {
			taints = append(taints, taint.ToString())
		}
	}
	return taints
}

func (x *Index) isStanding(taint *corev1.Taint) bool {
	if taint.Effect != corev1.TaintEffectNoSchedule && taint.Effect != corev1.TaintEffectNoExecute {
		return false
	}
	return !slices.ContainsFunc(x.passingTaints, func(pattern string) bool {
		if prefix, ok := strings.CutSuffix(pattern, "*"); ok {
			return strings.HasPrefix(taint.Key, prefix)
		}
		if suffix, ok := strings.CutPrefix(pattern, "*"); ok {
			return strings.HasSuffix(taint.Key, suffix)
		}
		return taint.Key == pattern
	})
}

// Contradicts reports whether the pod pins labels to values that every term of
// a volume's or class's selector rules out. Then no node that is added can help.
func (a *Allowed) Contradicts(selector *corev1.NodeSelector) bool {
	if selector == nil || len(selector.NodeSelectorTerms) == 0 {
		return false
	}
	return a.contradicts.Get(selector, func(*corev1.NodeSelector) bool {
		return !slices.ContainsFunc(selector.NodeSelectorTerms, func(term corev1.NodeSelectorTerm) bool {
			return !slices.ContainsFunc(term.MatchExpressions, a.neverMeets)
		})
	})
}

func (a *Allowed) neverMeets(requirement corev1.NodeSelectorRequirement) bool {
	values, pinned := a.pinnedValues(requirement.Key)
	if !pinned {
		return false
	}
	matcher := nodeaffinity.NewLazyErrorNodeSelector(&corev1.NodeSelector{
		NodeSelectorTerms: []corev1.NodeSelectorTerm{{MatchExpressions: []corev1.NodeSelectorRequirement{requirement}}},
	})
	return !slices.ContainsFunc(values, func(value string) bool {
		meets, _ := matcher.Match(&corev1.Node{ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{requirement.Key: value}}})
		return meets
	})
}

// pinnedValues returns the only values of a label that the pod accepts.
func (a *Allowed) pinnedValues(key string) (values []string, pinned bool) {
	if value, ok := a.NodeSelector[key]; ok {
		return []string{value}, true
	}
	if a.Affinity == nil {
		return nil, false
	}
	for _, term := range a.Affinity.NodeSelectorTerms {
		var accepted sets.Set[string]
		for _, requirement := range term.MatchExpressions {
			if requirement.Key != key || requirement.Operator != corev1.NodeSelectorOpIn {
				continue
			}
			if listed := sets.New(requirement.Values...); accepted == nil {
				accepted = listed
			} else {
				accepted = accepted.Intersection(listed)
			}
		}
		if accepted == nil {
			return nil, false
		}
		values = append(values, accepted.UnsortedList()...)
	}
	return values, len(values) > 0
}
