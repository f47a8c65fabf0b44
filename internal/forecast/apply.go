package forecast

import (
	"slices"
	"strings"
	"sync"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubestall/kube-stall-exporter/internal/forecast/fleet"
	"github.com/kubestall/kube-stall-exporter/internal/forecast/rehearsal"
	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/webhooks"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/claims"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/risks"
)

// Subject returns the forecast of the change.
func (c *Change) Subject() diagnosis.Subject {
	risky := risks.Subject(c.PassingTaints...)
	dispensable := slices.Concat(fleet.Resources, webhooks.Resources, []*view.Resource{kube.APIServices.Resource, kube.Services.Resource})
	subject := newSubject(risky.Needs, slices.Concat(presentResources, risky.MayRead), func(r *view.Resource) bool { return !slices.Contains(dispensable, r) })
	subject.Sections = append(subject.Sections, risky.Sections...)
	subject.Diagnose = func(v *view.View, now time.Time) diagnosis.Result {
		return c.newTrial(v, now).run(risky)
	}
	return subject
}

// trial is one forecast of a change.
type trial struct {
	*Change
	now time.Time
	// before is the cluster as it is, and world has the change's objects, but for the pods and claims that its tasks make.
	before *view.View
	world  *rehearsal.World
	laid   []*unstructured.Unstructured
	// today is the model of before, once something needs it.
	today func() *rehearsal.World

	// claims and tasks begin at once. Each of later begins only if somebody starts it, with the reason.
	claims, tasks []*rehearsal.Task
	later         []postponed
	// unchanged has, for a workload that exists, the task of staying as it is.
	unchanged map[finding.Ref]func(*rehearsal.World) *rehearsal.Task

	findings []*finding.Finding
	notes    notebook
}

type postponed struct {
	*rehearsal.Task
	until string
}

func (c *Change) newTrial(v *view.View, now time.Time) *trial {
	t := &trial{Change: c, now: now, before: v, unchanged: map[finding.Ref]func(*rehearsal.World) *rehearsal.Task{}}
	t.today = sync.OnceValue(func() *rehearsal.World { return rehearsal.New(v, now, c.PassingTaints) })
	for _, e := range c.entries {
		if object := e.stored(v); object != nil {
			t.laid = append(t.laid, object)
		}
	}
	t.world = rehearsal.New(v.With(t.laid), now, c.PassingTaints)
	t.world.InstallsDriver = slices.ContainsFunc(c.entries, func(e *entry) bool {
		_, isDriver := e.typed.(*storagev1.CSIDriver)
		_, isDaemon := e.typed.(*appsv1.DaemonSet)
		return isDriver && kube.CSIDrivers.In(v).Get("", e.GetName()) == nil || isDaemon && strings.Contains(e.GetName(), "csi")
	})
	return t
}

func (t *trial) run(risky diagnosis.Subject) diagnosis.Result {
	for _, e := range t.entries {
		t.plan(e)
	}
	outcome := t.world.Rehearse(slices.Concat(t.claims, t.tasks))
	t.notes.take(outcome.Notes)
	for _, result := range outcome.Findings {
		t.tell(result)
	}
	for _, p := range t.later {
		for _, result := range t.world.Rehearse(append(slices.Clip(t.claims), p.Task)).Findings {
			if result.Task == p.Task {
				result.Mode, result.State = finding.Risk, "At risk"
				result.Evidence = slices.Insert(result.Evidence, 0, "This would happen "+p.until+".")
				t.tell(result)
			}
		}
	}
	t.tellNewRisks(risky)

	for _, f := range t.findings {
		t.trace(f)
	}
	notes := t.notes.sentences()
	if sentence := t.notJudged(); sentence != "" {
		notes = append(notes, sentence)
	}
	return diagnosis.Result{Findings: t.findings, Notes: notes}
}

// tell keeps what the change brings, and tells a claim's trouble once with all that it holds up.
func (t *trial) tell(result rehearsal.Result) {
	if stay := t.unchanged[result.Task.Workload]; stay != nil {
		already := t.today().Rehearse([]*rehearsal.Task{stay(t.today())}).Findings
		if slices.ContainsFunc(already, func(r rehearsal.Result) bool { return r.Cause == result.Cause && r.Mode == result.Mode }) {
			t.notes.add("Stalled already, and the change would not end that ("+string(result.Cause)+"): "+names+".", result.Task.Workload.String())
			return
		}
	}
	for _, f := range t.findings {
		if f.Object == result.Object && f.Cause == result.Cause {
			f.Holds = append(slices.Clip(f.Holds), result.Task.Workload)
			return
		}
	}
	t.findings = append(t.findings, result.Finding)
}

func (t *trial) tellNewRisks(risky diagnosis.Subject) {
	type risk struct {
		id    string
		cause catalogue.Cause
	}
	known, sharing := map[risk]bool{}, map[finding.Ref]bool{}
	for _, f := range risky.Run(t.before, t.now).Findings {
		known[risk{f.ID, f.Cause}] = true
	}
	for _, f := range t.findings {
		sharing[f.Object] = sharing[f.Object] || slices.Contains([]catalogue.Cause{claims.RolloutHoldsVolume, claims.ClaimOnTwoNodes, claims.VolumeInUse}, f.Cause)
	}
	for _, f := range risky.Run(t.before.With(t.laid), t.now).Findings {
		if known[risk{f.ID, f.Cause}] || sharing[f.Object] {
			continue
		}
		// The place to mend it is the manifest.
		if t.byRef[f.Object] != nil {
			f.Commands = nil
		}
		t.findings = append(t.findings, f)
	}
}

// trace gives a finding the manifest of its object, or else of the first object that has a part in it.
func (t *trial) trace(f *finding.Finding) {
	f.Holds = slices.DeleteFunc(slices.Clone(f.Holds), func(ref finding.Ref) bool { return ref == f.Object })
	f.Commands = slices.DeleteFunc(slices.Clone(f.Commands), func(command finding.Command) bool {
		return slices.ContainsFunc(f.Holds, func(ref finding.Ref) bool {
			return t.byRef[ref] != nil && slices.Contains(command, ref.QualifiedKind()+"/"+ref.Name)
		})
	})
	for _, ref := range slices.Concat([]finding.Ref{f.Object}, f.Holds, f.Involves, []finding.Ref{finding.NodeRef(f.Labels["node"])}) {
		if e := t.byRef[ref]; e != nil {
			if f.Origin = e.At; e.Template != "" {
				f.Evidence = append(slices.Clip(f.Evidence), "It is rendered from "+e.Template+".")
			}
			return
		}
	}
	// A risk of the cluster as a whole, such as a zone with no class, comes from its classes or its nodes.
	if i := slices.IndexFunc(t.entries, func(e *entry) bool { return e.GetKind() == "StorageClass" || e.GetKind() == "Node" }); i >= 0 {
		f.Origin = t.entries[i].At
	}
}
