package snapshot

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// shortNames has kubectl's for the built-in kinds. A dump has no discovery to learn them from.
var shortNames = map[string][]string{
	"configmaps": {"cm"}, "cronjobs": {"cj"}, "customresourcedefinitions": {"crd", "crds"}, "daemonsets": {"ds"}, "deployments": {"deploy"},
	"endpoints": {"ep"}, "events": {"ev"}, "horizontalpodautoscalers": {"hpa"}, "ingresses": {"ing"}, "limitranges": {"limits"}, "namespaces": {"ns"},
	"networkpolicies": {"netpol"}, "priorityclasses": {"pc"}, "replicasets": {"rs"}, "replicationcontrollers": {"rc"},
	"resourcequotas": {"quota"}, "serviceaccounts": {"sa"}, "services": {"svc"}, "statefulsets": {"sts"},
}

// kindsOf lists, sorted, the kinds that some resources hold.
func (s *Snapshot) kindsOf(wanted func(*view.Resource) bool) []schema.GroupKind {
	var kinds []schema.GroupKind
	for key := range s.contents.kinds {
		if wanted(key.resource) {
			kinds = append(kinds, key.kind)
		}
	}
	slices.SortFunc(kinds, func(a, b schema.GroupKind) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Group, b.Group))
	})
	return slices.Compact(kinds)
}

// Kinds implements view.Provider.
func (s *Snapshot) Kinds(group string) (names []string) {
	for _, kind := range s.kindsOf(func(*view.Resource) bool { return true }) {
		if kind.Group == group {
			names = append(names, kind.Kind)
		}
	}
	return names
}

// KindsOfVendor implements view.Explorer. All kinds are at hand, so it leaves none out.
func (s *Snapshot) KindsOfVendor(string) []schema.GroupKind {
	return s.kindsOf(func(r *view.Resource) bool { return r.Kind == view.AnyKind && !r.General })
}

// ExtraKinds implements view.Widener.
func (s *Snapshot) ExtraKinds() []schema.GroupKind {
	return s.kindsOf(func(r *view.Resource) bool { return r.General })
}

// AllKinds implements view.Explorer.
func (s *Snapshot) AllKinds() (kinds []view.Kind) {
	for key, contents := range s.contents.kinds {
		if key.resource.General {
			plural := view.PluralOf(key.kind)
			kinds = append(kinds, view.Kind{GroupKind: key.kind, Plural: plural, ShortNames: shortNames[plural], Namespaced: !contents.clusterWide})
		}
	}
	slices.SortFunc(kinds, func(a, b view.Kind) int { return cmp.Compare(a.String(), b.String()) })
	return kinds
}

// kindCalled returns the kind that a plural stands for.
func (s *Snapshot) kindCalled(called schema.GroupKind) schema.GroupKind {
	if called.Kind == view.PluralOf(called) {
		for key := range s.contents.kinds {
			if key.kind.Group == called.Group && view.PluralOf(key.kind) == called.Kind {
				return key.kind
			}
		}
	}
	return called
}
