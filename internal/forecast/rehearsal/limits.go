package rehearsal

import (
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/workloads"
)

func (w *World) limitsIn(namespace string) []*corev1.LimitRange {
	return limitRanges.InNamespace(namespace).In(w.view).Sorted(nil)
}

// defaultResources fills in as the API server does: a limit stands for its request, and then the LimitRanges apply.
func defaultResources(own *corev1.ResourceRequirements, ranges []*corev1.LimitRange) {
	fill := func(list *corev1.ResourceList, sources ...corev1.ResourceList) {
		filled := corev1.ResourceList{}
		for _, source := range slices.Backward(append([]corev1.ResourceList{*list}, sources...)) {
			maps.Copy(filled, source)
		}
		*list = filled
	}
	fill(&own.Requests, own.Limits)
	for _, limits := range ranges {
		for _, item := range limits.Spec.Limits {
			if item.Type == corev1.LimitTypeContainer {
				fill(&own.Limits, item.Default, item.Max)
				fill(&own.Requests, item.DefaultRequest, item.Default, item.Max, item.Min)
			}
		}
	}
}

// sized is a container, a pod or a claim, as a LimitRange sees it.
type sized struct {
	name             string
	requests, limits kube.Amounts
}

func amountsOf(list corev1.ResourceList) kube.Amounts {
	amounts := kube.Amounts{}
	for name, quantity := range list {
		amounts[name] = kube.AmountOf(quantity)
	}
	return amounts
}

func (w *World) checkLimits(namespace string, spec *corev1.PodSpec) *finding.Finding {
	things := map[corev1.LimitType][]sized{corev1.LimitTypePod: {{"the pod", kube.RequestsOf(spec), kube.LimitsOf(spec)}}}
	for _, c := range containersOf(spec) {
		things[corev1.LimitTypeContainer] = append(things[corev1.LimitTypeContainer], sized{"container " + c.Name, amountsOf(c.Resources.Requests), amountsOf(c.Resources.Limits)})
	}
	return w.outOfRange(namespace, things)
}

func (w *World) checkClaimSize(wire *corev1.PersistentVolumeClaim) *finding.Finding {
	size := amountsOf(wire.Spec.Resources.Requests)
	return w.outOfRange(wire.Namespace, map[corev1.LimitType][]sized{corev1.LimitTypePersistentVolumeClaim: {{"claim " + wire.Name, size, size}}})
}

func (w *World) outOfRange(namespace string, things map[corev1.LimitType][]sized) *finding.Finding {
	for _, limits := range w.limitsIn(namespace) {
		for _, item := range limits.Spec.Limits {
			for _, thing := range things[item.Type] {
				if breach := thing.breaches(item); breach != "" {
					ref := finding.Ref{Kind: "LimitRange", Namespace: namespace, Name: limits.Name}
					return &finding.Finding{
						Signal: workloads.Signal, Cause: workloads.LimitsRefused, Holds: []finding.Ref{ref}, Commands: []finding.Command{ref.Kubectl("describe")},
						Evidence: []string{fmt.Sprintf("The API server would refuse %s under LimitRange %s: %s.", thing.name, limits.Name, breach)},
						Next:     fmt.Sprintf("Set the requests and limits of %s within LimitRange %s, or widen that.", thing.name, limits.Name),
					}
				}
			}
		}
	}
	return nil
}

func (s sized) breaches(item corev1.LimitRangeItem) string {
	least, most, ratio := amountsOf(item.Min), amountsOf(item.Max), amountsOf(item.MaxLimitRequestRatio)
	for _, name := range slices.Sorted(maps.Keys(least)) {
		if s.requests[name] < least[name] {
			return fmt.Sprintf("it requests %s %s, and the minimum is %s", name, s.requests.Spell(name), least.Spell(name))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(most)) {
		if limit, set := s.limits[name]; !set {
			return fmt.Sprintf("it has no %s limit, and the maximum is %s", name, most.Spell(name))
		} else if asked := (kube.Amounts{name: max(limit, s.requests[name])}); asked[name] > most[name] {
			return fmt.Sprintf("it asks for %s %s, and the maximum is %s", name, asked.Spell(name), most.Spell(name))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(ratio)) {
		if s.requests[name] == 0 || s.limits[name] == 0 || s.limits[name]/s.requests[name]*one > ratio[name] {
			return fmt.Sprintf("it needs a %s request, and a limit of at most %g times that", name, ratio[name]/one)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.limits)) {
		if _, defaulted := item.Default[name]; defaulted && s.requests[name] > s.limits[name] {
			return fmt.Sprintf("it requests %s %s, which is above the limit of %s that it gets by default", name, s.requests.Spell(name), s.limits.Spell(name))
		}
	}
	return ""
}
