package snapshot

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// Writes to memory cannot fail, so these helpers look at no error.

func gzipped(text string) string {
	var packed strings.Builder
	w := gzip.NewWriter(&packed)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return packed.String()
}

// tarred writes the files backwards, since nothing may depend on their order.
func tarred(prefix string, files map[string]string) string {
	var packed strings.Builder
	w := tar.NewWriter(&packed)
	_ = w.WriteHeader(&tar.Header{Name: prefix + "link.yaml", Typeflag: tar.TypeSymlink, Linkname: "elsewhere.yaml"})
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(files))) {
		_ = w.WriteHeader(&tar.Header{Name: prefix + name, Size: int64(len(files[name]))})
		_, _ = io.WriteString(w, files[name])
	}
	_ = w.Close()
	return packed.String()
}

func zipped(separator string, files map[string]string) string {
	var packed strings.Builder
	w := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		member, _ := w.CreateHeader(&zip.FileHeader{Name: strings.ReplaceAll("top/"+name, "/", separator)})
		_, _ = io.WriteString(member, files[name])
	}
	_ = w.Close()
	return packed.String()
}

func saved(t *testing.T, content string) string {
	t.Helper()
	return filepath.Join(folderOf(t, map[string]string{"download": content}), "download")
}

// sight is all that a diagnosis can learn of a kind.
type sight struct {
	Objects int
	State   view.State
	Covers  string
	Doubted bool
}

func sightOf[T any](source view.Source[T], v *view.View) sight {
	table := source.In(v)
	var covered []string
	for _, namespace := range []string{"one", "two", "three"} {
		if table.Covers(namespace) {
			covered = append(covered, namespace)
		}
	}
	if table.Covers("") {
		covered = []string{"all"}
	}
	return sight{table.Len(), table.State(), strings.Join(covered, " "), table.Problem() != ""}
}

func sights(v *view.View) map[string]sight {
	return map[string]sight{
		"pods": sightOf(kube.Pods, v), "claims": sightOf(kube.Claims, v), "nodes": sightOf(kube.Nodes, v),
		"classes": sightOf(kube.Classes, v), "machines": sightOf(kube.CAPIMachines, v),
	}
}

