package main

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/kubestall/kube-stall-exporter/internal/dump"
	"github.com/kubestall/kube-stall-exporter/internal/dump/allowlist"
	"github.com/kubestall/kube-stall-exporter/internal/source/snapshot"
)

// The sample is of a real API server. People keep their dumps, so it must never be written again.
func TestADumpOfVersion1StillOpens(t *testing.T) {
	got := execute(t, "", "explain", "--snapshot=testdata/dump-v1.json", "-o", "json")
	var account struct {
		Time     string
		Findings []struct{ Cause string }
	}
	if err := json.Unmarshal([]byte(got.stdout), &account); err != nil || got.code != exitStalled || account.Time != "2026-12-31T08:06:10Z" {
		t.Fatalf("%v: %+v", err, got)
	}
	for _, cause := range []string{"topology_conflict", "both_active", "vm_stop", "zero_budget"} {
		if !slices.Contains(account.Findings, struct{ Cause string }{cause}) {
			t.Errorf("no %s in %v", cause, account.Findings)
		}
	}
	wantNone(t, got.stdout, "machineconfigpools", "nodeclaims", "volumeattachments")
}

var dumpedResources = dump.Resources()

// abridged returns what a dump would hold of some objects.
func abridged(t *testing.T, objects string) string {
	t.Helper()
	filter := allowlist.NewFilter()
	var items []map[string]any
	for _, loose := range objectsIn(t, objects) {
		var object unstructured.Unstructured
		if encoded, err := json.Marshal(loose); err != nil || utiljson.Unmarshal(encoded, &object.Object) != nil {
			t.Fatalf("%v in %v", err, loose)
		}
		if kept := filter.Apply(&object, snapshot.Readers(dumpedResources, object.GroupVersionKind().GroupKind())); kept != nil {
			items = append(items, kept)
		}
	}
	list, err := json.Marshal(map[string]any{"kind": "List", "items": items})
	if err != nil {
		t.Fatal(err)
	}
	return string(list)
}

// The trims' own test cannot see what redaction does to a known error or to a comparison of mount options.
func TestRedactionChangesNoAnswer(t *testing.T) {
	tried := 0
	for _, fixture := range slices.Concat(glob(t, "internal/subjects/*/testdata/*/*.yaml"), glob(t, "testdata/chains/*.yaml"), []string{example}) {
		whole := read(t, fixture)
		if !strings.Contains(whole, "apiVersion") {
			continue // An NFS server has no objects.
		}
		kept := abridged(t, whole)
		if !strings.Contains(kept, "hidden") && !strings.Contains(kept, "mountOptions") {
			continue
		}
		tried++
		want, _ := answers(t, fixture, whole)
		got, _ := answers(t, fixture, kept)
		if diff := cmp.Diff(gapLines.ReplaceAllString(want, ""), gapLines.ReplaceAllString(got, "")); diff != "" {
			t.Errorf("%s (-whole +abridged):\n%s", fixture, diff)
		}
	}
	if tried < 5 {
		t.Errorf("only %d fixtures have anything to hide", tried)
	}
}

func TestAForecastDoesNotTakeWhatADumpLacksForAChange(t *testing.T) {
	const (
		node = `{apiVersion: v1, kind: Node, metadata: {name: n1}, status: {allocatable: {cpu: "1", pods: "9"}, conditions: [{type: Ready, status: "True"}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: other, namespace: default}, spec: {nodeName: n1}, status: {phase: Running}}
---
`
		web = `apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: default}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: "web:1", env: [{name: KEY, value: x}], resources: {requests: {cpu: 200m}}}]
      volumes: [{name: scratch, emptyDir: {medium: Memory}}]
`
	)
	path := filepath.Join(t.TempDir(), "dump.json")
	if err := os.WriteFile(path, []byte(abridged(t, "---\n"+node+web)), 0o600); err != nil {
		t.Fatal(err)
	}
	same := execute(t, web, "explain", "--snapshot="+path, "--apply=-")
	wantAll(t, same.stdout, "Nothing would stall", "a change of only those in Deployment default/web is not seen")
	changed := execute(t, strings.Replace(web, "200m", "3000m", 1), "explain", "--snapshot="+path, "--apply=-")
	if wantNone(t, changed.stdout, "is not seen"); changed.code != exitStalled {
		t.Errorf("got %+v", changed)
	}
}

func writing(text string, err error) func(io.Writer) error {
	return func(out io.Writer) error {
		_, _ = io.WriteString(out, text)
		return err
	}
}

func TestADumpsFileIsPrivateAndWholeOrAsItWas(t *testing.T) {
	folder := t.TempDir()
	path, link := filepath.Join(folder, "dump.json"), filepath.Join(folder, "latest")
	if err := errors.Join(os.WriteFile(path, []byte("old"), 0o644), os.Symlink(path, link)); err != nil {
		t.Fatal(err)
	}
	if err := writeTo(path, nil, writing("half", io.ErrUnexpectedEOF)); err == nil || read(t, path) != "old" {
		t.Errorf("after a failure: %v, and %q", err, read(t, path))
	}
	if err := writeTo(link, nil, writing("new", nil)); err != nil || read(t, path) != "new" {
		t.Errorf("through a link: %v, and %q", err, read(t, path))
	}
	info, _ := os.Stat(path)
	if left, _ := os.ReadDir(folder); info.Mode().Perm() != 0o600 || len(left) != 2 {
		t.Errorf("the mode is %s, and the folder has %v", info.Mode(), left)
	}

	if err := writeTo(path+".gz", nil, writing("packed", nil)); err != nil {
		t.Fatal(err)
	}
	unpacked, err := gzip.NewReader(strings.NewReader(read(t, path+".gz")))
	if err != nil {
		t.Fatal(err)
	}
	if text, err := io.ReadAll(unpacked); err != nil || string(text) != "packed" {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestDumpRefusesMistakes(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing")
	for want, args := range map[string][]string{
		"cannot go with --snapshot": {"dump", "--snapshot=" + example},
		"cannot write " + missing:   {"dump", "--kubeconfig=" + missing, "--output-file=" + filepath.Join(missing, "dump.json")},
		"kubeconfig: ":              {"dump", "--kubeconfig=" + missing},
	} {
		for _, name := range []string{programName, pluginName} {
			if got := executeAs(t, name, "", args...); got.code != exitError || got.stdout != "" || !strings.Contains(got.stderr, want) {
				t.Errorf("%s %q: want %q, got %+v", name, args, want, got)
			}
		}
	}
}
