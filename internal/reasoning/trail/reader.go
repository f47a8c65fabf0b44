// Package trail follows a machine's or a cluster's trouble to the object that has
// the error: through references, owners, conditions and events, by their shape,
// so that it serves providers that it has never seen. It never reads a Secret.
package trail

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/memo"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// InfraGroup is where nearly all providers have their kinds.
const InfraGroup = "infrastructure.cluster.x-k8s.io"

const ipamGroup = "ipam.cluster.x-k8s.io"

var (
	// Machines is every provider's machines, and parts its other kinds.
	Machines = view.Define(view.Resource{Group: InfraGroup, Kind: view.AnyKind, Plural: "*", Namespaced: true}, trim)
	parts    = view.Define(view.Resource{Group: InfraGroup, Kind: view.AnyKind, Plural: "*", Namespaced: true, PartOf: Machines.Resource}, trim)
)

// granted are the kinds outside InfraGroup that the exporter asks the right to read.
// Bootstrap configs and control planes are not among them, since they can hold
// join tokens and the contents of files. They are read where that is allowed.
var granted = []view.Source[Object]{
	define(kube.CAPIGroup, "MachineDeployment"), define(kube.CAPIGroup, "MachinePool"),
	define(ipamGroup, "IPAddressClaim"), define(ipamGroup, "InClusterIPPool"),
	view.Define(view.Resource{Group: ipamGroup, Kind: "GlobalInClusterIPPool", Plural: "globalinclusterippools"}, trim),
	physicalHosts, define("ipam.metal3.io", "IPClaim"),
}

var physicalHosts = define("metal3.io", "BareMetalHost")

func define(group, kind string) view.Source[Object] {
	return view.Define(view.Resource{Group: group, Kind: kind, Plural: strings.ToLower(kind) + "s", Namespaced: true}, trim)
}

// Resources lists what a Reader may read, besides kube.Events.
func Resources() []*view.Resource { return append(Beyond(), Machines.Resource, kube.Pods.Resource) }

// Beyond lists the kinds that only a trail leads to. It can do without any of them.
func Beyond() []*view.Resource {
	resources := []*view.Resource{parts.Resource}
	for _, source := range granted {
		resources = append(resources, source.Resource)
	}
	return resources
}

// Reader serves one diagnosis, and reads nothing until it is asked. It reads a
// kind whole: one watch serves any number of machines, and kinds of either scope.
type Reader struct {
	view   *view.View
	tables map[schema.GroupKind]view.Table[Object]
	// held indexes the objects of a kind by what owns or consumes them.
	held        map[schema.GroupKind]map[holder][]*Object
	events      map[finding.Ref][]*kube.Event
	controllers map[holder]Controller
	vendors     map[string][]schema.GroupKind
	planes      memo.Map[view.Selection, map[view.Key][]*kube.Machine]
	// hosted has each namespace's own provider, and hosts its physical hosts. They are made on first use.
	hosted map[string]*kube.Pod
	hosts  map[string]*stable
}

type holder struct{ kind, namespace, name string }

// NewReader returns a reader of a view.
func NewReader(v *view.View) *Reader {
	return &Reader{
		view: v, tables: map[schema.GroupKind]view.Table[Object]{},
		held: map[schema.GroupKind]map[holder][]*Object{}, controllers: map[holder]Controller{}, vendors: map[string][]schema.GroupKind{},
	}
}

// Use has the reader take a kind from a source that is being read anyway.
func (r *Reader) Use(source view.Source[Object]) view.Table[Object] {
	r.tables[source.GroupKind] = source.In(r.view)
	return r.tables[source.GroupKind]
}

// IsProviderKind keeps a reference from making us read Secrets or any other built-in kind.
func IsProviderKind(kind schema.GroupKind) bool {
	return objectName.MatchString(kind.Group) && strings.Contains(kind.Group, ".") && !strings.HasSuffix(kind.Group, ".k8s.io") &&
		kind.Group != kube.CAPIGroup && kind.Group != kube.MAPIGroup && !strings.Contains(kind.Kind, secretKind)
}

// KindOf returns a reference's kind.
func KindOf(ref finding.Ref) schema.GroupKind {
	return schema.GroupKind{Group: ref.Group, Kind: ref.Kind}
}

func (r *Reader) table(kind schema.GroupKind) (view.Table[Object], bool) {
	if table, known := r.tables[kind]; known {
		return table, true
	}
	source := parts.OfKind(kind)
	if kind.Group == InfraGroup && strings.HasSuffix(kind.Kind, "Machine") {
		source = Machines.OfKind(kind)
	}
	if i := slices.IndexFunc(granted, func(s view.Source[Object]) bool { return s.GroupKind == kind }); i >= 0 {
		source = granted[i]
	} else if !IsProviderKind(kind) {
		return view.Table[Object]{}, false
	}
	return r.Use(source.Demanded()), true
}

// Get returns an object, or nil. A reference does not say whether its kind has namespaces.
func (r *Reader) Get(ref finding.Ref) *Object {
	table, readable := r.table(KindOf(ref))
	if !readable {
		return nil
	}
	if o := table.Get(ref.Namespace, ref.Name); o != nil {
		return o
	}
	return table.Get("", ref.Name)
}

// Missing reports whether an object is known not to exist.
func (r *Reader) Missing(ref finding.Ref) bool {
	table, readable := r.table(KindOf(ref))
	return readable && r.Get(ref) == nil && (table.Complete(ref.Namespace) || table.Complete(""))
}

// heldBy returns the objects of a kind that an object owns or consumes, by name.
func (r *Reader) heldBy(o *Object, kind schema.GroupKind) []*Object {
	index, built := r.held[kind]
	if !built {
		index = map[holder][]*Object{}
		if table, readable := r.table(kind); readable {
			for _, held := range table.Sorted(nil) {
				for _, h := range held.holders {
					key := holder{h.Kind, held.Namespace, h.Name}
					index[key] = append(index[key], held)
				}
			}
		}
		r.held[kind] = index
	}
	return index[holder{o.Kind.Kind, o.Namespace, o.Name}]
}

// PlaneOf returns the control plane machines of a cluster, by name. The caller must not change them.
func (r *Reader) PlaneOf(machines view.Source[kube.Machine], namespace, cluster string) []*kube.Machine {
	return r.planes.Get(machines.Selection, func(view.Selection) map[view.Key][]*kube.Machine {
		index := map[view.Key][]*kube.Machine{}
		for _, m := range machines.In(r.view).Whose(func(m *kube.Machine) bool { return m.ControlPlane }).Sorted(nil) {
			key := view.Key{Namespace: m.Namespace, Name: m.Cluster}
			index[key] = append(index[key], m)
		}
		return index
	})[view.Key{Namespace: namespace, Name: cluster}]
}

// kindsOfVendor lists the kinds of other operators to which a provider may hand its work.
func (r *Reader) kindsOfVendor(vendor string) []schema.GroupKind {
	kinds, known := r.vendors[vendor]
	if !known {
		kinds = slices.DeleteFunc(r.view.KindsOfVendor(vendor), func(kind schema.GroupKind) bool {
			return !IsProviderKind(kind) || strings.HasSuffix(kind.Group, "."+kube.CAPIGroup)
		})
		r.vendors[vendor] = kinds
	}
	return kinds
}
