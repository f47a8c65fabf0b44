package deletions

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/evictions"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/trail"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

// judgeMAPIMachine ignores Drainable and Terminable, which are False whenever
// there is a hook. A drain that fails leaves no Drained condition at all.
func (s *scene) judgeMAPIMachine(st stall, m *kube.Machine) {
	drained := m.Conditions.Get("Drained").IsTrue()
	mustDrain := m.Node != "" && !m.Teardown.SkipsDrain
	controllerLog := trail.MachineAPILog()
	switch {
	case st.foreignFinalizer(m.Teardown.Finalizers, "machine.machine.openshift.io"):
	case m.InCharge == kube.Migrating:
		st.blame(Paused, "")
		st.Sayf("Its status.authoritativeAPI is Migrating, and neither API's controller acts on it until that ends.")
		st.Next = "Find the old copy or infrastructure machine that has not reported Paused, so that the migration can end."
		st.waitForAuthority(m)
	case m.InCharge == kube.ClusterAPI:
		st.blame(Paused, "")
		st.Sayf("It defers to Cluster API, which has no copy of it, so no controller acts on it.")
		st.Next = "See whether the instance still exists, and check the sync controller in " + kube.CAPINamespace + "."
		st.waitForAuthority(m)
	case m.Phase != "Deleting":
		st.Sayf("Its phase is not Deleting, so the machine controller has not begun.")
		s.blameController(st)
	case !drained && mustDrain && len(m.Teardown.PreDrain) > 0:
		s.hooks(st, m, PreDrainHook, m.Teardown.PreDrain)
	case !drained && mustDrain:
		s.judgeMAPIDrain(st, m)
		st.suggest(controllerLog)
	case !drained:
		st.blame(Draining, "")
		st.Sayf("It has no node to drain or is excused from draining, but the controller has not yet marked it Drained.")
		s.blameController(st)
	case len(m.Teardown.PreTerminate) > 0:
		s.hooks(st, m, PreTerminateHook, m.Teardown.PreTerminate)
	default:
		st.blame(Infrastructure, "")
		st.Sayf("It is drained and has no pre-terminate hook, so only the deletion of its instance remains.")
		st.Careful = keepFinalizer
		t := s.trails.Deleting(m.Deleted)
		t.OfInstance(m)
		st.cautionFor(t)
		if !t.Tell(st.Finding) {
			st.Next = "Search the machine controller's log for this Machine: no event has the provider's error." + t.LoginHint()
			s.trails.ControllerOf(m.Ref()).Tell(st.Finding)
		}
		st.suggest(controllerLog)
	}
}

// judgeMAPIDrain looks at the node itself, since the Machine records nothing of its drain.
func (s *scene) judgeMAPIDrain(st stall, m *kube.Machine) {
	st.blame(Draining, "")
	st.Sayf("Node %s has not been drained.", m.Node)
	nodes := kube.Nodes.In(s.view)
	if node := nodes.Get("", m.Node); node != nil && node.HasControlPlaneRole() && !node.Cordoned {
		if others := nodes.Sorted(func(n *kube.Node) bool { return n.Cordoned && n.HasControlPlaneRole() }); len(others) > 0 {
			st.Sayf("Its drain does not start while another control plane node, %s, is cordoned.", others[0].Name)
			st.Next = "Finish what node " + others[0].Name + " was cordoned for, then uncordon it."
			return
		}
	}
	if refusals := s.evictions.Refusals(m.Node); len(refusals) > 0 {
		st.blameObject(DrainPDB, refusals[0].Budget.Ref())
		st.Shared = refusals[0].Budget.Ref().Path()
		st.Note(finding.Budget, st.Shared)
		for _, refusal := range refusals[:min(len(refusals), maxQuotedLines)] {
			st.Evidence = append(st.Evidence, refusal.Summary())
		}
		st.waitFor(catalogue.Drain, finding.NodeRef(m.Node))
		return
	}
	terminating := kube.PodsOn(m.Node).Demanded().In(s.view).Sorted(func(pod *kube.Pod) bool { return pod.Deleting() && evictions.Evictable(pod) })
	if len(terminating) > 0 {
		var paths []string
		for _, pod := range terminating {
			paths = append(paths, pod.Ref().Path())
		}
		first := slices.MinFunc(terminating, func(a, b *kube.Pod) int { return strings.Compare(a.Name, b.Name) })
		st.blameObject(DrainPodsTerminating, first.Ref())
		st.Sayf("Still terminating there: %s.", finding.List(paths))
		began := cmp.Or(m.Teardown.DrainStarted, m.Deleted)
		if !slices.ContainsFunc(terminating, func(pod *kube.Pod) bool { return !evictions.Returned(pod, began) || evictions.Overdue(pod, s.now) }) {
			st.podReturns(m, first, began)
			return
		}
		s.adviseOnTerminating(st, m, terminating)
		return
	}
	t := s.trails.Deleting(m.Deleted)
	t.Own(m.Ref(), &m.Meta)
	t.Show(st.Finding)
	st.adviseOnTimeout()
	if failure := t.Lead().Message; webhookNamed.MatchString(failure) {
		st.refusedEviction(m, drainLine{text: failure})
	}
}
