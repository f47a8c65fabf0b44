package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/output/explain"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/objects"
)

// watched is an object with its kind.
type watched struct {
	*objects.Operation
	kind view.Kind
}

// look diagnoses once. The account has an outcome if the wait is over. Having no
// finding proves nothing, so an end needs each object's own word as well.
func (w *waiter) look(ctx context.Context) (account explain.Account, err error) {
	w.latest = nil
	r, err := w.read(ctx, w.opener)
	if err != nil {
		return account, err
	}
	account = r.tell()
	var found []watched
	// With no kind named, the objects are many. They are only listed once nothing else holds the wait.
	if w.Target != nil || len(account.Stories) == 0 {
		if found, err = w.operations(r); err != nil {
			return account, err
		}
	}
	if w.namesOne() {
		switch {
		case len(found) == 0 && len(w.watched) == 0:
			return account, fmt.Errorf("%s not found", w.Target)
		case w.areGone(found):
			account = explain.Account{Time: account.Time, Wait: &explain.Outcome{Result: explain.Finished, Message: w.subject() + " is gone."}}
			return account, nil
		}
		w.watched = found
		// A bound claim has finished, though its pod may take a while yet.
		account.Stories = slices.DeleteFunc(account.Stories, func(story *explain.Story) bool {
			return story.Normal && !slices.ContainsFunc(story.Items(), func(it explain.Item) bool { return w.Target.Matches(it.Object) })
		})
	}
	left := slices.DeleteFunc(slices.Clone(found), func(o watched) bool { return o.Lacks == "" })
	if len(left) > 0 {
		account = w.withUntold(r, left)
	}
	if i := slices.IndexFunc(left, func(o watched) bool { return o.Failed }); i >= 0 {
		account.Wait = &explain.Outcome{Result: explain.Failed, Message: fmt.Sprintf("%s has failed.", left[i].Ref())}
	} else if len(left) == 0 && len(account.Stories) == 0 {
		if err = w.checkSighted(r, account, found); err == nil {
			account.Wait = w.finished(found)
		}
	}
	if err == nil {
		w.latest = r
	}
	return account, err
}

func (w *waiter) finished(found []watched) *explain.Outcome {
	message := fmt.Sprintf("Nothing is left to wait for%s, among %s.", w.scope(), finding.Count(len(found), "object"))
	switch {
	case w.namesOne():
		message = w.subject() + " has finished."
	case w.Owner != "":
		message = fmt.Sprintf("Nothing is left to wait for%s.", w.scope())
	}
	return &explain.Outcome{Result: explain.Finished, Message: message}
}

// operations reads the objects that are selected. An object's own word has no owner, so --owner selects none.
func (w *waiter) operations(r *reading) (found []watched, err error) {
	kinds, name := objects.Awaitable, ""
	if w.Target != nil {
		kinds, name = w.Target.Kinds, w.Target.Name
	}
	if w.Owner != "" {
		return nil, nil
	}
	served, absent := false, fmt.Errorf("%s not found: the cluster has no such kind", w.Target)
	for _, kind := range kinds {
		all, err := objects.Operations(r.provider, kind, r.Namespace, name, "")
		// A bare name can stand for kinds that are not installed.
		if unread := (objects.UnreadError{}); errors.As(err, &unread) && unread.State == view.Absent && w.Target != nil {
			continue
		}
		for _, o := range all {
			if err == nil && (w.Target != nil || !o.IsLeftOver(w.began)) && (w.Team == "" || r.teams[o.Ref().Home()] == w.Team) {
				err, found = o.Drain(r.provider), append(found, watched{o, kind})
			}
		}
		if unread := (objects.UnreadError{}); errors.As(err, &unread) && unread.State != view.Forbidden {
			return nil, passing{err}
		} else if served = true; err != nil {
			return nil, err
		}
		if w.Target == nil && slices.ContainsFunc(found, func(o watched) bool { return o.Lacks != "" }) {
			break
		}
	}
	// A starting API server lists no custom kinds for a moment, so that is no proof of a deletion.
	if !served {
		return nil, absent
	}
	return found, nil
}

// areGone counts a deleting object as gone when another has taken its name, as a StatefulSet's pod does.
func (w *waiter) areGone(found []watched) bool {
	return len(found) == 0 || len(w.watched) > 0 && !slices.ContainsFunc(w.watched, func(before watched) bool {
		return !before.Deleting() || slices.ContainsFunc(found, func(now watched) bool { return now.UID == before.UID })
	})
}

// withUntold adds the unfinished objects that no finding is about.
func (w *waiter) withUntold(r *reading, left []watched) explain.Account {
	told := toldIn(r.tell())
	var untold []*finding.Finding
	for _, o := range left {
		if !told[o.Ref()] || o.Failed {
			untold = append(untold, o.Finding(r.provider, w.began))
		}
	}
	r.add(untold)
	return r.tell()
}

// checkSighted keeps what was not seen from counting as finished.
func (w *waiter) checkSighted(r *reading, account explain.Account, found []watched) error {
	if w.namesOne() && !slices.ContainsFunc(found, func(o watched) bool { return !o.SpeaksForItself() }) {
		return nil
	}
	for _, gap := range account.Unread {
		if gap.State != view.Forbidden && (gap.State != view.Synced || gap.Detail != "") {
			return passing{errors.New(gap.Sentence())}
		}
		// A namespace's objects have spoken for themselves, and need no node or class to do so.
		hiding := slices.DeleteFunc(slices.Clone(gap.Resources), func(resource string) bool {
			return r.Namespace != "" && (slices.Contains(clusterSide, resource) || explain.Explains(resource))
		})
		inNamespaces := w.Target != nil && !slices.ContainsFunc(w.Target.Kinds, func(kind view.Kind) bool { return !kind.Namespaced })
		if gap.Resources = hiding; len(hiding) > 0 && !inNamespaces {
			return fmt.Errorf("cannot tell whether all has finished. %s Name a kind or an object that you may read", gap.Sentence())
		}
	}
	if i := slices.IndexFunc(r.report.Sections, func(s engine.Section) bool { return s.Sight == engine.Failed }); i >= 0 {
		return fmt.Errorf("collector %s failed: %s", r.report.Sections[i].Collector, r.report.Sections[i].Failure)
	}
	return nil
}

var clusterSide = []string{
	"namespaces", "nodes", "persistentvolumes", "storageclasses.storage.k8s.io", "volumeattachments.storage.k8s.io", "volumesnapshotcontents.snapshot.storage.k8s.io",
}

// glance reads only the named objects, and reports whether one has ended, or has begun to go, since the last diagnosis.
func (w *waiter) glance() bool {
	return w.latest != nil && slices.ContainsFunc(w.watched, func(before watched) bool {
		now, err := objects.Operations(w.latest.provider, before.kind, before.Namespace, before.Name, time.Now().String())
		if err != nil || len(now) == 0 {
			return err == nil
		}
		// A cordoned node's pods are not glanced at.
		ended := now[0].Lacks == "" && before.Lacks != "" && !now[0].Cordoned
		return ended || now[0].Failed || now[0].UID != before.UID || now[0].Deleting() != before.Deleting()
	})
}
