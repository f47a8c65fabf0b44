package rehearsal

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

// volumeFilters has the limits that other pods' volumes set on a node.
func (w *World) volumeFilters(r *replica) (filters []filter) {
	unplaced, drivers := 0, []string{}
	for _, c := range r.claims {
		if c.unplaced() {
			unplaced++
		}
		if driver := w.driverOf(c); driver != "" && !slices.Contains(drivers, driver) {
			drivers = append(drivers, driver)
			filters = append(filters, filter{onNewNode: new(true), passes: func(n *node) bool { return w.canAttach(r, n, driver) }, objects: func() objection {
				return objection{storage: true, what: "the limit on attached volumes of " + driver, remedy: "move other pods with volumes away"}
			}})
		}
	}
	if unplaced > 1 {
		filters = append(filters, filter{onNewNode: new(true), passes: func(n *node) bool {
			defer w.rewind(len(w.undo))
			return w.settle(r, n)
		}, objects: func() objection {
			return objection{what: fmt.Sprintf("its %d new claims, which need as many free volumes on one node", unplaced), remedy: "add volumes there"}
		}})
	}
	return filters
}

func (w *World) canAttach(r *replica, n *node, driver string) bool {
	registration := w.registration(n, driver)
	if registration == nil || registration.Allocatable == nil || registration.Allocatable.Count == nil {
		return true
	}
	limit, uses := int(*registration.Allocatable.Count), len(r.claims)
	for _, resident := range n.residents {
		uses += len(resident.claims)
	}
	if uses <= limit {
		return true
	}
	attached, before := map[*claim]bool{}, 0
	for _, pod := range append(slices.Clip(n.residents), r) {
		before = len(attached)
		for _, c := range pod.claims {
			if w.driverOf(c) == driver {
				attached[c] = true
			}
		}
	}
	return len(attached) <= max(limit, before)
}

// soleUser returns a ReadWriteOncePod claim of the pod that another has, and that other.
func (r *replica) soleUser() (*claim, *replica) {
	for _, c := range r.claims {
		if c.Claim != nil && c.AccessModes.Has(kube.ReadWriteOncePod) && len(c.users) > 0 {
			return c, c.users[0]
		}
	}
	return nil, nil
}

// holder returns a disk of the pod that one node at a time can have, and a pod that has it elsewhere than on a node.
// With no node, it is any pod that has it.
func (w *World) holder(r *replica, n *node) (*claim, *replica) {
	for _, c := range r.claims {
		i := slices.IndexFunc(c.users, func(other *replica) bool { return other != r && other.holds() && other.node != n })
		if i >= 0 && w.isExclusive(c) && !slices.ContainsFunc(c.users, func(other *replica) bool { return other != r && other.holds() && other.node == n }) {
			return c, c.users[i]
		}
	}
	return nil, nil
}

// holds reports whether a pod has its volumes, Ready or not.
func (r *replica) holds() bool { return r.runs || r.task == nil && r.Phase == corev1.PodRunning }

// isExclusive reports whether an attach step keeps a claim's volume to one node. The scheduler takes no notice of that.
func (w *World) isExclusive(c *claim) bool {
	driver, volume := w.driverOf(c), w.volumeOf(c)
	if driver == "" || volume != nil && volume.IsShared() || volume == nil && c.AccessModes.Has(kube.ReadWriteMany|kube.ReadOnlyMany) {
		return false
	}
	declared := kube.CSIDrivers.In(w.view)
	if known := declared.Get("", driver); known != nil {
		return known.Attaches
	}
	return declared.Missing("", driver)
}
