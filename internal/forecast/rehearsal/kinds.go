package rehearsal

import (
	corev1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// A rehearsal needs more of some kinds than a running exporter can afford to keep, so it reads them for itself.
var (
	// Pods is every pod.
	Pods = view.Define(*kube.Pods.Resource, trimPod).Demanded()

	expansions = view.Define(*kube.Classes.Resource, func(wire *storagev1.StorageClass) *bool { return new(ptr.Deref(wire.AllowVolumeExpansion, false)) }).Demanded()
	claimSizes = view.Define(*kube.Claims.Resource, func(wire *corev1.PersistentVolumeClaim) *float64 { return new(sizeOf(wire)) }).Demanded()
	csiNodes   = view.Define(*kube.CSINodes.Resource, func(wire *storagev1.CSINode) *storagev1.CSINodeSpec { return &wire.Spec }).Demanded()

	// Quotas is every ResourceQuota.
	Quotas      = view.Define(core("ResourceQuota", "resourcequotas", "quota"), whole[corev1.ResourceQuota]).Demanded()
	limitRanges = view.Define(core("LimitRange", "limitranges", "limits"), whole[corev1.LimitRange]).Demanded()
	accounts    = view.Define(view.Resource{Kind: "ServiceAccount", Plural: "serviceaccounts", ShortName: "sa", Version: "v1", Namespaced: true, MetadataOnly: true},
		func(*metav1.PartialObjectMetadata) *struct{} { return &struct{}{} }).Demanded()
	priorityClasses = view.Define(view.Resource{
		Group: schedulingv1.GroupName, Kind: "PriorityClass", Plural: "priorityclasses", ShortName: "pc", Version: "v1", Types: schedulingv1.AddToScheme,
	}, whole[schedulingv1.PriorityClass]).Demanded()
	runtimeClasses = view.Define(view.Resource{
		Group: nodev1.GroupName, Kind: "RuntimeClass", Plural: "runtimeclasses", Version: "v1", Types: nodev1.AddToScheme,
	}, whole[nodev1.RuntimeClass]).Demanded()

	// Resources lists what a rehearsal reads on demand, beside Pods.
	Resources = []*view.Resource{
		expansions.Resource, claimSizes.Resource, csiNodes.Resource, Quotas.Resource, limitRanges.Resource,
		accounts.Resource, priorityClasses.Resource, runtimeClasses.Resource, kube.Namespaces.Resource, kube.Deployments.Resource,
	}
)

func core(kind, plural, short string) view.Resource {
	return view.Resource{Kind: kind, Plural: plural, ShortName: short, Version: "v1", Types: corev1.AddToScheme, Namespaced: true}
}

// whole keeps a copy, so that the list that an object came in can go.
func whole[W any](wire *W) *W { return new(*wire) }

func sizeOf(claim *corev1.PersistentVolumeClaim) float64 {
	return kube.AmountOf(claim.Spec.Resources.Requests[corev1.ResourceStorage])
}

// trimmed gives an object that we have made the trim that it would get from a cluster.
func trimmed[T any](source view.Source[T], object runtime.Object) *T {
	kept, err := source.Resource.Trim(object)
	if err != nil {
		panic(err) // A typed object needs no decoding.
	}
	return kept.(*T)
}
