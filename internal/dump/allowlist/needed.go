package allowlist

import (
	"maps"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// No list could name the fields of every provider's kinds, whose references and
// errors are found by their shape. So the trims themselves are asked: a field that
// is not listed stays only if they come out differently without it.

// slot is a place in an object that is not on its list.
type slot struct {
	value any
	// set takes nil to empty the place.
	set func(any)
}

func slotIn(fields map[string]any, name string) slot {
	return slot{fields[name], func(value any) {
		if fields[name] = value; value == nil {
			delete(fields, name)
		}
	}}
}

func (f *Filter) withWhatIsRead(object map[string]any, allowed list, readers []*view.Resource) map[string]any {
	kept, unlisted := f.overlay(object, allowed)
	t := &trial{object: kept, readers: readers}
	t.want = t.trims()
	t.empty(unlisted)
	for _, s := range t.texts {
		s.set(finding.Redact(s.value.(string)))
	}
	return kept
}

// overlay copies an object, with the rules applied to its listed fields.
func (f *Filter) overlay(from map[string]any, allowed list) (copied map[string]any, unlisted []slot) {
	copied = make(map[string]any, len(from))
	for _, name := range slices.Sorted(maps.Keys(from)) {
		how, listed := allowed[name]
		if !listed {
			copied[name] = runtime.DeepCopyJSONValue(from[name])
			unlisted = append(unlisted, slotIn(copied, name))
			continue
		}
		var descend func(value any) any
		descend = func(value any) any {
			if fields, isMap := value.(map[string]any); isMap && how.rule == nil {
				inner, more := f.overlay(fields, how.fields)
				unlisted = append(unlisted, more...)
				return inner
			}
			if elements, isArray := value.([]any); isArray && how.rule == nil {
				return each(elements, descend)
			}
			return f.value(value, how)
		}
		if value := descend(from[name]); value != nil {
			copied[name] = value
		}
	}
	return copied, unlisted
}

// trial takes things out of an object for as long as its trims stay the same.
type trial struct {
	object  map[string]any
	readers []*view.Resource
	want    []any
	// texts are the strings that had to stay.
	texts []slot
}

func (t *trial) trims() (all []any) {
	for _, resource := range t.readers {
		kept, err := resource.Trim(&unstructured.Unstructured{Object: t.object})
		all = append(all, kept, err == nil)
	}
	return all
}

// try leaves some places changed if no trim notices.
func (t *trial) try(slots []slot, value any) bool {
	for _, s := range slots {
		s.set(value)
	}
	if reflect.DeepEqual(t.trims(), t.want) {
		return true
	}
	for _, s := range slots {
		s.set(s.value)
	}
	return false
}

// empty goes by halves, since nearly nothing is read.
func (t *trial) empty(slots []slot) {
	switch {
	case len(slots) == 0 || t.try(slots, nil):
	case len(slots) > 1:
		t.empty(slots[:len(slots)/2])
		t.empty(slots[len(slots)/2:])
	case !t.try(slots, blank(nil, slots[0].value)):
		t.enter(slots[0])
	}
}

func (t *trial) enter(s slot) {
	var inner []slot
	switch value := s.value.(type) {
	case string:
		t.texts = append(t.texts, s)
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			inner = append(inner, slotIn(value, name))
		}
	case []any:
		for i := range value {
			inner = append(inner, slot{value[i], func(element any) { value[i] = element }})
		}
	}
	t.empty(inner)
}
