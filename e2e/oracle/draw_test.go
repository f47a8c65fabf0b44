//go:build e2e

package oracle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

const (
	driver    = "disk.csi.example.com"
	zoneLabel = "topology.kubernetes.io/zone"
	hostLabel = "kubernetes.io/hostname"
)

// world is one drawn cluster. It has its own nodes, classes, volumes and namespace, all named after it,
// and each of its pods selects its nodes. So many can share one control plane.
type world struct {
	*rand.Rand
	name      string
	nodes     []node
	workloads []*workload
}

type node struct {
	name, zone, pool, taints string
	cpu                      int
}

type workload struct {
	kind, name string
	replicas   int
	image      int
	cpu        string
	// These are YAML fields, each empty or ending in a comma.
	selector, tolerations, affinity, spread, ports, strategy, extra, volumes, claims string
}

func newWorld(seed uint64) *world {
	return &world{Rand: rand.New(rand.NewPCG(seed, 12)), name: fmt.Sprint("w", seed)}
}

func pick[T any](w *world, choices ...T) T { return choices[w.IntN(len(choices))] }

func (w *world) sometimes(oneIn int, text string) string {
	if w.IntN(oneIn) > 0 {
		return ""
	}
	return text
}

func (w *world) zones() (zones []string) {
	for _, n := range w.nodes {
		zones = append(zones, n.zone)
	}
	slices.Sort(zones)
	return slices.Compact(zones)
}

// draw returns the manifests of the cluster before its change.
func (w *world) draw() []string {
	docs := []string{fmt.Sprintf("{apiVersion: v1, kind: Namespace, metadata: {name: %s}}", w.name)}
	for i := range 2 + w.IntN(4) {
		n := node{
			name: fmt.Sprint(w.name, "-n", i), zone: pick(w, "a", "a", "b", "b", "c"), pool: pick(w, "old", "new"), cpu: pick(w, 2, 4, 4),
			taints: w.sometimes(7, "{key: dedicated, effect: NoSchedule}"),
		}
		w.nodes = append(w.nodes, n)
		docs = append(docs, w.node(n)+fmt.Sprintf(`
status: {allocatable: {cpu: %d, memory: 8Gi, pods: 30}, conditions: [{type: Ready, status: "True"}]}`, n.cpu),
			fmt.Sprintf("{apiVersion: storage.k8s.io/v1, kind: CSINode, metadata: {name: %[1]s}, spec: {drivers: [{name: %s, nodeID: %[1]s, topologyKeys: [%[3]s], allocatable: {count: %d}}]}}",
				n.name, driver, zoneLabel, pick(w, 2, 16, 16, 16)))
	}
	docs = append(docs, w.class("any", "WaitForFirstConsumer", w.zones()...), w.class("zonal", "WaitForFirstConsumer", pick(w, w.zones()...)), w.class("eager", "Immediate", w.zones()...),
		fmt.Sprintf("{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: %s-local}, provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer}", w.name))
	for i := range w.IntN(4) {
		docs = append(docs, fmt.Sprintf(`{apiVersion: v1, kind: PersistentVolume, metadata: {name: %[1]s-disk%d}, spec: {storageClassName: %[1]s-local, capacity: {storage: %[3]dGi},
  accessModes: [ReadWriteOnce], local: {path: /mnt/disk}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: %s, operator: In, values: [%s]}]}]}}}}`,
			w.name, i, pick(w, 1, 5, 5), hostLabel, pick(w, w.nodes...).name))
	}
	if w.IntN(4) == 0 {
		docs = append(docs, w.quota())
	}
	if w.IntN(8) == 0 {
		docs = append(docs, w.object("v1", "LimitRange", "sizes", `limits: [{type: Container, defaultRequest: {cpu: 300m}, max: {cpu: 2}}]`))
	}
	for range 1 + w.IntN(3) {
		docs = append(docs, w.add(true)...)
	}
	for _, load := range w.workloads {
		if w.IntN(4) == 0 {
			docs = append(docs, w.budget(load))
		}
	}
	return docs
}

func (w *world) object(version, kind, name, spec string) string {
	return fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: %s, namespace: %s}, spec: {%s}}", version, kind, name, w.name, spec)
}

func (w *world) node(n node) string {
	return fmt.Sprintf(`apiVersion: v1
kind: Node
metadata:
  name: %[1]s
  labels: {world: %[2]s, %[3]s: %[1]s, %[4]s: %[5]s, pool: %[6]s}
  annotations: {volumes.kubernetes.io/controller-managed-attach-detach: "true"}
spec: {taints: [%[7]s]}`, n.name, w.name, hostLabel, zoneLabel, n.zone, n.pool, n.taints)
}

