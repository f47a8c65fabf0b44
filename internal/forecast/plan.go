package forecast

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/utils/ptr"

	"github.com/kubestall/kube-stall-exporter/internal/forecast/rehearsal"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

// plan works out what the controllers would have to do about one object.
func (t *trial) plan(e *entry) {
	ref := e.Ref()
	switch wanted := e.typed.(type) {
	case *appsv1.Deployment:
		t.planDeployment(e, &wanted.Spec)
	case *appsv1.StatefulSet:
		t.planStatefulSet(e, &wanted.Spec)
	case *appsv1.DaemonSet:
		t.planDaemonSet(e, &wanted.Spec)
	case *appsv1.ReplicaSet:
		if spec := wanted.Spec; t.world.Count(ref) != int(ptr.Deref(spec.Replicas, 1)) {
			t.tasks = append(t.tasks, t.world.Deployment(ref, &appsv1.DeploymentSpec{Replicas: spec.Replicas, Template: spec.Template}, false))
		}
	case *batchv1.Job:
		// Helm deletes a hook and makes it again. Any other Job that exists is left as it is.
		if ptr.Deref(wanted.Spec.Parallelism, 1) > 0 && (wanted.Annotations["helm.sh/hook"] != "" || present(t.before, jobs, e) == nil) {
			t.begin(t.world.Run(ref, &wanted.Spec.Template, true), ptr.Deref(wanted.Spec.Suspend, false), "once it is no longer suspended")
		}
	case *batchv1.CronJob:
		template := &wanted.Spec.JobTemplate.Spec.Template
		if now := present(t.before, cronJobs, e); now == nil || t.changes(ref, template, &now.Spec.JobTemplate.Spec.Template) {
			t.begin(t.world.Run(ref, template, true), true, "at its next run")
		}
	case *corev1.Pod:
		if rehearsal.Pods.In(t.before).Get(ref.Namespace, ref.Name) == nil {
			t.tasks = append(t.tasks, t.world.Run(ref, &corev1.PodTemplateSpec{ObjectMeta: wanted.ObjectMeta, Spec: wanted.Spec}, false))
		}
	case *corev1.PersistentVolumeClaim:
		t.planClaim(e, wanted)
	case *storagev1.StorageClass:
		t.checkClass(ref, wanted)
	case *corev1.ResourceQuota:
		t.checkQuota(ref)
	case *corev1.Node:
		t.planNode(ref.Name)
	}
}

func (t *trial) begin(task *rehearsal.Task, held bool, until string) {
	if held {
		t.later = append(t.later, postponed{task, until})
	} else {
		t.tasks = append(t.tasks, task)
	}
}

func (t *trial) planDeployment(e *entry, spec *appsv1.DeploymentSpec) {
	ref, rolls := e.Ref(), true
	if now := present(t.before, deployments, e); now != nil {
		if rolls = t.changes(ref, &spec.Template, &now.Spec.Template) || now.Spec.Paused && !spec.Paused && now.Status.UpdatedReplicas < now.Status.Replicas; !rolls {
			if ptr.Deref(spec.Replicas, 1) == ptr.Deref(now.Spec.Replicas, 1) {
				return
			}
			spec = &appsv1.DeploymentSpec{Replicas: spec.Replicas, Template: now.Spec.Template}
		}
		t.unchanged[ref] = func(w *rehearsal.World) *rehearsal.Task { return w.Deployment(ref, &now.Spec, false) }
	}
	t.begin(t.world.Deployment(ref, spec, rolls), spec.Paused, "once its rollout is resumed")
}

func (t *trial) planStatefulSet(e *entry, spec *appsv1.StatefulSetSpec) {
	ref, rolls := e.Ref(), true
	if now := present(t.before, statefulSets, e); now != nil {
		if !slices.EqualFunc(spec.VolumeClaimTemplates, now.Spec.VolumeClaimTemplates, func(wanted, had corev1.PersistentVolumeClaim) bool {
			return wanted.Name == had.Name && contains(asJSON(&had.Spec), asJSON(&wanted.Spec))
		}) {
			t.notes.add("The API server refuses a change of volumeClaimTemplates. "+names+" is judged as if deleted with --cascade=orphan and created again.", ref.String())
		}
		// A lowered partition rolls the template of an earlier change further.
		rolls = t.changes(ref, &spec.Template, &now.Spec.Template) || partitionOf(spec) < partitionOf(&now.Spec) && now.Status.UpdateRevision != now.Status.CurrentRevision
		if !rolls && ptr.Deref(spec.Replicas, 1) == ptr.Deref(now.Spec.Replicas, 1) {
			return
		}
		t.unchanged[ref] = func(w *rehearsal.World) *rehearsal.Task { return w.StatefulSet(ref, &now.Spec, false) }
		if rolls && now.Status.ReadyReplicas < now.Status.Replicas && spec.PodManagementPolicy != appsv1.ParallelPodManagement {
			t.notes.add(names+" has a pod that is not Ready, and its controller does not replace that. Delete the pod once the change is applied.", ref.String())
		}
	}
	onDelete := spec.UpdateStrategy.Type == appsv1.OnDeleteStatefulSetStrategyType
	t.tasks = append(t.tasks, t.world.StatefulSet(ref, spec, rolls && !onDelete))
	if rolls && (onDelete || partitionOf(spec) > 0) && t.world.Count(ref) > 0 {
		whole := *spec
		whole.UpdateStrategy = appsv1.StatefulSetUpdateStrategy{}
		t.begin(t.world.StatefulSet(ref, &whole, true), true, "once the pods that its updateStrategy spares are replaced")
	}
}

func partitionOf(spec *appsv1.StatefulSetSpec) int32 {
	return ptr.Deref(ptr.Deref(spec.UpdateStrategy.RollingUpdate, appsv1.RollingUpdateStatefulSetStrategy{}).Partition, 0)
}

func (t *trial) planDaemonSet(e *entry, spec *appsv1.DaemonSetSpec) {
	ref := e.Ref()
	if now := present(t.before, daemonSets, e); now != nil {
		if !t.changes(ref, &spec.Template, &now.Spec.Template) {
			return
		}
		t.unchanged[ref] = func(w *rehearsal.World) *rehearsal.Task { return w.DaemonSet(ref, &now.Spec, false) }
	}
	onDelete := spec.UpdateStrategy.Type == appsv1.OnDeleteDaemonSetStrategyType && t.world.Count(ref) > 0
	t.begin(t.world.DaemonSet(ref, spec, true), onDelete, "once its pods are deleted, which OnDelete leaves to you")
}

func (t *trial) checkQuota(ref finding.Ref) {
	over := t.world.Overdrawn(ref.Namespace)[ref]
	if len(over) == 0 || len(t.today().Overdrawn(ref.Namespace)[ref]) >= len(over) {
		return
	}
	t.findings = append(t.findings, &finding.Finding{
		Signal: Signal, Cause: QuotaOverdrawn, Mode: finding.Risk, Object: ref, State: "At risk", Particular: true,
		Evidence: append(over, "What runs goes on running, but a pod that is evicted or replaced would not be made again."),
	})
}
