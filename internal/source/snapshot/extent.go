package snapshot

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// everywhere stands for all namespaces, and for a kind that has none.
const everywhere = ""

// extent is what a dump says of how far a kind was read. Where it says nothing, the objects' namespaces are all there is to go by.
type extent struct {
	// listed has the namespaces that were read in full.
	listed map[string]bool
	// refused has those that could not be.
	refused map[string]refusal
	// empty is set if there was an empty list, of no known namespace.
	empty bool
	// doubt says why the objects that are there prove nothing of others.
	doubt string
	// picked is set where the dump has all that a diagnosis reads of the kind, but not each object.
	picked       bool
	notInstalled bool
}

type refusal struct {
	state   view.State
	problem string
}

// extents goes by plurals, which are all that some records give.
type extents map[schema.GroupKind]*extent

func pluralKey(kind schema.GroupKind) schema.GroupKind {
	return schema.GroupKind{Group: kind.Group, Kind: view.PluralOf(kind)}
}

// of returns an extent to write to.
func (all extents) of(kind schema.GroupKind) *extent {
	key := pluralKey(kind)
	if all[key] == nil {
		all[key] = &extent{listed: map[string]bool{}, refused: map[string]refusal{}}
	}
	return all[key]
}

// about returns an extent to read.
func (all extents) about(kind schema.GroupKind) *extent {
	return cmp.Or(all[pluralKey(kind)], &extent{})
}

func (all extents) merge(others extents) {
	for kind, from := range others {
		into := all.of(kind)
		maps.Copy(into.listed, from.listed)
		maps.Copy(into.refused, from.refused)
		into.empty, into.doubt = into.empty || from.empty, cmp.Or(into.doubt, from.doubt)
		into.picked, into.notInstalled = into.picked || from.picked, into.notInstalled || from.notInstalled
	}
}

// describe sets the state of a whole kind's store, and where that proves absence.
func (c *contents) describe(store *view.Store, selection view.Selection) {
	kind, extent := c.kinds[kindKey{selection.Resource, selection.GroupKind}], c.extents.about(selection.GroupKind)
	if !slices.Contains(Readers(c.resources, selection.GroupKind), selection.Resource) {
		store.State, store.NotInstalled = view.Absent, extent.notInstalled
		return
	}
	covered := map[string]bool{}
	switch {
	case extent.listed[everywhere]:
		covered = nil
	case kind != nil && len(kind.namespaces) > 0 && (!selection.Resource.Namespaced || selection.Resource.General && kind.clusterWide):
		covered = nil
	case kind != nil:
		covered = c.coverage(kind)
	case extent.empty && len(extent.listed) == 0:
		covered = c.widestCoverage()
	case len(extent.listed) == 0:
		first := extent.firstRefusal(func(string) bool { return true })
		store.State, store.Problem = cmp.Or(first.state, view.Absent), cmp.Or(first.problem, extent.doubt)
		store.NotInstalled = extent.notInstalled
		return
	}
	store.State = view.Synced
	if extent.picked && selection.Resource.General {
		store.Only, store.Problem = map[string]bool{}, "the dump has only those of its kind that a diagnosis reads"
	} else if covered != nil {
		maps.Copy(covered, extent.listed)
		first := extent.firstRefusal(func(namespace string) bool { return namespace != everywhere && !covered[namespace] })
		store.Only, store.Partial, store.Problem = covered, true, cmp.Or(first.problem, extent.doubt)
	}
}

func (e *extent) firstRefusal(counts func(namespace string) bool) refusal {
	for _, namespace := range slices.Sorted(maps.Keys(e.refused)) {
		if counts(namespace) {
			return e.refused[namespace]
		}
	}
	return refusal{}
}

// narrow turns the status of a whole kind into that of one namespace.
func (e *extent) narrow(store *view.Store, namespace string) {
	switch refused := cmp.Or(e.refused[namespace], e.refused[everywhere]); {
	case store.Only == nil, e.picked && len(store.Only) == 0:
	case e.listed[namespace]:
		store.Partial, store.Problem = false, ""
	case refused.state != "" && !store.Only[namespace]:
		store.State, store.Problem, store.Partial = refused.state, refused.problem, false
	}
}

// coverage guesses the namespaces for which a namespaced kind was dumped. It returns nil for all of them.
func (c *contents) coverage(kind *kindContents) map[string]bool {
	covered, mixed := map[string]bool{}, 0
	for namespace, outsideOwnFolder := range kind.namespaces {
		covered[namespace] = true
		if outsideOwnFolder {
			mixed++
		}
	}
	if mixed > 1 {
		return nil
	}
	// A must-gather has many namespaces, but only those that it has folders for.
	if len(covered) > 1 {
		maps.Copy(covered, c.namespaceFolders)
	}
	return covered
}

// widestCoverage takes an empty list to have been asked for as widely as the other kinds were.
func (c *contents) widestCoverage() map[string]bool {
	widest := map[string]bool{}
	for _, kind := range c.kinds {
		if kind.clusterWide {
			continue
		}
		covered := c.coverage(kind)
		if covered == nil {
			return nil
		}
		maps.Copy(widest, covered)
	}
	if len(widest) == 0 {
		return nil
	}
	return widest
}
