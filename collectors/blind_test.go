package collectors

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
	"github.com/kubestall/kube-stall-exporter/internal/subjects"
	"github.com/kubestall/kube-stall-exporter/internal/testing/viewtest"
)

// without is a dump with one resource forbidden.
type without struct {
	view.Provider
	forbidden *view.Resource
}

func (w without) Store(selection view.Selection) *view.Store {
	if selection.Resource == w.forbidden {
		return &view.Store{Status: view.Status{State: view.Forbidden}}
	}
	return w.Provider.Store(selection)
}

// page is an owner's hearing of an object.
type page struct {
	signal catalogue.Signal
	object finding.Ref
	owner  catalogue.Owner
}

func pagesOf(provider view.Provider, subjects []diagnosis.Subject) map[page]catalogue.Cause {
	pages := map[page]catalogue.Cause{}
	for _, subject := range subjects {
		for _, f := range subject.Run(view.New(provider), viewtest.Now).Findings {
			for _, owner := range f.Entry.Owners {
				pages[page{f.Signal, f.Object, owner}] = f.Cause
			}
		}
	}
	return pages
}

// standsIn allows an infrastructure machine to tell what its unseen Machine would have.
func standsIn(p page, cause catalogue.Cause, sighted map[page]catalogue.Cause) bool {
	for other, otherCause := range sighted {
		if other.object.Kind == "Machine" && other.signal == p.signal && other.owner == p.owner && otherCause == cause {
			return true
		}
	}
	return false
}

// A missing permission may turn a cause into unknown, which the mixin then mutes. It must page nobody new.
func TestAForbiddenResourcePagesNobodyNew(t *testing.T) {
	var fixtures []string
	for _, pattern := range []string{"internal/subjects/*/testdata/*/*.yaml", "testdata/chains/*.yaml", "testdata/cases/*/*/objects.yaml", "testdata/healthy.yaml"} {
		matches, err := filepath.Glob("../" + pattern)
		if err != nil || len(matches) == 0 {
			t.Fatalf("%s matches nothing: %v", pattern, err)
		}
		fixtures = append(fixtures, matches...)
	}
	subjects := slices.DeleteFunc(ClusterSubjects(), diagnosis.Subject.FindsRisks)
	for _, fixture := range fixtures {
		text, err := os.ReadFile(fixture)
		if err != nil {
			t.Fatal(err)
		}
		dump := viewtest.Load(t, string(text), subjects...)
		sighted := pagesOf(dump, subjects)
		if filepath.Base(fixture) == "healthy.yaml" && len(sighted) > 0 {
			t.Errorf("the healthy cluster pages: %v", sighted)
		}
		for _, resource := range diagnosis.Resources(subjects...) {
			for p, cause := range pagesOf(without{dump, resource}, subjects) {
				if sighted[p] == "" && cause != catalogue.Unknown && !standsIn(p, cause, sighted) {
					t.Errorf("%s without %s: %s hears of %s as %s", fixture, resource.Plural, p.owner, p.object, cause)
				}
			}
		}
	}
}

func TestEveryFindingHasExactlyOneFamily(t *testing.T) {
	for _, section := range subjects.Catalogue() {
		families := slices.DeleteFunc(Families(), func(f Family) bool { return !slices.Contains(f.Signals, section.Signal) })
		if !section.RulesOnly && len(families) != 1 {
			t.Errorf("%s has %d families", section.Signal, len(families))
		}
	}
}
