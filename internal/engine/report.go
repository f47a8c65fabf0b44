package engine

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/model/policy"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// Report is everything known at one moment. It is never modified.
type Report struct {
	Sections []Section
	// Inputs has one status for each resource, sorted by name.
	Inputs []view.Status
	// Policy is the one that the findings follow.
	Policy policy.State
	// Node is set in an agent's report.
	Node string
	// Notes are remarks that are no finding, such as data that a drain would discard.
	Notes []string
	// Age is the real time since the report was made.
	Age time.Duration

	// made is by the real clock, and at by the source's.
	made, at time.Time
}

// abandon marks every section as failed, in a copy of a report that is too old to trust.
func (r *Report) abandon() {
	r.Sections = slices.Clone(r.Sections)
	for i := range r.Sections {
		s := &r.Sections[i]
		s.Sight, s.Failure, s.HeldSince = Failed, "the exporter has stopped diagnosing", s.Clock(r.at)
	}
}

// Section is one collector's part of a report.
type Section struct {
	Collector catalogue.Collector
	Signals   []catalogue.Signal
	// Risks is set where the findings are risks, which no alert may hear of.
	Risks bool
	Sight Sight
	// Failure says why the sight is Failed.
	Failure string
	// Reads names the inputs that the diagnosis used.
	Reads map[string]bool
	// Findings is in the order of finding.Compare, and linked into chains.
	Findings []*finding.Finding
	Tallies  []diagnosis.Tally
	// HeldSince is set while an input is behind and these are the last findings known.
	HeldSince time.Time
}

// Healthy reports whether the diagnosis ran, and could read all that it needs.
func (s Section) Healthy() bool { return s.Sight == Current }

// Clock returns the moment to measure ages to, which stands still while the section is held.
func (s Section) Clock(now time.Time) time.Time {
	if s.HeldSince.IsZero() {
		return now
	}
	return s.HeldSince
}

// worstLast ranks the states, for a resource that is read through several selections.
var worstLast = []view.State{view.Absent, view.Synced, view.Syncing, view.Stale, view.Forbidden}

type inputs map[string]view.Status

func (in inputs) add(status view.Status) {
	if known, ok := in[status.Resource]; ok {
		unreadable, optional := max(known.Unreadable, status.Unreadable), known.Optional && status.Optional
		judged, partial := known.Judged || status.Judged, known.Partial || status.Partial
		if cmp.Or(
			cmp.Compare(slices.Index(worstLast, known.State), slices.Index(worstLast, status.State)),
			cmp.Compare(known.Problem, status.Problem),
		) > 0 {
			status = known
		}
		status.Unreadable, status.Optional, status.Judged, status.Partial = unreadable, optional, judged, partial
	}
	in[status.Resource] = status
}

func (in inputs) sorted() []view.Status {
	return slices.SortedFunc(maps.Values(in), func(a, b view.Status) int { return cmp.Compare(a.Resource, b.Resource) })
}

// dropFallbacks lets each object be told by the subject that knows it best, and returns the findings that are left.
func (r *Report) dropFallbacks(subjects []diagnosis.Subject) (all []*finding.Finding) {
	told := map[finding.Ref]bool{}
	r.eachFinding(func(f *finding.Finding) {
		if f.Fallback {
			told[f.Object] = slices.ContainsFunc(subjects, func(s diagnosis.Subject) bool {
				return s.OwnsDeletionOf != nil && s.OwnsDeletionOf(schema.GroupKind{Group: f.Object.Group, Kind: f.Object.Kind})
			})
		}
	})
	r.eachFinding(func(f *finding.Finding) {
		for _, object := range append(slices.Clip(f.Holds), f.Object) {
			if _, contested := told[object]; contested && !f.Fallback && f.Mode != finding.Risk {
				told[object] = true
			}
		}
	})
	for i, section := range r.Sections {
		r.Sections[i].Findings = slices.DeleteFunc(section.Findings, func(f *finding.Finding) bool { return f.Fallback && told[f.Object] })
		all = append(all, r.Sections[i].Findings...)
	}
	return all
}

func (r *Report) drop(unwanted func(*finding.Finding) bool) {
	for i, section := range r.Sections {
		r.Sections[i].Findings = slices.DeleteFunc(section.Findings, unwanted)
	}
}

func (r *Report) eachFinding(visit func(*finding.Finding)) {
	for _, section := range r.Sections {
		for _, f := range section.Findings {
			visit(f)
		}
	}
}
