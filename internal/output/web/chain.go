package web

import (
	"slices"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/output/explain"
)

// chainLink is one box of a chain's picture: the findings of one kind and cause, told by the first of them.
type chainLink struct {
	explain.Item
	Link string
	// More counts the others, to which All leads.
	More int
	All  string
	// Open is set for a symptom that the reader asked about, and Marked if that was not also the root.
	Open, Marked bool
	// Follows is what this one holds up.
	Follows []*chainLink

	above *chainLink
}

// chainOf returns nil for a story with no symptoms. Linking keeps only each
// symptom's root, so the steps between are found again from what each waits for.
func chainOf(s *explain.Story, a address) *chainLink {
	if len(s.Symptoms) == 0 {
		return nil
	}
	all := membersAnchor
	if !a.has(stallParam) && !a.has(storyParam) {
		all = a.List().With(storyParam, s.Key()).Link() + membersAnchor
	}
	root := &chainLink{Item: s.Item, Link: linkTo(s.Item, a), More: len(s.Alike), All: all}
	type likeness struct {
		signal catalogue.Signal
		cause  catalogue.Cause
		kind   string
	}
	var links []*chainLink
	alike, offers := map[likeness]*chainLink{}, map[finding.Dependency]*chainLink{}
	for _, it := range s.Symptoms {
		key := likeness{it.Signal, it.Cause, it.Object.Kind}
		link := alike[key]
		if link == nil {
			link = &chainLink{Item: it, Link: linkTo(it, a), More: -1, All: all, Marked: it.Asked && !s.Asked}
			link.Open = link.Marked || it.Asked && (a.has(objectParam) || a.has(searchParam))
			alike[key], links = link, append(links, link)
		}
		link.More++
		for _, object := range append(slices.Clip(it.Holds), it.Object, finding.Ref{Namespace: it.Object.Namespace}) {
			offers[finding.Dependency{Signal: it.Signal, Object: object}] = link
		}
	}
	for _, link := range links {
		link.above = root
		for _, waited := range link.WaitsFor {
			if above := offers[waited]; above != nil && !above.followsFrom(link) {
				link.above = above
				break
			}
		}
		link.above.Follows = append(link.above.Follows, link)
	}
	return root
}

func (l *chainLink) followsFrom(other *chainLink) bool {
	return l == other || l.above != nil && l.above.followsFrom(other)
}
