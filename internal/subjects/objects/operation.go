package objects

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// Operation is how far an object has come, by its own word.
type Operation struct {
	*kube.Object
	// Lacks says what has yet to happen. It is empty once the operation has finished.
	Lacks string
	// Failed marks an operation that will never finish.
	Failed bool

	// Cordoned marks a node that has not finished until it is drained.
	Cordoned bool

	controlled bool
}

var operations = view.Define(view.Resource{Kind: view.AnyKind, General: true, Namespaced: true}, trimOperation).Demanded()

func trimOperation(wire *unstructured.Unstructured) *Operation {
	common, _ := kube.Objects.Resource.Trim(wire) // No kind is malformed there.
	s := standing{common.(*kube.Object), wire.Object}
	o := &Operation{Object: s.Object, Cordoned: kindOf(s.Object) == "Node" && s.field("spec.unschedulable") == true}
	for _, owner := range wire.GetOwnerReferences() {
		o.controlled = o.controlled || owner.Controller != nil && *owner.Controller
	}
	rule, known := rules[kindOf(s.Object)]
	switch {
	case s.Deleting():
		o.Lacks = "It is being deleted, and still exists."
	case kindOf(s.Object) == "Pod" && s.Phase == "Failed", kindOf(s.Object) == "Job.batch" && s.Conditions.Get("Failed").IsTrue():
		o.Lacks, o.Failed = "It has failed, and will not run again.", true
	case s.unobserved():
		o.Lacks = "Its controller has not yet seen its latest spec."
	case known:
		o.Lacks = rule(s)
	default:
		o.Lacks = s.byConvention()
	}
	return o
}

// SpeaksForItself reports whether the object's kind has a status that is known to tell all of its progress.
func (o *Operation) SpeaksForItself() bool {
	return rules[kindOf(o.Object)] != nil && o.Namespace != ""
}

// standing is an object with all of its fields.
type standing struct {
	*kube.Object
	fields map[string]any
}

func (s standing) field(path string) any {
	value, _, _ := unstructured.NestedFieldNoCopy(s.fields, strings.Split(path, ".")...)
	return value
}

// count is zero for a field that is left out.
func (s standing) count(path string) int64 {
	value, _ := s.field(path).(int64)
	return value
}

func (s standing) size(path string) *resource.Quantity {
	text, _ := s.field(path).(string)
	size, _ := resource.ParseQuantity(text) // The API server has checked it.
	return &size
}

// unobserved leaves pods out: a kubelet may have finished with one before its spec changed.
func (s standing) unobserved() bool {
	generation := s.count("metadata.generation")
	if observed, says := s.field("status.observedGeneration").(int64); says || s.Group == "apps" {
		return observed < generation && kindOf(s.Object) != "Pod" && s.Kind != "ControllerRevision"
	}
	conditions, _ := s.field("status.conditions").([]any)
	return s.Group != "" && slices.ContainsFunc(conditions, func(item any) bool {
		c, _ := item.(map[string]any)
		observed, says := c["observedGeneration"].(int64)
		return says && observed < generation && slices.Contains(goodWhenTrue, fmt.Sprint(c["type"]))
	})
}

func unless(done bool, lacks string) string {
	if done {
		return ""
	}
	return lacks
}

