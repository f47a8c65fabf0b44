// Package diagnosis is the contract that each subject's package fulfils:
// objects in, findings out, with no I/O and the time as an argument, so that a
// dump and a live cluster give the same answer.
package diagnosis

import (
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// Subject is one collector's diagnosis, and the objects that it reads.
type Subject struct {
	// Sections lists what Diagnose can report. They share one collector.
	Sections catalogue.Catalogue
	// Needs is watched for as long as the collector is on. Diagnose may also read
	// what another subject needs; that is simply not in view while the other is off.
	Needs []view.Selection
	// MayRead lists the resources that Diagnose reads only on demand.
	MayRead []*view.Resource
	// MayAsk names the kinds of a General resource in MayRead that the subject has a right to.
	MayAsk []view.Selection
	// Judges lists those of the above whose objects the subject answers for. One that is Optional
	// too may be forbidden, as under an old role, but any other failure to read it blinds the subject.
	Judges []*view.Resource
	// Optional lists those that the subject can do without, which every
	// kind that a released collector starts to read must be. One that is stale drops
	// out of view, and neither that nor a forbidden one fails the collector.
	Optional []*view.Resource
	// Tolerates lists those that drop out of view likewise, but do fail the collector.
	Tolerates []*view.Resource
	// OwnsDeletionOf, if set, names the kinds whose deletion no Fallback finding may speak of.
	OwnsDeletionOf func(schema.GroupKind) bool
	// Diagnose must not depend on the order in which a table yields its objects.
	Diagnose func(v *view.View, now time.Time) Result
}

// Collector names the switch that turns the subject on and off.
func (s Subject) Collector() catalogue.Collector { return s.Sections[0].Collector }

// FindsRisks reports whether the subject's findings are risks, and no stalls.
func (s Subject) FindsRisks() bool { return s.Sections[0].Risks }

// Signals lists the signals of the subject's sections.
func (s Subject) Signals() []catalogue.Signal {
	signals := make([]catalogue.Signal, len(s.Sections))
	for i, section := range s.Sections {
		signals[i] = section.Signal
	}
	return signals
}

// Run diagnoses, gives each finding its entry, and sorts them. It panics on a
// cause that the subject does not list, which only a bug can return.
func (s Subject) Run(v *view.View, now time.Time) Result {
	result := s.Diagnose(v, now)
	var checked []string
	for _, f := range result.Findings {
		section := s.Sections.Section(f.Signal)
		if f.Entry = section.Entry(f.Cause); f.Entry == nil {
			panic(fmt.Sprintf("signal %s has no cause %q", f.Signal, f.Cause))
		}
		f.Alert, f.ID = f.Entry.Alert, finding.Identify(f, section.Identity)
		// Quote has redacted most of it. This covers text that came another way.
		for i, sentence := range f.Evidence {
			if i < len(checked) && checked[i] == sentence {
				continue // The findings of a storm share most of theirs.
			}
			if clean := finding.Redact(sentence); clean != sentence {
				f.Evidence[i] = clean
			}
		}
		checked = f.Evidence
	}
	slices.SortFunc(result.Findings, finding.Compare)
	return result
}

// Resources lists, once each, everything that the subjects can read.
func Resources(subjects ...Subject) []*view.Resource {
	var resources []*view.Resource
	add := func(resource *view.Resource) {
		if !slices.Contains(resources, resource) {
			resources = append(resources, resource)
		}
	}
	for _, subject := range subjects {
		for _, selection := range subject.Needs {
			add(selection.Resource)
		}
		for _, resource := range subject.MayRead {
			add(resource)
		}
	}
	return resources
}

// Result is what one diagnosis found.
type Result struct {
	// Findings may be in any order. Run sorts them.
	Findings []*finding.Finding
	Tallies  []Tally
	// Notes are whole sentences that a person should read, though nothing is wrong.
	Notes []string
	// Inputs reports on what was read from outside the view, such as a mount table.
	Inputs []view.Status
}

// Measure names something that is counted whether or not it is wrong.
type Measure string

// Tally is one value of a Measure.
type Tally struct {
	Measure Measure
	Labels  finding.Labels
	Value   float64
}
