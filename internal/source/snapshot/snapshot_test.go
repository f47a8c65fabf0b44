package snapshot

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"sigs.k8s.io/yaml/kyaml"

	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

var now = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

func options(log *bytes.Buffer, paths ...string) Options {
	return Options{
		Paths: paths, Now: now, Logger: slog.New(slog.NewTextHandler(log, nil)),
		Resources: []*view.Resource{kube.Pods.Resource, kube.Claims.Resource, kube.Nodes.Resource, kube.Classes.Resource, kube.CAPIMachines.Resource, kube.Snapshots.Resource},
	}
}

func loadText(text string) (*Snapshot, error) {
	o := options(&bytes.Buffer{}, "-")
	o.Stdin = strings.NewReader(text)
	return Load(o)
}

func mustLoad(t *testing.T, text string) *view.View {
	t.Helper()
	s, err := loadText(text)
	if err != nil {
		t.Fatal(err)
	}
	return view.New(s)
}

func mustLoadPath(t *testing.T, paths ...string) *view.View {
	t.Helper()
	s, err := Load(options(&bytes.Buffer{}, paths...))
	if err != nil {
		t.Fatal(err)
	}
	return view.New(s)
}

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	root := t.TempDir()
	for name, content := range files {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func podsIn(v *view.View) (names []string) {
	for _, pod := range kube.Pods.In(v).Sorted(nil) {
		names = append(names, pod.Namespace+"/"+pod.Name+"@"+pod.NodeName)
	}
	return names
}

func podDoc(namespace, name string) string {
	return fmt.Sprintf("apiVersion: v1\nkind: Pod\nmetadata:\n  name: %s\n  namespace: %s\nspec:\n  nodeName: n1\n", name, namespace)
}

func listOf(docs ...string) string {
	var list strings.Builder
	for _, doc := range docs {
		list.WriteString("- " + strings.ReplaceAll(strings.TrimSpace(doc), "\n", "\n  ") + "\n")
	}
	return "apiVersion: v1\nitems:\n" + list.String() + "kind: List\nmetadata:\n  resourceVersion: \"\"\n"
}

func podJSON(name, typeFields string) string {
	return fmt.Sprintf(`{%s"metadata": {"name": %q, "namespace": "app", "generation": 1}, "spec": {"nodeName": "n1"}}`, typeFields, name)
}

func TestEveryFormGivesTheSameObjects(t *testing.T) {
	a, b := podDoc("app", "a"), podDoc("app", "b")
	const typed = `"apiVersion": "v1", "kind": "Pod", `
	aJSON, bJSON := podJSON("a", typed), podJSON("b", typed)
	forms := map[string]string{
		"a list":                  listOf(a, b),
		"documents":               "# saved by hand\n---\n" + a + "...\n--- # second\n" + b + "---\n",
		"documents with lone CRs": strings.ReplaceAll(a+"---\n"+b, "\n", "\r"),
		"appended objects":        a + b,
		"appended lists":          listOf(a) + listOf(b),
		"an empty list too":       "apiVersion: v1\nitems: []\nkind: List\n---\n" + listOf(a, b),
		"a list in a list":        listOf(a, listOf(b)),
		"one object twice":        listOf(a, b, a),
		"a typed list":            strings.NewReplacer("apiVersion: v1\n  kind: Pod\n  ", "", "kind: List", "kind: PodList").Replace(listOf(a, b)),
		"anchors and merges":      "kind: List\nitems:\n  - &p {apiVersion: v1, kind: Pod, metadata: {name: a, namespace: app}, spec: {nodeName: n1}}\n  - {<<: *p, metadata: {name: b, namespace: app}}\n",
		"a JSON list":             `{"apiVersion": "v1", "items": [` + aJSON + ",\n" + bJSON + `], "kind": "List"}`,
		"a JSON typed list":       `{"kind": "PodList", "apiVersion": "v1", "items": [` + podJSON("a", "") + "," + podJSON("b", "") + `]}`,
		"JSON objects":            "\n" + aJSON + "\n" + bJSON + `{"kind": "PodList", "items": null}`,
		"JSON items alone":        `{"items": [` + aJSON + "," + bJSON + `]}`,
		"a JSON array":            "[" + aJSON + "," + bJSON + "]",
		"beside unrelated kinds":  a + "---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: x}\ndata: {8080: 2026-01-01}\n---\n" + b,
	}
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
			return encoded
		}
	}
	for form, text := range forms {
		for saved, save := range map[string]func(string) string{
			"plain": func(text string) string { return text }, "with a BOM": func(text string) string { return "\uFEFF" + text },
			"with CRLF":     strings.NewReplacer("\n", "\r\n").Replace,
			"by PowerShell": utf16(unicode.LittleEndian), "as UTF-16BE": utf16(unicode.BigEndian),
		} {
			t.Run(form+" "+saved, func(t *testing.T) {
				if diff := cmp.Diff([]string{"app/a@n1", "app/b@n1"}, podsIn(mustLoad(t, save(text)))); diff != "" {
					t.Error(diff)
				}
			})
		}
	}
}

