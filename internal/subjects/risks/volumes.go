package risks

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/placement"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

// reach is where a volume can be used.
type reach struct {
	nodes placement.NodeSet
	// zones names them. It is empty for a volume that is tied to none, or to one node.
	zones string
}

func (j *judge) reachOf(volume *kube.Volume) *reach {
	return j.reaches.Get(j.index.ReachOf(volume, true), func(r *placement.Reach) *reach {
		if r.Selector != nil && slices.ContainsFunc(r.Selector.NodeSelectorTerms, namesNodes) {
			return &reach{nodes: r.Nodes}
		}
		return &reach{nodes: r.Nodes, zones: finding.List(r.Zones)}
	})
}

func namesNodes(term corev1.NodeSelectorTerm) bool {
	return len(term.MatchFields) > 0 || slices.ContainsFunc(term.MatchExpressions, func(r corev1.NodeSelectorRequirement) bool { return placement.IsNodeKey(r.Key) })
}

// lastNodes finds the claims whose zone has one node in service, where others have some too.
func (j *judge) lastNodes() (findings []*finding.Finding) {
	// Any other taint may be one that the volume's pod tolerates.
	able := j.workers.Union(j.index.Where(j.index.All, func(node *kube.Node) bool { return !isControlPlane(node) }))
	serving := j.index.Where(able, func(node *kube.Node) bool { return !node.Cordoned && !node.Deleting() && !placement.IsDown(node) })
	if !kube.Nodes.In(j.view).Complete("") || j.hasOneNodePerZone(able) || j.isAutoscaled() {
		return nil
	}
	hasOneNodeLeft := func(volume *kube.Volume) bool {
		if volume.Phase != corev1.VolumeBound || volume.Local || volume.HostPath {
			return false
		}
		r := j.reachOf(volume)
		return r.zones != "" && r.nodes.IntersectionCardinality(serving) == 1 && !r.nodes.IsSuperSet(able)
	}
	for volume := range kube.Volumes.In(j.view).Whose(hasOneNodeLeft).All() {
		if claim := kube.Claims.In(j.view).Get(volume.Claim.Namespace, volume.Claim.Name); claim != nil && !claim.Deleting() && volume.Claim.Is(claim) {
			findings = append(findings, j.lastNode(claim, volume, j.reachOf(volume), able, serving))
		}
	}
	return findings
}

func (j *judge) lastNode(claim *kube.Claim, volume *kube.Volume, r *reach, able, serving placement.NodeSet) *finding.Finding {
	last, _ := r.nodes.Intersection(serving).NextSet(0)
	node, resting := j.index.Nodes[last], r.nodes.Intersection(able).Difference(serving)
	f := risk(LastNodeInZone, claim.Ref(), append([]finding.Ref{finding.VolumeRef(volume.Name), finding.NodeRef(node.Name)}, j.nodeRefs(resting)...)...)
	f.Labels, f.Shared, f.Deliberate = finding.Labels{"zone": r.zones}, node.Name, claim.Deliberate || node.Deliberate
	f.Sayf("Its volume %s can be used in %s only, where %s is the one node left in service.", volume.Name, r.zones, node.Name)
	f.Sayf("If that node is drained or fails, the claim's pod has nowhere to go.")
	f.Next = fmt.Sprintf("Add a second node in %s before %s is drained or replaced.", r.zones, node.Name)
	if names := j.index.List(resting); resting.Any() {
		f.Sayf("Cordoned, deleting or not Ready there: %s.", names)
		f.Next = fmt.Sprintf("Bring back or uncordon %s, or add a second node in %s, before %s is drained or replaced.", names, r.zones, node.Name)
	}
	return f
}

func isControlPlane(node *kube.Node) bool {
	return slices.ContainsFunc(node.Taints, func(taint corev1.Taint) bool {
		return taint.Key == "node-role.kubernetes.io/control-plane" || taint.Key == "node-role.kubernetes.io/master"
	})
}

// hasOneNodePerZone recognises the smallest cluster that an installer spreads over zones. No node is missing from it.
func (j *judge) hasOneNodePerZone(nodes placement.NodeSet) bool {
	return len(j.byZone(nodes)) == int(nodes.Count())
}

// isAutoscaled reports whether something adds a node for a pod that has none.
func (j *judge) isAutoscaled() bool {
	for key, deployment := range kube.Deployments.In(j.view).Keyed() {
		if strings.Contains(key.Name, "cluster-autoscaler") && !strings.HasSuffix(key.Name, "-operator") && deployment.Replicas > 0 {
			return true
		}
	}
	return j.index.HasLabel(kube.KarpenterGroup + "/nodepool")
}
