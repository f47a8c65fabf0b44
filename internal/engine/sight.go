package engine

import "github.com/kubestall/kube-stall-exporter/internal/source/view"

// Sight is how far a section's findings can be trusted. Later values are worse.
type Sight int

// The sights.
const (
	// Current findings are all that there are.
	Current Sight = iota + 1
	// Partial findings lack a forbidden input, which can last for ever. A stall that is gone has ended.
	Partial
	// Incomplete findings are true, but one that is gone may only be out of view.
	Incomplete
	// Stale findings are the last that were known.
	Stale
	// Failed findings are the last from before the diagnosis panicked or overran.
	Failed
)

// String returns the value of the label `state`.
func (s Sight) String() string {
	return [...]string{"", "current", "partial", "incomplete", "stale", "failed"}[s]
}

// sightWith returns the best sight that an input leaves its subject.
func sightWith(input view.Status, tolerated bool) Sight {
	switch {
	case input.Optional || input.State.Healthy():
		return Current
	case input.State == view.Forbidden:
		return Partial
	case input.State == view.Syncing || tolerated:
		return Incomplete
	}
	return Stale
}
