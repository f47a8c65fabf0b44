package live

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// Several subjects need the same objects and keep different parts of them, as three do of
// every claim. One of those feeds is the host, which lists and watches. The others are its
// guests: they make no request, have its health, and trim each object that it decodes.

// asking is what decides which objects the API server sends.
type asking struct {
	kind                            schema.GroupKind
	namespace, name, fields, filter string
	label                           string
}

func askingOf(s view.Selection) asking {
	return asking{s.GroupKind, s.Namespace, s.Name, s.Fields, s.Resource.ServerFilter, s.Label}
}

// canHost reports whether a selection is watched in its API type, which has all that a guest could want.
func canHost(s view.Selection) bool {
	return s.Resource.Types != nil && !s.Resource.MetadataOnly && s.Name == "" && !s.OnDemand
}

// openNeeds opens the feeds that last from start to end. The caller holds the lock.
func (c *Cluster) openNeeds(needs []view.Selection) {
	hosts, guests := map[asking]view.Selection{}, map[view.Selection][]*feed{}
	for _, selection := range slices.Backward(needs) {
		if canHost(selection) {
			hosts[askingOf(selection)] = selection
		}
	}
	for _, selection := range needs {
		host, found := hosts[askingOf(selection)]
		suits := found && (selection.Resource.MetadataOnly || canHost(selection) && selection.Resource.Version == host.Resource.Version)
		if suits && selection != host && c.feeds[selection] == nil {
			c.feeds[selection] = c.newFeed(selection)
			guests[host] = append(guests[host], c.feeds[selection])
		}
	}
	for _, selection := range needs {
		c.open(selection, guests[selection]...)
	}
}

// party returns a feed and its guests.
func (f *feed) party() []*feed { return append([]*feed{f}, f.guests...) }

// serve stores an object in a feed and its guests, and reports whether any changed.
func (f *feed) serve(it *item) bool {
	changed := f.put(it)
	for i, guest := range f.guests {
		changed = guest.put(&it.forGuests[i]) || changed
	}
	return changed
}
