package engine

import (
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// newRiskStage makes the first subject one of risks.
func newRiskStage() *stage {
	s := newStage()
	s.workers[0].Sections = catalogue.Catalogue{{Signal: catalogue.Drain, Risks: true, Entries: []catalogue.Entry{{}}}}
	return s
}

func TestWhatRisksCannotReadBlindsNothingElse(t *testing.T) {
	for want, status := range map[Sight]view.Status{Partial: {State: view.Forbidden}, Stale: stale} {
		s := newRiskStage()
		s.set(kube.Nodes.Selection, status, nil)
		if risks, _, _ := s.step(); risks.Sight != want {
			t.Errorf("got the sight %s, want %s", risks.Sight, want)
		}
		report, _ := s.Report()
		for _, input := range report.Inputs {
			if !input.State.Healthy() && !input.Optional {
				t.Errorf("%s would make the exporter blind", input.Resource)
			}
		}
	}
}

func TestRisksAreNotSoughtAtEveryChange(t *testing.T) {
	s, searches := newRiskStage(), 0
	s.patience = time.Hour
	s.before(func() { searches++ })
	pass := func(d time.Duration, want int) {
		t.Helper()
		s.now = s.now.Add(d)
		if s.Diagnose(); searches != want || len(s.demands) == 0 {
			t.Errorf("got %d searches and the demands %v, want %d and some", searches, s.demands, want)
		}
	}
	pass(0, 1)
	pass(pace, 1)
	s.set(itsPods.Selection, stale, nil)
	pass(riskPace, 2)
	pass(pace, 3)
}
