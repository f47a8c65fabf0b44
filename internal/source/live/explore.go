package live

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// KindsOfVendor implements view.Explorer.
func (o *Once) KindsOfVendor(vendor string) []schema.GroupKind {
	if o.lost != nil {
		return nil
	}
	all, _ := o.client.groups(o.ctx)
	var found []view.Kind
	for _, group := range all {
		if view.IsVendorsGroup(group.Name, vendor) {
			found = append(found, o.client.discoverGroup(o.ctx, group).named...)
		}
	}
	return view.VendorsKinds(found, vendor)
}

// AllKinds implements view.Explorer. A group that does not answer is left out.
func (o *Once) AllKinds() (kinds []view.Kind) {
	all, err := o.client.groups(o.ctx)
	if err != nil {
		return nil
	}
	for _, group := range all {
		if _, asked := o.served[group.Name]; !asked {
			o.served[group.Name] = o.client.discoverGroup(o.ctx, group)
		}
	}
	for _, group := range slices.Sorted(maps.Keys(o.served)) {
		kinds = append(kinds, o.served[group].named...)
	}
	return kinds
}
