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

// kindsOf lists, sorted, the kinds that some resources hold, and some more. Our own dumps list theirs themselves.
func (s *Snapshot) kindsOf(wanted func(*view.Resource) bool, more func(Listing) bool) []schema.GroupKind {
	var kinds []schema.GroupKind
	for key, contents := range s.contents.kinds {
		if contents.unrecorded && wanted(key.resource) {
			kinds = append(kinds, key.kind)
		}
	}
	for _, listing := range s.contents.served {
		if more(listing) {
			kinds = append(kinds, listing.GroupKind())
		}
	}
	slices.SortFunc(kinds, func(a, b schema.GroupKind) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Group, b.Group))
	})
	return slices.Compact(kinds)
}

// Kinds implements view.Provider.
func (s *Snapshot) Kinds(group string) (names []string) {
	for _, kind := range s.kindsOf(func(*view.Resource) bool { return true }, func(l Listing) bool { return l.Group == group }) {
		if kind.Group == group {
			names = append(names, kind.Kind)
		}
	}
	return names
}

// KindsOfVendor implements view.Explorer. Of our own dumps it gives what the cluster would. Of others it leaves no kind out.
func (s *Snapshot) KindsOfVendor(vendor string) []schema.GroupKind {
	return append(view.VendorsKinds(s.served(), vendor),
		s.kindsOf(func(r *view.Resource) bool { return r.Kind == view.AnyKind && !r.General }, func(Listing) bool { return false })...)
}

// ExtraKinds implements view.Widener.
func (s *Snapshot) ExtraKinds() []schema.GroupKind {
	return s.kindsOf(func(r *view.Resource) bool { return r.General }, func(l Listing) bool { return l.Extra })
}

func (s *Snapshot) served() (kinds []view.Kind) {
	for _, l := range s.contents.served {
		kinds = append(kinds, view.Kind{GroupKind: l.GroupKind(), Plural: l.Resource, ShortNames: l.ShortNames, Namespaced: l.Namespaced})
	}
	return kinds
}

// AllKinds implements view.Explorer.
func (s *Snapshot) AllKinds() []view.Kind {
	kinds := s.served()
	for key, contents := range s.contents.kinds {
		if key.resource.General {
			plural := view.PluralOf(key.kind)
			kinds = append(kinds, view.Kind{GroupKind: key.kind, Plural: plural, ShortNames: shortNames[plural], Namespaced: !contents.clusterWide})
		}
	}
	slices.SortStableFunc(kinds, func(a, b view.Kind) int { return cmp.Compare(a.String(), b.String()) })
	return slices.CompactFunc(kinds, func(a, b view.Kind) bool { return a.GroupKind == b.GroupKind })
}

func (s *Snapshot) listingOf(called schema.GroupKind) (Listing, bool) {
	for _, l := range s.contents.served {
		if l.Group == called.Group && (l.Kind == called.Kind || l.Resource == called.Kind) {
			return l, true
		}
	}
	return Listing{}, false
}

// resourceName prefers the cluster's own plural to a guess.
func (s *Snapshot) resourceName(selection view.Selection) string {
	if l, found := s.listingOf(selection.GroupKind); found {
		return l.Name()
	}
	return selection.ResourceName()
}

// kindCalled returns the kind that a plural stands for.
func (s *Snapshot) kindCalled(called schema.GroupKind) schema.GroupKind {
	if called.Kind == view.PluralOf(called) {
		if l, found := s.listingOf(called); found {
			return l.GroupKind()
		}
		for key := range s.contents.kinds {
			if key.kind.Group == called.Group && view.PluralOf(key.kind) == called.Kind {
				return key.kind
			}
		}
	}
	return called
}