func (w *world) class(name, mode string, zones ...string) string {
	return fmt.Sprintf("{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: %s-%s}, provisioner: %s, volumeBindingMode: %s, allowedTopologies: [{matchLabelExpressions: [{key: %s, values: [%s]}]}]}",
		w.name, name, driver, mode, zoneLabel, strings.Join(zones, ", "))
}

func (w *world) quota() string {
	return w.object("v1", "ResourceQuota", "team", "hard: {"+pick(w, "requests.cpu: 3", "requests.cpu: 5", "pods: 5", "pods: 8", "requests.storage: 8Gi", "persistentvolumeclaims: 3")+"}")
}

func (w *world) budget(load *workload) string {
	return w.object("policy/v1", "PodDisruptionBudget", load.name, fmt.Sprintf("selector: {matchLabels: {app: %s}}, %s", load.name,
		pick(w, "minAvailable: 1", "minAvailable: 2", "maxUnavailable: 1", "maxUnavailable: 0", "minAvailable: 80%")))
}

// claimSpec draws a class that is likely to work where mild is set.
func (w *world) claimSpec(mild bool, mode string) string {
	class := pick(w, "any", "any", "any", "zonal", "zonal", "eager", "local", "absent")
	if mild {
		class = pick(w, "any", "any", "any", "zonal", "eager", "local")
	}
	return fmt.Sprintf("storageClassName: %s-%s, accessModes: [%s], resources: {requests: {storage: %dGi}}", w.name, class, mode, pick(w, 1, 1, 2, 4))
}

// add draws a workload, and returns its manifests.
func (w *world) add(mild bool) (docs []string) {
	load := &workload{
		kind: pick(w, "Deployment", "Deployment", "Deployment", "Deployment", "StatefulSet", "StatefulSet", "StatefulSet", "DaemonSet", "Pod"),
		name: fmt.Sprint("app", len(w.workloads)), replicas: 1 + w.IntN(3), cpu: pick(w, "", "100m", "500m", "500m", "1"),
	}
	if !mild && w.IntN(10) == 0 {
		load.kind = "Job"
	}
	for range w.IntN(3) {
		w.constrain(load, mild)
	}
	switch load.kind {
	case "Deployment":
		load.strategy = pick(w, "", "", "", "strategy: {type: Recreate},", "strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}},")
	case "StatefulSet":
		load.strategy = w.sometimes(4, "podManagementPolicy: Parallel,")
		if w.IntN(4) > 0 {
			load.claims = "volumeClaimTemplates: [{metadata: {name: data}, spec: {" + w.claimSpec(mild, "ReadWriteOnce") + "}}],"
		}
	}
	switch draw := w.IntN(16); {
	case load.kind == "StatefulSet" || load.kind == "DaemonSet":
	case draw < 5:
		load.volumes = fmt.Sprintf("volumes: [{name: data, persistentVolumeClaim: {claimName: %s}}],", load.name)
		if load.replicas = pick(w, 1, 1, 1, 2); mild || w.IntN(8) > 0 {
			docs = append(docs, w.object("v1", "PersistentVolumeClaim", load.name, w.claimSpec(mild, pick(w, "ReadWriteOnce", "ReadWriteOnce", "ReadWriteOncePod", "ReadWriteMany"))))
		}
	case draw == 5:
		load.volumes = "volumes: [{name: data, emptyDir: {}}],"
	case draw == 6:
		load.volumes = "volumes: [{name: data, ephemeral: {volumeClaimTemplate: {spec: {" + w.claimSpec(true, "ReadWriteOnce") + "}}}}],"
	}
	w.workloads = append(w.workloads, load)
	return append(docs, w.manifest(load))
}

// constrain draws one rule of a pod's, in place of any like it.
func (w *world) constrain(load *workload, mild bool) {
	term := func(app, key string) string {
		return fmt.Sprintf("{requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: %s}}, topologyKey: %s}]}", app, key)
	}
	key, other := pick(w, hostLabel, hostLabel, zoneLabel), fmt.Sprint("app", w.IntN(len(w.workloads)+1))
	switch draw := w.IntN(12); {
	case draw < 2:
		load.selector = "pool: " + pick(w, w.nodes...).pool + ","
	case draw < 4:
		load.selector = zoneLabel + ": " + pick(w, append(w.zones(), w.zones()[0], pick(w, "a", "b", "c"))...) + ","
	case draw == 4:
		load.tolerations = "tolerations: [{key: dedicated, operator: Exists}],"
	case draw == 5:
		load.affinity = "affinity: {podAntiAffinity: " + term(load.name, key) + "},"
	case draw == 6:
		load.affinity = "affinity: {" + pick(w, "podAffinity: ", "podAntiAffinity: ") + term(other, key) + "},"
	case draw == 7:
		load.affinity = fmt.Sprintf("affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: %s, operator: NotIn, values: [%s]}]}]}}},",
			zoneLabel, pick(w, w.zones()...))
	case draw == 8:
		load.spread = fmt.Sprintf("topologySpreadConstraints: [{maxSkew: 1, topologyKey: %s, whenUnsatisfiable: DoNotSchedule, %s labelSelector: {matchLabels: {app: %s}}}],",
			key, pick(w, "", "", "nodeTaintsPolicy: Honor,", "matchLabelKeys: [pod-template-hash],", "minDomains: 3,"), load.name)
	case draw == 9:
		load.ports = fmt.Sprintf("ports: [{containerPort: 80, hostPort: %d}],", pick(w, 8080, 8081))
	case mild:
	case draw == 10:
		load.cpu = pick(w, "1500m", "2", "3", "5")
	default:
		load.extra = pick(w, "priorityClassName: urgent,", "priorityClassName: urgent,", "priorityClassName: absent,", "serviceAccountName: absent,")
	}
}