// checkEveryPacking wants the same of some files as a folder, and as each kind of archive.
func checkEveryPacking(t *testing.T, files map[string]string, want map[string]sight) {
	t.Helper()
	got := map[string]*view.View{"a folder": mustLoadPath(t, folderOf(t, files))}
	for name, packed := range map[string]string{
		"tar": tarred("", files), "tar.gz": gzipped(tarred("./top/", files)), "a padded tar.gz": gzipped(tarred("/../", files)) + strings.Repeat("\x00", 999),
	} {
		got[name], got[name+" on a pipe"] = mustLoadPath(t, saved(t, packed)), mustLoad(t, packed)
	}
	got["zip"], got["zip from Windows"] = mustLoadPath(t, saved(t, zipped("/", files))), mustLoadPath(t, saved(t, zipped(`\`, files)))
	for name, v := range got {
		if diff := cmp.Diff(want, sights(v)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

const nodeDoc = "apiVersion: v1\nkind: Node\nmetadata: {name: n1}\n"

func TestAMustGatherIsTheSameHoweverItIsPacked(t *testing.T) {
	// The damage lies far beyond what the parser has read when it gives up.
	damaged := "a: b: c\n---\n" + strings.Repeat("# filler\n", 2000) + nodeDoc
	checkEveryPacking(t, map[string]string{
		"image/namespaces/one/core/pods.yaml":    listOf(podDoc("one", "p")),
		"image/namespaces/two/core/pods.yaml.gz": gzipped(listOf(podDoc("two", "p"))),
		"image/namespaces/two/core/claims.yaml":  "apiVersion: v1\nitems: []\nkind: PersistentVolumeClaimList\n",
		"image/namespaces/two/core/._pods.yaml":  "\x00\x05\x16\x07",
		"image/namespaces/two/pods/p/p.log":      podDoc("three", "logged"),
		"image/cluster/nodes/n1.yaml":            nodeDoc,
		"image/cluster/nodes/n2.yaml":            damaged,
		"image/insights-data/old.tar.gz":         gzipped(tarred("", map[string]string{"p.yaml": podDoc("three", "gone")})),
	}, map[string]sight{
		"pods": {2, view.Synced, "one two", false}, "claims": {0, view.Synced, "two", false}, "nodes": {1, view.Synced, "", true},
		"classes": {State: view.Absent}, "machines": {State: view.Absent},
	})
}

func TestOneCompressedFile(t *testing.T) {
	packed := gzipped(podDoc("app", "a")) + gzipped(podDoc("app", "b"))
	for _, v := range []*view.View{mustLoad(t, packed), mustLoadPath(t, saved(t, packed))} {
		if diff := cmp.Diff([]string{"app/a@n1", "app/b@n1"}, podsIn(v)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestAnArchiveCutAnywhereIsRefused(t *testing.T) {
	files := map[string]string{"a.yaml": podDoc("one", "p"), "b.yaml": podDoc("two", "p")}
	for name, whole := range map[string]string{"tar": tarred("", files), "tar.gz": gzipped(tarred("", files)), "gz": gzipped(files["a.yaml"]), "zip": zipped("/", files)} {
		step := 7
		if name == "tar" {
			step = tarBlock / 2
		}
		for length := 2 * step; length < len(whole); length += step {
			if _, err := Load(options(&bytes.Buffer{}, saved(t, whole[:length]))); err == nil || !strings.Contains(err.Error(), "cut off; copy") {
				t.Errorf("%s of %d bytes, cut at %d: %v", name, len(whole), length, err)
			}
		}
	}
}

func TestWhatCannotBeUnpackedSaysWhy(t *testing.T) {
	files := map[string]string{"a.yaml": podDoc("one", "p")}
	flipped := []byte(gzipped(tarred("", files)))
	flipped[len(flipped)-6]++
	var locked, claimsMuch bytes.Buffer
	lock := zip.NewWriter(&locked)
	_, _ = lock.CreateRaw(&zip.FileHeader{Name: "a.yaml", Flags: 1})
	_ = lock.Close()
	_ = tar.NewWriter(&claimsMuch).WriteHeader(&tar.Header{Name: "a.log", Size: maxExpandedBytes + 1, Format: tar.FormatGNU})
	for want, content := range map[string]string{
		"damaged: gzip: invalid checksum": string(flipped),
		"damaged: zip: checksum error":    strings.Replace(zipped("/", files), "n1", "n2", 1),
		"a.yaml: it has a password":       locked.String(),
		"packed with xz":                  "\xfd7zXZ\x00\x00",
		"zip inside gzip":                 gzipped(zipped("/", files)),
		"give top/inner.tgz":              zipped("/", map[string]string{"inner.tgz": gzipped(tarred("", files))}),
		"no .yaml, .yml or .json file":    tarred("", map[string]string{"notes.txt": "x"}),
		"over the limit of 32 GiB":        claimsMuch.String(),
	} {
		if _, err := Load(options(&bytes.Buffer{}, saved(t, content))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	if _, err := loadText(zipped("/", files)); err == nil || !strings.Contains(err.Error(), "cannot be read from a pipe") {
		t.Errorf("got %v", err)
	}
}

func TestLimitsOfArchives(t *testing.T) {
	var header, declared bytes.Buffer
	_ = tar.NewWriter(&header).WriteHeader(&tar.Header{Name: "a.log", Size: 1 << 30})
	zeros := strings.Repeat(gzipped(strings.Repeat("\x00", 1<<20)), 1<<10)
	index := zip.NewWriter(&declared)
	_, _ = index.CreateRaw(&zip.FileHeader{Name: "a.yaml", UncompressedSize64: 1 << 30})
	_ = index.Close()
	for name, content := range map[string]string{"tar.gz": gzipped(header.String()) + zeros, "zip": declared.String()} {
		if _, err := Load(options(&bytes.Buffer{}, saved(t, content))); !errors.Is(err, errExpandsTooFast) {
			t.Errorf("%s: got %v", name, err)
		}
	}

	thousand := strings.Repeat(tarred("", nil)[:tarBlock], 1000)
	var many []io.Reader
	for range maxEntries/1000 + 1 {
		many = append(many, strings.NewReader(thousand))
	}
	o := options(&bytes.Buffer{}, "-")
	o.Stdin = io.MultiReader(many...)
	if _, err := Load(o); !errors.Is(err, errTooManyEntries) {
		t.Errorf("got %v", err)
	}
}
