package view

import (
	"cmp"
	"iter"
	"slices"
)

// Key names an object within its kind.
type Key struct{ Namespace, Name string }

// Compare orders keys by namespace, then name.
func (k Key) Compare(other Key) int {
	return cmp.Or(cmp.Compare(k.Namespace, other.Namespace), cmp.Compare(k.Name, other.Name))
}

// Unreadable takes a malformed object's place in a Store, so that the object is
// never called missing.
type Unreadable struct{}

// MalformedMessage is what every source logs, once, for such an object.
const MalformedMessage = "Skipping a malformed object"

// Store is the objects of one Selection. The objects are never modified.
type Store struct {
	Status
	// Objects has those that are not in Folded.
	Objects map[Key]any
	// Folded has the settled objects of a source that keeps them for long, and is nil in any other.
	Folded *Shelf
	// Version changes whenever the objects do. It is zero where the source does not tell.
	Version uint64
	// Only, unless it is nil, lists the namespaces that were read in full.
	Only map[string]bool
}

// Settled returns a kept object as a Foldable, if it is one and belongs on a Shelf.
func Settled(object any) (Foldable, bool) {
	foldable, ok := object.(Foldable)
	return foldable, ok && foldable.Settled()
}

// Len counts the objects, malformed ones included.
func (s *Store) Len() int { return len(s.Objects) + s.Folded.Len() }

// Keys yields every object's key, in no particular order.
func (s *Store) Keys() iter.Seq[Key] {
	return func(yield func(Key) bool) {
		for key := range s.Objects {
			if !yield(key) {
				return
			}
		}
		s.Folded.Keys()(yield)
	}
}

func (s *Store) has(key Key) bool { return s.Objects[key] != nil || s.Folded.Has(key) }

func (s *Store) get(key Key) any {
	if object, present := s.Objects[key]; present {
		return object
	}
	return s.Folded.Get(key)
}

// sorted returns the objects that keep accepts, by their keys. It is not generic, or each kind would add a sort to the binary.
func sorted(objects iter.Seq2[Key, any], keep func(any) bool) []keyed {
	var kept []keyed
	for key, object := range objects {
		if keep(object) {
			kept = append(kept, keyed{key, object})
		}
	}
	slices.SortFunc(kept, func(a, b keyed) int { return a.Compare(b.Key) })
	return kept
}

type keyed struct {
	Key
	object any
}
