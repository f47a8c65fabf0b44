package main

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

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
func (r *reading) examine(account *explain.Account) error {
	target, seen := r.mustExist, objects.Examination{Found: true}
	if target.Name != "" {
		seen = objects.Examine(view.New(r.provider), target.Kinds, r.Namespace, target.Name)
	}
	switch {
	case seen.Missing && len(account.Stories) == 0:
		return fmt.Errorf("%s not found", target)
	case target != r.Target:
	case len(seen.Findings) > 0 && r.Mode != finding.Risk:
		told := toldIn(*account)
		r.add(slices.DeleteFunc(seen.Findings, func(f *finding.Finding) bool { return told[f.Object] }))
		*account = r.tell()
	case len(account.Stories) > 0:
	case !seen.Found && seen.Unread != "":
		account.NotJudged = fmt.Sprintf("%s was not examined: %s", target, seen.Unread)
	case !seen.Found && r.FromSnapshot:
		account.NotJudged = fmt.Sprintf("%s was not examined: the dump does not have it. `dump --kind` adds a kind to one.", target)
	case !seen.Found:
		return fmt.Errorf("%s not found: the cluster has no such kind", target)
	case r.judges(target):
	case r.Mode == finding.Risk:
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
