package engine

import (
	"slices"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// firstReadGrace is how long a read that a diagnosis has newly asked for may take before its subject is incomplete.
const firstReadGrace = 10 * time.Second

// firstReads tells a subject that follows a change from one that cannot see. Where pods
// come and go some namespace is always being read for the first time, and to call that
// incomplete would raise the blind alert on a cluster that is only busy.
type firstReads struct {
	// steadyFrom is when the warm-up ends that followed the subject's last gap in sight. Until then
	// a first read may hide a stall that an earlier process knew of. It is zero during a gap.
	steadyFrom time.Time
	// excusedUntil has each read that is under way.
	excusedUntil map[view.Selection]time.Time
}

// weigh counts a diagnosis's first reads against its sight, but for those that are excused.
func (r *firstReads) weigh(done *attempt, before attempt, now time.Time) {
	if done.waiting || done.behind {
		r.steadyFrom = time.Time{}
	} else if r.steadyFrom.IsZero() {
		r.steadyFrom = now.Add(warmUp)
	}
	steady := !r.steadyFrom.IsZero() && now.After(r.steadyFrom)
	harmless := steady && len(done.underWay) > 0 && !done.losesAnAlertOf(before)
	excusedUntil := make(map[view.Selection]time.Time, len(done.underWay))
	for selection, read := range done.underWay {
		until, known := r.excusedUntil[selection]
		if !harmless {
			until = time.Time{}
		} else if !known {
			until = now.Add(firstReadGrace)
		}
		if excusedUntil[selection] = until; !now.Before(until) {
			done.note(read)
		}
	}
	r.excusedUntil, done.underWay = excusedUntil, nil
}

// losesAnAlertOf reports whether a stall that can alert has gone or has another cause, which may be for want of a read.
func (a *attempt) losesAnAlertOf(before attempt) bool {
	present := make(map[stall]bool, len(a.Findings))
	for _, f := range a.Findings {
		present[stall{f.ID, f.Cause}] = true
	}
	return slices.ContainsFunc(before.Findings, func(f *finding.Finding) bool { return f.Alert.Fires() && !present[stall{f.ID, f.Cause}] })
}
