package main

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/output/explain"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
	"github.com/kubestall/kube-stall-exporter/internal/subjects"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/objects"
)

// resolve finds the kinds that the question is about, and returns those to be judged beside the declared ones.
func (q question) resolve(provider view.Provider) (extra []schema.GroupKind, err error) {
	for _, target := range []*explain.Target{q.Target, q.mustExist} {
		if target != nil && target.Kinds == nil && err == nil {
			err = target.Resolve(diagnosis.Resources(subjects.All()...), provider.(view.Explorer).AllKinds)
		}
	}
	if q.Target != nil {
		for _, kind := range q.Target.Kinds {
			extra = append(extra, kind.GroupKind)
		}
	}
	return extra, err
}

// examine makes sure that no object is called healthy unseen. It is for a target that no stall involves.
func (q question) examine(provider view.Provider, report *engine.Report, account *explain.Account) error {
	target, seen := q.mustExist, objects.Examination{Found: true}
	if target.Name != "" {
		seen = objects.Examine(view.New(provider), target.Kinds, q.Namespace, target.Name)
	}
	switch {
	case seen.Missing && len(account.Stories) == 0:
		return fmt.Errorf("%s not found", target)
	case target != q.Target:
	case len(seen.Findings) > 0 && q.Mode != finding.Risk:
		told := map[finding.Ref]bool{}
		for _, story := range account.Stories {
			for _, it := range story.Items() {
				for _, object := range append(slices.Clip(it.Holds), it.Object) {
					told[object] = true
				}
			}
		}
		report.Sections = append(slices.Clip(report.Sections), engine.Section{
			Findings: slices.DeleteFunc(seen.Findings, func(f *finding.Finding) bool { return told[f.Object] }),
		})
		*account = explain.Tell(report, account.Time, q.Query)
	case len(account.Stories) > 0:
	case !seen.Found && seen.Unread != "":
		account.NotJudged = fmt.Sprintf("%s was not examined: %s", target, seen.Unread)
	case !seen.Found && q.FromSnapshot:
		account.NotJudged = fmt.Sprintf("%s was not examined: the dump does not have it. `dump --kind` adds a kind to one.", target)
	case !seen.Found:
		return fmt.Errorf("%s not found: the cluster has no such kind", target)
	case q.judges(target):
	case q.Mode == finding.Risk:
		account.NotJudged = fmt.Sprintf("%s is not judged for risks. Ask of its workload, claim or budget.", target)
	case target.Name == "":
		account.NotJudged = fmt.Sprintf("The kind %s is not judged, but for a stuck deletion. Name one object to see what it reports.", target)
	default:
		account.NotJudged = fmt.Sprintf("%s is not deleting and reports no failure. Beyond that, its kind is not judged.", target)
	}
	return nil
}

func (q question) judges(target *explain.Target) bool {
	return slices.ContainsFunc(q.subjects, func(subject diagnosis.Subject) bool {
		return slices.ContainsFunc(subject.Needs, func(s view.Selection) bool {
			return !s.Resource.General && target.Matches(finding.Ref{Group: s.GroupKind.Group, Kind: s.GroupKind.Kind, Name: target.Name})
		})
	})
}
