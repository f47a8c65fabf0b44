//go:build e2e

package e2e

import "fmt"

type replayedNode struct {
	name, role       string
	ready, cordoned  bool
	since            int
	current, desired string
}

func (d *dump) node(n replayedNode) {
	d.add(`
apiVersion: v1
kind: Node
metadata:
  name: %s
  labels: {node-role.kubernetes.io/%s: ""}
  annotations: {machineconfiguration.openshift.io/currentConfig: %q, machineconfiguration.openshift.io/desiredConfig: %q}
spec: {unschedulable: %t}
status: {conditions: [{type: Ready, status: %q, lastTransitionTime: %q}]}`,
		n.name, n.role, n.current, n.desired, n.cordoned, map[bool]string{true: "True", false: "False"}[n.ready], atMinute(n.since))
}

func (d *dump) runningPod(node string) {
	d.add(`
apiVersion: v1
kind: Pod
metadata:
  name: db-on-%[1]s
  namespace: shop
  labels: {app: db}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: db, uid: db, controller: true}]
spec: {nodeName: %[1]s}
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}`, node)
}

// attachment adds a volume and its attachment to a node.
func (d *dump) attachment(volume, node string, attached bool, created int) {
	d.add(`
apiVersion: v1
kind: PersistentVolume
metadata: {name: %[1]s}
spec: {storageClassName: fast, accessModes: [ReadWriteOnce], claimRef: {namespace: shop, name: %[1]s}}
status: {phase: Bound}
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: {name: csi-%[1]s, creationTimestamp: %[4]q}
spec: {attacher: disk.csi.example.com, nodeName: %[2]s, source: {persistentVolumeName: %[1]s}}
status: {attached: %[3]t}`, volume, node, attached, atMinute(created))
}

func (d *dump) machineSet(replicas, ready int) {
	d.add(`
apiVersion: machine.openshift.io/v1beta1
kind: MachineSet
metadata: {name: workers, namespace: openshift-machine-api, uid: workers}
spec: {replicas: %d}
status: {readyReplicas: %d}`, replicas, ready)
}

// machine adds a machine of the set. Its node, if it has one, has the same name.
func (d *dump) machine(name, phase string, hasNode bool, created int, deleted string, conditions ...string) {
	nodeRef := "null"
	if hasNode {
		nodeRef = "{name: " + name + "}"
	}
	d.add(`
apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  name: %s
  namespace: openshift-machine-api
  creationTimestamp: %q
  %s
  finalizers: [machine.machine.openshift.io]
  ownerReferences: [{apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, name: workers, uid: workers, controller: true}]
status: {phase: %s, nodeRef: %s, conditions: %s}`, name, atMinute(created), deleted, phase, nodeRef, conditions)
}

func (d *dump) deletingMachine(name string, deleted int, drained bool) {
	var conditions []string
	if drained {
		conditions = append(conditions, `{type: Drained, status: "True"}`)
	}
	d.machine(name, "Deleting", true, longAgo, fmt.Sprintf("deletionTimestamp: %q", atMinute(deleted)), conditions...)
}

// newMachine provisions for three minutes, boots, joins, and is Ready a minute later.
func (d *dump) newMachine(name string, created, joins int) {
	switch {
	case d.minute < created+3:
		d.machine(name, "Provisioning", false, created, "")
	case d.minute < joins:
		d.machine(name, "Provisioned", false, created, "")
	default:
		d.machine(name, "Running", true, created, "")
		d.node(replayedNode{name: name, role: "worker", ready: d.minute > joins, since: joins})
	}
}
