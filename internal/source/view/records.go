package view

import (
	"encoding/binary"
	"hash/maphash"
	"iter"
	"slices"
	"strings"
)

const (
	// recordsPerBucket weighs the scan of a bucket against the bytes that each bucket costs.
	recordsPerBucket = 24
	// bucketsPerSlab makes a slab large enough for pages of its own. Small strings that
	// last would each keep a page that is otherwise garbage, which doubles their memory.
	bucketsPerSlab = 64
	// maxStrayBytes is how much of a slab's records may be outside it, before it is made anew.
	maxStrayBytes = 4 << 10
)

// records is a hash table of strings. A record is its length, the key's length, the key and
// a value. Being strings they never change, so an object that is read can point into one.
type records struct {
	buckets []bucket
	// strayBytes has an entry for each slab.
	strayBytes []int
	count      int
}

// bucket is two runs of records: one that is cut from a slab, unless it has lost a record, and those that came since.
type bucket struct{ packed, added string }

func newRecords(buckets int) records {
	return records{buckets: make([]bucket, buckets), strayBytes: make([]int, (buckets+bucketsPerSlab-1)/bucketsPerSlab)}
}

func (r *records) clone() records {
	return records{slices.Clone(r.buckets), slices.Clone(r.strayBytes), r.count}
}

func recordOf(key, value string) string { return counted(counted(key) + value) }

func (r *records) placeOf(key string) int {
	return int(maphash.String(seed, key) % uint64(len(r.buckets)))
}

// get returns the empty string if there is no such record.
func (r *records) get(key string) string {
	b := r.buckets[r.placeOf(key)]
	_, record, _ := find(b.packed, key)
	if record == "" {
		_, record, _ = find(b.added, key)
	}
	return record
}

// add is for a key that has no record.
func (r *records) add(key, record string) {
	at := r.placeOf(key)
	r.buckets[at].added += record
	r.strayed(at, len(record))
	if r.count++; r.count > recordsPerBucket*len(r.buckets) {
		r.spread()
	}
}

// remove reports whether there was such a record.
func (r *records) remove(key string) bool {
	at := r.placeOf(key)
	for _, run := range []*string{&r.buckets[at].packed, &r.buckets[at].added} {
		if before, record, after := find(*run, key); record != "" {
			*run = before + after
			r.strayed(at, len(before)+len(record)+len(after))
			r.count--
			return true
		}
	}
	return false
}

// runs yields every record, in runs that cutRecord takes apart.
func (r *records) runs() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, b := range r.buckets {
			if !yield(b.packed) || !yield(b.added) {
				return
			}
		}
	}
}

func (r *records) strayed(place, bytes int) {
	slab := place / bucketsPerSlab
	if r.strayBytes[slab] += bytes; r.strayBytes[slab] > maxStrayBytes {
		r.pack(slab)
	}
}

func (r *records) bucketsOf(slab int) []bucket {
	return r.buckets[slab*bucketsPerSlab : min((slab+1)*bucketsPerSlab, len(r.buckets))]
}

func (r *records) pack(slab int) {
	buckets, size := r.bucketsOf(slab), 0
	for _, b := range buckets {
		size += len(b.packed) + len(b.added)
	}
	var all strings.Builder
	all.Grow(size)
	for i, b := range buckets {
		start := all.Len()
		all.WriteString(b.packed)
		all.WriteString(b.added)
		buckets[i] = bucket{packed: all.String()[start:]}
	}
	r.strayBytes[slab] = 0
}

// spread doubles the buckets, a slab at a time, so that the old ones can go meanwhile.
func (r *records) spread() {
	old := *r
	*r = newRecords(2 * len(old.buckets))
	r.count = old.count
	for slab := range old.strayBytes {
		for _, b := range old.bucketsOf(slab) {
			for rest := b.packed + b.added; rest != ""; {
				var record, key string
				record, key, rest = cutRecord(rest)
				r.buckets[r.placeOf(key)].added += record
			}
		}
		clear(old.bucketsOf(slab))
		r.pack(slab)
		r.pack(slab + len(old.buckets)/bucketsPerSlab)
	}
}

func counted(s string) string { return string(binary.AppendUvarint(nil, uint64(len(s)))) + s }

func cutRecord(run string) (record, key, rest string) {
	length, body := cutNumber(run)
	keyLength, key := cutNumber(body)
	rest = body[length:]
	return run[:len(run)-len(rest)], key[:keyLength], rest
}

func valueOf(record string) string {
	_, body := cutNumber(record)
	keyLength, key := cutNumber(body)
	return key[keyLength:]
}

// find splits a run around the record with that key. The record is empty if there is none.
func find(run, wanted string) (before, record, after string) {
	for rest := run; rest != ""; {
		var key string
		if record, key, rest = cutRecord(rest); key == wanted {
			return run[:len(run)-len(rest)-len(record)], record, rest
		}
	}
	return run, "", ""
}
