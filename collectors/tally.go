package collectors

// tally has a value for each key. A storm's findings come in long runs
// of one key, and to compare with the last is cheaper than to hash.
type tally[K comparable, V any] struct {
	all     map[K]*V
	lastKey K
	last    *V
}

// of returns a key's value, which starts as zero.
func (t *tally[K, V]) of(key K) *V {
	if t.last != nil && key == t.lastKey {
		return t.last
	}
	if t.all == nil {
		t.all = map[K]*V{}
	}
	if t.lastKey, t.last = key, t.all[key]; t.last == nil {
		t.last = new(V)
		t.all[key] = t.last
	}
	return t.last
}
