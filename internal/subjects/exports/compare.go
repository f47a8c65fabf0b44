package exports

import (
	"cmp"
	"path"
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
	c.excuse()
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

// excuse leaves unjudged what another fault explains: a path that we cannot follow, a broken
// line with more clients than we could make out, or a hazard, which makes paths of other words.
func (c *comparison) excuse() {
	hidden, misread, broken := false, false, map[string]bool{}
	for _, e := range c.declared {
		if c.unseen = cmp.Or(c.unseen, e.dir.Err); e.dir.Err != nil && e.match == nil {
			e.unsure, hidden = true, true
		}
		misread, broken[e.dir.Path] = misread || e.Hazard != nil, broken[e.dir.Path] || e.Refusal != ""
	}
	for _, e := range c.served {
		e.unsure = e.unsure || hidden || broken[e.dir.Path] || misread && !path.IsAbs(e.Path)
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
