package rehearsal

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/workloads"
)

// systemPriorities exist in every cluster.
var systemPriorities = map[string]int32{"system-cluster-critical": 2_000_000_000, "system-node-critical": 2_000_001_000}

// prepare changes a pod's spec as the API server would, and returns why it would refuse any such pod, or nil.
func (w *World) prepare(namespace string, spec *corev1.PodSpec) *finding.Finding {
	limits := w.limitsIn(namespace)
	for _, c := range containersOf(spec) {
		defaultResources(&c.Resources, limits)
		// Managed clouds run the admission plugin that lets a pod onto the nodes tainted for its devices.
		for name := range c.Resources.Requests {
			if strings.Contains(string(name), "/") {
				spec.Tolerations = append(spec.Tolerations, corev1.Toleration{Key: string(name), Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoSchedule})
			}
		}
	}
	for _, refusal := range []func(string, *corev1.PodSpec) *finding.Finding{w.checkAccount, w.checkLimits, w.applyPriority, w.applyRuntime, w.checkCounted} {
		if f := refusal(namespace, spec); f != nil {
			f.Signal = workloads.Signal
			return f
		}
	}
	return nil
}

func containersOf(spec *corev1.PodSpec) (all []*corev1.Container) {
	for _, containers := range [][]corev1.Container{spec.InitContainers, spec.Containers} {
		for i := range containers {
			all = append(all, &containers[i])
		}
	}
	return all
}

func missing(cause catalogue.Cause, ref finding.Ref, field string) *finding.Finding {
	return &finding.Finding{
		Cause: cause, Holds: []finding.Ref{ref},
		Evidence: []string{fmt.Sprintf("Its pods would be refused: %s is neither in the cluster nor in the manifests.", ref)},
		Next:     fmt.Sprintf("Create %s first, or correct %s.", ref, field),
	}
}

func (w *World) checkAccount(namespace string, spec *corev1.PodSpec) *finding.Finding {
	name := cmp.Or(spec.ServiceAccountName, spec.DeprecatedServiceAccount)
	if name == "" || name == "default" || !accounts.InNamespace(namespace).In(w.view).Missing(namespace, name) {
		return nil
	}
	return missing(workloads.AccountMissing, finding.Ref{Kind: "ServiceAccount", Namespace: namespace, Name: name}, "serviceAccountName")
}

func (w *World) applyPriority(_ string, spec *corev1.PodSpec) *finding.Finding {
	name := spec.PriorityClassName
	if value, builtIn := systemPriorities[name]; builtIn {
		spec.Priority = &value
		return nil
	}
	// With no pod of another priority, a default makes no difference.
	if name == "" && !slices.ContainsFunc(w.pods, func(pod *Pod) bool { return pod.priorityClass != "" && systemPriorities[pod.priorityClass] == 0 }) {
		return nil
	}
	classes := priorityClasses.In(w.view)
	for _, class := range classes.Sorted(func(c *schedulingv1.PriorityClass) bool { return c.Name == name || name == "" && c.GlobalDefault }) {
		spec.PriorityClassName, spec.Priority, spec.PreemptionPolicy = class.Name, &class.Value, class.PreemptionPolicy
	}
	switch {
	case name == "" || classes.Get("", name) != nil:
	case classes.Missing("", name):
		return missing(workloads.ClassMissing, finding.Ref{Group: schedulingv1.GroupName, Kind: "PriorityClass", Name: name}, "priorityClassName")
	default:
		// A class that is not in view may outrank all but the system's.
		spec.Priority = new(int32(1_000_000_000))
	}
	return nil
}

func (w *World) applyRuntime(_ string, spec *corev1.PodSpec) *finding.Finding {
	if spec.RuntimeClassName == nil {
		return nil
	}
	name, classes := *spec.RuntimeClassName, runtimeClasses.In(w.view)
	if classes.Missing("", name) {
		return missing(workloads.ClassMissing, finding.Ref{Group: runtimeClasses.GroupKind.Group, Kind: "RuntimeClass", Name: name}, "runtimeClassName")
	}
	class := classes.Get("", name)
	if class != nil && class.Overhead != nil {
		spec.Overhead = class.Overhead.PodFixed
	}
	if class != nil && class.Scheduling != nil {
		spec.NodeSelector = labels.Merge(class.Scheduling.NodeSelector, spec.NodeSelector)
		spec.Tolerations = append(spec.Tolerations, class.Scheduling.Tolerations...)
	}
	return nil
}

// checkCounted follows the rule that every container must set the CPU and memory that a quota counts.
func (w *World) checkCounted(namespace string, spec *corev1.PodSpec) *finding.Finding {
	if spec.Resources != nil || len(w.ledgersIn(namespace)) == 0 {
		return nil
	}
	pod := trimPod(&corev1.Pod{Spec: *spec})
	for _, l := range w.ledgersIn(namespace) {
		unset, lacking := map[string]bool{}, map[string]bool{}
		for _, entry := range l.lines {
			name, isLimit := strings.CutPrefix(strings.TrimPrefix(string(entry.name), "requests."), "limits.")
			for _, c := range containersOf(spec) {
				_, requested := c.Resources.Requests[corev1.ResourceName(name)]
				_, limited := c.Resources.Limits[corev1.ResourceName(name)]
				if (name == "cpu" || name == "memory") && (isLimit && !limited || !isLimit && !requested) && l.covers(pod) {
					unset[string(entry.name)], lacking[c.Name] = true, true
				}
			}
		}
		if len(unset) > 0 {
			f, names := &finding.Finding{Cause: workloads.LimitsRefused, Holds: []finding.Ref{l.ref}}, finding.List(slices.Sorted(maps.Keys(unset)))
			f.Sayf("Its pods would be refused: ResourceQuota %s counts %s, so every container must specify that. These do not: %s.", l.ref.Name, names, finding.List(slices.Sorted(maps.Keys(lacking))))
			if !limitRanges.InNamespace(namespace).In(w.view).Complete(namespace) {
				f.Mode = finding.Risk
				f.Sayf("LimitRanges are not in view, and one with defaults would prevent this.")
			}
			f.Next = fmt.Sprintf("Set %s in the resources of every container, init containers too, or give namespace %s a LimitRange with defaults.", names, namespace)
			return f
		}
	}
	return nil
}
