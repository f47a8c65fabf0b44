package web

import (
	"slices"
	"strings"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/output/explain"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// sight is how much the exporter sees, whatever was asked of it.
type sight struct {
	// Level is healthy, partial, stale or blind.
	Level state
	// Gaps has what is not seen, with the kinds that fail alike told once.
	Gaps []explain.Gap
	// Since is when the oldest of the findings that stand still were last current.
	Since time.Time
	// Examined names the collectors that see all that they need.
	Examined []string
	// Starting is set while nothing has been read, and nothing has failed.
	Starting bool
	// RejectedConfig is set while the configuration file is wrong.
	RejectedConfig bool

	// unsure has the signals of which a stall that is gone may only be out of view.
	unsure []catalogue.Signal
}

func (p *Page) sightOf(report *engine.Report, gaps []explain.Gap) sight {
	s := sight{Level: healthy, Gaps: slices.Concat(onceEach(gaps), p.ownGaps()), RejectedConfig: report.Policy.Rejected}
	var frozen, known bool
	for _, section := range report.Sections {
		if section.Sight == engine.Current && sees(section, report) {
			s.Examined = append(s.Examined, string(section.Collector))
		}
		if section.Sight > engine.Partial {
			s.unsure = append(s.unsure, section.Signals...)
		}
		if held := section.HeldSince; !held.IsZero() && (s.Since.IsZero() || held.Before(s.Since)) {
			s.Since = held
		}
		if standsStill(section) {
			frozen, known = true, known || len(section.Findings) > 0
		}
	}
	working := p.works(report)
	switch {
	// What has never been read is not out of date.
	case !working && frozen && (known || p.worked.Load()):
		s.Level = stale
	case !working:
		s.Level = blind
		s.Starting = !slices.ContainsFunc(s.Gaps, func(gap explain.Gap) bool {
			return gap.Reason != switchedOff && (gap.State != view.Syncing || gap.Detail != "")
		})
	case len(s.Gaps) > 0 || len(s.unsure) > 0:
		s.Level = partial
	}
	slices.Sort(s.Examined)
	return s
}

// works reports whether any collector sees, and remembers that one has.
func (p *Page) works(report *engine.Report) bool {
	working := slices.ContainsFunc(report.Sections, func(section engine.Section) bool {
		// etcd says nothing of the cluster's objects, so it counts only where it is all there is.
		return sees(section, report) && (section.Collector != catalogue.EtcdCollector || len(p.Subjects) == 0)
	})
	if working {
		p.worked.Store(true)
	}
	return working
}

// sees is false for a collector whose kinds are not installed, which is content in any outage.
func sees(section engine.Section, report *engine.Report) bool {
	if len(section.Reads) == 0 {
		return section.Sight == engine.Current
	}
	return !standsStill(section) && slices.ContainsFunc(report.Inputs, func(input view.Status) bool {
		return section.Reads[input.Resource] && input.State == view.Synced && (input.Judged || !input.Optional)
	})
}

// standsStill is false for a collector that goes on beside a stale input, as that of an NFS server does.
func standsStill(section engine.Section) bool {
	return section.Sight == engine.Failed || section.Sight == engine.Stale && !section.HeldSince.IsZero()
}

const switchedOff = "Switched off"

// ownGaps lists what no report knows of.
func (p *Page) ownGaps() (gaps []explain.Gap) {
	if p.Etcd != nil && !p.Etcd.Healthy() {
		gap := explain.Gap{Resources: []string{string(catalogue.EtcdCollector)}, State: view.Syncing, Reason: "Not read"}
		var down []string
		for _, member := range p.Etcd.Members() {
			if !member.Up {
				down = append(down, member.Name)
			}
		}
		if len(down) > 0 {
			gap.State, gap.Detail = view.Stale, "no answer from member "+strings.Join(down, ", ")
		}
		gaps = append(gaps, gap)
	}
	off := explain.Gap{State: view.Absent, Reason: switchedOff}
	for _, collector := range p.Off {
		off.Resources = append(off.Resources, string(collector))
	}
	if len(off.Resources) > 0 {
		gaps = append(gaps, off)
	}
	return gaps
}

// onceEach joins the gaps of one reason. An error names its request, so one outage gives each kind its own.
func onceEach(gaps []explain.Gap) (joined []explain.Gap) {
	for _, gap := range gaps {
		i := slices.IndexFunc(joined, func(other explain.Gap) bool { return other.Reason == gap.Reason && other.State == gap.State })
		if i < 0 {
			joined = append(joined, gap)
			continue
		}
		joined[i].Resources, joined[i].Fill = slices.Concat(joined[i].Resources, gap.Resources), slices.Concat(joined[i].Fill, gap.Fill)
		if joined[i].Detail == "" {
			joined[i].Detail = gap.Detail
		}
	}
	return joined
}
