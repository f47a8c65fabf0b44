package claims

import (
	"cmp"
	"fmt"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/drivers"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/placement"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

// driverMissing needs no event: the node's CSINode shows it.
func (m mount) driverMissing() *finding.Finding {
	driver, node := m.driver(), m.pod.NodeName
	said := m.failure.says(pluginUnreachable)
	// Any other error shows that the driver does answer. A node that is down registers nothing.
	if driver == "" || m.node == nil || placement.IsDown(m.node) || !said && (len(m.failure.errors) > 0 || !m.overdue()) || !m.drivers.LacksOn(node, driver) {
		return nil
	}
	f := m.report(DriverNotOnNode)
	if m.failure.attaching() {
		f.Refines = AttachFailed
	}
	f.Sayf("The pod is placed on node %s, where the CSI driver %s, which serves %s, is not registered.", node, driver, m.what())
	m.drivers.MissingOn(node, driver).AddTo(f)
	if f.Shared = driver; !m.drivers.OnNoNode(driver) {
		f.Shared += "\n" + node
	}
	if own, _ := m.attachments(); own != nil {
		f.Holds = append(f.Holds, own.Ref())
	}
	return f
}

// outOfReach is for a pod that was put, past the scheduler, on a node that its volume's affinity rules out.
func (m mount) outOfReach() *finding.Finding {
	volume := m.volume()
	if volume == nil || m.node == nil || !m.overdue() || !m.failure.says(wrongNode) {
		return nil
	}
	r := m.boundReach(volume)
	if placement.Overlap(r.nodes, m.index().Named(m.pod.NodeName)) {
		return nil
	}
	f := m.report(TopologyConflict)
	f.Refines = MountFailed
	f.Zones = []finding.ZoneSide{{Object: m.pod.Ref(), Nodes: m.index().CountByZone(m.index().Named(m.pod.NodeName), nil)}, m.sideOf(m.use, r)}
	f.Sayf("The pod is placed on node %s. %s", m.pod.NodeName, describeBound(volume, r))
	f.Sayf("The kubelet refuses to mount it anywhere else.")
	f.Next = m.edit("If the pod sets nodeName, drop that") + fmt.Sprintf(" If %s does reach the volume, give it back the label that the volume asks for (%s).", m.pod.NodeName, r.where)
	f.Commands = append(f.Commands, finding.VolumeRef(volume.Name).Kubectl("describe"))
	cautionOnClaims(f, m.pod)
	return f
}

// reported is for an error that the kubelet or the attach-detach controller has sent.
func (m mount) reported() *finding.Finding {
	if len(m.failure.errors) == 0 {
		return nil
	}
	if own, _ := m.attachments(); m.failure.attaching() && own != nil && own.Change == nil {
		return nil
	}
	if m.failure.says(refusedVolume) {
		if gone := m.claimGone(); gone != nil {
			return gone
		}
	}
	f, step := m.report(MountFailed), "mounted"
	if m.failure.attaching() {
		f.Cause, step = AttachFailed, "attached"
		m.followAttachment(f)
	}
	f.Sayf("The pod is placed on node %s, but %s cannot be %s.", m.pod.NodeName, m.what(), step)
	f.Abnormal = drivers.MountRefused(m.failure.errors[0].Message) && m.waited() >= catalogue.AMoment/2
	f.Shared = fmt.Sprintln(m.driver(), drivers.Gist(m.failure.errors[0].Message))
	m.describe(f)
	if drivers.Unanswered(m.failure.errors[0].Message) || m.failure.says(pluginUnreachable) {
		if lead := m.ailingPart(); lead != nil {
			f.Sayf("The error: %s", drivers.QuoteAside(f, m.failure.errors[0]))
			m.endAt(f, lead)
			return f
		}
	}
	drivers.Quote(f, m.failure.errors)
	f.Next = m.adviseOnError()
	if m.driver() != "" && m.overdue() && !m.failure.attaching() {
		m.drivers.PluginOn(m.pod.NodeName, m.driver(), m.pod.Placed()).AddTo(f)
	}
	return f
}

// ailingPart returns the pod of the driver that the volume waits for, if that does not work.
func (m mount) ailingPart() *drivers.Lead {
	driver := m.driver()
	if driver == "" || !m.overdue() {
		return nil
	}
	lead := m.drivers.AilingOn(m.pod.NodeName, driver)
	if m.failure.attaching() {
		lead = m.drivers.Ailing(driver, drivers.Attacher)
	}
	return cmp.Or(lead, m.drivers.Server(m.volume(), m.pod.NodeName))
}

func (m mount) endAt(f *finding.Finding, lead *drivers.Lead) {
	f.Sayf("The volume is served by driver %s.", m.driver())
	lead.AddTo(f)
	f.Shared = lead.Culprit().Path()
}

// adviseOnError is the advice for an error that is not a known one.
func (m mount) adviseOnError() string {
	node, driver, volume := m.pod.NodeName, m.driver(), m.volume()
	switch {
	case m.failure.says(attachedElsewhere):
		return "Find the pod that uses the claim on another node, and stop it or run both on one node. " +
			"If it is this workload's old pod, use the Recreate strategy. If there is none, the old node has yet to release the disk."
	case m.failure.attaching():
		return fmt.Sprintf("In the storage system, check that the disk exists, is attached nowhere else and is in the zone of %s, "+
			"that the node has a slot left, and that the driver may attach it. %s", node, drivers.AttachAfresh)
	case driver != "":
		return fmt.Sprintf("Check that %s reaches the storage, then the volume's mountOptions, attributes and credentials. "+
			"The node plugin of %s on that node logs the whole call. %s", node, driver, drivers.MountAfresh)
	case m.Type == kube.NFSVolume || volume != nil && volume.FSType == "nfs":
		return fmt.Sprintf("The kubelet runs mount itself, so try the same mount on %s: the node needs an NFS client, "+
			"a way to the server, and an export of that path to its address.", node)
	case m.Type == kube.HostPathVolume:
		return fmt.Sprintf("Create %s on %s, or make its parent writable. ", m.Source, node) + m.edit("Or choose a hostPath that the node's system lets the kubelet write")
	case volume != nil && (volume.Local || volume.HostPath):
		return fmt.Sprintf("Create or mount the path of volume %s on %s. If the path is wrong, make the volume again with the right one.", volume.Name, node)
	}
	return fmt.Sprintf("Check that %s reaches the storage and has its client tools, then the volume's options and credentials. "+
		"dmesg there has the kernel's own reason, such as a feature that it is too old for. The kubelet retries by itself.", node)
}

// describe tells the known errors what the volume is.
func (m mount) describe(f *finding.Finding) {
	var class *kube.Class
	if volume := m.volume(); volume != nil {
		class = m.classes.Get("", volume.Class)
	}
	drivers.Describe(f, m.driver(), m.pod.NodeName, class, m.volume())
}

// claimGone is for a claim that went after the pod was placed, or that a pod with a nodeName never had.
func (m mount) claimGone() *finding.Finding {
	if m.use == nil || !m.overdue() || !m.isMissing(m.use) && !m.isLost(m.use) {
		return nil
	}
	b := m.blockedBy(m.pod, m.use)
	b.Cause = b.cause()
	return b.Finding
}
