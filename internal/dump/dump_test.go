package dump

import (
	"errors"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/kubestall/kube-stall-exporter/internal/model/policy"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/snapshot"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
	"github.com/kubestall/kube-stall-exporter/internal/subjects"
)

// cluster has the built-in kinds and those of its objects. Real ones are dumped in e2e/.
type cluster struct {
	objects []*unstructured.Unstructured
	// refuses has the state of the kinds that cannot be listed.
	refuses map[string]view.State
	// endsAt is the kind at which the server goes away.
	endsAt string
	lost   error
}

func (c *cluster) AllKinds() (kinds []view.Kind) {
	for _, r := range typedKinds() {
		kinds = append(kinds, view.Kind{GroupKind: schema.GroupKind{Group: r.Group, Kind: r.Kind}, Plural: r.Plural, Namespaced: r.Namespaced})
	}
	for _, object := range c.objects {
		if kind := object.GroupVersionKind().GroupKind(); !slices.ContainsFunc(kinds, func(k view.Kind) bool { return k.GroupKind == kind }) {
			kinds = append(kinds, view.Kind{GroupKind: kind, Plural: view.PluralOf(kind), Namespaced: object.GetNamespace() != ""})
		}
	}
	return kinds
}

func (c *cluster) List(selection view.Selection) *view.Store {
	store := &view.Store{Status: view.Status{State: view.Synced}, Objects: map[view.Key]any{}}
	if selection.GroupKind.Kind == c.endsAt {
		c.lost = errors.New("connection refused")
	}
	if state, refused := c.refuses[selection.GroupKind.Kind]; refused {
		store.State, store.Problem = state, "the server says no"
	} else if !slices.ContainsFunc(c.AllKinds(), func(k view.Kind) bool { return k.GroupKind == selection.GroupKind }) {
		store.State = view.Absent
	}
	for _, object := range c.objects {
		if object.GroupVersionKind().GroupKind() == selection.GroupKind && (selection.Namespace == "" || selection.Namespace == object.GetNamespace()) {
			if kept, _ := selection.Resource.Trim(object); kept != nil {
				store.Objects[view.Key{Namespace: object.GetNamespace(), Name: object.GetName()}] = kept
			}
		}
	}
	return store
}

func (c *cluster) Refusal(view.Selection) string { return "" }
func (c *cluster) Lost() error                   { return c.lost }

const small = `
{apiVersion: v1, kind: Pod, metadata: {namespace: one, name: a}}
---
{apiVersion: v1, kind: Pod, metadata: {namespace: one, name: b}}
---
{apiVersion: v1, kind: Secret, metadata: {namespace: going, name: key}}
---
{apiVersion: db.example.com/v1, kind: Database, metadata: {namespace: going, name: orders}}
---
{apiVersion: db.example.com/v1, kind: Backup, metadata: {namespace: one, name: nightly}}
---
apiVersion: v1
kind: Namespace
metadata: {name: going, deletionTimestamp: "2026-03-01T10:00:00Z"}
status:
  phase: Terminating
  conditions:
  - {type: NamespaceContentRemaining, status: "True", message: "Some resources are remaining: databases.db.example.com has 1 resource instances, secrets. has 1 resource instances"}
`

