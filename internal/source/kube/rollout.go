package kube

import (
	"cmp"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"
)

// Rollout is how a Deployment hands its claims from old pods to new ones.
type Rollout struct {
	Claims    []string
	Placement Placement
	// Owner is the operator's object that writes the Deployment, if any.
	Owner Owner
	// KeepsOldPods is set where no old pod may stop before a new one is Ready.
	KeepsOldPods bool
	// Together is set where all its pods must run on one node, and Apart where no two may.
	Together, Apart bool
	Deliberate      bool
}

func rolloutOf(wire *appsv1.Deployment) *Rollout {
	pod := &wire.Spec.Template.Spec
	var claims []string
	for i := range pod.Volumes {
		if source := pod.Volumes[i].PersistentVolumeClaim; source != nil && !slices.Contains(claims, source.ClaimName) {
			claims = append(claims, source.ClaimName)
		}
	}
	if claims == nil {
		return nil
	}
	r := &Rollout{
		Claims: claims, Placement: PlacementOf(pod), Owner: ControllerOf(&wire.ObjectMeta),
		KeepsOldPods: keepsOldPods(&wire.Spec), Together: pod.NodeName != "", Deliberate: IsDeliberate(&wire.ObjectMeta),
	}
	affinity := ptr.Deref(pod.Affinity, corev1.Affinity{})
	if near := affinity.PodAffinity; near != nil {
		// Whichever pods it follows, it is on their node that the disk is attached.
		r.Together = r.Together || slices.ContainsFunc(near.RequiredDuringSchedulingIgnoredDuringExecution, func(term corev1.PodAffinityTerm) bool {
			return term.TopologyKey == corev1.LabelHostname
		})
	}
	if far := affinity.PodAntiAffinity; far != nil {
		r.Apart = slices.ContainsFunc(far.RequiredDuringSchedulingIgnoredDuringExecution, func(term corev1.PodAffinityTerm) bool {
			selector, err := metav1.LabelSelectorAsSelector(term.LabelSelector)
			return err == nil && len(term.MatchLabelKeys) == 0 && selector.Matches(labels.Set(wire.Spec.Template.Labels))
		})
	}
	return r
}

// keepsOldPods rounds as the Deployment controller does: the surge up and the
// unavailable pods down, which count as one where both come to zero.
func keepsOldPods(spec *appsv1.DeploymentSpec) bool {
	if spec.Strategy.Type == appsv1.RecreateDeploymentStrategyType {
		return false
	}
	rolling, byDefault := ptr.Deref(spec.Strategy.RollingUpdate, appsv1.RollingUpdateDeployment{}), new(intstr.FromString("25%"))
	replicas := int(ptr.Deref(spec.Replicas, 1))
	surge, surgeErr := intstr.GetScaledValueFromIntOrPercent(cmp.Or(rolling.MaxSurge, byDefault), replicas, true)
	unavailable, err := intstr.GetScaledValueFromIntOrPercent(cmp.Or(rolling.MaxUnavailable, byDefault), replicas, false)
	return surgeErr == nil && err == nil && surge > 0 && unavailable == 0
}
