package fleet

import (
	"cmp"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

var (
	nodeNotes = view.Define(metadataOf(*kube.Nodes.Resource), trimNodeNotes).Demanded()
	// autoscalerStatus is the one sign of a cluster autoscaler that a cloud runs out of sight.
	autoscalerStatus = view.Define(metadataOf(view.Resource{Kind: "ConfigMap", Plural: "configmaps", ShortName: "cm", Version: "v1", Namespaced: true, Sparse: true}),
		trimAutoscalerStatus).Named(metav1.NamespaceSystem, autoscalerStatusName, "")
	autoscalers = view.Define(*kube.Deployments.Resource, func(wire *appsv1.Deployment) *struct{} {
		if !namesAutoscaler(wire.Name) || ptr.Deref(wire.Spec.Replicas, 1) == 0 {
			return nil
		}
		return &struct{}{}
	}).Demanded()

	capiMachines = view.Define(*kube.CAPIMachines.Resource, trimMachine).Demanded()
	mapiMachines = view.Define(*kube.MAPIMachines.Resource, trimMachine).Demanded()
	capiSets     = view.Define(*kube.CAPIMachineSets.Resource, trimGroup).Demanded()
	mapiSets     = view.Define(*kube.MAPIMachineSets.Resource, trimGroup).Demanded()
	deployments  = view.Define(*kube.MachineDeployments.Resource, trimGroup).Demanded()
	clusters     = view.Define(view.Resource{Group: kube.CAPIGroup, Kind: "Cluster", Plural: "clusters", Namespaced: true}, trimGroup).Demanded()
	drainRules   = view.Define(view.Resource{Group: kube.CAPIGroup, Kind: "MachineDrainRule", Plural: "machinedrainrules", Namespaced: true},
		func(wire *drainRule) *drainRule { return wire }).Demanded()
	nodePools = view.Define(view.Resource{Group: kube.KarpenterGroup, Kind: "NodePool", Plural: "nodepools"},
		func(wire *nodePool) *nodePool { return wire }).Demanded()

	// Resources lists what a Fleet reads. It can do without each.
	Resources = []*view.Resource{
		nodeNotes.Resource, autoscalerStatus.Resource, autoscalers.Resource, capiMachines.Resource, mapiMachines.Resource, capiSets.Resource, mapiSets.Resource,
		deployments.Resource, clusters.Resource, drainRules.Resource, nodePools.Resource,
	}
)

func metadataOf(resource view.Resource) view.Resource {
	resource.MetadataOnly = true
	return resource
}

const autoscalerStatusName = "cluster-autoscaler-status"

func trimAutoscalerStatus(wire *metav1.PartialObjectMetadata) *struct{} {
	if wire.Name != autoscalerStatusName {
		return nil
	}
	return &struct{}{}
}

// notes is what controllers have written on a node.
type notes struct{ ofClusterAPI, ofKarpenter, doNotDisrupt bool }

func trimNodeNotes(wire *metav1.PartialObjectMetadata) *notes {
	n := &notes{ofClusterAPI: wire.Annotations[kube.CAPIGroup+"/machine"] != "", doNotDisrupt: wire.Annotations[kube.DoNotDisrupt] == "true"}
	for _, finalizer := range wire.Finalizers {
		n.ofKarpenter = n.ofKarpenter || finalizer == kube.KarpenterFinalizer
	}
	return n
}

// machine is a Machine of either API.
type machine struct {
	namespace, name, set, cluster, node, providerID string
	labels                                          map[string]string
	skipsDrain                                      bool
}

type machineWire struct {
	Metadata metav1.ObjectMeta `json:"metadata"`
	Spec     struct {
		ClusterName string `json:"clusterName"`
		ProviderID  string `json:"providerID"`
	} `json:"spec"`
	Status struct {
		NodeRef struct {
			Name string `json:"name"`
		} `json:"nodeRef"`
	} `json:"status"`
}

func trimMachine(wire *machineWire) *machine {
	meta := &wire.Metadata
	return &machine{
		namespace: meta.Namespace, name: meta.Name, set: kube.ControllerOf(meta).Name, labels: meta.Labels,
		cluster: wire.Spec.ClusterName, providerID: wire.Spec.ProviderID, node: wire.Status.NodeRef.Name,
		skipsDrain: metav1.HasAnnotation(*meta, "machine."+kube.CAPIGroup+"/exclude-node-draining") || metav1.HasAnnotation(*meta, kube.MAPIGroup+"/exclude-node-draining"),
	}
}

// group is a MachineSet, a MachineDeployment or a Cluster.
type group struct {
	labels map[string]string
	// most is the autoscaler's upper bound, or zero.
	replicas, most int
}

type groupWire struct {
	Metadata metav1.ObjectMeta `json:"metadata"`
	Spec     struct {
		Replicas int `json:"replicas"`
	} `json:"spec"`
}

func trimGroup(wire *groupWire) *group {
	const bound = "/cluster-api-autoscaler-node-group-max-size"
	most, _ := strconv.Atoi(cmp.Or(wire.Metadata.Annotations[kube.CAPIGroup+bound], wire.Metadata.Annotations[kube.MAPIGroup+bound])) // Zero if there is none.
	return &group{labels: wire.Metadata.Labels, replicas: wire.Spec.Replicas, most: most}
}

type named struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

type drainRule struct {
	Metadata named `json:"metadata"`
	Spec     struct {
		Drain struct {
			Behavior string `json:"behavior"`
		} `json:"drain"`
		Machines []ruleSelector `json:"machines"`
		Pods     []ruleSelector `json:"pods"`
	} `json:"spec"`
}

type ruleSelector struct {
	Selector  *metav1.LabelSelector `json:"selector"`
	Cluster   *metav1.LabelSelector `json:"clusterSelector"`
	Namespace *metav1.LabelSelector `json:"namespaceSelector"`
}

type nodePool struct {
	Metadata named `json:"metadata"`
	Spec     struct {
		// Replicas is set for a pool of a fixed size.
		Replicas *int64              `json:"replicas"`
		Limits   corev1.ResourceList `json:"limits"`
		Template struct {
			Metadata struct {
				Labels map[string]string `json:"labels"`
			} `json:"metadata"`
			Spec struct {
				Requirements []corev1.NodeSelectorRequirement `json:"requirements"`
				Taints       []corev1.Taint                   `json:"taints"`
			} `json:"spec"`
		} `json:"template"`
	} `json:"spec"`
	Status struct {
		Resources corev1.ResourceList `json:"resources"`
	} `json:"status"`
}