func write(t *testing.T, c *cluster, options Options) (string, map[string]snapshot.Outcome, error) {
	t.Helper()
	config, err := policy.Open("", subjects.Catalogue(), slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	c.objects, options.Header.Time, options.Policy = objectsOf(t, "---"+small), noon, config.State
	var out strings.Builder
	listings, err := Write(&out, c, options)
	outcomes := map[string]snapshot.Outcome{}
	for _, l := range listings {
		outcomes[l.Name()] = l.Outcome
	}
	return out.String(), outcomes, err
}

func load(text string) (*snapshot.Snapshot, error) {
	// The reader's clock is behind the writer's.
	return snapshot.Load(snapshot.Options{Paths: []string{"-"}, Stdin: strings.NewReader(text), Resources: resources, Now: noon.Add(-time.Hour), Logger: slog.New(slog.DiscardHandler)})
}

func mustLoad(t *testing.T, text string) *snapshot.Snapshot {
	t.Helper()
	s, err := load(text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestADumpSaysWhatCameOfEachKind(t *testing.T) {
	text, outcomes, err := write(t, &cluster{refuses: map[string]view.State{"Node": view.Forbidden, "CSINode": view.Syncing}}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]snapshot.Outcome{
		"pods": snapshot.Listed, "persistentvolumeclaims": snapshot.Empty, "nodes": snapshot.Forbidden, "csinodes.storage.k8s.io": snapshot.Failed,
		"machines.cluster.x-k8s.io": snapshot.NotInstalled, "secrets": "",
		// One holds a namespace, and nothing leads to the other.
		"databases.db.example.com": snapshot.Listed, "backups.db.example.com": snapshot.Skipped,
	} {
		if outcomes[name] != want {
			t.Errorf("%s: got %q, want %q", name, outcomes[name], want)
		}
	}
	asYAML, err := yaml.JSONToYAML([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	for _, form := range []string{text, string(asYAML), "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n")} {
		s := mustLoad(t, form)
		if !s.Time().Equal(noon) || !kube.Pods.In(view.New(s)).Missing("two", "a") || !kube.Claims.In(view.New(s)).Complete("") {
			t.Errorf("the time is %s, or an absence is not proved", s.Time())
		}
		for selection, want := range map[view.Selection]view.Status{
			kube.Nodes.Selection:        {Resource: "nodes", State: view.Forbidden, Problem: "the server says no"},
			kube.CSINodes.Selection:     {Resource: "csinodes.storage.k8s.io", State: view.Syncing, Problem: "the server says no"},
			kube.CAPIMachines.Selection: {Resource: "machines.cluster.x-k8s.io", State: view.Absent, NotInstalled: true},

			kube.Objects.OfKind(view.ByPlural("backups.db.example.com")).Selection: {Resource: "backups.db.example.com", State: view.Absent},
		} {
			if diff := cmp.Diff(want, s.Store(selection).Status); diff != "" {
				t.Error(diff)
			}
		}
	}
}

func TestAKindThatIsAskedForIsDumpedAndJudged(t *testing.T) {
	backups := schema.GroupKind{Group: "db.example.com", Kind: "Backup"}
	text, _, _ := write(t, &cluster{}, Options{Extra: []schema.GroupKind{view.ByPlural("backups.db.example.com")}})
	s := mustLoad(t, text)
	if kube.Objects.OfKind(backups).In(view.New(s)).Get("one", "nightly") == nil || !slices.Equal(s.ExtraKinds(), []schema.GroupKind{backups}) {
		t.Errorf("the extra kinds are %v", s.ExtraKinds())
	}
}

func TestADumpOfOneNamespaceProvesNothingOfOthers(t *testing.T) {
	text, _, _ := write(t, &cluster{}, Options{Header: snapshot.Header{Namespace: "two"}})
	v := view.New(mustLoad(t, text))
	if pods := kube.Pods.In(v); pods.Len() > 0 || !pods.Missing("two", "a") || pods.Missing("one", "a") || !kube.Nodes.In(v).Complete("") {
		t.Errorf("wrong proofs of:\n%s", text)
	}
}

func TestADumpThatIsNotWholeNeverPassesForIt(t *testing.T) {
	text, _, _ := write(t, &cluster{}, Options{})
	for length := 1; length < len(text)-1; length += 37 {
		if _, err := load(text[:length]); err == nil || !strings.Contains(err.Error(), "cut off") {
			t.Fatalf("cut at %d: %v", length, err)
		}
	}
	before, _, _ := strings.Cut(text, `,"kinds":`)
	if _, err := load(before + "}"); err == nil || !strings.Contains(err.Error(), "lacks the list of kinds") {
		t.Errorf("with no kinds: %v", err)
	}

	lines := slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return strings.Contains(line, `"name":"a"`) })
	if pods := kube.Pods.In(view.New(mustLoad(t, strings.Join(lines, "\n")))); pods.Len() != 1 || pods.Missing("one", "a") || pods.Problem() == "" {
		t.Error("a pod that was taken out is called missing")
	}

	text, _, err := write(t, &cluster{endsAt: "Database"}, Options{})
	if _, loadErr := load(text); err == nil || loadErr == nil {
		t.Errorf("the server went away, yet writing gave %v and reading %v", err, loadErr)
	}
}

func TestANewerFormatIsRefusedBeforeItsObjectsAreRead(t *testing.T) {
	const newer = `{"dump": {"format": "kube-stall-exporter", "version": 2, "time": 7}, `
	for _, text := range []string{newer + `"items": ["of another shape"]}`, newer + `"objects": {}}`} {
		if _, err := load(text); err == nil || !strings.HasSuffix(err.Error(), "format version 2, and this program reads up to version 1; upgrade kube-stall-exporter to read it") {
			t.Errorf("got %v", err)
		}
	}
}
