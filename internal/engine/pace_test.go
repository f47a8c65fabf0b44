package engine

import (
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

// paced returns a stage that runs as a started engine does, and a function that lets time pass and says whether the first subject ran.
func paced(takes time.Duration) (*stage, func(time.Duration) bool) {
	s, ran := newStage(), false
	s.patience = time.Hour
	for _, store := range s.stores {
		store.Version = 1
	}
	s.before(func() { ran, s.now = true, s.now.Add(takes) })
	s.Diagnose()
	return s, func(d time.Duration) bool {
		ran, s.now = false, s.now.Add(d)
		s.Diagnose()
		return ran
	}
}

func TestASubjectRunsOnlyWhenWhatItReadHasChanged(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*stage)
		runs   bool
	}{
		"nothing":                   {func(*stage) {}, false},
		"another subject's objects": {func(s *stage) { s.stores[kube.Classes.Selection].Version++ }, false},
		"its objects":               {func(s *stage) { s.stores[kube.Nodes.Selection].Version++ }, true},
		"objects that it demanded":  {func(s *stage) { s.stores[itsPods.Selection].Version++ }, true},
		"an input falls behind":     {func(s *stage) { s.stores[kube.Nodes.Selection].Behind = true }, true},
		"a demand was dropped":      {func(s *stage) { delete(s.stores, itsPods.Selection) }, true},
		"the source does not tell":  {func(s *stage) { s.stores[kube.Nodes.Selection].Version = 0 }, true},
	} {
		s, runsAfter := paced(0)
		c.change(s)
		if runs := runsAfter(pace); runs != c.runs {
			t.Errorf("%s: ran is %t", name, runs)
		}
		if report, _ := s.Report(); len(report.Sections[0].Findings) != 1 || len(s.demands) == 0 {
			t.Errorf("%s: got %+v and the demands %v", name, report.Sections[0], s.demands)
		}
	}
}

func TestTimeAloneRunsASubjectAgain(t *testing.T) {
	if _, runsAfter := paced(0); !runsAfter(refresh) {
		t.Error("a cheap subject was not refreshed")
	}
	if _, runsAfter := paced(time.Second); runsAfter(refresh) || !runsAfter(slowestRefresh) {
		t.Error("want a dear subject to be refreshed late, but refreshed")
	}
}

func TestADearRoundEarnsALongerRest(t *testing.T) {
	for took, want := range map[time.Duration]time.Duration{
		time.Millisecond: pace, 10 * time.Millisecond: 800 * time.Millisecond, time.Second: slowestPace, 5 * time.Second: 5 * time.Second,
	} {
		s := newStage()
		if got := s.restAfter(s.now.Add(-took)); got != want {
			t.Errorf("after a round of %s it rests %s, want %s", took, got, want)
		}
	}
}
