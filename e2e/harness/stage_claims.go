//go:build e2e || bench

package harness

import (
	"testing"
	"time"
)

// Driver is the provisioner that staged classes name. Nothing runs it.
const Driver = "disk.csi.example.com"

// Now is the present moment as Kubernetes writes it.
func Now() string { return time.Now().UTC().Format(time.RFC3339) }

// ZoneDeadlock is a pod pinned to a new pool in zone-b, whose claim's class provisions in zone-a only.
type ZoneDeadlock struct {
	// Pod is app-0, Claim is data-app-0, and Class has the namespace's name.
	Pod, Claim, Class Ref
	cluster           *Cluster
}

// StageZoneDeadlock stages the deadlock in a new namespace, with nodes of its own.
// Where the controller manager runs, a StatefulSet makes the pod and the claim.
func (c *Cluster) StageZoneDeadlock(t testing.TB, namespace string) *ZoneDeadlock {
	t.Helper()
	c.Namespace(t, namespace)
	c.Node(t, namespace+"-a1", "topology.kubernetes.io/zone: zone-a", "node-pool: "+namespace+"-old")
	c.Node(t, namespace+"-b1", "topology.kubernetes.io/zone: zone-b", "node-pool: "+namespace+"-new")
	d := &ZoneDeadlock{
		Pod:     Ref{"v1", "Pod", namespace, "app-0"},
		Claim:   Ref{"v1", "PersistentVolumeClaim", namespace, "data-app-0"},
		cluster: c,
	}
	d.Class = c.Apply(t, `
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: %s}
provisioner: %s
volumeBindingMode: WaitForFirstConsumer
allowedTopologies:
- matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [zone-a]}]
`, namespace, Driver)[0]

	workload := barePod
	if c.options.ControllerManager {
		workload = statefulSet
	}
	c.Apply(t, workload, namespace)
	c.Get(t, d.Pod)
	return d
}

const statefulSet = `
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: app, namespace: %[1]s}
spec:
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      nodeSelector: {node-pool: %[1]s-new}
      containers: [{name: app, image: example.com/app, volumeMounts: [{name: data, mountPath: /data}]}]
  volumeClaimTemplates:
  - metadata: {name: data}
    spec: {storageClassName: %[1]s, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
`

const barePod = `
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-app-0, namespace: %[1]s}
spec: {storageClassName: %[1]s, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: app-0, namespace: %[1]s}
spec:
  nodeSelector: {node-pool: %[1]s-new}
  containers: [{name: app, image: example.com/app}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data-app-0}}]
`

// AllowNewZone adds zone-b to the class. The scheduler then hands the claim to the driver.
func (d *ZoneDeadlock) AllowNewZone(t testing.TB) {
	t.Helper()
	d.cluster.Patch(t, d.Class, `allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [zone-a, zone-b]}]}]`)
}

// Provision does the driver's part: it makes a volume in zone-b for the claim.
// The controller manager then binds the two.
func (d *ZoneDeadlock) Provision(t testing.TB) {
	t.Helper()
	d.cluster.Apply(t, `
apiVersion: v1
kind: PersistentVolume
metadata:
  name: %[1]s-data
  annotations: {pv.kubernetes.io/provisioned-by: %[2]s}
spec:
  storageClassName: %[1]s
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: %[2]s, volumeHandle: %[1]s-data}
  claimRef: {namespace: %[1]s, name: %[3]s, uid: %[4]q}
  nodeAffinity:
    required:
      nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-b]}]}]
`, d.Claim.Namespace, Driver, d.Claim.Name, d.cluster.Get(t, d.Claim).GetUID())
}

// Fix ends the incident: the class allows the new zone, and the claim gets its volume.
func (d *ZoneDeadlock) Fix(t testing.TB) {
	t.Helper()
	d.AllowNewZone(t)
	d.Provision(t)
}

// StageUnusedClaim stages a normal wait in a namespace: a claim named "unused" that waits for its first consumer.
func (c *Cluster) StageUnusedClaim(t testing.TB, namespace string) Ref {
	t.Helper()
	c.Namespace(t, namespace)
	c.Apply(t, `
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: any-zone}
provisioner: %s
volumeBindingMode: WaitForFirstConsumer
`, Driver)
	return c.Claim(t, namespace, "unused", "any-zone")
}

// Claim makes a Pending claim of that class.
func (c *Cluster) Claim(t testing.TB, namespace, name, class string) Ref {
	t.Helper()
	return c.Apply(t, `
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: %s, namespace: %s}
spec: {storageClassName: %s, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
`, name, namespace, class)[0]
}
