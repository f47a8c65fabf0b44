package snapshot

import (
	"errors"
	"hash/maphash"
	"maps"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// contents is the trimmed objects of one file, or of several together.
type contents struct {
	resources []*view.Resource
	// asked is the name of an object that is wanted whatever its state.
	asked string
	kinds map[kindKey]*kindContents
	clock clock
	// namespaceFolders lists the namespaces that have core objects in a folder of their own, as in a must-gather.
	namespaceFolders map[string]bool
	// extents has what the files themselves say of how far each kind was read.
	extents extents
	// served has the kinds of the cluster that one of our own dumps is of.
	served []Listing
	// recorded is set while such a dump is being read.
	recorded bool
}

type kindKey struct {
	resource *view.Resource
	kind     schema.GroupKind
}

type kindContents struct {
	objects map[view.Key]record
	// dropped has the versions of the objects that were not kept, so that an older copy
	// does not stand in for one. They are most of a dump, so it goes by a hash of the key.
	dropped     map[uint64]uint64
	clusterWide bool
	// unrecorded is set if some objects are not from one of our own dumps.
	unrecorded bool
	// namespaces is what coverage is guessed from, recorded before any filtering. The
	// value is false for a namespace that was seen only inside its own folder.
	namespaces map[string]bool
}

type record struct {
	kept    any
	version uint64
	// problem is why a malformed object could not be read.
	problem error
}

func (c *contents) empty() *contents {
	return &contents{
		resources: c.resources, asked: c.asked, kinds: map[kindKey]*kindContents{},
		clock: clock{now: c.clock.now}, namespaceFolders: map[string]bool{}, extents: extents{},
	}
}

func (c *contents) kind(key kindKey) *kindContents {
	if c.kinds[key] == nil {
		c.kinds[key] = &kindContents{objects: map[view.Key]record{}, dropped: map[uint64]uint64{}, namespaces: map[string]bool{}}
	}
	return c.kinds[key]
}

// Readers returns those of some resources that read a kind. Which kinds of a family
// matter is known only once everything is read, so a family takes every
// custom kind that nothing else does.
func Readers(resources []*view.Resource, kind schema.GroupKind) []*view.Resource {
	var exact, family, general []*view.Resource
	for _, resource := range resources {
		switch {
		case resource.PartOf != nil:
		case resource.General:
			general = []*view.Resource{resource}
		case resource.Group == kind.Group && resource.Kind == kind.Kind && !slices.Contains(exact, resource):
			exact = append(exact, resource)
		case resource.Kind == view.AnyKind && strings.Contains(kind.Group, ".") && !strings.HasSuffix(kind.Group, ".k8s.io"):
			family = append(family, resource)
		}
	}
	switch {
	case view.IsSecret(kind):
		return nil
	case len(exact) == 0:
		return append(family, general...)
	}
	return append(exact, general...)
}

// bulkyKinds make up most of a dump. A general family keeps only those of them that are deleting or asked about.
var bulkyKinds = []string{"Pod", "Event", "PersistentVolumeClaim", "PersistentVolume", "VolumeAttachment", "CSIStorageCapacity", "Endpoints", "EndpointSlice", "Lease"}

// isBulk spares our own dumps, which have to give what a cluster would.
func (c *contents) isBulk(object *unstructured.Unstructured) bool {
	return !c.recorded && object.GetName() != c.asked && object.GetDeletionTimestamp() == nil && slices.Contains(bulkyKinds, object.GetKind())
}

// add keeps what diagnosis reads of an object. folders are the names of the folders above its file.
func (c *contents) add(object *unstructured.Unstructured, folders []string) error {
	if err := c.clock.read(object); err != nil {
		return err
	}
	asCoreEvent(object)
	key := view.Key{Namespace: object.GetNamespace(), Name: object.GetName()}
	inOwnFolder := key.Namespace != "" && slices.Contains(folders, key.Namespace)
	// A must-gather takes leases and OLM's objects from every namespace, and core kinds only from those that it inspects.
	if inOwnFolder && object.GroupVersionKind().Group == "" {
		c.namespaceFolders[key.Namespace] = true
	}
	groupKind := object.GroupVersionKind().GroupKind()
	version, _ := strconv.ParseUint(object.GetResourceVersion(), 10, 64) // A manifest has none.
	shared := &view.Shared{Unstructured: object}
	for _, resource := range Readers(c.resources, groupKind) {
		if !resource.Namespaced {
			key.Namespace = ""
			object.SetNamespace("")
		}
		kind := c.kind(kindKey{resource, groupKind})
		kind.clusterWide, kind.unrecorded = kind.clusterWide || key.Namespace == "", kind.unrecorded || !c.recorded
		kind.namespaces[key.Namespace] = kind.namespaces[key.Namespace] || !inOwnFolder

		read := record{version: version}
		switch {
		case resource.General && (key.Name == "" || c.isBulk(object)):
		case key.Name == "":
			read.problem = errors.New("it has no name")
		default:
			read.kept, read.problem = resource.Trim(shared)
		}
		if read.kept != nil || read.problem != nil {
			kind.put(key, read)
		} else {
			kind.drop(hashOf(key), version)
		}
	}
	return nil
}

var keySeed = maphash.MakeSeed()

func hashOf(key view.Key) uint64 { return maphash.Comparable(keySeed, key) }

// put keeps the newer of two copies of an object.
func (k *kindContents) put(key view.Key, read record) {
	old, seen := k.objects[key]
	if !seen || read.version > old.version || read.version == old.version && old.problem != nil {
		k.objects[key] = read
	}
}

func (k *kindContents) drop(hash, version uint64) {
	if version > k.dropped[hash] {
		k.dropped[hash] = version
	}
}

// forgetGuesses is for files that say themselves how far they reach, or that reach nowhere.
func (c *contents) forgetGuesses() {
	clear(c.namespaceFolders)
	for _, kind := range c.kinds {
		clear(kind.namespaces)
	}
}

// merge takes over another's contents, which must not be used again.
func (c *contents) merge(file *contents) {
	if file.clock.newest.After(c.clock.newest) {
		c.clock.newest = file.clock.newest
	}
	maps.Copy(c.namespaceFolders, file.namespaceFolders)
	c.extents.merge(file.extents)
	c.served = append(c.served, file.served...)
	for key, from := range file.kinds {
		into := c.kinds[key]
		if into == nil {
			c.kinds[key] = from
			continue
		}
		into.clusterWide, into.unrecorded = into.clusterWide || from.clusterWide, into.unrecorded || from.unrecorded
		for namespace, outsideOwnFolder := range from.namespaces {
			into.namespaces[namespace] = into.namespaces[namespace] || outsideOwnFolder
		}
		for name, read := range from.objects {
			into.put(name, read)
		}
		for hash, version := range from.dropped {
			into.drop(hash, version)
		}
	}
}

// asCoreEvent respells an events.k8s.io Event, which is the same object under other field names.
func asCoreEvent(object *unstructured.Unstructured) {
	if object.GroupVersionKind().GroupKind() != (schema.GroupKind{Group: "events.k8s.io", Kind: "Event"}) {
		return
	}
	object.SetAPIVersion("v1")
	for newer, core := range map[string]string{
		"regarding": "involvedObject", "note": "message", "reportingController": "reportingComponent",
		"deprecatedSource": "source", "deprecatedFirstTimestamp": "firstTimestamp", "deprecatedLastTimestamp": "lastTimestamp",
	} {
		object.Object[core] = object.Object[newer]
	}
}
