package view

import (
	"encoding/binary"
	"fmt"
	"iter"
	"maps"
	"reflect"
	"slices"
)

// spareEntries is how many unused words and shapes a small shelf may keep.
const spareEntries = 1024

// Shelf holds folded objects. A bound claim takes some 60 bytes here, and 350 as a struct in a map.
// Each read makes a fresh object, so two reads of one key give different pointers.
// A nil Shelf is empty, and can be read.
type Shelf struct {
	// records has, as each one's value, the shape's number and the object's own fields.
	records records
	words   words
	shapes  shapes
	// tidy is how many words and shapes there were when all of them were last known to be in use.
	tidy int
}

// NewShelf returns an empty shelf.
func NewShelf() *Shelf {
	return &Shelf{records: newRecords(1), words: words{numbers: map[string]uint32{}}, shapes: shapes{numbers: map[uint64]uint32{}}}
}

// Clone returns a shelf that can be changed while s is being read.
func (s *Shelf) Clone() *Shelf {
	if s == nil {
		return nil
	}
	clone := *s
	clone.records = s.records.clone()
	clone.words = words{slices.Clip(s.words.list), maps.Clone(s.words.numbers)}
	clone.shapes = shapes{slices.Clip(s.shapes.list), maps.Clone(s.shapes.numbers)}
	return &clone
}

// Len counts the objects.
func (s *Shelf) Len() int {
	if s == nil {
		return 0
	}
	return s.records.count
}

// Put adds or replaces an object, and reports whether that changed anything.
func (s *Shelf) Put(key Key, object Foldable) bool {
	f := s.spell(s.words.numberOf(key.Namespace), key)
	spelt := string(f.record)
	f.record = f.record[:0]
	shape := object.Fold(f)
	if reflect.TypeOf(shape) != reflect.TypeOf(object) {
		panic(fmt.Sprintf("%T folds as the %T that it embeds", object, shape))
	}
	record := recordOf(spelt, string(binary.AppendUvarint(nil, s.shapes.numberOf(shape.(Foldable))))+string(f.record))

	old := s.records.get(spelt)
	switch old {
	case record:
		return false
	case "":
		s.records.add(spelt, record)
	default:
		s.records.remove(spelt)
		s.records.add(spelt, record)
		s.weed()
	}
	return true
}

// Remove reports whether there was such an object.
func (s *Shelf) Remove(key Key) bool {
	spelt, possible := s.spelling(key)
	if !possible || !s.records.remove(spelt) {
		return false
	}
	s.weed()
	return true
}

// Has is Get without the cost of an object.
func (s *Shelf) Has(key Key) bool { return s.recordAt(key) != "" }

// Get returns an object, or nil.
func (s *Shelf) Get(key Key) any {
	record := s.recordAt(key)
	if record == "" {
		return nil
	}
	f := &Fold{words: &s.words, reading: true}
	f.open(record)
	return s.shapes.list[f.readNumber()].Fold(f)
}

// Keys yields the keys in no particular order. The shelf must not change meanwhile.
func (s *Shelf) Keys() iter.Seq[Key] {
	return func(yield func(Key) bool) {
		s.each(Part{}, nil, func(key Key, _ *Fold) bool { return yield(key) })
	}
}

// All is Keys with each key's object.
func (s *Shelf) All() iter.Seq2[Key, any] { return s.some(Part{}, nil) }

// some is All for one part of the namespaces, and for the shapes that suit unless that is nil.
func (s *Shelf) some(part Part, suits func(any) bool) iter.Seq2[Key, any] {
	return func(yield func(Key, any) bool) {
		s.each(part, suits, func(key Key, f *Fold) bool { return yield(key, s.shapes.list[f.readNumber()].Fold(f)) })
	}
}

func (s *Shelf) each(part Part, suits func(any) bool, visit func(Key, *Fold) bool) {
	if s == nil {
		return
	}
	var suitable []bool
	if suits != nil {
		for _, shape := range s.shapes.list {
			suitable = append(suitable, suits(shape))
		}
		if !slices.Contains(suitable, true) {
			return
		}
	}
	f := &Fold{words: &s.words, reading: true}
	for rest := range s.records.runs() {
		for rest != "" {
			var record, key string
			record, key, rest = cutRecord(rest)
			if namespace, _ := cutNumber(key); part.has(s.words.list[namespace]) && (suits == nil || suitable[shapeOf(record)]) && !visit(f.open(record), f) {
				return
			}
		}
	}
}

// spell starts a record with its key.
func (s *Shelf) spell(namespace uint64, key Key) *Fold {
	f := &Fold{words: &s.words, record: make([]byte, 0, 96), texts: append(make([]string, 0, 8), key.Namespace)}
	f.writeNumber(namespace)
	f.writeText(key.Name)
	return f
}

// open starts to read a record, up to its shape.
func (f *Fold) open(record string) (key Key) {
	f.rest = record
	f.readNumber()
	f.readNumber()
	f.Word(&key.Namespace)
	f.texts = append(f.texts[:0], key.Namespace)
	f.Text(&key.Name)
	return key
}

// spelling returns a key as its record has it, unless the shelf cannot have one.
func (s *Shelf) spelling(key Key) (spelt string, possible bool) {
	if s.Len() == 0 {
		return "", false
	}
	namespace, known := s.words.numbers[key.Namespace]
	if !known {
		return "", false
	}
	return string(s.spell(uint64(namespace), key).record), true
}

func (s *Shelf) recordAt(key Key) string {
	if spelt, possible := s.spelling(key); possible {
		return s.records.get(spelt)
	}
	return ""
}

// weed drops the words and shapes that have fallen out of use, once they could be half of all.
func (s *Shelf) weed() {
	entries := func() int { return len(s.words.list) + len(s.shapes.list) }
	if entries() > 2*s.tidy+spareEntries {
		fresh := NewShelf()
		for key, object := range s.All() {
			fresh.Put(key, object.(Foldable))
		}
		*s = *fresh
		s.tidy = entries()
	}
}

func shapeOf(record string) uint64 {
	shape, _ := cutNumber(valueOf(record))
	return shape
}
