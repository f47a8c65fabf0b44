package deletions

import (
	"slices"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

const syncFinalizer = "sync.machine.openshift.io/finalizer"

// twinInCharge reports whether a deleting Machine is the copy that is not in
// charge, and returns the one that is. That is nil if it is out of view.
func (s *scene) twinInCharge(m *kube.Machine) (twin *kube.Machine, passive bool) {
	switch {
	case m.Group == kube.MAPIGroup && m.Namespace == kube.MAPINamespace && m.InCharge == kube.ClusterAPI:
		return s.capi.Get(kube.CAPINamespace, m.Name), !s.capi.Missing(kube.CAPINamespace, m.Name)
	case m.Group != kube.CAPIGroup || m.Namespace != kube.CAPINamespace || s.mapi.Missing(kube.MAPINamespace, m.Name):
		return nil, false
	}
	switch twin = s.mapi.Get(kube.MAPINamespace, m.Name); {
	case twin == nil:
		// Only the Machine API copy says who is in charge. Without it, go by the marks that the sync leaves.
		return nil, m.PausedItself && slices.Contains(m.Teardown.Finalizers, syncFinalizer)
	case twin.InCharge == kube.MachineAPI || twin.InCharge == kube.Migrating:
		return twin, true
	}
	return nil, false
}

// otherCopy names a Machine's twin in the other API, if it has one.
func (s *scene) otherCopy(m *kube.Machine) []finding.Ref {
	var twin *kube.Machine
	switch {
	case m.Group == kube.MAPIGroup && m.Namespace == kube.MAPINamespace:
		twin = s.capi.Get(kube.CAPINamespace, m.Name)
	case m.Group == kube.CAPIGroup && m.Namespace == kube.CAPINamespace:
		twin = s.mapi.Get(kube.MAPINamespace, m.Name)
	}
	if twin == nil {
		return nil
	}
	return []finding.Ref{twin.Ref()}
}

// passiveTwin explains the deletion of a copy that no machine controller acts on.
func (st stall) passiveTwin(m, inCharge *kube.Machine) {
	st.Careful = "Do not unpause this copy. Once the deletion is passed on, it takes the other copy and the instance with it."
	if inCharge == nil {
		st.Sayf("This copy is paused while its twin in the other machine API is in charge, and that API's Machines are not in view.")
		st.Next = "Look at the Machine of the same name in the other API: the deletion runs there."
		return
	}
	st.blame(Paused, syncFinalizer)
	st.Sayf("This copy is not in charge, and the one that is, %s, is not deleting: the sync has not passed the deletion on.", inCharge.Ref().Path())
	st.Next = "Check the sync controller in " + kube.CAPINamespace + ", and the Synchronized condition of the Machine API copy."
	st.suggest(inCharge.Ref().Kubectl("describe"))
	st.waitForAuthority(m)
}

// waitForAuthority ties a paused twin to its pair's fault, if it has one.
func (st stall) waitForAuthority(m *kube.Machine) {
	if m.Group == kube.MAPIGroup && m.Namespace == kube.MAPINamespace || m.Group == kube.CAPIGroup && m.Namespace == kube.CAPINamespace {
		st.WaitsFor = append(st.WaitsFor, finding.Dependency{Signal: catalogue.Authority, Object: kube.TwinRef(m.Kind, m.Name)})
	}
}
