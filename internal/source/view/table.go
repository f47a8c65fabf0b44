package view

import "iter"

// Table is a typed, read-only Store.
type Table[T any] = TableOf[*T]

// TableOf is to Table as SourceOf is to Source.
type TableOf[P any] struct{ table }

// table has the methods that need no type, so that the binary has one copy of them and not one for each kind.
type table struct {
	store *Store
	// scope and byContents say which objects were selected. An empty part of scope stands for any.
	scope        Key
	byContents   bool
	skipsSettled bool
	part         Part
	// suits is nil unless Whose has set it.
	suits func(any) bool
}

// State returns how well the kind can be read.
func (t table) State() State { return t.store.State }

// Problem says why the kind could not be read whole, or nothing.
func (t table) Problem() string { return t.store.Problem }

// InView reports whether the kind has been read at all. If not, the table is
// empty and that says nothing about the cluster.
func (t table) InView() bool { return t.store.State == Synced }

// Covers reports whether all of the kind's objects in a namespace are in view.
// The empty namespace asks about the whole cluster.
func (t table) Covers(namespace string) bool {
	return t.InView() && (t.store.Only == nil || t.store.Only[namespace])
}

// Len counts the objects, malformed ones included.
func (t table) Len() int { return t.store.Len() }

// Get returns an object, or nil. Only Missing proves that there is none.
// Each read of a settled Foldable may give another pointer, so tell those apart by name.
func (t TableOf[P]) Get(namespace, name string) P {
	object, _ := t.store.get(Key{namespace, name}).(P)
	return object
}

// Missing reports whether an object is known not to exist. A table of some
// of a kind, such as the Pending pods, cannot tell.
func (t table) Missing(namespace, name string) bool {
	wouldHold := !t.byContents && (t.scope.Namespace == "" || t.scope.Namespace == namespace) && (t.scope.Name == "" || t.scope.Name == name)
	return wouldHold && t.Covers(namespace) && !t.store.has(Key{namespace, name})
}

// Complete reports whether Covers holds and no object there is malformed, so
// that "none of them is such and such" can be proved.
func (t table) Complete(namespace string) bool {
	if t.store.Unreadable > 0 {
		for key, object := range t.store.Objects {
			if _, malformed := object.(Unreadable); malformed && (namespace == "" || key.Namespace == namespace) {
				return false
			}
		}
	}
	return t.Covers(namespace)
}

// Unsettled narrows what All, Keyed and Sorted go through to the objects that are not
// settled. Their cost then follows the trouble in a cluster, and not its size.
func (t TableOf[P]) Unsettled() TableOf[P] {
	t.skipsSettled = true
	return t
}

// Within narrows them likewise to one part of the namespaces.
func (t TableOf[P]) Within(part Part) TableOf[P] {
	t.part = part
	return t
}

// Whose narrows them likewise to the objects that suits accepts. It must read no field that their
// Fold passes on: it is asked once for each shape, and the objects of the others are never unfolded.
func (t TableOf[P]) Whose(suits func(P) bool) TableOf[P] {
	t.suits = func(stored any) bool {
		object, ok := stored.(P)
		return ok && suits(object)
	}
	return t
}

func (t table) objects(yield func(Key, any) bool) {
	for key, object := range t.store.Objects {
		if t.skipsSettled {
			if _, settled := Settled(object); settled {
				continue
			}
		}
		if t.part.has(key.Namespace) && (t.suits == nil || t.suits(object)) && !yield(key, object) {
			return
		}
	}
	if !t.skipsSettled {
		t.store.Folded.some(t.part, t.suits)(yield)
	}
}

// All yields the objects in no particular order.
func (t TableOf[P]) All() iter.Seq[P] {
	return func(yield func(P) bool) {
		t.objects(func(_ Key, stored any) bool {
			object, ok := stored.(P)
			return !ok || yield(object)
		})
	}
}

// Keyed is All with each object's key.
func (t TableOf[P]) Keyed() iter.Seq2[Key, P] {
	return func(yield func(Key, P) bool) {
		t.objects(func(key Key, stored any) bool {
			object, ok := stored.(P)
			return !ok || yield(key, object)
		})
	}
}

// Sorted returns the objects that keep accepts, by namespace and name. A nil keep accepts all.
func (t TableOf[P]) Sorted(keep func(P) bool) []P {
	kept := sorted(t.objects, func(stored any) bool {
		object, ok := stored.(P)
		return ok && (keep == nil || keep(object))
	})
	objects := make([]P, len(kept))
	for i := range kept {
		objects[i] = kept[i].object.(P)
	}
	return objects
}
