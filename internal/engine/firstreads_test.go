package engine

import (
	"fmt"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// newAlertingStage has findings that can alert, and has been in full sight for a while if it is settled.
func newAlertingStage(settled bool) *stage {
	s := newStage()
	s.workers[0].Sections = catalogue.Catalogue{{Signal: catalogue.Drain, Entries: []catalogue.Entry{{Alert: catalogue.Alert{Owners: catalogue.Owners[:1]}}}}}
	if s.step(); settled {
		s.step()
	}
	return s
}

func (s *stage) setNodes(names ...string) {
	nodes := map[view.Key]any{}
	for _, name := range names {
		nodes[view.Key{Name: name}] = &kube.Node{Meta: kube.Meta{Name: name}}
	}
	s.set(kube.Nodes.Selection, synced, nodes)
}

func (s *stage) setPods(node string, status view.Status) {
	s.set(kube.PodsOn(node).Demanded().Selection, status, nil)
}

func (s *stage) sightAfter(d time.Duration) Sight {
	s.now = s.now.Add(d)
	s.Diagnose()
	report, _ := s.Report()
	return report.Sections[0].Sight
}

func TestABusyClusterIsNotABlindSpot(t *testing.T) {
	s, nodes := newAlertingStage(true), []string{"n1"}
	for i := range 600 {
		s.setPods(nodes[i], synced)
		nodes = append(nodes, fmt.Sprint("new-", i))
		s.setNodes(nodes...)
		sight := s.sightAfter(time.Second)
		if report, _ := s.Report(); sight != Current || report.Inputs[1].State != view.Synced || len(s.demands) != len(nodes) {
			t.Fatalf("after %d seconds it is %s, with the inputs %v and %d demands", i, sight, report.Inputs, len(s.demands))
		}
	}
}

func TestAFirstReadIsNotExcused(t *testing.T) {
	for name, c := range map[string]struct {
		settled bool
		change  func(*stage)
	}{
		"soon after the start":             {false, func(*stage) {}},
		"where it hangs":                   {true, func(s *stage) { s.sightAfter(0); s.now = s.now.Add(firstReadGrace) }},
		"where it fails":                   {true, func(s *stage) { s.setPods("n2", view.Status{State: view.Syncing, Problem: "refused"}) }},
		"where an alert goes":              {true, func(s *stage) { s.setNodes("n2") }},
		"where an alert changes its cause": {true, func(s *stage) { s.workers[0].shown.Findings[0].Cause = "earlier" }},
		"soon after an outage": {true, func(s *stage) {
			s.set(kube.Nodes.Selection, stale, oneNode)
			s.step()
			s.setNodes("n1", "n2")
		}},
	} {
		s := newAlertingStage(c.settled)
		s.setNodes("n1", "n2")
		c.change(s)
		if first, second := s.sightAfter(time.Second), s.sightAfter(time.Second); first != Incomplete || second != Incomplete {
			t.Errorf("%s: it is %s, and then %s", name, first, second)
		}
		if s.setPods("n2", synced); s.sightAfter(time.Second) != Current {
			t.Errorf("%s: it does not recover", name)
		}
	}
}
