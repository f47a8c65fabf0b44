package exports

import (
	"cmp"
	"slices"

	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/nfsserver"
)

// entry is an export of the files or of the table, with what the comparison learns of it.
type entry struct {
	nfsserver.Export
	dir nfsserver.Directory
	who client
	// match is its counterpart on the other side.
	match *entry
	// first is the earlier entry that exportfs keeps in this one's place.
	first *entry
	// lostTo is the earlier entry at which exportfs stops reading the file.
	lostTo *entry
	// spaced marks the client before a stray space, unsure an entry that cannot be told, and drifted one with a finding.
	spaced, unsure, drifted bool
}

type pathKey struct{ path, client string }

type comparison struct {
	node             string
	declared, served []*entry
	// stopped is the finding that the server does not run, if it does not.
	stopped  *finding.Finding
	findings []*finding.Finding
	// unseen is set where a directory could not be looked at.
	unseen error
}

func compare(node string, server nfsserver.Server, stopped *finding.Finding) *comparison {
	c := &comparison{node: node, stopped: stopped}
	entries := func(exports []nfsserver.Export) (all []*entry) {
		for _, e := range exports {
			all = append(all, &entry{Export: e, dir: server.Directories[e.Path], who: clientOf(e, server.Hosts)})
		}
		return all
	}
	c.declared, c.served = entries(server.Declared), entries(server.Table)
	c.readAsExportfs()
	c.pair()
	c.pairThroughDNS()
	c.excuseUnseen()
	c.judge()
	return c
}

// readAsExportfs marks the entries that exportfs refuses, never reaches, or takes for repeats.
func (c *comparison) readAsExportfs() {
	// A keyword in the table is known to this server, whose nfs-utils may be newer than we are.
	accepted := map[string]bool{}
	for _, e := range c.served {
		for _, keyword := range e.Options.Unknown {
			accepted[keyword] = true
		}
	}
	firsts, broken := map[pathKey]*entry{}, map[string]*entry{}
	for i, e := range c.declared {
		for _, keyword := range e.Options.Unknown {
			if e.Refusal == "" && !accepted[keyword] {
				e.Refusal, e.Refused = "the unknown option "+cmp.Or(keyword, "of no letters, between two commas"), keyword
			}
		}
		if e.lostTo = broken[e.Place.File]; e.Refusal != "" {
			broken[e.Place.File] = cmp.Or(e.lostTo, e)
			continue
		}
		for _, key := range e.who.keys {
			// An entry that is never read makes no repeat of one in a later file.
			if first := firsts[pathKey{e.dir.Path, key}]; first != nil && (first.lostTo == nil || first.lostTo == e.lostTo) {
				e.first = cmp.Or(e.first, first)
			}
		}
		if e.first == nil {
			for _, key := range e.who.keys {
				firsts[pathKey{e.dir.Path, key}] = e
			}
		}
		if e.opensToAll() {
			c.declared[i-1].spaced = true
		}
	}
}

func (e *entry) opensToAll() bool { return e.Detached != "" && e.Detached != "*" && e.Refusal == "" }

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

// excuseUnseen leaves unjudged what a path that we cannot follow might explain.
func (c *comparison) excuseUnseen() {
	hidden := false
	for _, e := range c.declared {
		if e.dir.Err != nil {
			c.unseen = cmp.Or(c.unseen, e.dir.Err)
			e.unsure = e.unsure || e.match == nil
			hidden = hidden || e.match == nil
		}
	}
	// A broken line may name more clients than we could make out.
	broken := map[string]bool{}
	for _, e := range c.declared {
		broken[e.dir.Path] = broken[e.dir.Path] || e.Refusal != ""
	}
	for _, e := range c.served {
		e.unsure = e.unsure || hidden || broken[e.dir.Path]
	}
}

func (c *comparison) tallies() (tallies []diagnosis.Tally) {
	counts := map[string]float64{}
	for _, e := range c.declared {
		switch {
		case e.drifted:
			counts["drifted"]++
		case e.unsure:
			counts["unverifiable"]++
		case e.first == nil:
			counts["in_effect"]++
		}
	}
	for _, e := range c.served {
		if e.drifted {
			counts["drifted"]++
		}
	}
	for _, verdict := range []string{"in_effect", "drifted", "unverifiable"} {
		tallies = append(tallies, diagnosis.Tally{Measure: Compared, Labels: finding.Labels{"node": c.node, "verdict": verdict}, Value: counts[verdict]})
	}
	return tallies
}

func (c *comparison) notes() (notes []string) {
	var unsure, repeats []string
	for _, e := range c.declared {
		switch {
		case e.drifted:
		case e.first != nil:
			repeats = append(repeats, e.Place.String())
		case e.unsure && e.dir.Err == nil:
			unsure = append(unsure, e.name())
		}
	}
	if len(unsure) > 0 {
		notes = append(notes, "Not judged, since only DNS could match the client to one in the table: "+finding.List(unsure)+".")
	}
	if len(repeats) > 0 {
		notes = append(notes, "An entry is repeated with the same options, which changes nothing but makes exportfs -r exit 1: "+finding.List(slices.Compact(repeats))+".")
	}
	return notes
}
