//go:build e2e

package oracle

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

type object struct{ Kind, Namespace, Name string }

// progress is a workload, and whether its own status says that it has all that it wants.
type progress struct {
	object
	resource schema.GroupVersionResource
	done     bool
}

func (s stage) workloads(plurals ...string) (all []progress) {
	for _, plural := range plurals {
		resource := schema.GroupVersionResource{Group: "apps", Version: "v1", Resource: plural}
		if plural == "jobs" {
			resource.Group = "batch"
		}
		list, err := s.Dynamic.Resource(resource).List(s.t.Context(), everything)
		harness.Check(s.t, err)
		for _, item := range list.Items {
			field := func(path string) int64 {
				value, _, _ := unstructured.NestedInt64(item.Object, strings.Split(path, ".")...)
				return value
			}
			wanted, ready, updated := field("spec.replicas"), field("status.readyReplicas"), field("status.updatedReplicas")
			switch plural {
			case "replicasets":
				updated = wanted
			case "daemonsets":
				wanted, ready, updated = field("status.desiredNumberScheduled"), field("status.numberReady"), field("status.updatedNumberScheduled")
			case "jobs":
				wanted, ready, updated = 1, field("status.succeeded"), 1
			}
			done := ready >= wanted && updated >= wanted && (plural == "jobs" || field("status.observedGeneration") == item.GetGeneration()) && field("status.replicas") <= wanted
			all = append(all, progress{object{item.GetKind(), item.GetNamespace(), item.GetName()}, resource, done})
		}
	}
	return all
}

// stalled reads from their statuses alone which workloads, lone pods and claims have not got what they ask for.
func (s stage) stalled() map[object]bool {
	stalled := map[object]bool{}
	for _, w := range s.workloads("deployments", "statefulsets", "daemonsets", "jobs") {
		stalled[w.object] = !w.done
	}
	pods, err := s.Client.CoreV1().Pods("").List(s.t.Context(), everything)
	harness.Check(s.t, err)
	wanted := map[object]bool{}
	for _, pod := range pods.Items {
		if len(pod.OwnerReferences) == 0 {
			stalled[object{"Pod", pod.Namespace, pod.Name}] = pod.Status.Phase == corev1.PodPending
		}
		wanted[object{"PersistentVolumeClaim", pod.Namespace, pod.Labels["app"]}] = true
	}
	claims, err := s.Client.CoreV1().PersistentVolumeClaims("").List(s.t.Context(), everything)
	harness.Check(s.t, err)
	for _, claim := range claims.Items {
		// A claim that binds on first use, and that no pod uses, waits as it should.
		if o := (object{"PersistentVolumeClaim", claim.Namespace, claim.Name}); claim.Status.Phase == corev1.ClaimPending {
			stalled[o] = wanted[o] || strings.HasSuffix(*claim.Spec.StorageClassName, "-absent")
		}
	}
	return stalled
}

// owners returns the workload of each pod.
func (s stage) owners() map[object]object {
	pods, err := s.Client.CoreV1().Pods("").List(s.t.Context(), everything)
	harness.Check(s.t, err)
	owners := map[object]object{}
	for _, pod := range pods.Items {
		kind := "Pod"
		if len(pod.OwnerReferences) > 0 {
			kind = strings.Replace(pod.OwnerReferences[0].Kind, "ReplicaSet", "Deployment", 1)
		}
		owners[object{"Pod", pod.Namespace, pod.Name}] = object{kind, pod.Namespace, pod.Labels["app"]}
	}
	return owners
}
