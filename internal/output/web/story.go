package web

import (
	"cmp"
	"maps"
	"slices"

	"github.com/prometheus/common/model"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/output/explain"
)

const (
	membersPerPage = 100
	membersAnchor  = "#objects"
	// maxNamed is how many objects a story names before it links to the rest.
	maxNamed = 8
	// maxRemedyRunes bounds a next step that names each workload of a storm.
	maxRemedyRunes = 2000
	maxZones       = 12
)

// story is a story as the page shows it.
type story struct {
	*explain.Story
	// Link leads to the story alone, with all its objects.
	Link string
	Open bool
	Size int
	// Remedy is Next, cut short if Clipped.
	Remedy  string
	Clipped bool
	// Chain is nil for a story with no symptoms, and Table for one with no conflict of zones.
	Chain *chainLink
	Table *zoneTable
	Rule  alert
	Delay model.Duration
	// Members are some of the story's findings: one page of all if Paged, or else the first few alike.
	Members []member
	Paged   bool
	Pager   pager
	// Related are the objects whose own pages have this story.
	Related []member
}

// member is an object with a link.
type member struct {
	Object finding.Ref
	Link   string
	// Item is zero for an object that has no finding of its own here.
	Item explain.Item
}

func sizeOf(s *explain.Story) int { return 1 + len(s.Alike) + len(s.Symptoms) }

func storyOf(told *explain.Story, a address, alone bool) story {
	s := story{
		Story: told, Link: a.List().With(storyParam, told.Key()).Link(), Open: alone, Size: sizeOf(told), Remedy: told.Next,
		Chain: chainOf(told, a), Table: zoneTableOf(told.Zones), Delay: model.Duration(told.Alert.Delay),
	}
	if told.Mode == finding.Stall {
		s.Rule = alertFor(told.Signal, told.Cause, told.Severity)
	}
	// One stall is shown whatever the filters say, and its story would not be.
	if a.has(stallParam) {
		s.Link = a.With(pageParam, "").Link()
	}
	if runes := []rune(s.Remedy); len(runes) > maxRemedyRunes {
		s.Remedy, s.Clipped = string(runes[:maxRemedyRunes]), true
	}
	s.listMembers(a)
	for _, object := range explain.ObjectsOf(told.Finding) {
		if len(s.Related) < maxNamed && object.Name != "" && !slices.ContainsFunc(s.Related, func(m member) bool { return m.Object == object }) {
			s.Related = append(s.Related, member{Object: object, Link: a.Object(object).Link()})
		}
	}
	return s
}

func (s *story) listMembers(a address) {
	others := s.Others()
	if s.Paged = s.Size > 1 && (a.has(storyParam) || a.has(stallParam) && len(s.Symptoms) > 1); !s.Paged {
		for i, it := range s.Alike[:min(len(s.Alike), maxNamed)] {
			s.Members = append(s.Members, member{others[i], linkTo(it, a), it})
		}
		return
	}
	items, positions := s.Items(), make([]int, s.Size)
	for i := range positions {
		positions[i] = i
	}
	positions, s.Pager = pageOf(positions, membersPerPage, a, membersAnchor)
	for _, i := range positions {
		m := member{items[i].Object, linkTo(items[i], a), items[i]}
		if i > 0 && i <= len(others) {
			m.Object = others[i-1]
		}
		s.Members = append(s.Members, m)
	}
}

func linkTo(it explain.Item, a address) string { return a.List().With(stallParam, it.ID).Link() }

// zoneTable sets zones against what each side of a conflict allows.
type zoneTable struct {
	Sides []finding.ZoneSide
	Rows  []zoneRow
	// More counts the zones that are left out.
	More int
}

type zoneRow struct {
	Zone  string
	Cells []zoneCell
	// Apart is set where every side has nodes in the zone, which are then not the same ones.
	Apart bool
}

type zoneCell struct {
	Allowed bool
	Nodes   int
}

// zoneTableOf returns nil where no node has a zone, since the table would then say nothing.
func zoneTableOf(sides []finding.ZoneSide) *zoneTable {
	all := map[string]int{}
	for _, side := range sides {
		maps.Copy(all, side.Nodes)
	}
	zones := slices.Sorted(maps.Keys(all))
	if len(zones) == 0 || slices.Equal(zones, []string{""}) {
		return nil
	}
	table := &zoneTable{Sides: sides, More: max(len(zones)-maxZones, 0)}
	for _, zone := range zones[:len(zones)-table.More] {
		row := zoneRow{Zone: cmp.Or(zone, "(no zone)"), Apart: true}
		for _, side := range sides {
			nodes, allowed := side.Nodes[zone]
			row.Cells, row.Apart = append(row.Cells, zoneCell{allowed, nodes}), row.Apart && nodes > 0
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}