// rules has the kinds whose status does not follow the conventions. The workloads' end where kubectl rollout status does.
var rules = map[string]func(standing) string{
	"Deployment.apps": func(s standing) string {
		return rollout(s.count("spec.replicas"), s.count("spec.replicas"), s.count("status.replicas"), s.count("status.updatedReplicas"), s.count("status.availableReplicas"))
	},
	"StatefulSet.apps": func(s standing) string {
		wanted := s.count("spec.replicas")
		return rollout(wanted, wanted-s.count("spec.updateStrategy.rollingUpdate.partition"), s.count("status.replicas"), s.count("status.updatedReplicas"), s.count("status.availableReplicas"))
	},
	"DaemonSet.apps": func(s standing) string {
		wanted := s.count("status.desiredNumberScheduled")
		return rollout(wanted, wanted, s.count("status.currentNumberScheduled"), s.count("status.updatedNumberScheduled"), s.count("status.numberAvailable"))
	},
	"ReplicaSet.apps": func(s standing) string {
		return rollout(s.count("spec.replicas"), 0, s.count("status.replicas"), 0, s.count("status.availableReplicas"))
	},
	"Job.batch": func(s standing) string { return unless(s.Conditions.Get("Complete").IsTrue(), "It has not completed.") },
	"Pod": func(s standing) string {
		if s.Phase == "Running" && s.field("spec.restartPolicy") != "Always" {
			return "It runs to an end, and has not reached it."
		}
		return unless(s.Phase == "Succeeded" || s.Phase == "Running" && s.Conditions.Get("Ready").IsTrue(), "It is not Ready.")
	},
	"PersistentVolumeClaim": func(s standing) string {
		if s.Phase != "Bound" {
			return "It is not bound."
		}
		if class, _ := s.field("spec.volumeAttributesClassName").(string); class != "" && s.field("status.currentVolumeAttributesClassName") != class {
			return "It does not have its VolumeAttributesClass yet."
		}
		has := s.size("status.capacity.storage")
		return unless(has.IsZero() || has.Cmp(*s.size("spec.resources.requests.storage")) >= 0, "It has less than the size that it asks for.")
	},
	"PersistentVolume": func(s standing) string {
		if s.Phase == "Released" && s.field("spec.persistentVolumeReclaimPolicy") != "Retain" {
			return "It is released, and has not been reclaimed."
		}
		return s.byConvention()
	},
	"Node": func(s standing) string { return unless(s.Conditions.Get("Ready").IsTrue(), "It is not Ready.") },
	"Service": func(s standing) string {
		return unless(s.field("spec.type") != "LoadBalancer" || s.field("status.loadBalancer.ingress") != nil, "Its load balancer has no address.")
	},
	"VolumeAttachment.storage.k8s.io":               func(s standing) string { return unless(s.field("status.attached") == true, "It is not attached.") },
	"VolumeSnapshot.snapshot.storage.k8s.io":        readyToUse,
	"VolumeSnapshotContent.snapshot.storage.k8s.io": readyToUse,
	"CertificateSigningRequest.certificates.k8s.io": func(s standing) string {
		return unless(s.field("status.certificate") != nil, "It has no certificate.")
	},
	"CustomResourceDefinition.apiextensions.k8s.io": func(s standing) string {
		return unless(s.Conditions.Get("Established").IsTrue(), "It is not established.")
	},
}

func readyToUse(s standing) string {
	return unless(s.field("status.readyToUse") == true, "It is not ready to use.")
}

func rollout(wanted, toUpdate, made, updated, available int64) string {
	switch {
	case updated < toUpdate:
		return fmt.Sprintf("It has updated %d of %s.", updated, finding.Count(int(toUpdate), "replica"))
	case made > wanted:
		return fmt.Sprintf("It has %s still to stop.", finding.Count(int(made-wanted), "replica"))
	case available < wanted:
		return fmt.Sprintf("It has %d of %s available.", available, finding.Count(int(wanted), "replica"))
	}
	return ""
}

var (
	busyPhases   = []string{"Provisioning", "Creating", "Updating", "Progressing", "InProgress", "ScalingUp", "ScalingDown", "Deleting", "Terminating"}
	busyWhenTrue = []string{"Reconciling", "Updating", "RollingOut", "ScalingUp", "ScalingDown"}
)

func (s standing) byConvention() string {
	unmet := failing(s.Object)
	for _, c := range s.Conditions {
		// Elsewhere Progressing stays True at rest, as on a Deployment.
		busy := slices.Contains(busyWhenTrue, c.Type) || c.Type == "Progressing" && s.Group == "config.openshift.io"
		if busy && c.IsTrue() || slices.Contains(goodWhenTrue, c.Type) && !c.IsTrue() && !c.IsFalse() {
			unmet = append(unmet, c)
		}
	}
	status, _ := s.field("status").(map[string]any)
	custom := strings.Contains(s.Group, ".") && !strings.HasSuffix(s.Group, ".k8s.io")
	machines := s.Kind == "MachineSet" || s.Kind == "MachineDeployment"
	switch {
	case len(unmet) > 0:
		return fmt.Sprintf("Its condition %s is %s.", unmet[0].Type, unmet[0].Status)
	case slices.Contains(badPhases, s.Phase) || slices.Contains(busyPhases, s.Phase) || s.Kind == "Machine" && s.Phase == "Provisioned":
		return "It is " + s.Phase + "."
	case custom && len(status) == 0:
		return "No controller has written its status."
	case s.field("spec.replicas") != nil && (machines || status["readyReplicas"] != nil):
		return rollout(s.count("spec.replicas"), 0, s.count("status.replicas"), 0, s.count("status.readyReplicas"))
	}
	return ""
}

// kindOf spells an object's kind as rules does.
func kindOf(o *kube.Object) string { return strings.TrimSuffix(o.Kind+"."+o.Group, ".") }