// longList is several batches long. Its annotations hold lines that look like items and documents.
func longList() (text string, pods int) {
	padding := "  annotations:\n    note: |\n      - item\n      ---\n      " + strings.Repeat("x", 2000) + "\nspec:"
	docs := make([]string, 3*batchBytes/2000)
	for i := range docs {
		docs[i] = strings.Replace(podDoc("app", fmt.Sprint("p", i)), "spec:", padding, 1)
	}
	return listOf(docs...), len(docs)
}

func TestALongListIsReadWhole(t *testing.T) {
	text, pods := longList()
	anchored := strings.Replace(strings.ReplaceAll(text, "nodeName: n1", "nodeName: *n"), "*n", "&n n1", 1)
	typed := strings.NewReplacer("apiVersion: v1\n  kind: Pod\n  ", "", "kind: List", "kind: PodList").Replace(text)
	var flow strings.Builder
	if err := (&kyaml.Encoder{}).FromYAML(strings.NewReader(text), &flow); err != nil {
		t.Fatal(err)
	}
	for _, form := range []string{text, anchored, typed, flow.String()} {
		if got := kube.PodsOn("n1").In(mustLoad(t, form)).Len(); got != pods {
			t.Errorf("got %d pods, want %d", got, pods)
		}
	}
}

func TestTheNewerCopyOfAnObjectWins(t *testing.T) {
	version := func(n int) string {
		return strings.NewReplacer("n1", fmt.Sprint("n", n), "metadata:", fmt.Sprintf("metadata:\n  resourceVersion: \"%d\"", n)).Replace(podDoc("app", "a"))
	}
	for _, text := range []string{listOf(version(9), version(10)), listOf(version(10), version(9))} {
		if diff := cmp.Diff([]string{"app/a@n10"}, podsIn(mustLoad(t, text))); diff != "" {
			t.Error(diff)
		}
	}
}

func TestANewerCopyThatIsNotKeptStillWins(t *testing.T) {
	version := func(n int, ready bool) string {
		return fmt.Sprintf("{apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshot, metadata: {name: s, namespace: app, resourceVersion: '%d'}, status: {readyToUse: %t}}", n, ready)
	}
	for _, c := range []struct {
		first, second string
		unready       int
	}{
		{version(1, false), version(2, true), 0}, {version(2, true), version(1, false), 0},
		{version(1, true), version(2, false), 1}, {version(2, false), version(1, true), 1},
	} {
		for _, files := range []map[string]string{{"a.yaml": c.first, "b.yaml": c.second}, {"a.yaml": "# both\n" + c.first + "\n---\n" + c.second}} {
			for name, text := range files {
				files[name] = "---\n" + text
			}
			if got := kube.Snapshots.In(mustLoadPath(t, folderOf(t, files))).Len(); got != c.unready {
				t.Errorf("got %d unready snapshots, want %d, of %v", got, c.unready, files)
			}
		}
	}
}

func TestAMalformedObjectCostsOnlyItself(t *testing.T) {
	var log bytes.Buffer
	s, err := Load(options(&log, folderOf(t, map[string]string{
		"pods.yaml": listOf(podDoc("app", "good"), strings.Replace(podDoc("app", "bad"), "n1", "[n1]", 1)),
	})))
	if err != nil {
		t.Fatal(err)
	}
	for _, source := range []view.Source[kube.Pod]{kube.Pods, kube.PendingPods, kube.PodsOn("n1")} {
		pods := source.In(view.New(s))
		if pods.Get("app", "good") == nil || pods.Get("app", "bad") != nil || pods.Missing("app", "bad") || pods.Complete("app") {
			t.Errorf("%q: the malformed pod must be neither present nor missing", source.Fields)
		}
	}
	if strings.Count(log.String(), "name=bad") != 1 {
		t.Errorf("want one log line, got:\n%s", &log)
	}
}

