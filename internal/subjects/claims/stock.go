package claims

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kubestall/kube-stall-exporter/internal/reasoning/memo"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/placement"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/selectors"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// stock is the storage that an unbound claim could get.
type stock struct {
	// unreserved has the Available volumes by class, and released those that have outlived their claim.
	unreserved, released map[string][]*kube.Volume
	reserved             map[view.Key][]*kube.Volume
	// releasedBy has the released ones that are retained, by that claim.
	releasedBy map[view.Key]*kube.Volume
	capacities map[string][]*capacity

	availableShelves, releasedShelves memo.Map[string, *shelf]
	everyClass                        *shelf
	rooms                             memo.Map[string, *selectors.Ladder[int64]]
}

func (j *judge) stock() *stock {
	if j.lazyStock != nil {
		return j.lazyStock
	}
	s := &stock{
		unreserved: map[string][]*kube.Volume{}, reserved: map[view.Key][]*kube.Volume{},
		released: map[string][]*kube.Volume{}, releasedBy: map[view.Key]*kube.Volume{},
		capacities: map[string][]*capacity{},
	}
	for volume := range j.volumes.Unsettled().All() {
		reserver := view.Key{Namespace: volume.Claim.Namespace, Name: volume.Claim.Name}
		switch {
		case !volume.Deleting && volume.Phase == corev1.VolumeReleased:
			s.released[volume.Class] = append(s.released[volume.Class], volume)
			if other := s.releasedBy[reserver]; volume.Retained && (other == nil || volume.Name < other.Name) {
				s.releasedBy[reserver] = volume
			}
		case volume.Deleting || volume.Phase != corev1.VolumeAvailable:
		case reserver.Name != "":
			s.reserved[reserver] = append(s.reserved[reserver], volume)
		default:
			s.unreserved[volume.Class] = append(s.unreserved[volume.Class], volume)
		}
	}
	for c := range capacities.In(j.view).All() {
		s.capacities[c.class] = append(s.capacities[c.class], c)
	}
	j.lazyStock = s
	return s
}

func (j *judge) availableIn(class string) *shelf {
	return j.stock().availableShelves.Get(class, func(string) *shelf { return j.newShelf(j.stock().unreserved[class]) })
}

func (j *judge) releasedIn(class string) *shelf {
	return j.stock().releasedShelves.Get(class, func(string) *shelf { return j.newShelf(j.stock().released[class]) })
}

func (j *judge) availableInAnyClass() *shelf {
	s := j.stock()
	if s.everyClass == nil {
		s.everyClass = j.newShelf(slices.Concat(slices.Collect(maps.Values(s.unreserved))...))
	}
	return s.everyClass
}

// isOnHandMadeVolume reports whether a hand-made volume carries a class name, which then needs no StorageClass.
func (j *judge) isOnHandMadeVolume(class string) bool {
	if j.handMade == nil {
		j.handMade = map[string]bool{}
		for volume := range j.volumes.Whose(func(volume *kube.Volume) bool { return volume.HandMade }).All() {
			j.handMade[volume.Class] = true
		}
	}
	return j.handMade[class]
}

func (s *stock) reservedFor(claim *kube.Claim) []*kube.Volume {
	return slices.DeleteFunc(slices.Clone(s.reserved[view.Key{Namespace: claim.Namespace, Name: claim.Name}]),
		func(volume *kube.Volume) bool { return !volume.Claim.Is(claim) })
}

func (j *judge) reportsCapacity(class *kube.Class) bool {
	driver := kube.CSIDrivers.In(j.view).Get("", class.Provisioner)
	return driver != nil && driver.ReportsCapacity
}

// capacitiesKnown accepts a dump of one namespace, because a driver keeps all its capacities in its own.
func (j *judge) capacitiesKnown() bool {
	table := capacities.In(j.view)
	return table.Covers("") || table.Len() > 0
}

// roomFor returns the nodes where the driver has room for the claim, as far as anybody knows.
func (j *judge) roomFor(claim *kube.Claim, class *kube.Class) placement.NodeSet {
	index := j.index()
	wanted, asks := j.requestOf(claim).Resources.Requests[corev1.ResourceStorage]
	if !asks || !j.reportsCapacity(class) || !j.capacitiesKnown() {
		return index.All
	}
	return j.rooms(class).AtLeast(wanted.Value())
}

// rooms ranks the nodes by the biggest volume of a class that its driver could make there.
func (j *judge) rooms(class *kube.Class) *selectors.Ladder[int64] {
	return j.stock().rooms.Get(class.Name, func(string) *selectors.Ladder[int64] {
		var rungs []selectors.Rung[int64]
		for _, c := range j.stock().capacities[class.Name] {
			if c.largest != nil {
				rungs = append(rungs, selectors.Rung[int64]{Value: c.largest.Value(), AddTo: func(nodes placement.NodeSet) {
					nodes.InPlaceUnion(j.index().Selected(c.nodes.Unpack()))
				}})
			}
		}
		return selectors.NewLadder(len(j.index().Nodes), rungs)
	})
}

// largestRoom returns the biggest volume that the driver could make where the pod may run, or nil.
func (j *judge) largestRoom(class *kube.Class, a *placement.Allowed) *resource.Quantity {
	if largest, found := j.rooms(class).Highest(a.Nodes.Intersection(j.classReach(class).nodes)); found {
		return resource.NewQuantity(largest, resource.BinarySI)
	}
	return nil
}
