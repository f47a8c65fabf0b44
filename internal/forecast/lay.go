package forecast

import (
	"cmp"
	"encoding/json"
	"fmt"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/kubestall/kube-stall-exporter/internal/forecast/rehearsal"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/evictions"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// stored returns an object as the cluster would have it once it is applied, or nil if that changes nothing that we read.
// It is not for claims, whose class depends on the other objects.
func (e *entry) stored(v *view.View) *unstructured.Unstructured {
	namespace, name := e.GetNamespace(), e.GetName()
	switch wanted := e.typed.(type) {
	case *corev1.Pod, *corev1.PersistentVolumeClaim:
		return nil
	case *corev1.Node:
		if now := nodes.In(v).Get("", name); now != nil {
			return e.mergedWith(now)
		}
	case *corev1.Namespace:
		if now := kube.Namespaces.Demanded().In(v).Get("", name); now != nil {
			wanted.Labels = labels.Merge(now.Labels, wanted.Labels)
		}
		wanted.Labels = labels.Merge(wanted.Labels, labels.Set{corev1.LabelMetadataName: name})
	case *corev1.PersistentVolume:
		if kube.Volumes.In(v).Get("", name) != nil {
			return nil
		}
		wanted.Status.Phase = corev1.VolumeAvailable
	case *storagev1.StorageClass:
		if now := kube.Classes.In(v).Get("", name); now != nil {
			wanted.CreationTimestamp = metav1.NewTime(now.Created)
		}
	case *corev1.ResourceQuota:
		if now := rehearsal.Quotas.In(v).Get(namespace, name); now != nil {
			wanted.Status = now.Status
		}
	case *policyv1.PodDisruptionBudget:
		wanted.Generation, wanted.Status = 0, budgetStatus(v, wanted)
	case *appsv1.Deployment:
		if now := present(v, deployments, e); now != nil {
			wanted.Spec.Replicas, wanted.Status = cmp.Or(wanted.Spec.Replicas, now.Spec.Replicas), now.Status
		}
	case *appsv1.StatefulSet:
		if now := present(v, statefulSets, e); now != nil {
			wanted.Spec.Replicas, wanted.Status = cmp.Or(wanted.Spec.Replicas, now.Spec.Replicas), now.Status
		}
	}
	if replicas := replicasOf(e.typed); replicas != nil && e.least > ptr.Deref(*replicas, 1) {
		*replicas = &e.least
	}
	return e.holding(e.typed)
}

func (e *entry) holding(typed any) *unstructured.Unstructured {
	object := &unstructured.Unstructured{Object: asJSON(typed)}
	object.SetGroupVersionKind(e.GroupVersionKind())
	return object
}

// mergedWith keeps what a node's manifest does not mention, since that is the kubelet's and the cloud's.
func (e *entry) mergedWith(now *corev1.Node) *unstructured.Unstructured {
	patch := e.DeepCopy()
	delete(patch.Object, "status")
	unstructured.RemoveNestedField(patch.Object, "metadata", "creationTimestamp")
	original, _ := json.Marshal(now) // API types and JSON values always marshal.
	change, _ := json.Marshal(patch.Object)
	merged := &unstructured.Unstructured{}
	text, err := jsonpatch.MergePatch(original, change)
	if err == nil {
		err = merged.UnmarshalJSON(text)
	}
	if err != nil {
		panic(fmt.Errorf("merging two JSON objects: %w", err))
	}
	return merged
}

// budgetStatus counts the pods of today, as the disruption controller would at once.
func budgetStatus(v *view.View, budget *policyv1.PodDisruptionBudget) (status policyv1.PodDisruptionBudgetStatus) {
	selector, err := metav1.LabelSelectorAsSelector(budget.Spec.Selector)
	if err != nil {
		return status
	}
	wholeNumber := budget.Spec.MinAvailable != nil && budget.Spec.MinAvailable.Type == intstr.Int
	for pod := range rehearsal.Pods.In(v).All() {
		if pod.Namespace != budget.Namespace || pod.Finished() || pod.Deleting() || !evictions.Evictable(pod.Pod) || !selector.Matches(labels.Set(pod.Labels)) {
			continue
		}
		if pod.Ready {
			status.CurrentHealthy++
		}
		if wholeNumber || pod.Controller.Kind != "" {
			status.ExpectedPods++
		}
	}
	return status
}