func TestWhereADumpProvesAbsence(t *testing.T) {
	claim := func(namespace string) string {
		return "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: c, namespace: " + namespace + "}\n"
	}
	const noPods = "apiVersion: v1\nitems: []\nkind: PodList\n"
	for name, c := range map[string]struct {
		files map[string]string
		want  string
	}{
		"no pods":            {map[string]string{"a.yaml": claim("one")}, ""},
		"one namespace":      {map[string]string{"a.yaml": podDoc("one", "p")}, "one"},
		"several namespaces": {map[string]string{"a.yaml": podDoc("one", "p"), "b.yml": podDoc("two", "p")}, "one two three four"},
		"a must-gather has only its own namespaces": {map[string]string{
			"image/namespaces/one/core/pods.yaml": listOf(podDoc("one", "p")), "image/namespaces/two/pods/p/p.yaml": podDoc("two", "p"),
			"image/namespaces/three/core/claims.yaml": claim("three"), "extra.yaml": claim("four"),
			"image/namespaces/four/leases/l.yaml": "{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {namespace: four, name: l}}",
		}, "one two three"},
		"an empty list reaches as far as the other kinds": {map[string]string{"a.yaml": claim("one"), "b.yaml": noPods}, "one"},
		"an empty list beside several namespaces":         {map[string]string{"a.yaml": claim("one") + claim("two") + noPods}, "one two three four"},
		"an empty list beside one that is not":            {map[string]string{"a.yaml": claim("one") + claim("two") + noPods + podDoc("two", "p")}, "two"},
		"an empty list in a namespace's folder": {map[string]string{
			"one/pods.yaml": noPods, "two/claims.yaml": claim("two"), "namespaces/three/core/pods.yaml": noPods,
		}, "one three"},
		"an empty list of no kind": {map[string]string{"a.yaml": claim("one") + "---\napiVersion: v1\nkind: List\nitems: []"}, ""},
		"one page of a list": {map[string]string{
			"a.yaml": strings.Replace(listOf(podDoc("one", "p"), podDoc("two", "p")), `resourceVersion: ""`, "continue: more", 1),
		}, ""},
		"a file that was cut off": {map[string]string{
			"a.yaml": listOf(podDoc("one", "p"), podDoc("two", "p")), "b.yaml": listOf(podDoc("three", "p"))[:70],
		}, ""},
		"other files change nothing": {map[string]string{
			"one/pods.yaml":  podDoc("one", "p"),
			"one/p/logs.txt": "kind: Pod\n\x00", "values.yaml": "replicas: 3", "health.json": "[1, 2", "empty.yaml": "",
			"alerts.json":        `{"alerts": [{"labels": {"kind": "Pod"}}]}`,
			"discovery.json":     `[{"kind": "APIResourceList", "groupVersion": "v1", "resources": [{"name": "pods", "kind": "Pod"}]}]`,
			"v1.json":            `{"kind": "APIResourceList", "apiVersion": "v1", "resources": [{"name": "pods", "kind": "Pod"}]}`,
			"kustomization.yaml": "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization",
		}, "one"},
	} {
		s, err := Load(options(&bytes.Buffer{}, folderOf(t, c.files)))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		var got []string
		for _, namespace := range []string{"one", "two", "three", "four"} {
			if kube.PendingPods.In(view.New(s)).Covers(namespace) {
				got = append(got, namespace)
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %v, want %q", name, got, c.want)
		}
	}
}

func TestAnEmptyListShowsThatThereIsNoneOfItsKind(t *testing.T) {
	const none = `{"apiVersion": "storage.k8s.io/v1", "kind": "StorageClassList", "items": []}`
	for _, text := range []string{none, `{"kind": "List", "items": [` + none + `]}`, podDoc("app", "a") + "---\n" + none} {
		if !kube.Classes.In(mustLoad(t, text)).Complete("") {
			t.Errorf("no proof in %s", text)
		}
	}
}

func TestTheSnapshotsTime(t *testing.T) {
	const pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: p, creationTimestamp: 2026-01-01T00:00:00Z"
	for want, text := range map[string]string{
		"2026-01-02T00:00:00Z": pod + "}\n---\napiVersion: coordination.k8s.io/v1\nkind: Lease\nmetadata: {name: l}\nspec: {renewTime: 2026-01-02T00:00:00.000000Z}",
		"2026-01-01T00:00:00Z": pod + "}\nstatus: {startTime: 2027-01-01T00:00:00Z, notAfter: 2026-02-01T00:00:00Z}",
		"2026-01-03T00:00:00Z": pod + ", deletionTimestamp: 2026-01-03T01:00:00Z, deletionGracePeriodSeconds: 3600}",
		"2026-03-01T12:00:00Z": podDoc("app", "undated"),
	} {
		s, err := loadText(text)
		if err != nil {
			t.Fatal(err)
		}
		if got := s.Time().Format(time.RFC3339); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
