package rehearsal

import (
	"fmt"
	"slices"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

// Deployment is the task of reaching a spec. rolls says that the present pods are of another template.
func (w *World) Deployment(workload finding.Ref, spec *appsv1.DeploymentSpec, rolls bool) *Task {
	m, wanted := w.newMould(workload, &spec.Template, rolls), int(ptr.Deref(spec.Replicas, 1))
	surge, unavailable := fenceposts(spec.Strategy, wanted)
	m.begin = func() actor {
		d := &rollout{mould: m, wanted: wanted, surge: surge, unavailable: unavailable, recreates: spec.Strategy.Type == appsv1.RecreateDeploymentStrategyType}
		for _, r := range w.byWorkload[workload] {
			switch {
			case r.node == nil && r.NodeName == "":
				w.remove(r)
			case rolls:
				d.old = append(d.old, r)
			default:
				d.kept = append(d.kept, r)
			}
		}
		d.rolls = len(d.old) > 0
		return d
	}
	return m.Task
}

// fenceposts resolves maxSurge and maxUnavailable, which are 25% unless set, and never both zero.
func fenceposts(strategy appsv1.DeploymentStrategy, replicas int) (surge, unavailable int) {
	rolling, quarter := ptr.Deref(strategy.RollingUpdate, appsv1.RollingUpdateDeployment{}), intstr.FromString("25%")
	// The API server refuses a value that these cannot read.
	surge, _ = intstr.GetScaledValueFromIntOrPercent(intstr.ValueOrDefault(rolling.MaxSurge, quarter), replicas, true)
	unavailable, _ = intstr.GetScaledValueFromIntOrPercent(intstr.ValueOrDefault(rolling.MaxUnavailable, quarter), replicas, false)
	if surge <= 0 && unavailable <= 0 {
		return 0, 1
	}
	return max(surge, 0), max(unavailable, 0)
}

// rollout is the Deployment and ReplicaSet controllers. Its pods are all alike, so it makes the next only once the last runs.
type rollout struct {
	*mould
	wanted, surge, unavailable int
	rolls, recreates           bool
	// old are of the last template, and kept are of this one. added counts the new pods that run.
	old, kept []*replica
	added     int
}

func (d *rollout) ready() int { return len(d.kept) + d.added }

func (d *rollout) next() *replica { return d.pod(d.Workload.Name+"-"+strconv.Itoa(d.added), nil) }

func (d *rollout) step() bool {
	switch {
	case len(d.kept) > d.wanted:
		d.kept = d.shed(d.kept)
	case len(d.old) > 0 && (d.recreates || len(d.old)+d.ready() > d.wanted-d.unavailable):
		d.old = d.shed(d.old)
	case d.ready() >= d.wanted || len(d.old)+d.ready() >= d.wanted+d.surge:
		return false
	case d.next().runs:
		d.added++
	default:
		d.next().followers = max(d.wanted-d.ready()-len(d.old)-1, 0)
		return d.start(d.next())
	}
	return true
}

// shed removes a pod that is not Ready, or else any.
func (d *rollout) shed(pods []*replica) []*replica {
	i := slices.IndexFunc(pods, func(r *replica) bool { return !r.runs })
	if i < 0 && d.random != nil {
		i = d.random.IntN(len(pods))
	}
	i = max(i, 0)
	d.remove(pods[i])
	return slices.Delete(pods, i, i+1)
}

func (d *rollout) stuck() *snag {
	if d.ready() >= d.wanted {
		return nil
	}
	at := &snag{replica: d.next(), old: d.old, progress: fmt.Sprintf("It would get %d of %s.", d.ready(), finding.Count(d.wanted, "replica"))}
	switch {
	case len(d.old) > 0:
		at.progress = fmt.Sprintf("Its rolling update would stop with %d of %s updated: with maxUnavailable %d, no more old pods go until a new one is Ready.",
			d.ready(), finding.Count(d.wanted, "replica"), d.unavailable)
	case d.rolls:
		at.progress = fmt.Sprintf("Its old pods would be gone, and it would get %d of %s.", d.ready(), finding.Count(d.wanted, "replica"))
	}
	return at
}
