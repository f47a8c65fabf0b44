package exports

import "slices"

// pair gives each declared entry the table's for the same client, by spelling before meaning.
func (c *comparison) pair() {
	index := map[pathKey][]*entry{}
	for _, e := range c.served {
		for _, key := range e.meanings() {
			index[key] = append(index[key], e)
		}
	}
	// Entries that exportfs reads choose first.
	for _, read := range []bool{true, false} {
		for _, e := range c.declared {
			if read == (e.lostTo == nil && e.Refusal == "") {
				e.choose(index)
			}
		}
	}
	// The table can have one client twice, in two spellings. With the same options, that is no further export.
	for _, e := range c.declared {
		for _, key := range e.meanings() {
			for _, served := range index[key] {
				if served.match == nil && len(e.Options.Differences(served.Options)) == 0 {
					served.match = e
				}
			}
			delete(index, key)
		}
	}
}

// maxSpellings bounds how many of the table's entries for one client and path are looked at.
const maxSpellings = 8

// choose prefers an entry with the same options. A repeat that has one of its own was not ignored.
func (e *entry) choose(index map[pathKey][]*entry) {
	var candidates []*entry
	for _, key := range e.meanings() {
		candidates = append(candidates, index[key][:min(len(index[key]), maxSpellings)]...)
	}
	switch i := slices.IndexFunc(candidates, func(served *entry) bool {
		return (e.first == nil || served.match == nil) && len(e.Options.Differences(served.Options)) == 0
	}); {
	case i >= 0:
		e.match, e.first = candidates[i], nil
	case e.first == nil && len(candidates) > 0:
		e.match = candidates[0]
	default:
		return
	}
	e.match.match = e
}

func (e *entry) meanings() (keys []pathKey) {
	for _, key := range append(slices.Clip(e.who.keys), e.who.network) {
		if key != "" {
			keys = append(keys, pathKey{e.dir.Path, key})
		}
	}
	return keys
}

// maxGuesses bounds the hosts of one path that are tried against each other. With more, none is judged.
const maxGuesses = 200

// pairThroughDNS deals with the hosts that are left over on both sides of one path.
func (c *comparison) pairThroughDNS() {
	filesNeedDNS := slices.ContainsFunc(c.declared, func(e *entry) bool { return e.who.unresolved })
	leftOver := func(entries []*entry) map[string][]*entry {
		byPath := map[string][]*entry{}
		for _, e := range entries {
			if e.match == nil && e.first == nil && e.who.host {
				byPath[e.dir.Path] = append(byPath[e.dir.Path], e)
			}
		}
		return byPath
	}
	servedAt := leftOver(c.served)
	for path, declared := range leftOver(c.declared) {
		served := servedAt[path]
		if len(served) > 0 && max(len(declared), len(served)) > maxGuesses {
			for _, e := range slices.Concat(declared, served) {
				e.unsure = true
			}
			continue
		}
		for _, e := range declared {
			var likely *entry
			agrees := false
			for _, other := range served {
				if !e.who.mayBe(other.who, filesNeedDNS) {
					continue
				}
				e.unsure, other.unsure = true, true
				agrees = agrees || len(e.Options.Differences(other.Options)) == 0
				if e.who.shortFor(other.who) {
					likely = other
				}
			}
			// Whoever the name stands for, no host has the options that it should.
			if !agrees && likely != nil {
				e.match, e.unsure = likely, false
			}
		}
	}
}
