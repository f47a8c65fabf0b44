package web

import (
	"slices"
	"sync"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

const (
	historyPace = 10 * time.Second
	// maxEnded is how many ended stalls are remembered.
	maxEnded = 1000
)

// sighting is a stall as it was last seen.
type sighting struct {
	id     string
	object finding.Ref
	signal catalogue.Signal
	cause  catalogue.Cause
	at     time.Time
}

// history remembers what the stalls were, since an alert's link has only an ID, and is often opened late.
type history struct {
	lock    sync.Mutex
	current map[string]*sighting
	// ended has the newest last.
	ended []*sighting
}

func (h *history) note(report *engine.Report, now time.Time) {
	h.lock.Lock()
	defer h.lock.Unlock()
	if h.current == nil {
		h.current = map[string]*sighting{}
	}
	for _, section := range report.Sections {
		for _, f := range section.Findings {
			// A normal wait has had no alert, and a busy cluster ends thousands.
			if !f.Alert.Fires() || f.IsNormalWait(now) && !f.HoldsUpOverdue(now) {
				continue
			}
			if h.current[f.ID] == nil {
				h.current[f.ID] = &sighting{id: f.ID, object: f.Object, signal: f.Signal}
			}
			h.current[f.ID].cause, h.current[f.ID].at = f.Cause, now
		}
	}
	for id, seen := range h.current {
		if !seen.at.Equal(now) {
			h.ended = append(h.ended, seen)
			delete(h.current, id)
		}
	}
	h.ended = slices.Delete(h.ended, 0, max(len(h.ended)-maxEnded, 0))
}

// last returns how a stall was last seen.
func (h *history) last(id string) (sighting, bool) {
	h.lock.Lock()
	defer h.lock.Unlock()
	if seen := h.current[id]; seen != nil {
		return *seen, true
	}
	for _, seen := range slices.Backward(h.ended) {
		if seen.id == id {
			return *seen, true
		}
	}
	return sighting{}, false
}
