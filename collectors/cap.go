package collectors

import (
	"hash/maphash"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
)

// audience is what stalls must share for one's alert to stand in for another's.
type audience struct {
	causeKey
	// owners is a hash of their names.
	owners   uint64
	team     string
	severity catalogue.Severity
	dated    bool
}

var seed = maphash.MakeSeed()

func audienceOf(s *stall) audience {
	a := audience{causeKey: causeKey{s.Signal, s.Cause}, team: s.Team, severity: s.Alert.SeverityAt(s.Age(s.now)), dated: !s.Since.IsZero()}
	for _, owner := range s.Alert.Owners {
		a.owners += maphash.String(seed, string(owner))
	}
	return a
}

// keepHeralds keeps the stalls that would alert first, and turn critical first, for each
// audience. They pass any cap, so that it makes nobody hear later or less severely.
func keepHeralds(stalls []*stall) {
	type class struct{ own, root audience }
	type heralds struct{ oldest, firstSeen *stall }
	var classes tally[class, heralds]
	for _, s := range stalls {
		if !s.Alert.Fires() {
			continue
		}
		key := class{own: audienceOf(s)}
		if s.root != nil {
			key.root = audienceOf(s.root)
		}
		if h := classes.of(key); h.oldest == nil {
			*h = heralds{s, s}
		} else if s.Seen.Before(h.firstSeen.Seen) {
			h.firstSeen = s
		}
	}
	for _, h := range classes.all {
		for _, s := range []*stall{h.oldest, h.firstSeen} {
			if s.kept = true; s.root != nil {
				s.root.kept = true
			}
		}
	}
}

// keepWithinCap marks the stalls that get series. Each cause has a cap of its own, so
// that idle claims never crowd out a new deadlock. Stalls come oldest first.
func keepWithinCap(stalls []*stall, maxSeries int) {
	keepHeralds(stalls)
	var used tally[causeKey, int]
	for _, s := range stalls {
		if s.kept {
			*used.of(causeKey{s.Signal, s.Cause})++
		}
	}
	for _, turn := range []role{alerting, silent, symptom} {
		for _, s := range stalls {
			if key := (causeKey{s.Signal, s.Cause}); s.role() == turn && !s.kept && *used.of(key) < maxSeries && (s.root == nil || s.root.kept) {
				s.kept = true
				*used.of(key)++
			}
		}
	}
}

// role is what a stall's series is good for.
type role int

const (
	alerting role = iota
	silent
	symptom
)

func (s *stall) role() role {
	switch {
	case s.root != nil:
		return symptom
	case !s.Alert.Fires():
		return silent
	}
	return alerting
}
