package live

import (
	"context"
	"hash/maphash"
	"slices"

	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// listing is a list that is under way. Its objects go straight into the feed, where each
// replaces an older copy or none, so a relist needs no second cache. The Cluster's lock guards it.
type listing struct {
	// seen has a hash of each key that is to stay.
	seen []uint64
	// first is set where the feed began empty, and so has nothing to lose.
	first bool
	// overtaken has the keys that a shared watch has told of meanwhile. Its word is the one that later events build on.
	overtaken map[view.Key]bool
}

var keySeed = maphash.MakeSeed()

// beginListing disowns any earlier listing, whose goroutine may have an object still to deliver.
func (r *reader) beginListing() *listing {
	l := &listing{}
	r.update(func(f *feed) bool {
		held := 0
		for _, member := range f.party() {
			held += member.Len()
		}
		f.listing, l.first, l.seen = l, held == 0, make([]uint64, 0, held+held/50)
		return false
	})
	return l
}

// take stores one object of a listing. An item with nothing kept removes it.
func (r *reader) take(l *listing, it *item) {
	r.update(func(f *feed) bool {
		if f.listing != l || l.overtaken[it.key] {
			return false
		}
		if it.isKept() && !l.first {
			l.seen = append(l.seen, maphash.Comparable(keySeed, it.key))
		}
		return f.serve(it) && f.listed
	})
}

// listPages lists into the feed, and returns the list's resource version.
func (r *reader) listPages(ctx context.Context, l *listing, cached string) (string, error) {
	ctx, cancel := r.request(ctx, listTimeout)
	defer cancel()
	return r.cluster.client.list(ctx, r.target, cached, func(it *item) { r.take(l, it) })
}

// endListing removes what the listing did not have.
func (f *feed) endListing() {
	l := f.listing
	if f.listing = nil; l.first {
		return
	}
	slices.Sort(l.seen)
	for _, member := range f.party() {
		var gone []view.Key
		for key := range member.Keys() {
			if _, seen := slices.BinarySearch(l.seen, maphash.Comparable(keySeed, key)); !seen && !l.overtaken[key] {
				gone = append(gone, key)
			}
		}
		for _, key := range gone {
			member.remove(key)
		}
	}
	// A streamed list's watch refers to it for as long as that lasts.
	*l = listing{}
}
