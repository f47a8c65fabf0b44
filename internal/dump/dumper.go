package dump

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/dump/allowlist"
	"github.com/kubestall/kube-stall-exporter/internal/source/snapshot"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// dumper is a source that dumps each kind when it is first asked for, and answers from the dump.
type dumper struct {
	*snapshot.Snapshot
	cluster   Cluster
	namespace string
	resources []*view.Resource
	writer    *snapshot.Writer
	filter    *allowlist.Filter
	done      map[schema.GroupKind]bool
	err       error
}

// Read implements engine.Source.
func (d *dumper) Read(use func(view.Provider)) { use(d) }

// Store implements view.Provider.
func (d *dumper) Store(selection view.Selection) *view.Store {
	d.take(selection.GroupKind, false)
	return d.Snapshot.Store(selection)
}

func (d *dumper) take(kind schema.GroupKind, extra bool) {
	l, isServed := d.writer.Served(kind)
	if !isServed {
		// Its group may not have answered, which only the attempt shows.
		l = snapshot.Listing{Group: kind.Group, Kind: kind.Kind, Resource: view.PluralOf(kind)}
	}
	if kind = l.GroupKind(); d.done[kind] || d.err != nil || view.IsSecret(kind) {
		return
	}
	d.done[kind], l.Extra = true, extra
	objects := d.list(&l)
	if lost := d.cluster.Lost(); lost != nil {
		d.err = fmt.Errorf("the cluster stopped answering: %w", lost)
		return
	}
	d.err = d.writer.Add(l, objects)
}

// list fills in the outcome. It holds a whole kind, since half a list would make the other half look missing.
func (d *dumper) list(l *snapshot.Listing) (objects [][]byte) {
	selection := d.selectionOf(l)
	whole := selection
	if l.Namespaced {
		selection.Namespace = d.namespace
	}
	store := d.cluster.List(selection)
	switch l.Problem = store.Problem; {
	case store.State == view.Absent:
		l.Outcome = snapshot.NotInstalled
	case store.State == view.Forbidden:
		l.Outcome = snapshot.Forbidden
	case store.State != view.Synced:
		l.Outcome = snapshot.Failed
	case store.Unreadable > 0:
		l.Outcome, l.Problem = snapshot.Failed, "the server sent something other than objects of that kind"
	default:
		l.Outcome, l.Picked = snapshot.Empty, allowlist.IsPicked(l.GroupKind())
		for _, key := range slices.SortedFunc(maps.Keys(store.Objects), view.Key.Compare) {
			l.Outcome, objects = snapshot.Listed, append(objects, *store.Objects[key].(*[]byte))
		}
		if selection != whole {
			l.Problem = d.cluster.Refusal(whole)
		}
	}
	return objects
}

// selectionOf declares a kind anew, with the allowlist for its trim.
func (d *dumper) selectionOf(l *snapshot.Listing) view.Selection {
	readers := snapshot.Readers(d.resources, l.GroupKind())
	resource := view.Resource{Group: l.Group, Kind: l.Kind, Plural: l.Resource}
	declared := slices.DeleteFunc(slices.Clone(readers), func(r *view.Resource) bool { return r.Kind == view.AnyKind })
	if len(declared) > 0 {
		l.Resource, l.Namespaced = declared[0].Plural, declared[0].Namespaced
		resource.Plural, resource.Version = l.Resource, declared[0].Version
		resource.MetadataOnly = !slices.ContainsFunc(declared, func(r *view.Resource) bool { return !r.MetadataOnly })
	}
	keep := func(object *unstructured.Unstructured) *[]byte { return encode(d.filter.Apply(object, readers)) }
	if !resource.MetadataOnly {
		return view.Define(resource, keep).Selection
	}
	return view.Define(resource, func(wire *metav1.PartialObjectMetadata) *[]byte {
		content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(wire)
		if err != nil {
			panic(err) // API types always convert.
		}
		object := &unstructured.Unstructured{Object: content}
		object.SetGroupVersionKind(l.GroupKind().WithVersion(resource.Version))
		return keep(object)
	}).Selection
}

func encode(object map[string]any) *[]byte {
	if object == nil {
		return nil
	}
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(object); err != nil {
		panic(err) // It came as JSON.
	}
	return new(bytes.Clone(bytes.TrimSpace(line.Bytes())))
}
