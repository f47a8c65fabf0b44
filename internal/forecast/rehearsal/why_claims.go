package rehearsal

import (
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/placement"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/claims"
)

// claimFault returns why one of a pod's claims keeps it from every node, wherever that may be, or nil.
func (w *World) claimFault(r *replica) *finding.Finding {
	for _, c := range r.claims {
		f := &finding.Finding{}
		switch {
		case c.refusal != nil:
			f = new(*c.refusal)
			f.Object = c.ref
		case c.Claim == nil && !c.mounted && kube.Claims.In(w.view).Missing(c.ref.Namespace, c.ref.Name):
			w.blameClaim(f, c, claims.ClaimMissing)
			f.Sayf("It uses claim %s, and namespace %s would have none of that name.", c.ref.Name, c.ref.Namespace)
			f.Next = fmt.Sprintf("Create claim %s in namespace %s, or correct the claimName %s.", c.ref.Name, c.ref.Namespace, r.in())
		case c.Claim == nil:
			continue
		case c.Deleting():
			w.blameClaim(f, c, claims.ClaimMissing)
			f.Sayf("It uses claim %s, which is being deleted, and goes once its last pod has.", c.Name)
			f.Next = "To keep the data, set the volume's reclaim policy to Retain first. Then create the claim again with that volumeName, once it has gone."
		case r.bypasses && c.unplaced() && w.classOf(c) != nil && w.classOf(c).WaitsForConsumer:
			w.blameClaim(f, c, claims.SchedulerBypassed)
			f.Sayf("It sets nodeName, so the scheduler never sees it, and StorageClass %s binds claim %s only once the scheduler has chosen a node.", c.Class, c.Name)
			f.Next = "Replace nodeName with a nodeSelector on kubernetes.io/hostname " + r.in() + "."
		default:
			if f = w.unbindable(c); f == nil {
				continue
			}
		}
		return f
	}
	return nil
}

// unbindable returns why a Pending claim gets a volume for no pod, or nil. Its object is the claim only if the change brings that.
func (w *World) unbindable(c *claim) *finding.Finding {
	if c.Claim == nil || c.Pending == nil || c.place != nil {
		return nil
	}
	f, class := w.storage.Fault(c.Claim), w.classOf(c)
	switch driver := w.driverOf(c); {
	case f != nil:
		f.Holds, f.Shared = []finding.Ref{c.ref}, ""
		f.Commands = slices.DeleteFunc(f.Commands, func(command finding.Command) bool { return command[1] != "get" })
		if f.Cause == claims.ClassNotFound {
			f.Next = fmt.Sprintf("Set a storageClassName that exists, or create StorageClass %s first.", c.Class)
		}
		if !c.written {
			f.Evidence = slices.Insert(f.Evidence, 0, fmt.Sprintf("Claim %s would stay Pending.", c.Name))
		}
	case c.VolumeName != "" || len(w.optionsOf(c).free) > 0 || !w.nodesKnown():
		return nil
	case (class == nil || class.Provisioner == "") && w.optionsOf(c).provisions.None():
		f = &finding.Finding{Next: "Add a volume for each claim, or use a class that has a provisioner, or run fewer replicas."}
		w.blameClaim(f, c, claims.NoMatchingVolume)
		f.Sayf("Nothing provisions for claim %s, and other claims would take the %s that would fit it.", c.Name, finding.Count(len(w.storage.Free(c.Claim)), "free volume"))
	case driver != "" && !w.InstallsDriver && len(w.nodes) > 0 && w.servedBy(driver).None():
		f = &finding.Finding{Next: fmt.Sprintf("Install the CSI driver %s, or get its pods running, or use another storageClassName.", driver)}
		w.blameClaim(f, c, claims.DriverOnNoNode)
		f.Sayf("Claim %s is of StorageClass %s, whose driver %s is registered on no node.", c.Name, c.Class, driver)
	default:
		return nil
	}
	if f.Object = (finding.Ref{}); c.written {
		f.Object = c.ref
	}
	return f
}

const rollByRecreating = "Set strategy.type: Recreate %s, so that the old pod stops first. That means a short outage at each rollout."

// isOldPodOf reports whether a pod is one that another's rolling update is to replace.
func (r *replica) isOldPodOf(other *replica) bool {
	return r.task == nil && r.workload == other.workload && r.workload.Kind == "Deployment" &&
		r.Labels[appsv1.DefaultDeploymentUniqueLabelKey] != other.Labels[appsv1.DefaultDeploymentUniqueLabelKey]
}

func (w *World) claimInUse(r *replica, c *claim, other *replica) *finding.Finding {
	f := &finding.Finding{Next: "Give each pod a claim of its own, or run one pod at a time."}
	w.blameClaim(f, c, claims.VolumeInUse)
	f.Signal = catalogue.PodVolume
	if f.Sayf("Claim %s is ReadWriteOncePod, and a pod of %s would have it.", c.Name, other.workload); other.isOldPodOf(r) {
		f.Next = fmt.Sprintf(rollByRecreating, r.in())
	}
	return f
}

// diskHeld is for a disk that another pod has on another node. then is what follows from that.
func (w *World) diskHeld(r *replica, c *claim, holder *replica, then string) *finding.Finding {
	f := &finding.Finding{}
	if holder.isOldPodOf(r) {
		w.blameClaim(f, c, claims.RolloutHoldsVolume)
		f.Sayf("Claim %s is ReadWriteOnce, and the rolling update keeps the old pod, which has the disk on node %s, until the new one is Ready.", c.Name, holder.node.Name)
		f.Next = fmt.Sprintf(rollByRecreating, r.in())
	} else {
		w.blameClaim(f, c, claims.ClaimOnTwoNodes)
		f.Sayf("Claim %s is ReadWriteOnce, and a pod of %s would have the disk on node %s.", c.Name, holder.workload, holder.node.Name)
		f.Next = "Give each pod its own claim (a StatefulSet's volumeClaimTemplates), or use a ReadWriteMany volume, or keep the pods on one node with a required podAffinity on kubernetes.io/hostname."
		if holder.workload == r.workload && r.workload.Kind == "Deployment" {
			f.Next = "Run one replica with strategy.type: Recreate, or give each its own claim (a StatefulSet's volumeClaimTemplates), or use a ReadWriteMany volume."
		}
	}
	f.Signal, f.Evidence = catalogue.PodVolume, append(f.Evidence, then)
	return f
}

// noteBlindBinding is for a new disk that is made before its pod has a node, and so may land where the pod cannot follow.
func (w *World) noteBlindBinding(r *replica) {
	for _, c := range r.claims {
		if !c.unplaced() || w.hazards[r.task] != nil || w.classOf(c) == nil || w.classOf(c).WaitsForConsumer {
			continue
		}
		o, allowed := w.optionsOf(c), w.allowed(r)
		for at := range o.provisions.Difference(allowed).EachSet() {
			if place := w.placeBeside(w.nodes[at], c); len(o.free) == 0 && !placement.Overlap(place.Nodes, allowed) {
				f := &finding.Finding{}
				w.sayAllowed(f, r)
				w.blameClaim(f, c, claims.TopologyConflict)
				f.Sayf("StorageClass %s binds at once, with no regard to the pod, so the volume of claim %s may as well be made in %s.", c.Class, c.Name, place.Where)
				f.Next = fmt.Sprintf("Use a class with volumeBindingMode: WaitForFirstConsumer. That field cannot be edited, so create StorageClass %s again, or another.", c.Class)
				w.hazards[r.task] = f
				break
			}
		}
	}
}
