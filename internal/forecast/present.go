package forecast

import (
	"cmp"
	"reflect"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// What a manifest is compared with. Only the namespaces that the change touches are read.
var (
	deployments  = view.Define(*kube.Deployments.Resource, specAndStatus[appsv1.Deployment]).Demanded()
	statefulSets = view.Define(*kube.StatefulSets.Resource, specAndStatus[appsv1.StatefulSet]).Demanded()
	daemonSets   = view.Define(*kube.DaemonSets.Resource, specAndStatus[appsv1.DaemonSet]).Demanded()
	cronJobs     = view.Define(batch("CronJob", "cronjobs", "cj"), specAndStatus[batchv1.CronJob]).Demanded()
	jobs         = view.Define(batch("Job", "jobs", ""), func(*batchv1.Job) *struct{} { return &struct{}{} }).Demanded()
	nodes        = view.Define(*kube.Nodes.Resource, func(wire *corev1.Node) *corev1.Node {
		kept := specAndStatus(wire)
		kept.Status = corev1.NodeStatus{Allocatable: wire.Status.Allocatable, Conditions: wire.Status.Conditions}
		return kept
	}).Demanded()

	presentResources = []*view.Resource{deployments.Resource, statefulSets.Resource, daemonSets.Resource, cronJobs.Resource, jobs.Resource, nodes.Resource}
)

func batch(kind, plural, short string) view.Resource {
	return view.Resource{Group: batchv1.GroupName, Kind: kind, Plural: plural, ShortName: short, Version: "v1", Types: batchv1.AddToScheme, Namespaced: true}
}

// specAndStatus drops the managed fields, which are much of an object.
func specAndStatus[W any](wire *W) *W {
	kept := new(*wire)
	any(kept).(metav1.Object).SetManagedFields(nil)
	return kept
}

func present[W any](v *view.View, source view.Source[W], e *entry) *W {
	return source.InNamespace(e.GetNamespace()).In(v).Get(e.GetNamespace(), e.GetName())
}

// differs reports whether applying a template would replace the pods of the present one. That has the API's defaults, and
// what others have patched in and an apply keeps. So a field that the manifest lacks counts only if it is one of placement.
func differs(wanted, present *corev1.PodTemplateSpec) bool {
	placing := func(s *corev1.PodSpec) []any {
		return []any{s.NodeSelector, s.NodeName, s.Affinity, s.Tolerations, s.TopologySpreadConstraints, s.PriorityClassName}
	}
	return !contains(asJSON(present), asJSON(wanted)) || !equality.Semantic.DeepEqual(placing(orEmpty(&wanted.Spec)), placing(orEmpty(&present.Spec)))
}

// orEmpty makes a chart's "affinity: {}" equal to none.
func orEmpty(spec *corev1.PodSpec) *corev1.PodSpec {
	filled := *spec
	filled.Affinity = cmp.Or(filled.Affinity, &corev1.Affinity{})
	return &filled
}

func asJSON(typed any) map[string]any {
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(typed)
	if err != nil {
		panic(err) // API types always convert.
	}
	return content
}

// contains reports whether a JSON value has every field of another.
func contains(whole, part any) bool {
	switch part := part.(type) {
	case map[string]any:
		fields, _ := whole.(map[string]any)
		for name, value := range part {
			if !contains(fields[name], value) {
				return false
			}
		}
		return true
	case []any:
		items, _ := whole.([]any)
		return slices.EqualFunc(items, part, contains)
	}
	return part == nil || reflect.DeepEqual(whole, part)
}
