// Package deploy checks what needs no Helm. The chart itself is tested in e2e/.
package deploy

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"testing"
)

func readTree(t *testing.T, root string) map[string]string {
	t.Helper()
	files, tree := map[string]string{}, os.DirFS(root)
	err := fs.WalkDir(tree, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(tree, path)
		files[path] = string(content)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestTheChartHasTheMixinsCurrentOutput(t *testing.T) {
	for _, folder := range []string{"rules", "dashboards"} {
		want, got := readTree(t, filepath.Join("..", folder)), readTree(t, filepath.Join("helm", "kube-stall-exporter", "files", folder))
		if !maps.Equal(want, got) {
			t.Errorf("the chart's copy of %s/ is out of date; run `make generate`", folder)
		}
	}
}
