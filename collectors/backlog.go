package collectors

import (
	"maps"
	"sync"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
)

var backlogFamily = Family{
	Name: "kubestall_finding_watched_seconds", Labels: []string{"stall_id", "cause"},
	Help: "For a finding that was over the series cap and now has its series: how long the exporter has seen it. That counts towards its delay.",
}

// backlog remembers the stalls that the cap has kept from Prometheus. Otherwise the
// one claim that a storm leaves behind would begin its delay only when the storm ends.
type backlog struct {
	mutex   sync.Mutex
	entries map[backlogKey]*backlogEntry
	scrapes uint64
}

type backlogKey struct {
	id    string
	cause catalogue.Cause
}

type backlogEntry struct {
	since           time.Time
	symptom, capped bool
	// scrape is the last that had the stall.
	scrape uint64
}

// update notes one scrape, and tells each stall that was once over the cap how long it has been watched.
func (b *backlog) update(stalls []*stall) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.scrapes++; b.entries == nil {
		b.entries = map[backlogKey]*backlogEntry{}
	}
	present := 0
	for _, s := range stalls {
		if !s.Alert.Fires() {
			continue
		}
		key := backlogKey{s.ID, s.Cause}
		entry := b.entries[key]
		if entry == nil {
			entry = &backlogEntry{}
			b.entries[key] = entry
		}
		if entry.scrape != b.scrapes {
			present++
		}
		// As on the rules' clock, time as a symptom does not count once the root is mended.
		if entry.symptom && s.root == nil {
			*entry = backlogEntry{since: s.now}
		}
		if entry.since.Before(s.Seen) {
			*entry = backlogEntry{since: s.Seen}
		}
		entry.symptom, entry.capped, entry.scrape = s.root != nil, entry.capped || !s.kept, b.scrapes
		s.wasCapped, s.watched = entry.capped, s.now.Sub(entry.since)
	}
	if present < len(b.entries) {
		maps.DeleteFunc(b.entries, func(_ backlogKey, entry *backlogEntry) bool { return entry.scrape != b.scrapes })
	}
}
