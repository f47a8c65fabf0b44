package machinesets

import (
	"strings"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

// creations reports the Cluster API machines that no MachineSet answers
// for: a control plane's, lone ones, and those of a set that is never made.
func (s *scene) creations() []*finding.Finding {
	// Only its Cluster tells whose a machine is, and whether it is wanted.
	if !kube.Clusters.In(s.view).State().Healthy() {
		return nil
	}
	findings := s.unmadeSets()
	planes := map[*kube.Cluster][]*kube.Machine{}
	for _, m := range kube.CAPIMachines.In(s.view).Whose(func(m *kube.Machine) bool { return !m.Controlled }).Sorted(nil) {
		if cluster := s.clusterOf(m); m.ControlPlane && cluster != nil && cluster.ControlPlane.Name != "" {
			planes[cluster] = append(planes[cluster], m)
		} else if f := s.loneMachine(m); f != nil {
			findings = append(findings, f)
		}
	}
	for cluster := range kube.Clusters.In(s.view).All() {
		if f := s.controlPlane(cluster, planes[cluster]); f != nil {
			findings = append(findings, f)
		}
	}
	return findings
}

func creation(object finding.Ref, state string) *finding.Finding {
	return &finding.Finding{Signal: catalogue.MachineCreation, Akin: catalogue.MachineSet, Cause: catalogue.Unknown, Object: object, State: state}
}

// isTended reports whether Cluster API is meant to be bringing a machine up.
func (s *scene) isTended(m *kube.Machine) bool {
	if cluster := s.clusterOf(m); m.Deleting() || m.Paused(kube.Clusters.In(s.view)) || cluster != nil && cluster.Deleting() {
		return false
	}
	twin := kube.MAPIMachines.In(s.view).Get(kube.MAPINamespace, m.Name)
	return twin == nil || m.Namespace != kube.CAPINamespace || twin.InCharge == kube.ClusterAPI
}

// comingTrouble leaves out a machine that runs, whatever else it reports.
func comingTrouble(m *kube.Machine) trouble {
	t := capiTrouble(m)
	if t.machine = m; t.cause == catalogue.Unknown || t.cause == Provisioning && m.Phase == "Running" {
		t.cause = ""
	}
	return t
}

func (s *scene) loneMachine(m *kube.Machine) *finding.Finding {
	t := comingTrouble(m)
	// That its cluster cannot be reached says nothing of one machine.
	if t.cause == "" || t.cause == ClusterUnreachable || !s.isTended(m) {
		return nil
	}
	f := creation(m.Ref(), "NotReady")
	if !m.Pooled {
		f.Note(finding.Template, "this Machine's manifests (delete it, and apply them again)")
	}
	s.explain(f, t)
	if !m.Pooled && t.cause == Provisioning && strings.Contains(f.Next, "template") {
		f.Next = "Supply what that error names at the provider. Or correct it in the manifests of this Machine, which has no template, then delete it and apply them again."
	}
	if m.ControlPlane {
		f.Holds = append(f.Holds, kube.ClusterRef(m.Namespace, m.Cluster))
	} else {
		awaitPlane(f, s.clusterOf(m))
	}
	return f
}

// awaitPlane makes workers that wait for their control plane its symptom.
func awaitPlane(f *finding.Finding, cluster *kube.Cluster) {
	if cluster == nil {
		return
	}
	if f.Cause == ClusterUnreachable || f.Cause == PreflightFailed && f.Shared == cluster.Ref().String() || f.Cause == Provisioning && cluster.NeverUp() {
		f.WaitsFor = append(f.WaitsFor, finding.Dependency{Signal: catalogue.MachineCreation, Object: cluster.Ref()})
	}
}
