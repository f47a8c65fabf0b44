//go:build e2e

package e2e

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// draw fills one namespace with random workloads and budgets. An option that is listed twice is twice as likely.
type draw struct {
	*testing.T
	*rand.Rand
	cluster   *harness.Cluster
	namespace string
	nodes     []string
}

// mirrorPod is the metadata of a static pod, which always has a node.
const mirrorPod = "annotations: {kubernetes.io/config.mirror: hash}"

func (d draw) oneOf(options ...string) string { return options[d.IntN(len(options))] }

func (d draw) stage() {
	d.cluster.Namespace(d.T, d.namespace)
	apps := []string{"web", "db"}
	for _, app := range apps {
		pods := 1 + d.IntN(4)
		metadata := d.owner(app, pods+d.IntN(2))
		for i := range pods {
			d.pod(app, i, metadata)
		}
	}
	for _, app := range apps {
		d.budget(app, app)
	}
	if d.IntN(4) == 0 {
		d.budget("second", d.oneOf(apps...))
	}
}

// owner makes an app's controller, and returns the metadata that ties a pod to it.
func (d draw) owner(app string, replicas int) string {
	kind := d.oneOf("ReplicaSet", "ReplicaSet", "ReplicaSet", "StatefulSet", "StatefulSet", "DaemonSet", "Job", "bare", "bare", "mirror")
	apiVersion, uid := "apps/v1", "00000000-0000-0000-0000-000000000001"
	switch kind {
	case "bare":
		return ""
	case "mirror":
		return mirrorPod
	case "Job":
		apiVersion = "batch/v1"
	case "ReplicaSet", "StatefulSet":
		uid = string(d.cluster.Get(d.T, d.cluster.Apply(d.T, `
apiVersion: apps/v1
kind: %s
metadata: {name: %[2]s, namespace: %[3]s}
spec:
  replicas: %[4]d
  selector: {matchLabels: {app: %[2]s}}
  template:
    metadata: {labels: {app: %[2]s}}
    spec: {containers: [{name: app, image: example.com/app}]}
`, kind, app, d.namespace, replicas)[0]).GetUID())
	}
	return fmt.Sprintf("ownerReferences: [{apiVersion: %s, kind: %s, name: %s, uid: %q, controller: true}]", apiVersion, kind, app, uid)
}

func (d draw) pod(app string, index int, metadata string) {
	const (
		ready         = `{phase: Running, conditions: [{type: Ready, status: "True"}]}`
		unready       = `{phase: Running, conditions: [{type: Ready, status: "False"}]}`
		unschedulable = `{phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable}]}`
	)
	status := d.oneOf(ready, ready, ready, ready, ready, ready, ready, ready, unready, unready, unschedulable,
		d.oneOf("{phase: Pending}", "{phase: Succeeded}", "{phase: Failed}"), d.oneOf("{phase: Running}", "{phase: Unknown}"))
	node := d.oneOf(d.nodes...)
	if status == unschedulable && metadata != mirrorPod {
		node = ""
	}
	pod := d.cluster.Apply(d.T, `
apiVersion: v1
kind: Pod
metadata:
  name: %[1]s-%[2]d
  namespace: %[3]s
  labels: {app: %[1]s, track: %[4]s}
  finalizers: [example.com/hold]
  %[5]s
spec: {nodeName: %[6]q, containers: [{name: app, image: example.com/app}]}
status: %[7]s
`, app, index, d.namespace, d.oneOf("stable", "stable", "canary"), metadata, node, status)
	if d.IntN(12) == 0 {
		d.cluster.Delete(d.T, pod...)
	}
}

func (d draw) budget(name, app string) {
	own := fmt.Sprintf("selector: {matchLabels: {app: %s}}", app)
	selector := d.oneOf(own, own, own, own, own, own, own, own, own, own, own, own, "", "selector: {}",
		"selector: {matchLabels: {track: canary}}",
		fmt.Sprintf("selector: {matchExpressions: [{key: app, operator: In, values: [%s]}, {key: track, operator: NotIn, values: [canary]}]}", app))
	limit := d.oneOf("minAvailable: 0", "minAvailable: 1", "minAvailable: 1", "minAvailable: 2", "minAvailable: 3", "minAvailable: 50%", "minAvailable: 100%",
		"maxUnavailable: 0", "maxUnavailable: 1", "maxUnavailable: 1", "maxUnavailable: 2", "maxUnavailable: 25%", "maxUnavailable: 100%", "")
	d.cluster.Apply(d.T, `
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: %s, namespace: %s}
spec:
  unhealthyPodEvictionPolicy: %s
  %s
  %s
`, name, d.namespace, d.oneOf("IfHealthyBudget", "IfHealthyBudget", "AlwaysAllow"), limit, selector)
}
