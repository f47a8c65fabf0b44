// Package workloads finds why a Deployment, StatefulSet, DaemonSet, ReplicaSet or Job does
// not get its pods, and why a pod of any other owner gets no node. A workload has one
// finding, which rests on the refusal of its pods or on the one replica that holds it.
package workloads

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/memo"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/placement"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/webhooks"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// maxNamespaces is how many namespaces a single answer reads one by one. Beyond that one read of the cluster is cheaper.
// A watched cluster keeps what it has read of each, and would list every pod again with each wave of rollouts.
const maxNamespaces = 20

var ailingPods = kube.Pods.Where(fields.OneTermEqualSelector("status.phase", string(corev1.PodRunning))).
	Keeping(func(pod *kube.Pod) bool { return !pod.Ready || pod.Deleting() }).Demanded()

// Subject returns the diagnosis of workloads. passingTaints adds to placement.PassingTaints.
func Subject(passingTaints ...string) diagnosis.Subject {
	reads := append([]*view.Resource{kube.Warnings.Resource, kube.Services.Resource}, webhooks.Resources...)
	subject := diagnosis.Subject{
		Sections: []catalogue.Section{section},
		Needs:    []view.Selection{kube.PendingPods.Selection, kube.Nodes.Selection, kube.Events.Selection},
		MayRead:  reads,
		MayAsk:   webhooks.Asks,
		Optional: append(slices.Clone(reads), kube.Events.Resource),
		Diagnose: func(v *view.View, now time.Time) diagnosis.Result {
			j := &judge{
				view: v, now: now, passingTaints: passingTaints, nodes: kube.Nodes.In(v),
				events: kube.IndexEvents(kube.Events, v), refusals: kube.IndexEvents(creationFailures, v),
			}
			j.autoscalers = placement.NewAutoscalers(j.events, v)
			return diagnosis.Result{Findings: j.findings()}
		},
	}
	for _, kind := range kinds {
		subject.Needs = append(subject.Needs, kind.Selection)
		subject.Optional, subject.Judges = append(subject.Optional, kind.Resource), append(subject.Judges, kind.Resource)
	}
	return subject
}

// judge is one diagnosis.
type judge struct {
	view             *view.View
	now              time.Time
	passingTaints    []string
	nodes            view.Table[kube.Node]
	events, refusals *kube.EventIndex
	autoscalers      placement.Autoscalers
	verdicts         placement.Verdicts

	// short is the workloads that lack pods, by name, and parts each Deployment's ReplicaSets that do.
	short []*workload
	parts map[finding.Ref][]*workload
	// wide is set where pods and their events are read for the whole cluster.
	wide      bool
	lazyIndex *placement.Index
	running   memo.Map[string, map[finding.Ref][]*kube.Pod]
	warnings  memo.Map[string, *kube.EventIndex]
	backends  memo.Map[finding.Ref, []*workload]
	hooks     memo.Map[string, *webhooks.Failure]
}

func (j *judge) findings() (findings []*finding.Finding) {
	j.gather()
	pending := byWorkload(kube.PendingPods.In(j.view))
	for _, w := range j.short {
		if f := j.judge(w, pending[w.Ref]); f != nil {
			findings = append(findings, f)
		}
		delete(pending, w.Ref)
	}
	for _, owner := range slices.SortedFunc(maps.Keys(pending), finding.Ref.Compare) {
		unplaced := slices.DeleteFunc(pending[owner], func(pod *kube.Pod) bool { return pod.NodeName != "" || len(pod.Gates()) > 0 })
		// No status tells of this owner, so only a pod's own word counts, and a claim's finding says the rest.
		if f := j.holdingReplica(&workload{Ref: owner}, unplaced); f != nil && f.Cause != Progressing && f.Cause != VolumeAwaited {
			f.State = "Pending"
			f.WaitsFor = slices.DeleteFunc(f.WaitsFor, func(d finding.Dependency) bool { return d.Signal != catalogue.NodeProvisioning })
			findings = append(findings, f)
		}
	}
	return findings
}

func (j *judge) gather() {
	j.parts = map[finding.Ref][]*workload{}
	namespaces := map[string]bool{}
	for _, kind := range kinds {
		for _, w := range shortIn(kind.In(j.view)) {
			if w.Ref.Kind == replicaSet && w.Owner.Kind == deployment {
				if parent := kube.Deployments.In(j.view).Get(w.Namespace, w.Owner.Name); parent != nil && parent.Short != nil {
					j.parts[parent.Short.Ref] = append(j.parts[parent.Short.Ref], w)
					continue
				} else if w.Refusal.Type == "" {
					continue
				}
			}
			if j.short = append(j.short, w); w.needsPods() {
				namespaces[w.Namespace] = true
			}
		}
	}
	j.wide = j.view.MayExplore() && len(namespaces) > maxNamespaces
}

