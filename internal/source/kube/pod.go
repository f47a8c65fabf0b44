package kube

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/klog/v2"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

const (
	phaseField = "status.phase"
	nameField  = "metadata.name"
	nodeField  = "spec.nodeName"
)

var (
	// Pods is every pod. It is never watched whole: narrow it first.
	Pods = view.Define(view.Resource{
		Kind: "Pod", Plural: "pods", ShortName: "po",
		Version: "v1", Types: corev1.AddToScheme, Namespaced: true,
	}, trimPod)
	// PendingPods is the pods that have not started, whether or not they have a node.
	PendingPods = Pods.Where(fields.OneTermEqualSelector(phaseField, string(corev1.PodPending)))
	// ClaimUsers is the pods that have a node and a claim, in any phase. Narrow it to a namespace.
	ClaimUsers = Pods.Keeping(func(pod *Pod) bool { return pod.NodeName != "" && len(pod.Claims) > 0 }).Demanded()
)

// PodsOn selects the pods of one node, in any phase.
func PodsOn(node string) view.Source[Pod] {
	return Pods.Where(fields.OneTermEqualSelector(nodeField, node)).Few()
}

// PodNamed selects one pod. Unlike Named, it needs no right to get pods.
func PodNamed(namespace, name string) view.Source[Pod] {
	return Pods.InNamespace(namespace).Where(fields.OneTermEqualSelector(nameField, name)).Few()
}

// FinishedPodsIn selects the pods of one namespace that are neither Pending nor Running.
func FinishedPodsIn(namespace string) view.Source[Pod] {
	return Pods.InNamespace(namespace).Where(fields.AndSelectors(
		fields.OneTermNotEqualSelector(phaseField, string(corev1.PodPending)),
		fields.OneTermNotEqualSelector(phaseField, string(corev1.PodRunning)),
	))
}

// Placement is a PodSpec with only the node selector, the required node affinity and the tolerations.
type Placement = Packed[corev1.PodSpec, *corev1.PodSpec]

// Pod is a trimmed pod.
type Pod struct {
	Meta
	Labels     map[string]string
	Controller Owner
	NodeName   string
	Phase      corev1.PodPhase
	Ready      bool
	// Mounted is set once the kubelet is past mounting the pod's volumes.
	Mounted bool
	// Mirror marks the API server's copy of a static pod.
	Mirror bool
	// ToleratesCordon marks a pod that the scheduler may place on a cordoned node.
	ToleratesCordon bool
	// ToleratesDisruption marks a pod that Karpenter leaves on a node that it removes.
	ToleratesDisruption bool
	// Protection is nil unless Karpenter is told not to evict the pod.
	Protection *Protection
	// Scheduled is the PodScheduled condition.
	Scheduled Condition
	Claims    []PodClaim
	// Placement is not kept for a DaemonSet's pod that has a node, unless it has claims or is a node plugin.
	Placement Placement
	// Trouble is nil for a pod that runs, has succeeded or waits for the scheduler.
	Trouble *PodTrouble
	// Unready is nil for a pod that is Ready or has finished.
	Unready *PodUnready
	// Storage is nil unless the pod looks like part of a storage driver.
	Storage *StorageRole
}

// Ref names the pod in a finding.
func (p *Pod) Ref() finding.Ref { return finding.PodRef(p.Namespace, p.Name) }

// Finished reports whether the pod has Succeeded or Failed.
func (p *Pod) Finished() bool { return p.Phase == corev1.PodSucceeded || p.Phase == corev1.PodFailed }

// HasLabel implements view.Labeller.
func (p *Pod) HasLabel(key string) bool {
	_, has := p.Labels[key]
	return has
}

// Placed returns when the pod got its node, or else when it was made.
func (p *Pod) Placed() time.Time {
	if p.Scheduled.IsTrue() && p.Scheduled.Since.After(p.Created) {
		return p.Scheduled.Since
	}
	return p.Created
}

// WaitsOnNodeSince leaves out of a starting pod's wait the time that it took to get a node, if that was long.
func (p *Pod) WaitsOnNodeSince() time.Time {
	if p.Placed().Sub(p.Created) > time.Minute {
		return p.Placed()
	}
	return p.Created
}

// Has implements fields.Fields.
func (p *Pod) Has(field string) bool {
	return field == phaseField || field == nodeField || field == nameField
}

// Get implements fields.Fields.
func (p *Pod) Get(field string) string {
	switch field {
	case phaseField:
		return string(p.Phase)
	case nameField:
		return p.Name
	case nodeField:
		return p.NodeName
	}
	return ""
}

func trimPod(wire *corev1.Pod) *Pod {
	pod := &Pod{
		Meta:       MetaOf(&wire.ObjectMeta),
		Labels:     internLabels(wire.Labels),
		Controller: ControllerOf(&wire.ObjectMeta),
		NodeName:   Intern(wire.Spec.NodeName),
		Phase:      Intern(wire.Status.Phase),
		Claims:     claimsOf(wire),
		Mounted:    pastMounting(&wire.Status),
	}
	if pod.Phase == "" {
		pod.Phase = corev1.PodPending // What the API server gives a new pod.
	}
	_, pod.Mirror = wire.Annotations[corev1.MirrorPodAnnotationKey]
	for _, c := range wire.Status.Conditions {
		switch c.Type {
		case corev1.PodReady:
			pod.Ready = c.Status == corev1.ConditionTrue
		case corev1.PodScheduled:
			pod.Scheduled = Condition{
				Type: string(corev1.PodScheduled), Status: Intern(string(c.Status)), Reason: Message(c.Reason),
				Message: Message(c.Message), Since: TimeOf(&c.LastTransitionTime),
			}
		}
	}
	pod.Trouble, pod.Storage = troubleOf(wire, pod.Phase), storageRoleOf(wire, pod.Controller)
	pod.Unready = unreadyOf(wire, pod)
	pod.ToleratesCordon = tolerates(&wire.Spec, corev1.Taint{Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule})
	pod.ToleratesDisruption, pod.Protection = tolerates(&wire.Spec, disruptedTaint), protectionOf(wire)
	if len(pod.Claims) > 0 {
		pod.Placement = PlacementOf(&wire.Spec)
	} else if pod.Storage != nil && pod.Storage.Plugin {
		// A DaemonSet overwrites each pod's affinity with the name of its node.
		pod.Placement = Pack(&corev1.PodSpec{NodeSelector: wire.Spec.NodeSelector, Tolerations: wire.Spec.Tolerations})
	} else if pod.NodeName == "" || pod.Controller.Kind != "DaemonSet" {
		pod.Placement = PlacementOf(&wire.Spec)
	}
	return pod
}

func tolerates(spec *corev1.PodSpec, taint corev1.Taint) bool {
	return slices.ContainsFunc(spec.Tolerations, func(t corev1.Toleration) bool { return t.ToleratesTaint(klog.Logger{}, &taint, false) })
}

// PlacementOf packs what says on which nodes a pod may run.
func PlacementOf(spec *corev1.PodSpec) Placement {
	kept := &corev1.PodSpec{NodeSelector: spec.NodeSelector, Tolerations: spec.Tolerations}
	if affinity := spec.Affinity; affinity != nil && affinity.NodeAffinity != nil {
		if required := affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution; required != nil {
			kept.Affinity = &corev1.Affinity{NodeAffinity: &corev1.NodeAffinity{RequiredDuringSchedulingIgnoredDuringExecution: required}}
		}
	}
	return Pack(kept)
}
