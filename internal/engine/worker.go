package engine

import (
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// worker runs one subject, so that one which is slow, stuck or panics spoils only itself.
type worker struct {
	diagnosis.Subject
	engine *Engine
	// hidden is what the subject must not see, though the source has it.
	hidden []view.Selection

	// running delivers the diagnosis that began at started. It is nil between two.
	running chan attempt
	started time.Time

	// latest is the newest diagnosis, and shown the newest whose inputs were all current.
	latest, shown attempt
	spoken        bool
	heldSince     time.Time
	failure       string
	firstReads    firstReads
}

// attempt is one diagnosis, with what it read.
type attempt struct {
	diagnosis.Result
	at       time.Time
	took     time.Duration
	sight    Sight
	basis    view.Basis
	statuses []view.Status
	demands  []view.Selection
	// underWay has the demanded reads that have neither arrived nor failed. They are not noted yet.
	underWay map[view.Selection]input
	// waiting is set while a list has yet to arrive, and behind while one may be out of date.
	waiting, behind bool
	panicked        string
}

// input is something that a diagnosis read.
type input struct {
	view.Status
	// sight is the best that it leaves its subject.
	sight Sight
}

func inputOf(subject diagnosis.Subject, status view.Status, tolerated bool) input {
	// What risks cannot read shows in their own sight, and never makes the exporter blind.
	strict := status
	if subject.FindsRisks() {
		strict.Optional, status.Optional = false, true
	}
	return input{status, sightWith(strict, tolerated)}
}

func (a *attempt) note(in input) {
	a.statuses, a.sight = append(a.statuses, in.Status), max(a.sight, in.sight)
	a.waiting, a.behind = a.waiting || in.State == view.Syncing, a.behind || in.Behind
}

// work diagnoses, and reports whether a diagnosis is left running on this provider.
func (w *worker) work(provider view.Provider, extra []schema.GroupKind, now time.Time) (overran bool) {
	if w.running != nil {
		select {
		case done := <-w.running:
			w.accept(done, now)
		default:
			if w.engine.clock().Sub(w.started) > tooSlow {
				w.fail(fmt.Sprintf("the diagnosis has not finished in %s", tooSlow), now)
			}
			return false
		}
	}
	if provider = providerFor(w.Subject, provider, extra, w.hidden); w.mayRest(provider) {
		return false
	}
	running, started := make(chan attempt, 1), w.engine.clock()
	w.running, w.started = running, started
	go func() {
		done := try(w.Subject, provider, now)
		done.took = w.engine.clock().Sub(started)
		running <- done
	}()
	var impatient <-chan time.Time
	if w.engine.patience > 0 {
		impatient = time.After(w.engine.patience)
	}
	select {
	case done := <-running:
		w.accept(done, now)
		return false
	case <-impatient:
		return true
	}
}

func try(subject diagnosis.Subject, provider view.Provider, now time.Time) (done attempt) {
	defer func() {
		if problem := recover(); problem != nil {
			done = attempt{panicked: finding.Redact(fmt.Sprintf("%v\n%s", problem, debug.Stack()))}
		}
	}()
	v := view.New(provider)
	for _, selection := range subject.Needs {
		v.Ask(selection)
	}
	done = attempt{Result: subject.Run(v, now), at: now, sight: Current, underWay: map[view.Selection]input{}}
	done.basis = v.Basis()
	for _, status := range done.Inputs {
		done.note(inputOf(subject, status, false))
	}
	for selection, status := range v.Asked() {
		status.Judged = slices.Contains(subject.Judges, selection.Resource) && selection.Resource.Version != ""
		failing := status.State == view.Syncing || status.State == view.Stale
		status.Optional = slices.Contains(subject.Optional, selection.Resource) && (!failing || !slices.Contains(subject.Judges, selection.Resource))
		switch in := inputOf(subject, status, slices.Contains(subject.Tolerates, selection.Resource)); {
		case selection.OnDemand && status.State == view.Syncing && status.Problem == "":
			done.underWay[selection] = in
		// A dump has hundreds of kinds, and nobody asked how each is.
		case !selection.Resource.General || !selection.OnDemand || !status.State.Healthy():
			done.note(in)
		}
		if selection.OnDemand {
			done.demands = append(done.demands, selection)
		}
	}
	return done
}

func (w *worker) accept(done attempt, now time.Time) {
	w.running = nil
	switch {
	case done.panicked != "":
		problem, stack, _ := strings.Cut(done.panicked, "\n")
		w.fail("the diagnosis panicked: "+problem, now, "stack", stack)
		return
	// With no patience, as for one answer, the time goes on reading the cluster.
	case done.took > tooSlow && w.engine.patience > 0:
		w.fail(fmt.Sprintf("the diagnosis has not finished in %s", tooSlow), now)
		return
	case w.failure != "":
		w.failure = ""
		w.engine.Logger.Info("Collector works again", "collector", w.Collector())
	}
	w.firstReads.weigh(&done, w.shown, w.engine.clock())
	w.latest = done
	switch {
	case done.waiting && !w.spoken && w.engine.clock().Before(w.engine.quietUntil):
		w.latest.sight = max(done.sight, Incomplete)
	// Fresh pods beside old claims would show claims as missing, so the whole subject stands still.
	case done.behind && w.spoken:
		w.hold(now)
	default:
		done.inherit(w.shown)
		w.shown, w.spoken, w.heldSince = done, true, time.Time{}
	}
}

func (w *worker) hold(now time.Time) {
	if w.heldSince.IsZero() {
		w.heldSince = now
	}
}

func (w *worker) fail(why string, now time.Time, details ...any) {
	if w.failure != why {
		w.engine.Logger.Error("Collector failed", append([]any{"collector", w.Collector(), "err", why}, details...)...)
	}
	w.failure = why
	w.hold(now)
}

// stall is what a finding must keep to be the same in the next diagnosis.
type stall struct {
	id    string
	cause catalogue.Cause
}

// inherit dates each finding from the first diagnosis that had it.
func (a attempt) inherit(before attempt) {
	seen := make(map[stall]time.Time, len(before.Findings))
	for _, f := range before.Findings {
		seen[stall{f.ID, f.Cause}] = f.Seen
	}
	for _, f := range a.Findings {
		if f.Seen = seen[stall{f.ID, f.Cause}]; f.Seen.IsZero() {
			f.Seen = a.at
		}
	}
}

// demands includes what held findings rest on, or they would blink out on recovery.
// Only what the latest diagnosis asked for decides the hold, so it cannot sustain itself.
func (w *worker) demands() []view.Selection {
	if w.heldSince.IsZero() {
		return w.latest.demands
	}
	return slices.Concat(w.latest.demands, w.shown.demands)
}

func (w *worker) section(all inputs) Section {
	section := Section{
		Collector: w.Collector(), Signals: w.Signals(), Risks: w.FindsRisks(), Sight: w.latest.sight, Failure: w.failure,
		Reads: map[string]bool{}, Tallies: w.shown.Tallies, HeldSince: w.heldSince,
	}
	switch {
	case w.failure != "":
		section.Sight = Failed
	case section.Sight == 0:
		section.Sight = Incomplete // The first diagnosis is still running.
	}
	for _, status := range w.latest.statuses {
		all.add(status)
		section.Reads[status.Resource] = true
	}
	// The policy and the linking write to findings, and a scrape may be reading the last report's.
	copies := make([]finding.Finding, len(w.shown.Findings))
	for i, f := range w.shown.Findings {
		copies[i] = *f
		section.Findings = append(section.Findings, &copies[i])
	}
	return section
}
