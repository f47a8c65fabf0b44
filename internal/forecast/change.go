package forecast

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	policyv1 "k8s.io/api/policy/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/kubestall/kube-stall-exporter/internal/forecast/manifest"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

// maxReplicas bounds the work of one forecast. docs/forecasts.md states it.
const maxReplicas = 50_000

// Change is some manifests that are to be applied.
type Change struct {
	PassingTaints []string

	// entries is in the order of the manifests, with each object once.
	entries []*entry
	byRef   map[finding.Ref]*entry
	// unjudged has the names of the other objects, by what they are.
	unjudged map[string][]string
}

// entry is an object that a forecast reads, with its API type.
type entry struct {
	*manifest.Object
	typed any
	// least is the number of replicas that an autoscaler of the manifests keeps it at, or zero.
	least int32
}

// autoscaler is what is read of a HorizontalPodAutoscaler, in any version.
type autoscaler struct {
	Spec struct {
		MinReplicas    *int32                           `json:"minReplicas"`
		ScaleTargetRef corev1.TypedLocalObjectReference `json:"scaleTargetRef"`
	} `json:"spec"`
}

type kind struct {
	decode      func(*manifest.Object) (any, error)
	clusterWide bool
	// context marks a kind that only bears on how others are judged.
	context bool
}

func decoder[W any](o *manifest.Object) (any, error) { return manifest.Decode[W](o) }

var kinds = map[string]kind{
	"Deployment.apps":             {decode: decoder[appsv1.Deployment]},
	"StatefulSet.apps":            {decode: decoder[appsv1.StatefulSet]},
	"DaemonSet.apps":              {decode: decoder[appsv1.DaemonSet]},
	"ReplicaSet.apps":             {decode: decoder[appsv1.ReplicaSet]},
	"Job.batch":                   {decode: decoder[batchv1.Job]},
	"CronJob.batch":               {decode: decoder[batchv1.CronJob]},
	"Pod":                         {decode: decoder[corev1.Pod]},
	"PersistentVolumeClaim":       {decode: decoder[corev1.PersistentVolumeClaim]},
	"PodDisruptionBudget.policy":  {decode: decoder[policyv1.PodDisruptionBudget]},
	"ResourceQuota":               {decode: decoder[corev1.ResourceQuota]},
	"PersistentVolume":            {decode: decoder[corev1.PersistentVolume], clusterWide: true},
	"StorageClass.storage.k8s.io": {decode: decoder[storagev1.StorageClass], clusterWide: true},
	"Node":                        {decode: decoder[corev1.Node], clusterWide: true},
	"ValidatingWebhookConfiguration.admissionregistration.k8s.io": {decode: decoder[admissionv1.ValidatingWebhookConfiguration], clusterWide: true},
	"MutatingWebhookConfiguration.admissionregistration.k8s.io":   {decode: decoder[admissionv1.MutatingWebhookConfiguration], clusterWide: true},

	"HorizontalPodAutoscaler.autoscaling": {decode: decoder[autoscaler], context: true},
	"LimitRange":                          {decode: decoder[corev1.LimitRange], context: true},
	"Service":                             {decode: decoder[corev1.Service], context: true},
	"ServiceAccount":                      {decode: decoder[metav1.PartialObjectMetadata], context: true},
	"Namespace":                           {decode: decoder[corev1.Namespace], clusterWide: true, context: true},
	"CSIDriver.storage.k8s.io":            {decode: decoder[storagev1.CSIDriver], clusterWide: true, context: true},
	"CSINode.storage.k8s.io":              {decode: decoder[storagev1.CSINode], clusterWide: true, context: true},
	"PriorityClass.scheduling.k8s.io":     {decode: decoder[schedulingv1.PriorityClass], clusterWide: true, context: true},
	"RuntimeClass.node.k8s.io":            {decode: decoder[nodev1.RuntimeClass], clusterWide: true, context: true},
}

// NewChange checks the objects, and puts those that name no namespace into one. Of two with one name, the later counts.
func NewChange(objects []*manifest.Object, namespace string) (*Change, error) {
	c := &Change{byRef: map[finding.Ref]*entry{}, unjudged: map[string][]string{}}
	for _, o := range objects {
		k, read := kinds[o.GroupVersionKind().GroupKind().String()]
		if what := o.GetKind(); !read || k.context || isLaterHook(o) {
			if isLaterHook(o) {
				what, read = "Helm hook "+what, false
			}
			c.unjudged[what] = append(c.unjudged[what], o.GetName())
		}
		if !read {
			continue
		}
		if o.SetNamespace(cmp.Or(o.GetNamespace(), namespace)); k.clusterWide {
			o.SetNamespace("")
		}
		// The API server takes none of these from a manifest, but for a new node's status.
		if o.SetCreationTimestamp(metav1.Time{}); o.GetKind() != "Node" {
			delete(o.Object, "status")
		}
		typed, err := k.decode(o)
		if err != nil {
			return nil, err
		}
		if earlier := c.byRef[o.Ref()]; earlier != nil {
			*earlier = entry{Object: o, typed: typed}
		} else {
			c.byRef[o.Ref()] = &entry{Object: o, typed: typed}
			c.entries = append(c.entries, c.byRef[o.Ref()])
		}
	}
	return c, c.scale()
}

// scale notes the autoscalers' minimums, and checks the sum of replicas.
func (c *Change) scale() error {
	for _, e := range c.entries {
		if hpa, ok := e.typed.(*autoscaler); ok {
			target := hpa.Spec.ScaleTargetRef
			if scaled := c.byRef[finding.Ref{Group: appsv1.GroupName, Kind: target.Kind, Namespace: e.GetNamespace(), Name: target.Name}]; scaled != nil {
				scaled.least = ptr.Deref(hpa.Spec.MinReplicas, 1)
			}
		}
	}
	replicas := 0
	for _, e := range c.entries {
		if count := replicasOf(e.typed); count != nil {
			if replicas += max(int(ptr.Deref(*count, 1)), int(e.least)); replicas > maxReplicas {
				return fmt.Errorf("%s: the manifests are over the limit of %d replicas; forecast them in parts", e.At, maxReplicas)
			}
		}
	}
	return nil
}

// isLaterHook reports whether Helm makes an object only for a test, a rollback or a deletion.
func isLaterHook(o *manifest.Object) bool {
	hooks := o.GetAnnotations()["helm.sh/hook"]
	return hooks != "" && !strings.Contains(hooks, "install") && !strings.Contains(hooks, "upgrade")
}

// replicasOf returns the field that scales a workload, or nil for a kind that has none.
func replicasOf(typed any) **int32 {
	switch workload := typed.(type) {
	case *appsv1.Deployment:
		return &workload.Spec.Replicas
	case *appsv1.StatefulSet:
		return &workload.Spec.Replicas
	case *appsv1.ReplicaSet:
		return &workload.Spec.Replicas
	}
	return nil
}

// JudgesAny reports whether a forecast has anything to say about one of the objects.
func (c *Change) JudgesAny() bool {
	return slices.ContainsFunc(c.entries, func(e *entry) bool { return !kinds[e.GroupVersionKind().GroupKind().String()].context })
}

// notJudged names every object that the forecast says nothing about, or is empty.
func (c *Change) notJudged() string {
	var parts []string
	for _, what := range slices.Sorted(maps.Keys(c.unjudged)) {
		parts = append(parts, what+" "+strings.Join(c.unjudged[what], ", "))
	}
	if len(parts) == 0 {
		return ""
	}
	return "Not judged: " + strings.Join(parts, "; ") + "."
}
