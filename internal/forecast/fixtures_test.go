package forecast

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	. "github.com/kubestall/kube-stall-exporter/internal/testing/kubetest"
	"github.com/kubestall/kube-stall-exporter/internal/testing/viewtest"
)

const (
	driver = "disk.csi.example.com"
	zone   = "topology.kubernetes.io/zone"
	host   = "kubernetes.io/hostname"
)

// node has 4 cores. Its name's first letter is its zone.
func node(name string, fields ...string) string {
	return Node(name, With(fields, fmt.Sprintf("metadata.labels: {%s: %s, %s: zone-%s}", host, name, zone, name[:1]), "status.allocatable: {cpu: 4, memory: 16Gi, pods: 110}")...)
}

func csiNode(name string, fields ...string) string {
	return Object("storage.k8s.io/v1", "CSINode", name, fmt.Sprintf("spec.drivers: [{name: %s, topologyKeys: [%s], %s}]", driver, zone, strings.Join(fields, ",")))
}

func class(name string, fields ...string) string {
	return Object("storage.k8s.io/v1", "StorageClass", name, With(fields, "provisioner: "+driver, "volumeBindingMode: WaitForFirstConsumer")...)
}

func onlyIn(value string) string {
	return fmt.Sprintf("allowedTopologies: [{matchLabelExpressions: [{key: %s, values: [%s]}]}]", zone, value)
}

const claimSpec = "{accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}, storageClassName: %s}"

func claim(path, class string, fields ...string) string {
	return Object("v1", "PersistentVolumeClaim", path, With(fields, "spec: "+fmt.Sprintf(claimSpec, class))...)
}

func volume(name, class, key, value string, fields ...string) string {
	return Object("v1", "PersistentVolume", name, With(fields, "status.phase: Available",
		fmt.Sprintf("spec: {storageClassName: %s, accessModes: [ReadWriteOnce], capacity: {storage: 10Gi}}", class),
		fmt.Sprintf("spec.nodeAffinity.required.nodeSelectorTerms: [{matchExpressions: [{key: %s, operator: In, values: [%s]}]}]", key, value))...)
}

// disk is a bound claim of the namespace s, with its volume in a zone.
func disk(name, in string, fields ...string) string {
	return Dump(claim("s/"+name, "any", With(fields, "spec.volumeName: pv-"+name, "status.phase: Bound")...),
		volume("pv-"+name, "any", zone, in, "spec.csi.driver: "+driver, "status.phase: Bound"))[4:]
}

// spec is some fields of a pod's spec, which a template and its running pods share.
type spec []string

func cpu(amount string) string {
	return "containers: [{name: main, image: app, resources: {requests: {cpu: " + amount + "}}}]"
}

func uses(claim string) string {
	return "volumes: [{name: " + claim + ", persistentVolumeClaim: {claimName: " + claim + "}}]"
}

func in(value string) string { return fmt.Sprintf("nodeSelector: {%s: %s}", zone, value) }

func rule(kind, app, key string) string {
	return fmt.Sprintf("affinity.%s.requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: %s}}, topologyKey: %s}]", kind, app, key)
}

func spread(app, key, more string) string {
	return fmt.Sprintf("topologySpreadConstraints: [{maxSkew: 1, topologyKey: %s, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: %s}}, %s}]", key, app, more)
}

func (s spec) under(prefix string) (fields []string) {
	if !slices.ContainsFunc(s, func(field string) bool { return strings.HasPrefix(field, "containers") }) {
		s = append(slices.Clip(s), cpu("100m"))
	}
	for _, field := range s {
		fields = append(fields, prefix+field)
	}
	return fields
}

// edited makes a template differ in nothing that bears on its placement.
const edited = "spec.template.metadata.annotations: {checksum: new}"

func workload(kind, name string, replicas int, s spec, fields ...string) string {
	return Object("apps/v1", kind, "s/"+name, slices.Concat(s.under("spec.template.spec."),
		[]string{fmt.Sprint("spec.replicas: ", replicas), "spec.template.metadata.labels: {app: " + name + "}"}, fields)...)
}

func deployment(name string, replicas int, s spec, fields ...string) string {
	return workload("Deployment", name, replicas, s, fields...)
}

