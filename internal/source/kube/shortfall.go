package kube

import (
	"cmp"
	"math"
	"regexp"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

// FailedCreate is the reason with which a controller says that it cannot make a pod.
const FailedCreate = "FailedCreate"

// Shortfall is the state of a workload of any kind, while it lacks pods.
type Shortfall struct {
	Meta
	Ref   finding.Ref
	Owner Owner
	// Labels are its pods'.
	Labels                       map[string]string
	Wanted, Made, Ready, Updated int32
	// Unobserved is when the spec changed, if its controller has yet to see that and the change is dated.
	Unobserved time.Time
	// Refusal is the condition that says why pods are not made, for the kinds that have one.
	Refusal Condition
	// Hold is a sentence on why it is not meant to move, or empty.
	Hold string
	// Revision is the ReplicaSet, or the StatefulSet's revision, that the template asks for.
	Revision string
	// ReplacesInPlace is set where a pod must be gone before its successor is made.
	ReplacesInPlace bool

	// Deadline is a Deployment's while it rolls, and Overrun the condition that says that it has passed.
	Deadline time.Duration
	Overrun  Condition
	// Ordered and Partition are a StatefulSet's.
	Ordered, OnDelete bool
	Partition         int32
	// MaxUnavailable is a rolling DaemonSet's.
	MaxUnavailable int
	// MayLackPods is set where missing pods prove nothing, as for a Job between two tries.
	MayLackPods bool
	// Retries is set for a Job with failed pods, which may be newer than its last refusal.
	Retries bool
}

func newShortfall(group, kind string, meta *metav1.ObjectMeta, template *corev1.PodTemplateSpec, observed int64, made int32) *Shortfall {
	w := &Shortfall{Meta: MetaOf(meta), Owner: ControllerOf(meta), Labels: template.Labels, Made: made}
	// A manifest that no API server has seen has no generation, and no status to judge.
	w.Ref, w.MayLackPods = finding.Ref{Group: group, Kind: kind, Namespace: w.Namespace, Name: w.Name}, meta.Generation == 0
	switch {
	case observed >= meta.Generation:
	case observed == 0 && made == 0:
		w.Unobserved = w.Created
	default:
		for _, entry := range meta.ManagedFields {
			// A write through the scale subresource may have no time, and then nothing dates the change.
			if at := TimeOf(entry.Time); at.IsZero() {
				w.Unobserved = at
				break
			} else if entry.Subresource != "status" && at.After(w.Unobserved) {
				w.Unobserved = at
			}
		}
	}
	return w
}

// ifShort returns nil for a workload that is being deleted, or has all that it wants.
func (w *Shortfall) ifShort() *Shortfall {
	if w.Deleting() || w.Ready >= w.Wanted && w.Updated >= w.Wanted && w.Made <= w.Wanted && w.Unobserved.IsZero() && w.Refusal.Type == "" {
		return nil
	}
	return w
}

func workloadCondition(kind string, status corev1.ConditionStatus, reason, message string, since metav1.Time) Condition {
	return Condition{Type: kind, Status: string(status), Reason: Message(reason), Message: Message(message), Since: TimeOf(&since)}
}

var namedReplicaSet = regexp.MustCompile(`(?i)replica ?set "([a-z0-9.-]+)"`)

func deploymentShortfall(wire *appsv1.Deployment) *Shortfall {
	spec, status := &wire.Spec, &wire.Status
	w := newShortfall(appsv1.GroupName, "Deployment", &wire.ObjectMeta, &spec.Template, status.ObservedGeneration, status.Replicas)
	w.Wanted, w.Ready, w.Updated = ptr.Deref(spec.Replicas, 1), max(status.ReadyReplicas, status.AvailableReplicas), status.UpdatedReplicas
	// Its deadline tells when missing pods are overdue.
	w.ReplacesInPlace, w.MayLackPods = spec.Strategy.Type == appsv1.RecreateDeploymentStrategyType, true
	if spec.Paused {
		w.Hold = "It is paused, until kubectl rollout resume."
	}
	for _, c := range status.Conditions {
		kept := workloadCondition(string(c.Type), c.Status, c.Reason, c.Message, c.LastTransitionTime)
		if c.Type == appsv1.DeploymentReplicaFailure && kept.IsTrue() && c.Reason == FailedCreate || c.Reason == "ReplicaSetCreateError" {
			w.Refusal = kept
		} else if c.Type == appsv1.DeploymentProgressing {
			if name := namedReplicaSet.FindStringSubmatch(kept.Message); name != nil {
				w.Revision = name[1]
			}
			if seconds := ptr.Deref(spec.ProgressDeadlineSeconds, 0); c.Reason == "ProgressDeadlineExceeded" && !spec.Paused {
				w.Overrun = kept
			} else if c.Reason != "NewReplicaSetAvailable" && seconds < math.MaxInt32 {
				w.Deadline = time.Duration(seconds) * time.Second
			}
		}
	}
	return w.ifShort()
}

// replicaSetShortfall keeps a Deployment's only while it cannot make its pods.
func replicaSetShortfall(wire *appsv1.ReplicaSet) *Shortfall {
	status := &wire.Status
	var refusal Condition
	for _, c := range status.Conditions {
		if c.Type == appsv1.ReplicaSetReplicaFailure && c.Status == corev1.ConditionTrue && c.Reason == FailedCreate {
			refusal = workloadCondition(string(c.Type), c.Status, c.Reason, c.Message, c.LastTransitionTime)
		}
	}
	wanted := ptr.Deref(wire.Spec.Replicas, 1)
	if owner := metav1.GetControllerOfNoCopy(wire); owner != nil && owner.Kind == "Deployment" && refusal.Type == "" && status.Replicas >= wanted {
		return nil
	}
	w := newShortfall(appsv1.GroupName, "ReplicaSet", &wire.ObjectMeta, &wire.Spec.Template, status.ObservedGeneration, status.Replicas)
	w.Wanted, w.Ready, w.Updated, w.Refusal = wanted, status.ReadyReplicas, status.Replicas, refusal
	return w.ifShort()
}

func statefulSetShortfall(wire *appsv1.StatefulSet) *Shortfall {
	spec, status := &wire.Spec, &wire.Status
	w := newShortfall(appsv1.GroupName, "StatefulSet", &wire.ObjectMeta, &spec.Template, status.ObservedGeneration, status.Replicas)
	w.Wanted, w.Ready, w.Updated, w.Revision = ptr.Deref(spec.Replicas, 1), status.ReadyReplicas, status.UpdatedReplicas, status.UpdateRevision
	if status.UpdateRevision == "" {
		w.Updated = w.Made
	}
	w.ReplacesInPlace, w.Ordered = true, spec.PodManagementPolicy != appsv1.ParallelPodManagement
	// An ordered set makes its next pod only once the last has been Ready for that long.
	w.MayLackPods = w.MayLackPods || spec.MinReadySeconds > 0 && status.AvailableReplicas < status.ReadyReplicas
	w.OnDelete = spec.UpdateStrategy.Type == appsv1.OnDeleteStatefulSetStrategyType
	if rolling := spec.UpdateStrategy.RollingUpdate; rolling != nil {
		w.Partition = ptr.Deref(rolling.Partition, 0)
	}
	if w.OnDelete {
		w.Hold = updatedOnDelete
	} else if w.Partition > 0 && w.Updated >= w.Wanted-w.Partition {
		w.Hold = "Its updateStrategy has a partition, below which no pod is updated."
	}
	return w.ifShort()
}

const updatedOnDelete = "Its updateStrategy is OnDelete, so a pod is updated only when somebody deletes it."

func daemonSetShortfall(wire *appsv1.DaemonSet) *Shortfall {
	strategy, status := &wire.Spec.UpdateStrategy, &wire.Status
	w := newShortfall(appsv1.GroupName, "DaemonSet", &wire.ObjectMeta, &wire.Spec.Template, status.ObservedGeneration, status.CurrentNumberScheduled)
	w.Wanted, w.Ready, w.Updated, w.ReplacesInPlace = status.DesiredNumberScheduled, status.NumberReady, status.UpdatedNumberScheduled, true
	if w.OnDelete = strategy.Type == appsv1.OnDeleteDaemonSetStrategyType; w.OnDelete {
		w.Hold = updatedOnDelete
	} else {
		limit := cmp.Or(ptr.Deref(strategy.RollingUpdate, appsv1.RollingUpdateDaemonSet{}).MaxUnavailable, new(intstr.FromInt32(1)))
		w.MaxUnavailable, _ = intstr.GetScaledValueFromIntOrPercent(limit, int(w.Wanted), true) // An invalid one gives 0, which proves nothing.
	}
	return w.ifShort()
}

func jobShortfall(wire *batchv1.Job) *Shortfall {
	spec, status := &wire.Spec, &wire.Status
	for _, c := range status.Conditions {
		// Every other condition says that it has ended, or is about to.
		if c.Status == corev1.ConditionTrue && c.Type != batchv1.JobSuspended {
			return nil
		}
	}
	if ptr.Deref(spec.ManagedBy, batchv1.JobControllerName) != batchv1.JobControllerName {
		return nil
	}
	w := newShortfall(batchv1.GroupName, "Job", &wire.ObjectMeta, &spec.Template, wire.Generation, status.Active)
	w.Wanted, w.Ready, w.Updated = ptr.Deref(spec.Parallelism, 1), ptr.Deref(status.Ready, 0), status.Active
	if spec.Completions != nil {
		w.Wanted = min(w.Wanted, *spec.Completions-status.Succeeded)
	} else if status.Succeeded > 0 {
		w.Wanted = status.Active
	}
	w.ReplacesInPlace = ptr.Deref(spec.PodReplacementPolicy, "") == batchv1.Failed
	w.MayLackPods = w.MayLackPods || status.Failed+status.Succeeded > 0 || status.UncountedTerminatedPods.Size() > 0
	w.Retries = status.Failed > 0
	if ptr.Deref(spec.Suspend, false) {
		w.Hold = "It is suspended, until spec.suspend is false."
	}
	return w.ifShort()
}
