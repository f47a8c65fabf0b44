package rehearsal

import (
	"fmt"
	"slices"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/placement"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

// StatefulSet is the task of reaching a spec: it scales, and then updates from the highest ordinal down.
func (w *World) StatefulSet(workload finding.Ref, spec *appsv1.StatefulSetSpec, rolls bool) *Task {
	m := w.newMould(workload, &spec.Template, rolls)
	present := map[string]*replica{}
	for _, r := range w.byWorkload[workload] {
		present[r.Name] = r
	}
	first := int(ptr.Deref(spec.Ordinals, appsv1.StatefulSetOrdinals{}).Start)
	partition := first + int(ptr.Deref(ptr.Deref(spec.UpdateStrategy.RollingUpdate, appsv1.RollingUpdateStatefulSetStrategy{}).Partition, 0))
	var creations, updates, surplus []move
	for ordinal := first; ordinal < first+int(ptr.Deref(spec.Replicas, 1)); ordinal++ {
		name := workload.Name + "-" + strconv.Itoa(ordinal)
		old := present[name]
		delete(present, name)
		replace := move{remove: old, start: func() *replica { return m.ordinal(name, ordinal, spec.VolumeClaimTemplates, old != nil) }}
		switch {
		case rolls && ordinal < partition && len(w.byWorkload[workload]) > 0:
			// Such a pod is of the old template, even if it is made now.
		case old == nil || old.NodeName == "":
			creations = append(creations, replace)
		case rolls:
			updates = append(updates, replace)
		}
	}
	for _, r := range w.byWorkload[workload] {
		if present[r.Name] != nil {
			surplus = append(surplus, move{remove: r})
		}
	}
	slices.Reverse(updates)
	return m.follow(w, slices.Concat(surplus, creations, updates), func(started, wanted int) string {
		if started < len(creations) {
			return fmt.Sprintf("It would start %d of %s.", started, finding.Count(len(creations), "new replica"))
		}
		return fmt.Sprintf("Its rolling update would delete the running pod and stop there, with %d of %s updated.", started-len(creations), finding.Count(len(updates), "replica"))
	})
}

// ordinal returns one replica. One that replaces another has its claims, unless those are known to be missing.
func (m *mould) ordinal(name string, ordinal int, templates []corev1.PersistentVolumeClaim, replaces bool) *replica {
	var made []*corev1.PersistentVolumeClaim
	r := m.pod(name, func(wire *corev1.Pod) {
		wire.Labels = labels.Merge(wire.Labels, labels.Set{appsv1.StatefulSetPodNameLabel: name, appsv1.PodIndexLabel: strconv.Itoa(ordinal)})
		wire.Spec.Volumes = slices.Clone(wire.Spec.Volumes)
		for _, template := range templates {
			wire.Spec.Volumes = append(slices.DeleteFunc(wire.Spec.Volumes, func(v corev1.Volume) bool { return v.Name == template.Name }), corev1.Volume{
				Name: template.Name, VolumeSource: corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: template.Name + "-" + name}},
			})
			template.Namespace, template.Name = wire.Namespace, template.Name+"-"+name
			if !replaces || kube.Claims.In(m.view).Missing(template.Namespace, template.Name) {
				made = append(made, &template)
			}
		}
	})
	r.templates = append(r.templates, made...)
	return r
}

// daemonTolerations are the taints that the controller has each of its pods tolerate.
var daemonTolerations = []string{corev1.TaintNodeDiskPressure, corev1.TaintNodeMemoryPressure, corev1.TaintNodePIDPressure, corev1.TaintNodeUnschedulable}

// DaemonSet is the task of getting a template's pod onto each node that it selects and that is up.
func (w *World) DaemonSet(workload finding.Ref, spec *appsv1.DaemonSetSpec, rolls bool) *Task {
	m := w.newMould(workload, &spec.Template, rolls)
	for _, key := range daemonTolerations {
		m.spec.Tolerations = append(m.spec.Tolerations, corev1.Toleration{Key: key, Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoSchedule})
	}
	rolling := ptr.Deref(spec.UpdateStrategy.RollingUpdate, appsv1.RollingUpdateDaemonSet{})
	surge, _ := intstr.GetScaledValueFromIntOrPercent(intstr.ValueOrDefault(rolling.MaxSurge, intstr.FromInt32(0)), len(w.nodes), true) // Zero if it is invalid.

	probe := m.pod(workload.Name, nil)
	wanted := w.allowed(probe).Intersection(w.permitFor(probe).tolerated)
	present := map[*node]*replica{}
	var surplus, moves []move
	for _, r := range w.byWorkload[workload] {
		if r.node == nil || rolls && !wanted.Test(r.node.at) {
			surplus = append(surplus, move{remove: r})
		} else {
			present[r.node] = r
		}
	}
	for at := range wanted.EachSet() {
		n := w.nodes[at]
		start := func() *replica {
			r := m.pod(workload.Name+"-"+n.Name, nil)
			r.only = n.Name
			return r
		}
		switch old := present[n]; {
		case placement.IsDown(n.Node) || old != nil && !rolls:
		case old != nil && old.Ready && surge > 0:
			moves = append(moves, move{start: start, outlives: old}, move{remove: old})
		default:
			moves = append(moves, move{remove: old, start: start})
		}
	}
	return m.follow(w, append(surplus, moves...), func(_, wanted int) string {
		return fmt.Sprintf("It needs a new pod on %s.", finding.Count(wanted, "node"))
	})
}
