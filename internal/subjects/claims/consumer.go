package claims

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/placement"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

// consumer is a pod with its claims.
type consumer struct {
	*kube.Pod
	uses    []*use
	verdict placement.Verdict
	// allowed is nil until place has run.
	allowed *placement.Allowed
}

// use is one claim of one pod.
type use struct {
	kube.PodClaim
	ref finding.Ref
	// claim and volume are nil where they are not in view.
	claim  *kube.Claim
	volume *kube.Volume
	// foreign marks a claim that has the name of the pod's ephemeral volume, but is not the pod's.
	foreign bool
	// reach is nil until place has run, and where it cannot be known.
	reach *reach
}

func (j *judge) consumerOf(pod *kube.Pod) *consumer {
	c := &consumer{Pod: pod, verdict: j.verdicts.On(pod)}
	for _, named := range pod.Claims {
		if slices.ContainsFunc(c.uses, func(u *use) bool { return u.Name == named.Name }) {
			continue
		}
		u := &use{PodClaim: named, ref: finding.ClaimRef(pod.Namespace, named.Name), claim: j.claims.Get(pod.Namespace, named.Name)}
		if u.claim != nil {
			u.foreign = named.Ephemeral && u.claim.ControllerUID != pod.UID
			if u.claim.VolumeName != "" {
				u.volume = j.volumes.Get("", u.claim.VolumeName)
			}
		}
		c.uses = append(c.uses, u)
	}
	return c
}

// schedulable reports whether the scheduler is free to work on the pod.
func (c *consumer) schedulable() bool { return c.NodeName == "" && len(c.Gates()) == 0 }

func (c *consumer) useOf(claim *kube.Claim) *use {
	return c.uses[slices.IndexFunc(c.uses, func(u *use) bool { return u.claim == claim })]
}

// waitsForConsumer reports whether the next move for a Pending claim is the scheduler's.
func waitsForConsumer(claim *kube.Claim, class *kube.Class) bool {
	return class != nil && class.WaitsForConsumer && claim.Pending.SelectedNode == "" && claim.VolumeName == ""
}

// place works out the pod's nodes and each claim's.
func (j *judge) place(c *consumer) {
	if c.allowed != nil {
		return
	}
	c.allowed = j.index().AllowedFor(c.Pod)
	for _, u := range c.uses {
		switch {
		case u.claim == nil:
		case u.claim.Pending != nil:
			class := j.classes.Get("", u.claim.Class)
			if waitsForConsumer(u.claim, class) && (class.Provisioner != "" || j.volumes.Complete("")) {
				u.reach = j.unboundReach(u.claim, class)
			}
		case u.volume != nil:
			u.reach = j.boundReach(u.volume)
		}
	}
}

func (j *judge) isMissing(u *use) bool {
	if u.claim == nil {
		return j.claims.Missing(u.ref.Namespace, u.ref.Name)
	}
	return u.foreign || u.claim.Deleting()
}

func (j *judge) isLost(u *use) bool {
	if u.claim == nil || u.claim.Pending != nil {
		return false
	}
	return u.claim.Phase == corev1.ClaimLost || u.claim.VolumeName != "" && j.volumes.Missing("", u.claim.VolumeName)
}

// siblingsAtFault returns the pod's other claims that would each stop it alone.
func (j *judge) siblingsAtFault(c *consumer, own *use) []*use {
	return c.others(own, func(u *use) bool {
		switch {
		case j.isMissing(u) || j.isLost(u):
			return true
		case u.reach != nil:
			return !placement.Overlap(u.reach.withRoom, c.allowed.Nodes)
		}
		return u.claim != nil && u.claim.Pending != nil && j.classes.InView() &&
			!waitsForConsumer(u.claim, j.classes.Get("", u.claim.Class))
	})
}

func (c *consumer) others(own *use, keep func(*use) bool) []*use {
	return slices.DeleteFunc(slices.Clone(c.uses), func(u *use) bool { return u == own || !keep(u) })
}

// claimsDisagree reports whether each claim shares a node with the pod, and yet no node serves them all.
func (c *consumer) claimsDisagree() bool {
	if len(c.uses) < 2 {
		return false
	}
	common := c.allowed.Nodes.Clone()
	for _, u := range c.uses {
		if u.reach == nil {
			continue
		}
		if !placement.Overlap(u.reach.nodes, c.allowed.Nodes) {
			return false
		}
		common.InPlaceIntersection(u.reach.nodes)
	}
	return common.None()
}

// narrowing returns the pod's other claims that rule out some of its nodes.
func (c *consumer) narrowing(own *use) []*use {
	return c.others(own, func(u *use) bool { return u.reach != nil && u.reach.narrows(c.allowed) })
}

// followFrom makes a finding a symptom of whatever is found about the given claims of the pod.
func followFrom(f *finding.Finding, culprits []*use) {
	for _, u := range culprits {
		f.WaitsFor = append(f.WaitsFor,
			finding.Dependency{Signal: catalogue.PVCPending, Object: u.ref},
			finding.Dependency{Signal: catalogue.PodVolume, Object: u.ref})
	}
}

func claimNames(uses []*use) string {
	names := make([]string, len(uses))
	for i, u := range uses {
		names[i] = u.Name
	}
	return finding.List(names)
}
