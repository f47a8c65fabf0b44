package live

import (
	"log/slog"
	"reflect"
	"slices"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// item carries a trimmed object through the reflector, which never sees a whole one.
type item struct {
	key     view.Key
	version string
	// kept is nil for an object that diagnosis never reads.
	kept any
	// problem is set when kept is view.Unreadable.
	problem error
	// forGuests has the same object as each of its target's guests keeps it.
	forGuests []item
}

func (t target) trim(object runtime.Object) *item {
	it := &item{forGuests: make([]item, len(t.guests))}
	accessor, err := meta.Accessor(object)
	if err == nil {
		it.key = view.Key{Namespace: kube.Intern(accessor.GetNamespace()), Name: accessor.GetName()}
		it.version = accessor.GetResourceVersion()
	}
	it.keep(t.Selection, object)
	for i, guest := range t.guests {
		if it.forGuests[i].key = it.key; guest.Resource.MetadataOnly && err == nil {
			it.forGuests[i].keep(guest, meta.AsPartialObjectMetadata(accessor))
		} else {
			it.forGuests[i].keep(guest, object)
		}
	}
	return it
}

func (it *item) keep(selection view.Selection, object runtime.Object) {
	if it.kept, it.problem = selection.Resource.Trim(object); it.problem != nil {
		it.kept = view.Unreadable{}
	} else if !selection.Filter.Keeps(it.kept) {
		it.kept = nil
	}
}

// isKept reports whether any feed keeps something of the object.
func (it *item) isKept() bool {
	return it.kept != nil || slices.ContainsFunc(it.forGuests, func(theirs item) bool { return theirs.kept != nil })
}

// markDeleted leaves nothing to keep.
func (it *item) markDeleted() {
	it.kept = nil
	for i := range it.forGuests {
		it.forGuests[i].kept = nil
	}
}

func (it *item) GetObjectKind() schema.ObjectKind { return schema.EmptyObjectKind }

// DeepCopyObject has nothing to copy, since items are never modified.
func (it *item) DeepCopyObject() runtime.Object { return it }

func (it *item) GetObjectMeta() metav1.Object {
	return &metav1.ObjectMeta{Namespace: it.key.Namespace, Name: it.key.Name, ResourceVersion: it.version}
}

// objects is a view.Store's contents, as items change them.
type objects struct {
	view.Store
	logger *slog.Logger
}

// newObjects returns an empty store. Folding takes time to save memory, which suits a watch and not a single answer.
func newObjects(selection view.Selection, folded *view.Shelf, logger *slog.Logger) objects {
	status := view.Status{Resource: selection.ResourceName()}
	return objects{view.Store{Status: status, Objects: map[view.Key]any{}, Folded: folded, Version: versions.Add(1)}, logger}
}

// put reports whether anything that diagnosis reads has changed. A node's heartbeat does not.
func (o *objects) put(it *item) bool {
	old := o.Objects[it.key]
	foldable, settled := view.Settled(it.kept)
	switch {
	case it.kept == nil:
		return o.remove(it.key)
	case settled && o.Folded != nil:
		if old != nil {
			o.remove(it.key)
		}
		return o.noteIf(o.Folded.Put(it.key, foldable))
	case reflect.DeepEqual(old, it.kept):
		return false
	}
	o.remove(it.key)
	if o.Objects[it.key] = it.kept; it.problem != nil {
		o.Unreadable++
		o.logger.Warn(view.MalformedMessage, "resource", o.Resource, "namespace", it.key.Namespace, "name", it.key.Name, "err", it.problem)
	}
	return o.noteIf(true)
}

func (o *objects) remove(key view.Key) bool {
	old, present := o.Objects[key]
	if isUnreadable(old) {
		o.Unreadable--
	}
	delete(o.Objects, key)
	return o.noteIf(present || o.Folded.Remove(key))
}

// versions numbers the changes of all stores, so that one which is dropped and made again repeats no version.
var versions atomic.Uint64

func (o *objects) noteIf(changed bool) bool {
	if changed {
		o.Version = versions.Add(1)
	}
	return changed
}

func isUnreadable(kept any) bool {
	_, unreadable := kept.(view.Unreadable)
	return unreadable
}