// needsPods reports whether a running pod could be what holds the workload.
func (w *workload) needsPods() bool {
	if w.Ref.Kind == job && w.Hold != "" {
		return false
	}
	return w.Ready < w.Made || w.ReplacesInPlace && (w.Made != w.Wanted || w.Updated < w.Wanted && w.Hold == "")
}

func byWorkload(table view.Table[kube.Pod]) map[finding.Ref][]*kube.Pod {
	pods := map[finding.Ref][]*kube.Pod{}
	for pod := range table.All() {
		owner := placement.WorkloadOf(pod)
		pods[owner] = append(pods[owner], pod)
	}
	for _, siblings := range pods {
		slices.SortFunc(siblings, func(a, b *kube.Pod) int { return strings.Compare(a.Name, b.Name) })
	}
	return pods
}

func (j *judge) scopeOf(namespace string) string {
	if j.wide {
		return ""
	}
	return namespace
}

func (j *judge) judge(w *workload, pods []*kube.Pod) *finding.Finding {
	if w.Ref.Kind == job && w.Hold != "" {
		return w.waiting(Paused, w.Hold)
	}
	seen := kube.PendingPods.In(j.view).Covers(w.Namespace)
	if w.needsPods() {
		table := ailingPods.InNamespace(j.scopeOf(w.Namespace)).In(j.view)
		running := j.running.Get(j.scopeOf(w.Namespace), func(string) map[finding.Ref][]*kube.Pod { return byWorkload(table) })
		pods, seen = slices.Concat(pods, running[w.Ref]), table.Covers(w.Namespace)
	}
	if f := j.refused(w, pods); f != nil {
		return f
	}
	if !w.Unobserved.IsZero() {
		f := w.report(NotObserved, w.Unobserved)
		f.Sayf("Its spec was written at %s, and its status.observedGeneration has not caught up.", kube.Stamp(w.Unobserved))
		f.Shared = "controller"
		return f
	}
	if f := j.holdingReplica(w, pods); f != nil {
		return f
	}
	return j.unexplained(w, seen)
}

// unexplained is for a workload with no refusal and no pod to blame. It says nothing of one whose pods are not in view.
func (j *judge) unexplained(w *workload, podsSeen bool) *finding.Finding {
	switch {
	case w.Overrun.Type != "":
		f := w.report(catalogue.Unknown, w.Overrun.Since)
		f.Sayf("It has %s.", w.Overrun.Describe())
		return f
	case w.Hold != "" && w.Ready >= w.Wanted:
		return w.waiting(Paused, w.Hold)
	case !podsSeen:
		return nil
	case w.Made < w.Wanted && w.Ready >= w.Made && !w.MayLackPods && j.now.Sub(w.Created) >= catalogue.AMoment:
		f := w.report(catalogue.Unknown, time.Time{})
		f.Sayf("The other pods have not been made, and no event in view says why.")
		f.Next = "Look for a FailedCreate event, or for its name in kube-controller-manager's log: likely a quota, a webhook or Pod Security refuses its pods."
		return f
	}
	return w.waiting(Progressing, cmp.Or(w.Hold, "None of its pods is overdue."))
}

func (w *workload) report(cause catalogue.Cause, since time.Time) *finding.Finding {
	f := &finding.Finding{Signal: Signal, Cause: cause, Object: w.Ref, State: "Incomplete", Since: since}
	if w.Name == "" {
		return f
	}
	f.Commands = []finding.Command{w.Ref.Kubectl("describe")}
	if w.Ref.Kind == job || w.Updated >= w.Made {
		f.Sayf("It wants %s, and has %d, with %d ready.", finding.Count(int(w.Wanted), "pod"), w.Made, w.Ready)
	} else {
		f.Sayf("It wants %s, and has %d, with %d ready and %d up to date.", finding.Count(int(w.Wanted), "pod"), w.Made, w.Ready, w.Updated)
	}
	return f
}

func (w *workload) waiting(cause catalogue.Cause, why string) *finding.Finding {
	f := w.report(cause, time.Time{})
	f.Sayf("%s", why)
	return f
}
