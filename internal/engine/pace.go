package engine

import (
	"context"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// Work that is cheap is done at once. The dearer it gets the longer it rests, up to a limit
// on how late it may be, so that a large cluster or a storm costs a share of a core.
const (
	// pace gathers a burst of changes into one diagnosis, and slowestPace is the longest rest before the next.
	pace, slowestPace = 250 * time.Millisecond, 2 * time.Second
	// refresh picks up what changes with no event: a threshold of age, a mount table, a state turning stale.
	refresh = 3 * time.Second
	// slowestRefresh is the longest that a dear subject rests while its inputs stand still. Thresholds of age are minutes.
	slowestRefresh = 30 * time.Second
	// riskPace and slowestRiskPace bound the time between two searches for risks, which are never urgent.
	riskPace, slowestRiskPace = 5 * time.Second, time.Minute

	// urgentRest and idleRest are the rest that work earns, in multiples of the time that it took.
	urgentRest, idleRest = 80, 300
)

func between(least, wanted, most time.Duration) time.Duration { return min(max(least, wanted), most) }

// follow diagnoses after each change, until ctx ends.
func (e *Engine) follow(ctx context.Context, seen uint64) {
	for last, rest := e.clock(), pace; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(rest):
		}
		rest = pace
		if changes := e.source.Changes(); changes != seen || e.clock().Sub(last) >= refresh {
			seen, last = changes, e.clock()
			e.Diagnose()
			rest = e.restAfter(last)
		}
	}
}

// restAfter returns the pause after a round that began then.
func (e *Engine) restAfter(began time.Time) time.Duration {
	took := e.clock().Sub(began)
	urgent := took
	for _, w := range e.workers {
		if w.FindsRisks() && w.running == nil && !w.started.Before(began) {
			urgent -= w.latest.took
		}
	}
	// However large the cluster, watches get the lock at least half the time.
	return max(took, between(pace, urgentRest*urgent, slowestPace))
}

// mayRest reports whether a subject's last diagnosis can stand for now.
func (w *worker) mayRest(provider view.Provider) bool {
	if w.engine.patience == 0 || w.failure != "" || !w.spoken {
		return false
	}
	rested, earned := w.engine.clock().Sub(w.started), idleRest*w.latest.took
	// A search that could not see is tried again at the next change.
	sighted := (w.latest.sight == Current || w.latest.sight == Partial) && !w.latest.behind
	if w.FindsRisks() && sighted && rested < between(riskPace, earned, slowestRiskPace) {
		return true
	}
	if len(w.latest.Inputs) > 0 {
		earned = 0 // No version tells when a file has changed.
	}
	// It started a little after its round did, and must not miss the next refresh by that.
	return rested < between(refresh-pace, earned, slowestRefresh) && w.latest.basis.Holds(provider)
}
