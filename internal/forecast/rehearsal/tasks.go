package rehearsal

import (
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/memo"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

// Task is one thing that has to finish: a rollout, a claim, or a pod that must find another node.
type Task struct {
	// Workload is the object that the task is written in.
	Workload finding.Ref

	// moved is the pod that is to leave its node, if that is the task.
	moved *Pod
	// refusal is why the API server would admit none of its pods.
	refusal *finding.Finding
	// size orders the tasks of a play that packs.
	size  float64
	begin func() actor
}

// actor is a task's controller, for one play.
type actor interface {
	// step does one thing, and reports whether there was one to do.
	step() bool
	// stuck returns nil once the task is done.
	stuck() *snag
}

// snag is where a task stops: at a pod, or else at a claim.
type snag struct {
	*replica
	claim *claim
	// progress says how far the task got, or is empty.
	progress string
	// old has the pods that stay until this one is Ready.
	old []*replica
}

// mould makes the pods of one template.
type mould struct {
	*World
	*Task
	spec   *corev1.PodSpec
	labels labels.Set
	// made keeps them from one play to the next.
	made memo.Map[string, *replica]
}

// newMould labels pods as of a new revision, unless they are like the present ones.
func (w *World) newMould(workload finding.Ref, template *corev1.PodTemplateSpec, rolls bool) *mould {
	m := &mould{World: w, Task: &Task{Workload: workload}, spec: template.Spec.DeepCopy()}
	revision, hash := "next", appsv1.ControllerRevisionHashLabelKey
	if workload.Kind == "Deployment" {
		hash = appsv1.DefaultDeploymentUniqueLabelKey
	}
	if present := w.byWorkload[workload]; !rolls && len(present) > 0 {
		revision = present[0].Labels[hash]
	}
	m.labels = labels.Merge(template.Labels, labels.Set{hash: revision})
	m.refusal, m.size = w.prepare(workload.Namespace, m.spec), sizeOfPod(kube.RequestsOf(m.spec))
	return m
}

// sizeOfPod counts a core as much as 4 GiB.
func sizeOfPod(requests kube.Amounts) float64 {
	return requests[corev1.ResourceCPU] + requests[corev1.ResourceMemory]/(4<<30)
}

// pod returns the pod of a name. adapt, if set, makes it differ from the template.
func (m *mould) pod(name string, adapt func(*corev1.Pod)) *replica {
	return m.made.Get(name, func(string) *replica {
		wire := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: m.Workload.Namespace, Name: name, Labels: m.labels}, Spec: *m.spec}
		if wire.Spec.NodeName = ""; adapt != nil {
			adapt(wire)
		}
		r := m.newReplica(trimPod(wire))
		r.task, r.workload, r.only, r.bypasses = m.Task, m.Workload, m.spec.NodeName, m.spec.NodeName != ""
		return r
	})
}
