// Package webhooks finds the admission webhook behind a refusal, and whether anything serves it.
package webhooks

import (
	"slices"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

const mutatingKind, validatingKind = "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"

var (
	mutating = view.Define(resource(mutatingKind, "mutatingwebhookconfigurations"), func(wire *admissionv1.MutatingWebhookConfiguration) *[]Webhook {
		hooks := []Webhook{}
		for _, w := range wire.Webhooks {
			hooks = append(hooks, trim(mutatingKind, &wire.ObjectMeta, admissionv1.ValidatingWebhook{
				Name: w.Name, ClientConfig: w.ClientConfig, Rules: w.Rules, FailurePolicy: w.FailurePolicy,
				NamespaceSelector: w.NamespaceSelector, ObjectSelector: w.ObjectSelector, MatchConditions: w.MatchConditions,
			}))
		}
		return &hooks
	}).Demanded()
	validating = view.Define(resource(validatingKind, "validatingwebhookconfigurations"), func(wire *admissionv1.ValidatingWebhookConfiguration) *[]Webhook {
		hooks := []Webhook{}
		for _, w := range wire.Webhooks {
			hooks = append(hooks, trim(validatingKind, &wire.ObjectMeta, w))
		}
		return &hooks
	}).Demanded()

	// Configurations is what All reads.
	Configurations = []view.Selection{mutating.Selection, validating.Selection}
	// Resources is what this package reads, all on demand. A subject lists them as MayRead and as Optional.
	Resources = []*view.Resource{mutating.Resource, validating.Resource, kube.Namespaces.Resource, kube.Objects.Resource, endpoints.Resource}
	// Asks is its part of a subject's MayAsk.
	Asks = []view.Selection{services.Selection}
)

func resource(kind, plural string) view.Resource {
	return view.Resource{Group: admissionv1.GroupName, Kind: kind, Plural: plural, Version: "v1", Types: admissionv1.AddToScheme}
}

// Webhook is one webhook of a configuration.
type Webhook struct {
	Name          string
	Configuration finding.Ref
	// Service is zero for a webhook that is called by its URL.
	Service     finding.Ref
	FailsClosed bool
	Deliberate  bool

	rules                             []admissionv1.RuleWithOperations
	namespaceSelector, objectSelector *metav1.LabelSelector
	// conditional is set where expressions that we do not evaluate decide whether it is called.
	conditional bool
}

func trim(kind string, configuration *metav1.ObjectMeta, wire admissionv1.ValidatingWebhook) Webhook {
	hook := Webhook{
		Name: wire.Name, Configuration: finding.Ref{Group: admissionv1.GroupName, Kind: kind, Name: configuration.Name}, Deliberate: kube.IsDeliberate(configuration),
		FailsClosed: wire.FailurePolicy == nil || *wire.FailurePolicy == admissionv1.Fail,
		rules:       wire.Rules, namespaceSelector: wire.NamespaceSelector, objectSelector: wire.ObjectSelector, conditional: len(wire.MatchConditions) > 0,
	}
	if service := wire.ClientConfig.Service; service != nil {
		hook.Service = kube.ServiceRef(service.Namespace, service.Name)
	}
	return hook
}

// Mutates reports whether the webhook can change what passes through it.
func (w Webhook) Mutates() bool { return w.Configuration.Kind == mutatingKind }

// HasRules reports whether any request can reach the webhook.
func (w Webhook) HasRules() bool { return len(w.rules) > 0 }

// SelectsByLabels reports whether an object's own labels decide if the webhook is called.
func (w Webhook) SelectsByLabels() bool { return w.objectSelector.Size() > 0 }

// All lists every webhook.
func All(v *view.View) (hooks []Webhook) {
	for _, configuration := range slices.Concat(mutating.In(v).Sorted(nil), validating.In(v).Sorted(nil)) {
		hooks = append(hooks, *configuration...)
	}
	return hooks
}

// Request is a write that the API server would pass to webhooks.
type Request struct {
	Operation admissionv1.OperationType
	Object    finding.Ref
	Labels    map[string]string
}

// Intercepting lists the webhooks that are sure to be called for a request.
func Intercepting(v *view.View, request Request) []Webhook {
	return slices.DeleteFunc(All(v), func(w Webhook) bool { return !w.Intercepts(v, request) })
}

// Intercepts reports whether the webhook is sure to be called for a request.
func (w Webhook) Intercepts(v *view.View, request Request) bool {
	plural := view.PluralOf(schema.GroupKind{Group: request.Object.Group, Kind: request.Object.Kind})
	return !w.conditional && slices.ContainsFunc(w.rules, func(r admissionv1.RuleWithOperations) bool {
		outOfScope := r.Scope != nil && *r.Scope != admissionv1.AllScopes && (*r.Scope == admissionv1.ClusterScope) != (request.Object.Namespace == "")
		return !outOfScope && lists(r.Operations, request.Operation) && lists(r.APIGroups, request.Object.Group) && (lists(r.Resources, plural) || slices.Contains(r.Resources, "*/*"))
	}) && kube.Selects(w.objectSelector, request.Labels) && w.coversNamespace(v, request.Object.Namespace)
}

func (w Webhook) coversNamespace(v *view.View, name string) bool {
	if name == "" || w.namespaceSelector.Size() == 0 {
		return true
	}
	// The API server gives each namespace this label, which a manifest lacks.
	own := labels.Set{corev1.LabelMetadataName: name}
	if isByNameAlone(w.namespaceSelector) {
		return kube.Selects(w.namespaceSelector, own)
	}
	namespace := kube.Namespaces.Demanded().In(v).Get("", name)
	return namespace != nil && kube.Selects(w.namespaceSelector, labels.Merge(namespace.Labels, own))
}

func isByNameAlone(selector *metav1.LabelSelector) bool {
	return len(selector.MatchLabels) == 0 &&
		!slices.ContainsFunc(selector.MatchExpressions, func(r metav1.LabelSelectorRequirement) bool { return r.Key != corev1.LabelMetadataName })
}

func lists[S ~string](values []S, wanted S) bool {
	return slices.Contains(values, wanted) || slices.Contains(values, "*")
}
