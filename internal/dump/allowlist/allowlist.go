// Package allowlist says which fields of an object may go into a dump. What is
// not named here, or read by a custom kind's own trim, is left out.
//
// To add a field, name it in the kind's list. The tests fail for a field that a
// trim reads and the list lacks.
package allowlist

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// list is the allowed fields of one object. Where the data has an array, the list stands for each of its elements.
type list map[string]field

// field has either a rule or fields of its own.
type field struct {
	rule   rule
	fields list
}

// rule returns what is written of a value, or nil for nothing. It does not change the value.
type rule func(f *Filter, value any) any

// allow lists paths such as "spec.nodeName status.phase".
func allow(how rule, paths string) list {
	all := list{}
	for path := range strings.FieldsSeq(paths) {
		parent, name := "", path
		if i := strings.LastIndexByte(path, '.'); i >= 0 {
			parent, name = path[:i], path[i+1:]
		}
		one := list{name: {rule: how}}
		if parent != "" {
			one = under(parent, one)
		}
		all = union(all, one)
	}
	return all
}

// under puts lists below each of some paths.
func under(paths string, lists ...list) list {
	all := list{}
	for path := range strings.FieldsSeq(paths) {
		inner := union(lists...)
		for _, name := range slices.Backward(strings.Split(path, ".")) {
			inner = list{name: {fields: inner}}
		}
		all = union(all, inner)
	}
	return all
}

// annotations lists keys, which have dots of their own.
func annotations(how rule, keys ...string) list {
	all := list{}
	for _, key := range keys {
		all[key] = field{rule: how}
	}
	return under("metadata.annotations", all)
}

// union lets a later rule replace an earlier one. It shares what only one list has, since serve holds them all too.
func union(lists ...list) list {
	all := list{}
	for _, l := range lists {
		for name, f := range l {
			if f.rule == nil && all[name].fields != nil {
				f.fields = union(all[name].fields, f.fields)
			}
			all[name] = f
		}
	}
	return all
}

// Filter cuts the objects of one dump down to the allowlist. It is not safe for concurrent use.
type Filter struct {
	aliases map[string]string
}

// NewFilter returns a filter that has hidden nothing yet.
func NewFilter() *Filter { return &Filter{aliases: map[string]string{}} }

// alias hides a text that is only ever compared with others. A hash would let a password be guessed.
func (f *Filter) alias(text string) string {
	if f.aliases[text] == "" {
		f.aliases[text] = fmt.Sprintf("<hidden-%d>", len(f.aliases)+1)
	}
	return f.aliases[text]
}

// Apply returns what may be written of an object, or nil if none of it is. readers are the resources that read its kind.
func (f *Filter) Apply(object *unstructured.Unstructured, readers []*view.Resource) map[string]any {
	kind := object.GroupVersionKind().GroupKind()
	if view.IsSecret(kind) || IsPicked(kind) && !isRead(object, readers) {
		return nil
	}
	allowed := listOf(kind)
	if !isBuiltIn(kind) {
		return f.withWhatIsRead(object.Object, allowed, readers)
	}
	kept := f.object(object.Object, allowed)
	if kind == kube.Pods.GroupKind {
		nameDriver(object, kept)
	}
	markTemplates(kept)
	return kept
}

func isBuiltIn(kind schema.GroupKind) bool {
	_, listed := builtIn[kind.String()]
	return listed || !strings.Contains(kind.Group, ".")
}

var byKind = func() map[string]list {
	all := maps.Clone(builtIn)
	maps.Copy(all, custom)
	for kind, own := range all {
		all[kind] = union(anyKind, own)
	}
	return all
}()

func listOf(kind schema.GroupKind) list {
	if own, listed := byKind[kind.String()]; listed {
		return own
	}
	return anyKind
}

// IsPicked reports whether only some objects of a kind are written: those that a diagnosis reads.
func IsPicked(kind schema.GroupKind) bool { return slices.Contains(picked, kind.String()) }

func isRead(object *unstructured.Unstructured, readers []*view.Resource) bool {
	return object.GetDeletionTimestamp() != nil || slices.ContainsFunc(readers, func(r *view.Resource) bool {
		if r.General {
			return false
		}
		kept, err := r.Trim(object)
		return kept != nil || err != nil
	})
}

func (f *Filter) object(from map[string]any, allowed list) map[string]any {
	kept := map[string]any{}
	// In order, so that the same objects get the same aliases.
	for _, name := range slices.Sorted(maps.Keys(from)) {
		if how, listed := allowed[name]; listed {
			if value := f.value(from[name], how); value != nil {
				kept[name] = value
			}
		}
	}
	if left, _ := kept["annotations"].(map[string]any); left != nil && len(left) == 0 {
		delete(kept, "annotations")
	}
	return kept
}

func (f *Filter) value(value any, how field) any {
	if how.rule != nil {
		return how.rule(f, value)
	}
	switch value := value.(type) {
	case map[string]any:
		return f.object(value, how.fields)
	case []any:
		return each(value, func(element any) any { return f.value(element, how) })
	}
	return blank(f, value)
}

func each(elements []any, change func(any) any) []any {
	changed := make([]any, len(elements))
	for i, element := range elements {
		changed[i] = change(element)
	}
	return changed
}
