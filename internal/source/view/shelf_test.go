package view

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// sample has a field for each way of folding, and some that are left to the shape.
type sample struct {
	Name, Other, Word string
	List              []string
	Hash              uint64
	At                time.Time
	Labels            map[string]string
	Size              *int
}

func (*sample) Settled() bool { return true }

func (s sample) Fold(f *Fold) any {
	f.Text(&s.Name)
	f.Text(&s.Other)
	f.Word(&s.Word)
	f.Texts(&s.List)
	f.Hash(&s.Hash)
	f.Time(&s.At)
	return &s
}

// drawText returns one of a few texts, among them near misses of each form that is kept short.
func drawText(r *rand.Rand) string {
	id := fmt.Sprintf("7a4c19e2-60db-4f35-8b27-d3e5f%07x", r.IntN(40))
	hash := fmt.Sprintf("%064x", r.IntN(40))
	texts := []string{
		"", "a", "\xff\x00é", id, "pvc-" + id, strings.ToUpper(id), id[1:], id + "0", strings.Replace(id, "-", "0", 1), strings.Replace(id, "7", "-", 1),
		hash, "csi-" + hash, hash[1:], "g" + hash[1:], strings.Repeat("long", 100) + id, fmt.Sprint("app-", r.IntN(400)),
	}
	return texts[r.IntN(len(texts))]
}

func drawSample(r *rand.Rand, key Key) *sample {
	s := &sample{Name: key.Name, Other: drawText(r), Word: fmt.Sprint(r.IntN(1 << r.IntN(14))), Hash: r.Uint64() >> r.IntN(65)}
	for range r.IntN(3) {
		s.List = append(s.List, drawText(r))
	}
	if r.IntN(4) > 0 {
		s.At = time.Unix(r.Int64N(1<<33)-1<<32, r.Int64N(2)*r.Int64N(1e9)).UTC()
		s.Labels, s.Size = map[string]string{"a": fmt.Sprint(r.IntN(3)), "b": fmt.Sprint(r.IntN(3))}, new(r.IntN(200))
	}
	return s
}

func TestAShelfIsAMap(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	shelf, want := NewShelf(), map[Key]any{}
	var kept *Shelf
	var wantKept map[Key]any
	for step := range 30000 {
		key := Key{[]string{"", "a", "app-1"}[r.IntN(3)], drawText(r)}
		old, had := want[key]
		if got := shelf.Get(key); !reflect.DeepEqual(got, old) {
			t.Fatalf("step %d, %q: got %+v, want %+v", step, key, got, old)
		}
		if r.IntN(4) == 0 {
			if delete(want, key); shelf.Remove(key) != had {
				t.Fatalf("step %d: removing %q did not report %t", step, key, had)
			}
		} else {
			s := drawSample(r, key)
			if want[key] = s; !shelf.Put(key, s) || shelf.Put(key, s) {
				t.Fatalf("step %d: want the first of two puts of %+v to be a change, and only that", step, s)
			}
		}
		if step == 1000 {
			kept, wantKept, shelf = shelf, maps.Clone(want), shelf.Clone()
		}
	}
	for s, want := range map[*Shelf]map[Key]any{shelf: want, kept: wantKept} {
		if got := maps.Collect(s.All()); !reflect.DeepEqual(got, want) || s.Len() != len(want) {
			t.Errorf("%d objects, want %d: %s", s.Len(), len(want), cmp.Diff(want, got))
		}
	}
}

func TestAShelfForgetsWhatHasLeftIt(t *testing.T) {
	shelf := NewShelf()
	for i := range 10 * spareEntries {
		key := Key{fmt.Sprint("ci-", i), "data"}
		shelf.Put(key, &sample{Size: &i})
		shelf.Remove(key)
	}
	if entries := len(shelf.words.list) + len(shelf.shapes.list); entries > spareEntries {
		t.Errorf("an empty shelf keeps %d words and shapes", entries)
	}
}

func TestAlikeObjectsShareAShape(t *testing.T) {
	shelf := NewShelf()
	for i := range 100 {
		name := fmt.Sprintf("pvc-7a4c19e2-60db-4f35-8b27-d3e5f%07x", i)
		shelf.Put(Key{Name: name}, &sample{Name: name, Other: name[4:], Labels: map[string]string{"a": "1", "b": "2"}, Size: new(5)})
	}
	if shapes, bytes := len(shelf.shapes.list), len(strings.Join(slices.Collect(shelf.records.runs()), "")); shapes != 1 || bytes > 100*40 {
		t.Errorf("%d shapes and %d bytes", shapes, bytes)
	}
}

func TestPartsHaveEachObjectOnceAndSplitNoNamespace(t *testing.T) {
	store := &Store{Objects: map[Key]any{}, Folded: NewShelf()}
	for i := range 3 * objectsPerPart {
		if key := (Key{fmt.Sprint("team-", i%97), fmt.Sprint(i)}); i%2 == 0 {
			store.Objects[key] = &sample{}
		} else {
			store.Folded.Put(key, &sample{})
		}
	}
	all := Table[sample]{table{store: store}}
	seen, partOf := map[Key]int{}, map[string]int{}
	for nth, part := range PartsFor(all.Len()) {
		for key := range all.Within(part).Keyed() {
			if earlier, had := partOf[key.Namespace]; had && earlier != nth {
				t.Fatalf("%s is in two parts", key.Namespace)
			}
			seen[key], partOf[key.Namespace] = seen[key]+1, nth
		}
	}
	if parts := len(PartsFor(all.Len())); len(seen) != all.Len() || slices.Max(slices.Collect(maps.Values(seen))) != 1 || parts != 3 {
		t.Errorf("%d parts have %d of %d objects, or have one twice", parts, len(seen), all.Len())
	}
}

func TestAnUnfolderAddsEachNamespaceOnceAndInTime(t *testing.T) {
	var u Unfolder
	added := make([]int, 2*fewNamespaces)
	for _, wanted := range slices.Concat([]int{0, 0}, rand.New(rand.NewPCG(1, 2)).Perm(len(added))) {
		u.Need(fmt.Sprint(wanted), func(part Part) {
			for i := range added {
				if part.has(fmt.Sprint(i)) {
					added[i]++
				}
			}
		})
		if added[wanted] != 1 || slices.Max(added) != 1 {
			t.Fatalf("after asking for %d, the namespaces were added %v times", wanted, added)
		}
	}
}

func TestWhoseAsksOnceForEachShape(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	store, want := &Store{Objects: map[Key]any{}, Folded: NewShelf()}, map[Key]*sample{}
	suits := func(s *sample) bool { return s.Labels["a"] == "1" }
	for i := range 3000 {
		key := Key{"app", fmt.Sprint(i)}
		s := drawSample(r, key)
		if s.Size = nil; suits(s) {
			want[key] = s
		}
		if i%100 == 0 {
			store.Objects[key] = s
		} else {
			store.Folded.Put(key, s)
		}
	}
	asked := 0
	got := maps.Collect(Table[sample]{table{store: store}}.Whose(func(s *sample) bool { asked++; return suits(s) }).Keyed())
	if diff := cmp.Diff(want, got); diff != "" || asked != len(store.Objects)+len(store.Folded.shapes.list) || asked > 100 {
		t.Errorf("asked %d times, and got (-want +got):\n%s", asked, diff)
	}
}