func (w *world) manifest(load *workload) string {
	resources := ""
	if load.cpu != "" {
		resources = fmt.Sprintf("resources: {requests: {cpu: %s}},", load.cpu)
	}
	mounts := ""
	if load.volumes+load.claims != "" {
		mounts = "volumeMounts: [{name: data, mountPath: /data}],"
	}
	spec := fmt.Sprintf("nodeSelector: {%s world: %s}, %s containers: [{%s name: main, image: example.com/app-%d}]",
		load.selector, w.name, load.tolerations+load.affinity+load.spread+load.extra+load.volumes, resources+load.ports+mounts, load.image)
	template := fmt.Sprintf("selector: {matchLabels: {app: %[1]s}}, template: {metadata: {labels: {app: %[1]s}}, spec: {%s}}", load.name, spec)
	switch load.kind {
	case "Pod":
		return fmt.Sprintf("{apiVersion: v1, kind: Pod, metadata: {name: %[1]s, namespace: %s, labels: {app: %[1]s}}, spec: {%[3]s}}", load.name, w.name, spec)
	case "Job":
		return w.object("batch/v1", "Job", load.name, fmt.Sprintf("template: {metadata: {labels: {app: %s}}, spec: {restartPolicy: Never, %s}}", load.name, spec))
	case "DaemonSet":
		return w.object("apps/v1", "DaemonSet", load.name, template)
	}
	return w.object("apps/v1", load.kind, load.name, fmt.Sprintf("%s replicas: %d, %s", load.strategy+load.claims, load.replicas, template))
}

// change returns what is then applied: all the workloads, as a chart would give them, with a few things changed or added.
func (w *world) change() (docs []string) {
	var setting []string
	existing := slices.DeleteFunc(slices.Clone(w.workloads), func(load *workload) bool { return load.kind == "Pod" })
	for range 2 + w.IntN(3) {
		switch draw := w.IntN(16); {
		case draw < 5 || len(existing) == 0:
			docs = append(docs, w.add(false)...)
		case draw < 7:
			pick(w, existing...).image++
		case draw < 9:
			pick(w, existing...).replicas = 1 + w.IntN(5)
		case draw < 13:
			w.constrain(pick(w, existing...), false)
		case draw == 13:
			setting = append(setting, pick(w, w.class("zonal", "WaitForFirstConsumer", pick(w, "a", "b", "c")), w.quota()))
			docs = append(docs, w.add(false)...)
		default:
			n := &w.nodes[w.IntN(len(w.nodes))]
			n.pool, n.taints = pick(w, "old", "new"), pick(w, "", "{key: dedicated, effect: NoSchedule}", "{key: dedicated, effect: NoExecute}")
			setting = append(setting, w.node(*n))
			pick(w, existing...).image++
		}
	}
	for _, load := range existing {
		docs = append(docs, w.manifest(load))
	}
	// Of two manifests of one node, the first would evict pods that the forecast never hears of.
	return append(setting[:min(len(setting), 1)], docs...)
}

// leaving draws the flags that choose the nodes of a drain, for explain and for kubectl.
func (w *world) leaving() (ours, theirs []string) {
	first, second := pick(w, w.nodes...), pick(w, w.nodes...)
	switch w.IntN(4) {
	case 0:
		selector := "world=" + w.name + ",pool=" + first.pool
		return []string{"--drain-selector=" + selector}, []string{"--selector=" + selector}
	case 1:
		selector := fmt.Sprintf("%s in (%s,%s)", hostLabel, first.name, second.name)
		return []string{"--drain=" + first.name, "--drain=" + second.name}, []string{"--selector=" + selector}
	}
	return []string{"--drain=" + first.name}, []string{first.name}
}
