package claims

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	volumehelpers "k8s.io/component-helpers/storage/volume"
	"k8s.io/utils/ptr"

	"github.com/kubestall/kube-stall-exporter/internal/kube"
	"github.com/kubestall/kube-stall-exporter/internal/view"
)

// stock is the storage that an unbound claim could get.
type stock struct {
	// unreserved has the Available volumes by class, then by what they offer.
	unreserved map[string]map[kube.PartialVolume]freeVolumes
	reserved   map[view.Key]freeVolumes
	// handMade has the class names that hand-made volumes carry. Such a name needs no StorageClass.
	handMade   map[string]bool
	capacities map[string][]*capacity
}

// freeVolumes is in no particular order.
type freeVolumes []*kube.Volume

func (j *judge) stock() *stock {
	if j.lazyStock != nil {
		return j.lazyStock
	}
	s := &stock{
		unreserved: map[string]map[kube.PartialVolume]freeVolumes{}, reserved: map[view.Key]freeVolumes{},
		handMade: map[string]bool{}, capacities: map[string][]*capacity{},
	}
	for volume := range j.volumes.All() {
		if volume.HandMade {
			s.handMade[volume.Class] = true
		}
		reserver := view.Key{Namespace: volume.Claim.Namespace, Name: volume.Claim.Name}
		switch {
		case volume.Deleting || volume.Phase != corev1.VolumeAvailable:
		case reserver.Name != "":
			s.reserved[reserver] = append(s.reserved[reserver], volume)
		default:
			if s.unreserved[volume.Class] == nil {
				s.unreserved[volume.Class] = map[kube.PartialVolume]freeVolumes{}
			}
			s.unreserved[volume.Class][volume.Offer] = append(s.unreserved[volume.Class][volume.Offer], volume)
		}
	}
	for c := range capacities.In(j.view).All() {
		s.capacities[c.class] = append(s.capacities[c.class], c)
	}
	j.lazyStock = s
	return s
}

func (s *stock) reservedFor(claim *kube.Claim) freeVolumes {
	return slices.DeleteFunc(slices.Clone(s.reserved[view.Key{Namespace: claim.Namespace, Name: claim.Name}]),
		func(volume *kube.Volume) bool { return !volume.Claim.Is(claim) })
}

func (j *judge) requestOf(claim *kube.Claim) *corev1.PersistentVolumeClaim {
	return j.requests.get(claim.Pending.Request, func(request kube.Request) *corev1.PersistentVolumeClaim {
		return &corev1.PersistentVolumeClaim{Spec: *request.Unpack()}
	})
}

func (j *judge) offerOf(offer kube.PartialVolume) *corev1.PersistentVolume {
	return j.offers.get(offer, func(kube.PartialVolume) *corev1.PersistentVolume {
		volume := offer.Unpack()
		volume.Status.Phase = corev1.VolumeAvailable
		return volume
	})
}

// freeVolumesFor returns the volumes that a Pending claim could bind, wherever they are.
func (j *judge) freeVolumesFor(claim *kube.Claim) freeVolumes {
	return j.free.get(j.requestKeyOf(claim), func(requestKey) freeVolumes {
		request := j.requestOf(claim)
		fits := func(offer kube.PartialVolume) bool {
			volume := j.offerOf(offer)
			match, _ := volumehelpers.FindMatchingVolume(request, []*corev1.PersistentVolume{volume}, nil, nil, false, true)
			return match != nil && volumehelpers.CheckAccessModes(request, volume)
		}
		free := slices.DeleteFunc(j.stock().reservedFor(claim), func(volume *kube.Volume) bool { return !fits(volume.Offer) })
		for offer, volumes := range j.stock().unreserved[claim.Class] {
			if fits(offer) {
				free = append(free, volumes...)
			}
		}
		return free
	})
}

// mismatch says why a volume does not satisfy a claim, in the PV controller's
// terms, or returns "". The controller ignores selectors for a named volume.
func (j *judge) mismatch(claim *kube.Claim, volume *kube.Volume) string {
	request, offer := j.requestOf(claim), j.offerOf(volume.Offer)
	wanted, offered := request.Spec.Resources.Requests.Storage(), offer.Spec.Capacity.Storage()
	switch {
	case volume.Deleting:
		return "is being deleted"
	case offered.Cmp(*wanted) < 0:
		return fmt.Sprintf("has %s, and the claim asks for %s", offered, wanted)
	case volume.Class != claim.Class:
		return fmt.Sprintf("is of class %q, and the claim of class %q", volume.Class, claim.Class)
	case ptr.Deref(offer.Spec.VolumeAttributesClassName, "") != ptr.Deref(request.Spec.VolumeAttributesClassName, ""):
		return "has another VolumeAttributesClass than the claim"
	case volumehelpers.CheckVolumeModeMismatches(&request.Spec, &offer.Spec):
		return "has another volumeMode than the claim"
	case !volumehelpers.CheckAccessModes(request, offer):
		return fmt.Sprintf("allows %v, and the claim asks for %v", offer.Spec.AccessModes, request.Spec.AccessModes)
	}
	return ""
}

func (j *judge) reportsCapacity(class *kube.Class) bool {
	driver := csiDrivers.In(j.view).Get("", class.Provisioner)
	return driver != nil && driver.reportsCapacity
}

// capacitiesKnown accepts a dump of one namespace, because a driver keeps all its capacities in its own.
func (j *judge) capacitiesKnown() bool {
	table := capacities.In(j.view)
	return table.Covers("") || table.Len() > 0
}

// roomFor returns the nodes where the driver has room for the claim, as far as anybody knows.
func (j *judge) roomFor(claim *kube.Claim, class *kube.Class) nodeSet {
	index := j.index()
	wanted, asks := j.requestOf(claim).Spec.Resources.Requests[corev1.ResourceStorage]
	if !asks || !j.reportsCapacity(class) || !j.capacitiesKnown() {
		return index.all
	}
	room := index.none()
	for _, c := range j.stock().capacities[class.Name] {
		if c.largest != nil && c.largest.Value() >= wanted.Value() {
			room.InPlaceUnion(j.nodesOf(c))
		}
	}
	return room
}

func (j *judge) nodesOf(c *capacity) nodeSet {
	return j.capacityNodes.get(c, func(*capacity) nodeSet {
		index, topology := j.index(), c.nodes.Unpack()
		selector, err := metav1.LabelSelectorAsSelector(topology)
		if topology == nil || err != nil {
			return index.none()
		}
		return index.where(index.withLabels(topology.MatchLabels), func(node *kube.Node) bool {
			return selector.Matches(labels.Set(node.Labels))
		})
	})
}

type roomKey struct {
	class *kube.Class
	pod   *allowed
}

// largestRoom returns the biggest volume that the driver could make where the pod may run, or nil.
func (j *judge) largestRoom(class *kube.Class, a *allowed) *resource.Quantity {
	return j.largestRooms.get(roomKey{class, a}, func(roomKey) *resource.Quantity {
		usable := a.nodes.Intersection(j.classReach(class).nodes)
		var largest *resource.Quantity
		for _, c := range j.stock().capacities[class.Name] {
			if c.largest != nil && overlap(j.nodesOf(c), usable) && (largest == nil || c.largest.Value() > largest.Value()) {
				largest = resource.NewQuantity(c.largest.Value(), resource.BinarySI)
			}
		}
		return largest
	})
}