func statefulSet(name string, replicas int, class string, s spec, fields ...string) string {
	return workload("StatefulSet", name, replicas, s, With(fields, "spec.volumeClaimTemplates: [{metadata: {name: data}, spec: "+fmt.Sprintf(claimSpec, class)+"}]")...)
}

// pod is a Ready pod of a workload, which its name gives: a StatefulSet's for db-0, and else a Deployment's.
func pod(name, on string, s spec, fields ...string) string {
	app, suffix, _ := strings.Cut(name, "-")
	owner := []string{OwnedBy("ReplicaSet", app+"-bcdfghjk"), "metadata.labels: {pod-template-hash: bcdfghjk}"}
	if suffix < "a" {
		owner = []string{OwnedBy("StatefulSet", app)}
	}
	return Pod("s/"+name, on, slices.Concat(s.under("spec."), owner, []string{"metadata.labels: {app: " + app + "}"}, fields)...)
}

// elsewhere puts each namespaced kind into two namespaces, which proves that the dump has all of it.
func elsewhere(apiVersion, kind string, fields ...string) string {
	return Object(apiVersion, kind, "x/other", fields...) + "\n---\n" + Object(apiVersion, kind, "y/other", fields...)
}

// threeNodes has two in zone-a and one in zone-b, with a driver and its default class.
var threeNodes = []string{
	node("a1"), node("a2"), node("b1"), csiNode("a1"), csiNode("a2"), csiNode("b1"),
	Object("storage.k8s.io/v1", "CSIDriver", driver), class("any", Annotated("storageclass.kubernetes.io/is-default-class", "true")), class("a-only", onlyIn("zone-a")),
	Object("v1", "PersistentVolume", "other"), elsewhere("v1", "Pod", "status.phase: Succeeded"), elsewhere("v1", "PersistentVolumeClaim", "status.phase: Bound"),
	elsewhere("v1", "LimitRange"), elsewhere("v1", "ServiceAccount"), elsewhere("apps/v1", "DaemonSet"), Object("scheduling.k8s.io/v1", "PriorityClass", "urgent", "value: 1000"),
}

// scene is a cluster beside threeNodes, whose objects it replaces where it has the same.
type scene struct {
	name            string
	cluster, change []string
	// want has "object cause" for each finding, with "?" after a risk, joined by "; ". says is a part of the advice, the evidence or a note.
	want, says string
}

func (s scene) check(t *testing.T, subject diagnosis.Subject) {
	t.Helper()
	diagnose := func() diagnosis.Result {
		return viewtest.Diagnose(t, subject, Dump(slices.Concat(s.cluster, threeNodes)...))
	}
	result := diagnose()
	var got []string
	text := strings.Join(result.Notes, "\n")
	for _, f := range result.Findings {
		got = append(got, f.Object.Name+" "+string(f.Cause)+map[finding.Mode]string{finding.Risk: "?", finding.Stall: " as a stall"}[f.Mode])
		text += fmt.Sprintf("\n%s %s\n%s\n%s", f.Origin, f.Object, strings.Join(f.Evidence, "\n"), cmp.Or(f.Next, f.Entry.Next))
		if len(f.Evidence) == 0 || len(s.change) > 0 && f.Origin.Line == 0 {
			t.Errorf("%s lacks its evidence or its line", f.Object)
		}
	}
	if slices.Sort(got); strings.Join(got, "; ") != s.want || !strings.Contains(text, s.says) {
		t.Errorf("got %q, want %q saying %q:%s", got, s.want, s.says, text)
	}
	if diff := gocmp.Diff(result, diagnose()); diff != "" {
		t.Errorf("a second forecast differs:\n%s", diff)
	}
	// A dump has no annotations of a template, so it cannot show that one was edited.
	if !strings.Contains(strings.Join(s.change, ""), "checksum") {
		dumped := viewtest.Diagnose(t, subject, abridged(t, Dump(slices.Concat(s.cluster, threeNodes)...), subject))
		if diff := gocmp.Diff(result.Findings, dumped.Findings); diff != "" {
			t.Errorf("the forecast reads what the allowlist of dumps lacks (-cluster +dump):\n%s", diff)
		}
	}
	if testing.Verbose() {
		t.Log(text)
	}
}
