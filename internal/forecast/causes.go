// Package forecast says what would stall before it does: if manifests were applied, or nodes drained.
// A finding has the signal and cause that the stall itself would have, so the policy applies to both alike.
package forecast

import (
	"slices"

	"github.com/kubestall/kube-stall-exporter/internal/forecast/fleet"
	"github.com/kubestall/kube-stall-exporter/internal/forecast/rehearsal"
	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/claims"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/drains"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/workloads"
)

// Signal is for what only a forecast finds. It is never a metric or an alert.
const Signal catalogue.Signal = "forecast"

// Its causes.
const (
	NoController     catalogue.Cause = "no_controller"
	DaemonSetMissing catalogue.Cause = "daemonset_missing"
	NodeUnreachable  catalogue.Cause = "node_unreachable"
	PodTerminating   catalogue.Cause = "pod_terminating"
	DoNotDisrupt     catalogue.Cause = "do_not_disrupt"
	NeverCompletes   catalogue.Cause = "never_completes"
	ChangeRefused    catalogue.Cause = "change_refused"
	QuotaOverdrawn   catalogue.Cause = "quota_overdrawn"
)

func to(owner catalogue.Owner) catalogue.Alert { return catalogue.Alerts(catalogue.Warning, 0, owner) }

// Section describes the causes. docs/forecasts.md lists them.
var Section = catalogue.Section{Signal: Signal, Collector: "forecast", Title: "Forecasts", Entries: []catalogue.Entry{
	{Cause: NoController, Alert: to(catalogue.Workload),
		Summary: "A pod has no controller, so kubectl drain refuses, and nothing would make the pod again.",
		Next:    "Have its owner start it elsewhere, best under a Deployment or StatefulSet, and delete it. If it is not needed, drain with --force.",
		Careful: "With --force the pod is gone for good."},
	{Cause: DaemonSetMissing, Alert: to(catalogue.Workload),
		Summary: "A pod's DaemonSet no longer exists, so kubectl drain refuses.",
		Next:    "Delete the orphaned pod, or drain with --force."},
	{Cause: NodeUnreachable, Alert: to(catalogue.Machines),
		Summary: "The node is unreachable, so no kubelet would confirm that its pods have stopped.",
		Next: "Bring the node back. Or power it off, and then delete its Node object or taint it node.kubernetes.io/out-of-service=nodeshutdown:NoExecute, " +
			"which ends its pods and frees their disks.",
		Careful: "Make sure that it is powered off first, or two copies of a pod may write to one disk."},
	{Cause: PodTerminating, Alert: to(catalogue.Workload),
		Summary: "A pod is past its deletion already, and a drain would wait for it.",
		Next:    "End that deletion first: explain pod/NAME says what holds it."},
	{Cause: DoNotDisrupt, Alert: to(catalogue.Workload),
		Summary: "Karpenter is told not to disrupt a pod or its node.",
		Next:    "Remove the annotation karpenter.sh/do-not-disrupt once its owner agrees, or wait for the pod to finish."},
	{Cause: NeverCompletes, Alert: to(catalogue.Workload),
		Summary: "Cluster API is told to wait for a pod that never completes.",
		Next:    "Let the pod be evicted, or skipped."},
	{Cause: ChangeRefused, Alert: to(catalogue.Workload),
		Summary: "The API server would refuse the change to a claim.",
		Next:    "Leave the claim as it is."},
	{Cause: QuotaOverdrawn, Alert: to(catalogue.Workload),
		Summary: "A quota would allow less than is in use.",
		Next:    "Raise the quota to what is in use, plus room for a rolling update, or scale the namespace's workloads down first."},
}}

// newSubject has all that a rehearsal reports and reads. Without what is needed there is no answer, and the rest is optional.
func newSubject(needs []view.Selection, onDemand []*view.Resource, needed func(*view.Resource) bool) diagnosis.Subject {
	subject := diagnosis.Subject{
		Sections: slices.Concat([]catalogue.Section{Section}, drains.Subject().Sections, claims.Subject().Sections, workloads.Subject().Sections),
		Needs:    slices.Concat(claims.StorageNeeds, claims.ProvisioningNeeds, needs),
		MayRead:  slices.Concat([]*view.Resource{rehearsal.Pods.Resource}, rehearsal.Resources, fleet.Resources, onDemand),
	}
	subject.Optional = slices.DeleteFunc(diagnosis.Resources(subject), needed)
	return subject
}

// Resources lists all that a forecast can read.
func Resources() []*view.Resource {
	return diagnosis.Resources(Drain{}.Subject(), (&Change{}).Subject())
}
