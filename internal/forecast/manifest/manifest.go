// Package manifest reads what is to be applied: the output of helm template or
// kustomize build, or files as kubectl apply takes them. Each object keeps its file and line.
package manifest

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

// maxBytes bounds one file, before and after its YAML aliases are expanded. docs/forecasts.md states it.
const maxBytes = 32 << 20

var errTooBig = fmt.Errorf("it is over the limit of %d MiB; forecast it in parts", maxBytes>>20)

// Object is one object of a manifest. Of a Secret it has only the kind and the name.
type Object struct {
	*unstructured.Unstructured
	At finding.Place
	// Template is the file of a chart that Helm made it from, or empty.
	Template string

	lines fieldLines
}

// Ref names the object.
func (o *Object) Ref() finding.Ref {
	return finding.Ref{Group: o.GroupVersionKind().Group, Kind: o.GetKind(), Namespace: o.GetNamespace(), Name: o.GetName()}
}

// Read returns the objects of files, folders and "-" for stdin, in order.
func Read(paths []string, stdin io.Reader) (objects []*Object, err error) {
	for _, path := range paths {
		files, err := filesOf(path)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			read, err := readFile(file, stdin)
			if err != nil {
				return nil, err
			}
			objects = append(objects, read...)
		}
	}
	// A command that failed in front of a pipe prints nothing, and must not pass a gate.
	if len(objects) == 0 {
		return nil, fmt.Errorf("--apply: there is no object in %s", strings.Join(paths, ", "))
	}
	return objects, nil
}

// renderers has the files that mark a folder as the input of another program.
var renderers = map[string]string{"Chart.yaml": "helm template", "kustomization.yaml": "kustomize build", "kustomization.yml": "kustomize build"}

func filesOf(path string) (files []string, err error) {
	if info, err := os.Stat(path); path == "-" || err != nil || !info.IsDir() {
		return []string{path}, nil
	}
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		switch file := filepath.Join(path, name); {
		case err != nil:
			return fmt.Errorf("%s: %w", path, err)
		case entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case entry.IsDir():
			for marker, command := range renderers {
				if _, err := os.Stat(filepath.Join(file, marker)); err == nil {
					return fmt.Errorf("%s has a %s, so render it first: pipe %s into --apply=-", file, marker, command)
				}
			}
		case slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name))) && !strings.HasPrefix(entry.Name(), "."):
			files = append(files, file)
		}
		return nil
	})
	return files, err
}

func readFile(path string, input io.Reader) ([]*Object, error) {
	if path == "-" {
		path = "standard input"
	} else {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		input = file
	}
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(input, unicode.BOMOverride(transform.Nop)), maxBytes+1))
	if len(text) > maxBytes {
		err = errors.Join(err, errTooBig)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return parse(path, text)
}
