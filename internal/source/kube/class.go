package kube

import (
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// Classes is every StorageClass.
var Classes = view.Define(view.Resource{
	Group: storagev1.GroupName, Kind: "StorageClass", Plural: "storageclasses", ShortName: "sc",
	Version: "v1", Types: storagev1.AddToScheme,
}, trimClass)

// DefaultClassAnnotation marks the class of the claims that name none.
const DefaultClassAnnotation = "storageclass.kubernetes.io/is-default-class"

// Class is a trimmed StorageClass.
type Class struct {
	Name       string
	Created    time.Time
	Deliberate bool
	// Provisioner is empty for a class that provisions nothing.
	Provisioner       string
	Default           bool
	WaitsForConsumer  bool
	AllowedTopologies []corev1.TopologySelectorTerm
	// MountOptions may hold passwords. Never print them unjudged.
	MountOptions []string
	// Parameters is sorted key=value pairs, redacted. They are matched against known errors, and never printed.
	Parameters []string
}

func trimClass(wire *storagev1.StorageClass) *Class {
	class := &Class{
		Name: wire.Name, Created: TimeOf(&wire.CreationTimestamp), Deliberate: IsDeliberate(&wire.ObjectMeta),
		Default: wire.Annotations[DefaultClassAnnotation] == "true" ||
			wire.Annotations["storageclass.beta.kubernetes.io/is-default-class"] == "true",
		WaitsForConsumer:  wire.VolumeBindingMode != nil && *wire.VolumeBindingMode == storagev1.VolumeBindingWaitForFirstConsumer,
		AllowedTopologies: wire.AllowedTopologies,
		MountOptions:      wire.MountOptions,
	}
	if wire.Provisioner != noProvisioner {
		class.Provisioner = wire.Provisioner
	}
	for _, key := range slices.Sorted(maps.Keys(wire.Parameters)) {
		class.Parameters = append(class.Parameters, finding.Redact(key+"="+wire.Parameters[key]))
	}
	return class
}
