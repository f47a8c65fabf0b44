//go:build e2e || bench

package harness

import (
	"fmt"
	"strings"
	"testing"
)

// BlockedDrain is a cordoned node with one pod, whose budget allows no disruption: the cause zero_budget.
type BlockedDrain struct {
	// Node is NAMESPACE-node, Pod is db-0 and Budget is db.
	Node, Pod, Budget Ref
	cluster           *Cluster
}

// StageBlockedDrain stages the stall in a new namespace. Where no controller
// manager runs, it writes the budget's status itself.
func (c *Cluster) StageBlockedDrain(t testing.TB, namespace string) *BlockedDrain {
	t.Helper()
	c.Namespace(t, namespace)
	d := &BlockedDrain{Node: c.Node(t, namespace+"-node"), cluster: c}
	refs := c.Apply(t, `
apiVersion: v1
kind: Pod
metadata: {name: db-0, namespace: %[1]s, labels: {app: db}}
spec: {nodeName: %[2]s, containers: [{name: db, image: example.com/db}]}
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: db, namespace: %[1]s}
spec: {minAvailable: 1, selector: {matchLabels: {app: db}}}
`, namespace, d.Node.Name)
	d.Pod, d.Budget = refs[0], refs[1]
	if !c.options.ControllerManager {
		c.Patch(t, d.Budget, `status: {observedGeneration: 1, expectedPods: 1, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0}`, "status")
	}
	c.Patch(t, d.Node, `spec: {unschedulable: true}`)
	return d
}

// Fix uncordons the node.
func (d *BlockedDrain) Fix(t testing.TB) {
	t.Helper()
	d.cluster.Patch(t, d.Node, `spec: {unschedulable: false}`)
}

// MountedVolume is a Running pod with a bound CSI volume.
type MountedVolume struct {
	Pod, Claim, Volume Ref
	// Path is where the kubelet would mount the volume, below its root folder.
	Path string
}

// StageMountedVolume makes a pod, claim and volume on a node, in a namespace that
// exists. The pod and claim get the name, and the volume gets NAMESPACE-NAME.
// Nothing is mounted: the caller does that, or writes a mount table.
func (c *Cluster) StageMountedVolume(t testing.TB, namespace, name, node string, mountOptions ...string) MountedVolume {
	t.Helper()
	var v MountedVolume
	v.Claim = c.Apply(t, `
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: %[2]s, namespace: %[1]s}
spec: {storageClassName: "", volumeName: %[1]s-%[2]s, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
`, namespace, name)[0]
	v.Volume = c.Apply(t, `
apiVersion: v1
kind: PersistentVolume
metadata: {name: %[1]s-%[2]s}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  mountOptions: [%[3]s]
  csi: {driver: %[4]s, volumeHandle: %[1]s-%[2]s}
  claimRef: {namespace: %[1]s, name: %[2]s, uid: %[5]q}
status: {phase: Bound}
`, namespace, name, strings.Join(mountOptions, ", "), Driver, c.Get(t, v.Claim).GetUID())[0]
	c.Patch(t, v.Claim, `metadata: {annotations: {pv.kubernetes.io/bind-completed: "yes"}}`)
	c.Patch(t, v.Claim, `status: {phase: Bound}`, "status")
	v.Pod = c.Apply(t, `
apiVersion: v1
kind: Pod
metadata: {name: %[2]s, namespace: %[1]s}
spec:
  nodeName: %[3]s
  containers: [{name: app, image: example.com/app, volumeMounts: [{name: data, mountPath: /data}]}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: %[2]s}}]
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
`, namespace, name, node)[0]
	v.Path = fmt.Sprintf("pods/%s/volumes/kubernetes.io~csi/%s/mount", c.Get(t, v.Pod).GetUID(), v.Volume.Name)
	return v
}
