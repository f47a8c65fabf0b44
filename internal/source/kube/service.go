package kube

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

var (
	// Services is each Service's selector. Narrow it to a namespace.
	Services = view.Define(view.Resource{Kind: "Service", Plural: "services", ShortName: "svc", Version: "v1", Types: corev1.AddToScheme, Namespaced: true},
		func(wire *corev1.Service) *labels.Set { return new(labels.Set(wire.Spec.Selector)) }).Demanded()
	// APIServices is every APIService. Its types are in a module of their own, so it is read as JSON.
	APIServices = view.Define(view.Resource{Group: "apiregistration.k8s.io", Kind: "APIService", Plural: "apiservices", Version: "v1"}, trimAPIService).Demanded()
)

// APIService is a trimmed APIService.
type APIService struct {
	// Service is zero for an API that the API server itself serves.
	Service    finding.Ref
	Available  Condition
	Deliberate bool
}

type apiServiceWire struct {
	Metadata metav1.ObjectMeta `json:"metadata"`
	Spec     struct {
		Service *struct {
			Namespace string `json:"namespace"`
			Name      string `json:"name"`
		} `json:"service"`
	} `json:"spec"`
	Status struct {
		Conditions []metav1.Condition `json:"conditions"`
	} `json:"status"`
}

func trimAPIService(wire *apiServiceWire) *APIService {
	api := &APIService{Available: ConditionsOf(wire.Status.Conditions).Get("Available"), Deliberate: IsDeliberate(&wire.Metadata)}
	if service := wire.Spec.Service; service != nil {
		api.Service = ServiceRef(service.Namespace, service.Name)
	}
	return api
}
