package mixin_test

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubestall/kube-stall-exporter/internal/subjects"
	"github.com/kubestall/kube-stall-exporter/internal/testing/mixintest"
	"github.com/kubestall/kube-stall-exporter/internal/testing/testtool"
)

// readTree returns the content of each file under those paths of dir.
func readTree(t *testing.T, dir string, paths ...string) map[string]string {
	t.Helper()
	files := map[string]string{}
	for _, path := range paths {
		err := fs.WalkDir(os.DirFS(dir), path, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && entry.Type().IsRegular() {
				files[name] = string(mixintest.Read(t, filepath.Join(dir, name)))
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return files
}

func TestGeneratedFilesAreCurrent(t *testing.T) {
	t.Parallel()
	root, fresh := testtool.Root(t), t.TempDir()
	// Go's test cache knows only of files that the test itself opens.
	readTree(t, root, "mixin")
	mixintest.Run(t, fresh, testtool.Path(t, "jsonnet"), "--string", "--no-trailing-newline", "--create-output-dirs",
		"--multi", ".", filepath.Join(root, "mixin", "generate.jsonnet"))

	want, got := readTree(t, fresh, "."), readTree(t, root, "rules", "dashboards", "examples/alertmanager.yaml", "deploy/helm/kube-stall-exporter/files/rules")
	if diff := cmp.Diff(slices.Sorted(maps.Keys(want)), slices.Sorted(maps.Keys(got))); diff != "" {
		t.Fatalf("run `make generate` (-generated +committed):\n%s", diff)
	}
	for name := range want {
		if got[name] != want[name] {
			t.Errorf("%s is out of date: run `make generate`", name)
		}
	}
}

func TestEverySignalHasItsFile(t *testing.T) {
	var want, got []string
	for _, section := range subjects.Catalogue().Alerting() {
		want = append(want, string(section.Signal))
	}
	index := string(mixintest.Read(t, "signals.libsonnet"))
	for _, path := range mixintest.Glob(t, "signals", "*.libsonnet") {
		got = append(got, strings.TrimSuffix(filepath.Base(path), ".libsonnet"))
		if !strings.Contains(index, filepath.ToSlash(path)) {
			t.Errorf("signals.libsonnet lacks %s: run `make generate`", path)
		}
	}
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" {
		t.Errorf("-catalogue +mixin/signals:\n%s", diff)
	}
}

func TestPromtoolAcceptsTheRules(t *testing.T) {
	t.Parallel()
	// The builds repeat each other's rules, which the duplicate check would report.
	for _, build := range []string{"../rules", "../rules/openshift-user-workload"} {
		checkRules(t, mixintest.Glob(t, build, "*.yaml"))
	}
}

func checkRules(t *testing.T, files []string) {
	t.Helper()
	mixintest.Run(t, ".", testtool.Path(t, "promtool"), append([]string{"check", "rules", "--lint=all", "--lint-fatal"}, files...)...)
}

func TestPromtoolFiles(t *testing.T) {
	t.Parallel()
	mixintest.Run(t, ".", testtool.Path(t, "promtool"), append([]string{"test", "rules"}, mixintest.Glob(t, "testdata", "*.yaml")...)...)
}
