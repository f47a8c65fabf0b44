package risks

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
	. "github.com/kubestall/kube-stall-exporter/internal/testing/kubetest"
)

const (
	disk      = "disk.csi.example.com"
	share     = "share.csi.example.com"
	zoneKey   = "topology.kubernetes.io/zone"
	immediate = "volumeBindingMode: Immediate"
	cordoned  = "spec.unschedulable: true"
	storage   = "storage.k8s.io/v1"
)

var (
	// table leaves out what the engine would drop.
	table = Table{Subject: toldOnly(), Line: func(f *finding.Finding) string {
		return fmt.Sprintf("%s %s %s", f.Object.Name, f.Cause, f.Labels["zone"])
	}}
	byDefault  = Annotated(kube.DefaultClassAnnotation, "true")
	deliberate = Annotated(kube.DeliberateAnnotation, "we know")
	// Two nodes in each of two zones, with both drivers on all.
	zoneA, zoneB = all(worker("a1"), worker("a2")), all(worker("b1"), worker("b2"))
	fourNodes    = all(zoneA, zoneB, []string{Object(storage, "CSIDriver", disk), Object(storage, "CSIDriver", share, "spec.attachRequired: false")})
)

func toldOnly() diagnosis.Subject {
	subject := Subject()
	diagnose := subject.Diagnose
	subject.Diagnose = func(v *view.View, now time.Time) diagnosis.Result {
		result := diagnose(v, now)
		result.Findings = slices.DeleteFunc(result.Findings, func(f *finding.Finding) bool { return f.Deliberate || f.LikelyDeliberate })
		return result
	}
	return subject
}

func all(groups ...[]string) []string { return slices.Concat(groups...) }

func with(base []string, objects ...string) []string { return slices.Concat(base, objects) }

// node is in the zone that its name starts with.
func node(name string, fields ...string) string {
	return Node(name, With(fields, fmt.Sprintf("metadata.labels: {%s: zone-%c, kubernetes.io/hostname: %s}", zoneKey, name[0], name))...)
}

func registered(node, key string, drivers ...string) string {
	var entries []string
	for _, driver := range drivers {
		entries = append(entries, fmt.Sprintf("{name: %s, topologyKeys: [%s]}", driver, key))
	}
	return Object(storage, "CSINode", node, "spec.drivers: ["+strings.Join(entries, ", ")+"]")
}

func worker(name string, fields ...string) []string {
	return []string{node(name, fields...), registered(name, zoneKey, disk, share)}
}

func bare(name string, fields ...string) []string {
	return []string{node(name, fields...), registered(name, "")}
}

func tainted(key string) string { return "spec.taints: [{key: " + key + ", effect: NoSchedule}]" }

func class(name string, fields ...string) string {
	return Object(storage, "StorageClass", name, With(fields, "provisioner: "+disk, "volumeBindingMode: WaitForFirstConsumer")...)
}

func by(provisioner string) string { return "provisioner: " + provisioner }

func only(key, values string) string {
	return fmt.Sprintf("allowedTopologies: [{matchLabelExpressions: [{key: %s, values: [%s]}]}]", key, values)
}

func tiedTo(key, values string) string {
	return fmt.Sprintf("spec.nodeAffinity.required.nodeSelectorTerms: [{matchExpressions: [{key: %s, operator: In, values: [%s]}]}]", key, values)
}

func volume(fields ...string) string {
	return Object("v1", "PersistentVolume", "pv", With(fields,
		"spec: {accessModes: [ReadWriteOnce], storageClassName: fast, csi: {driver: "+disk+"}, claimRef: {namespace: ns, name: data}}", "status.phase: Bound")...)
}

func claim(mode string, fields ...string) string {
	return Object("v1", "PersistentVolumeClaim", "ns/data", With(fields, "spec.accessModes: ["+mode+"]")...)
}

func bound(mode string, fields ...string) string {
	return claim(mode, With(fields, "spec.volumeName: pv", "status.phase: Bound")...)
}

// app returns a workload as its manifest has it, with no status.
func app(kind, name string, replicas int, fields ...string) string {
	return Object("apps/v1", kind, "ns/"+name, With(fields, fmt.Sprint("spec.replicas: ", replicas), "spec.template.metadata.labels: {app: "+name+"}")...)
}
