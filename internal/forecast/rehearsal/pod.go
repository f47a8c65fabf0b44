package rehearsal

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

// Pod is a pod with all that the scheduler and the quotas go by. It always has a Placement.
type Pod struct {
	*kube.Pod
	// Scratch marks a pod with an emptyDir, and Endless one that is restarted whenever it ends.
	Scratch, Endless bool

	requests, limits kube.Amounts
	ports            []corev1.ContainerPort
	// rules has the required affinity to other pods, and the spread constraints that are binding.
	rules kube.Packed[corev1.PodSpec, *corev1.PodSpec]
	// ephemeral has the templates of the claims that come and go with the pod, by volume.
	ephemeral map[string]*corev1.PersistentVolumeClaimTemplate

	priority      int32
	priorityClass string
	preempts      bool
	// unforeseeable says why only something else than the default scheduler knows where the pod goes, or is empty.
	unforeseeable string
	// hasDeadline and crossesNamespaces are what quotas' scopes ask.
	hasDeadline, crossesNamespaces bool
}

func trimPod(wire *corev1.Pod) *Pod {
	spec := &wire.Spec
	pod := &Pod{
		Pod: trimmed(kube.Pods, wire), Endless: cmp.Or(spec.RestartPolicy, corev1.RestartPolicyAlways) == corev1.RestartPolicyAlways,
		requests: kube.RequestsOf(spec), limits: kube.LimitsOf(spec), ports: hostPortsOf(spec),
		priority: ptr.Deref(spec.Priority, 0), priorityClass: kube.Intern(spec.PriorityClassName),
		preempts: ptr.Deref(spec.PreemptionPolicy, "") != corev1.PreemptNever, hasDeadline: spec.ActiveDeadlineSeconds != nil,
	}
	if pod.Controller.Kind == "DaemonSet" {
		pod.Placement = kube.PlacementOf(spec)
	}
	for _, volume := range spec.Volumes {
		pod.Scratch = pod.Scratch || volume.EmptyDir != nil
		if volume.Ephemeral != nil && volume.Ephemeral.VolumeClaimTemplate != nil {
			if pod.ephemeral == nil {
				pod.ephemeral = map[string]*corev1.PersistentVolumeClaimTemplate{}
			}
			pod.ephemeral[volume.Name] = volume.Ephemeral.VolumeClaimTemplate
		}
	}
	switch {
	case len(spec.SchedulingGates) > 0:
		pod.unforeseeable = "a scheduling gate"
	case cmp.Or(spec.SchedulerName, corev1.DefaultSchedulerName) != corev1.DefaultSchedulerName:
		pod.unforeseeable = "the scheduler " + kube.Message(spec.SchedulerName)
	}
	pod.keepRules(wire)
	return pod
}

func hostPortsOf(spec *corev1.PodSpec) (ports []corev1.ContainerPort) {
	for i, container := range slices.Concat(spec.Containers, spec.InitContainers) {
		if i >= len(spec.Containers) && ptr.Deref(container.RestartPolicy, "") != corev1.ContainerRestartPolicyAlways {
			continue
		}
		for _, port := range container.Ports {
			if spec.HostNetwork {
				port.HostPort = port.ContainerPort
			}
			if port.HostPort > 0 {
				ports = append(ports, corev1.ContainerPort{HostPort: port.HostPort, HostIP: cmp.Or(port.HostIP, anyAddress), Protocol: cmp.Or(port.Protocol, corev1.ProtocolTCP)})
			}
		}
	}
	return ports
}

const anyAddress = "0.0.0.0"

func (p *Pod) keepRules(wire *corev1.Pod) {
	spec := &wire.Spec
	if spec.Affinity == nil && len(spec.TopologySpreadConstraints) == 0 {
		return
	}
	affinity := ptr.Deref(spec.Affinity, corev1.Affinity{})
	with, against := ptr.Deref(affinity.PodAffinity, corev1.PodAffinity{}), ptr.Deref(affinity.PodAntiAffinity, corev1.PodAntiAffinity{})
	required := func(terms []corev1.PodAffinityTerm, preferred []corev1.WeightedPodAffinityTerm) (kept []corev1.PodAffinityTerm) {
		for _, term := range terms {
			term.LabelSelector = withOwnLabels(withOwnLabels(term.LabelSelector, wire.Labels, metav1.LabelSelectorOpIn, term.MatchLabelKeys),
				wire.Labels, metav1.LabelSelectorOpNotIn, term.MismatchLabelKeys)
			kept, p.crossesNamespaces = append(kept, term), p.crossesNamespaces || crosses(term)
		}
		for _, weighted := range preferred {
			p.crossesNamespaces = p.crossesNamespaces || crosses(weighted.PodAffinityTerm)
		}
		return kept
	}
	wanted := required(with.RequiredDuringSchedulingIgnoredDuringExecution, with.PreferredDuringSchedulingIgnoredDuringExecution)
	shunned := required(against.RequiredDuringSchedulingIgnoredDuringExecution, against.PreferredDuringSchedulingIgnoredDuringExecution)
	var spreads []corev1.TopologySpreadConstraint
	for _, spread := range spec.TopologySpreadConstraints {
		if spread.WhenUnsatisfiable == corev1.DoNotSchedule {
			spread.LabelSelector = withOwnLabels(spread.LabelSelector, wire.Labels, metav1.LabelSelectorOpIn, spread.MatchLabelKeys)
			spreads = append(spreads, spread)
		}
	}
	if len(wanted)+len(shunned)+len(spreads) > 0 {
		p.rules = kube.Pack(&corev1.PodSpec{TopologySpreadConstraints: spreads, Affinity: &corev1.Affinity{
			PodAffinity:     &corev1.PodAffinity{RequiredDuringSchedulingIgnoredDuringExecution: wanted},
			PodAntiAffinity: &corev1.PodAntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: shunned},
		}})
	}
}

func crosses(term corev1.PodAffinityTerm) bool {
	return len(term.Namespaces) > 0 || term.NamespaceSelector != nil
}

// withOwnLabels writes matchLabelKeys into the selector, as the API server does for a new pod.
func withOwnLabels(selector *metav1.LabelSelector, own map[string]string, operator metav1.LabelSelectorOperator, keys []string) *metav1.LabelSelector {
	for _, key := range keys {
		if value, has := own[key]; has && selector != nil {
			selector = selector.DeepCopy()
			selector.MatchExpressions = append(selector.MatchExpressions, metav1.LabelSelectorRequirement{Key: key, Operator: operator, Values: []string{value}})
		}
	}
	return selector
}
