//go:build e2e

package e2e

import "fmt"

const (
	upgradedNodes  = 20
	minutesPerNode = 10
	scaledPods     = 5
	// longAgo is the minute at which the cluster was made.
	longAgo = -100_000
)

// upgrade takes one node after another. Each drain waits three minutes for the
// last evicted pod's replacement, and that of node number `stuck` waits for ever.
type upgrade struct{ stuck int }

// step returns whose turn it is, when the turn began, and how far it has got.
func (u upgrade) step(minute int) (turn, began, phase int) {
	if turn = minute / minutesPerNode; turn >= u.stuck {
		return u.stuck, u.stuck * minutesPerNode, 1
	}
	return turn, turn * minutesPerNode, minute % minutesPerNode
}

// workload is a pod on the node whose turn it is, under a budget that is spent while that node drains.
func (u upgrade) workload(d *dump) {
	turn, began, phase := u.step(d.minute)
	draining, healthy := turn < upgradedNodes && phase < 3, 3
	if draining {
		healthy = 2
		d.runningPod(fmt.Sprintf("node-%d", turn))
		if turn != u.stuck {
			d.attachment("moved", "control", phase == 2, began)
		}
	}
	d.runningPod("control")
	d.add(`
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: db, namespace: shop, generation: 1}
spec: {maxUnavailable: 1, selector: {matchLabels: {app: db}}}
status: {observedGeneration: 1, expectedPods: 3, desiredHealthy: 2, currentHealthy: %d, disruptionsAllowed: %d}`, healthy, healthy-2)
	d.node(replayedNode{name: "control", role: "master", ready: true, since: longAgo})
}

// inPlace is OpenShift's upgrade: drain, reboot for five minutes, uncordon.
func (u upgrade) inPlace(d *dump) {
	u.workload(d)
	turn, began, phase := u.step(d.minute)
	ready := 0
	for i := range upgradedNodes {
		n := replayedNode{name: fmt.Sprintf("node-%d", i), role: "worker", ready: true, since: longAgo, current: "old", desired: "old"}
		if i <= turn {
			n.desired, n.cordoned = "new", i == turn
		}
		if i < turn || i == turn && phase == 9 {
			n.current = "new"
		} else if i == turn && phase >= 4 {
			n.ready, n.since = false, began+4
		}
		if n.ready {
			ready++
		}
		d.node(n)
		d.machine(n.name, "Running", true, longAgo, "")
	}
	d.machineSet(upgradedNodes, ready)
	config, updated := "old", "False"
	if turn >= upgradedNodes {
		config, updated = "new", "True"
	}
	d.add(`
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata: {name: worker}
spec: {configuration: {name: new}, nodeSelector: {matchLabels: {node-role.kubernetes.io/worker: ""}}}
status:
  configuration: {name: %s}
  machineCount: %d
  updatedMachineCount: %d
  conditions: [{type: Updated, status: %q, lastTransitionTime: %q}]`, config, upgradedNodes, min(turn, upgradedNodes), updated, atMinute(0))
}

// byReplacement deletes each machine and makes another, so the set is short for the whole upgrade.
func (u upgrade) byReplacement(d *dump) {
	u.workload(d)
	turn, began, phase := u.step(d.minute)
	for i := range upgradedNodes {
		old := replayedNode{name: fmt.Sprintf("node-%d", i), role: "worker", ready: true, since: longAgo, cordoned: i == turn}
		if i > turn {
			d.node(old)
			d.machine(old.name, "Running", true, longAgo, "")
			continue
		}
		if i == turn && phase < 6 {
			d.node(old)
			d.deletingMachine(old.name, began, phase >= 3)
		}
		d.newMachine(fmt.Sprintf("new-%d", i), i*minutesPerNode, (i+1)*minutesPerNode-1)
	}
	ready := upgradedNodes
	if turn < upgradedNodes && d.minute < began+minutesPerNode {
		ready--
	}
	d.machineSet(upgradedNodes, ready)
}

// scaleUp has pods with claims wait for a pool whose first node joins at that minute.
type scaleUp struct{ joins int }

func (s scaleUp) cluster(d *dump) {
	d.node(replayedNode{name: "control", role: "master", ready: true, since: longAgo})
	d.newMachine("first", 0, s.joins)
	d.machineSet(1, min(1, max(0, d.minute-s.joins)))
	d.add(`
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast}
provisioner: disk.csi.example.com
volumeBindingMode: WaitForFirstConsumer`)
	for i := range scaledPods {
		s.workload(d, fmt.Sprintf("data-%d", i))
	}
}

// workload is a pod and its claim: unschedulable, then provisioned, attached and running.
func (s scaleUp) workload(d *dump, name string) {
	annotations, volume, claimPhase, node, podPhase := "", "", "Pending", "", "Pending"
	conditions := `{type: PodScheduled, status: "False", reason: Unschedulable, message: "0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector."}`
	joined := d.minute - s.joins
	if joined >= 1 {
		annotations = "volume.kubernetes.io/selected-node: first"
	}
	if joined >= 3 {
		volume, claimPhase, node, conditions = name, "Bound", "first", `{type: PodScheduled, status: "True"}`
		d.attachment(name, node, joined >= 5, s.joins+3)
	}
	if joined >= 6 {
		podPhase = "Running"
	}
	d.add(`
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: %[1]s, namespace: shop, creationTimestamp: %[2]q, annotations: {%[3]s}}
spec: {storageClassName: fast, volumeName: %[4]q, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
status: {phase: %[5]s}
---
apiVersion: v1
kind: Pod
metadata: {name: %[1]s, namespace: shop, creationTimestamp: %[2]q}
spec:
  nodeName: %[6]q
  nodeSelector: {node-role.kubernetes.io/worker: ""}
  volumes: [{name: data, persistentVolumeClaim: {claimName: %[1]s}}]
status: {phase: %[7]s, conditions: [%[8]s]}`, name, atMinute(0), annotations, volume, claimPhase, node, podPhase, conditions)
}
