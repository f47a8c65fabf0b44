package manifest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	appsv1 "k8s.io/api/apps/v1"
)

func read(text string) (string, error) {
	objects, err := Read([]string{"-"}, strings.NewReader(text))
	var lines []string
	for _, o := range objects {
		if _, err := Decode[appsv1.Deployment](o); err != nil {
			return "", err
		}
		lines = append(lines, strings.TrimSpace(fmt.Sprint(o.GetName(), "@", o.At.Line, " ", o.Template)))
	}
	return strings.Join(lines, "; "), err
}

const (
	head = "apiVersion: apps/v1\nkind: Deployment\n"
	web  = head + "metadata: {name: web}\n"
	// rendered is as Helm prints a chart, with a template that gives nothing.
	rendered = "---\n# Source: c/templates/off.yaml\n---\n# Source: c/templates/web.yaml\n" + web + "---\n# Source: c/templates/b.yaml\n\n" + head + "metadata:\n  name: b\n"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(rendered)
	if err != nil {
		t.Fatal(err)
	}
	const both = "web@5 c/templates/web.yaml; b@11 c/templates/b.yaml"
	for name, c := range map[string]struct{ text, want string }{
		"a chart":          {rendered, both},
		"CRLF":             {strings.ReplaceAll(rendered, "\n", "\r\n"), both},
		"a BOM":            {"\ufeff" + rendered, both},
		"UTF-16":           {utf16, both},
		"no last newline":  {strings.TrimSpace(rendered), both},
		"a repeated label": {head + "metadata:\n  name: web\n  labels: {a: b, a: c}\n", "web@1"},
		"yes":              {web + "spec: {paused: yes}", "web@1"},
		"an alias":         {head + "metadata: {name: web, labels: &l {a: b}}\nspec: {selector: {matchLabels: *l}}", "web@1"},
		"a list":           {"apiVersion: v1\nkind: List\nitems:\n- apiVersion: apps/v1\n  kind: Deployment\n  metadata: {name: web}\n", "web@4"},
		"JSON with tabs":   {"{\n\t\"apiVersion\": \"apps/v1\",\n\t\"kind\": \"Deployment\",\n\t\"metadata\": {\"name\": \"web\"}\n}\n", "web@1"},
		"generateName":     {head + "metadata: {generateName: run-}", "run-0@1"},
	} {
		if got, err := read(c.text); got != c.want || err != nil {
			t.Errorf("%s: got %q and %v, want %q", name, got, err, c.want)
		}
	}
}

func TestAFaultGetsItsLine(t *testing.T) {
	bomb := web + "a: &a " + strings.Repeat("x", 1<<20) + "\nb: [" + strings.Repeat("*a, ", 100) + "]\n"
	for want, text := range map[string]string{
		"input:7: it is not YAML":                        web + "---\n" + head + "metadata: a: b\n",
		"input:5: it is not YAML: found character":       web + "spec:\n\treplicas: 1\n",
		"input:5: kind appears twice":                    web + web,
		"input:5: this is no Kubernetes object":          web + "---\nreplicaCount: 1\n",
		"input:1: the Deployment has no metadata.name":   head,
		"input:1: it has a key or value":                 web + "spec:\n  replicas: {{ .Values.replicas }}\n",
		"input:5: Deployment web: spec.replicas cannot":  web + "spec:\n  replicas: three\n",
		"input:1: Deployment web: quantities must match": web + "spec: {template: {spec: {overhead: {cpu: lots}}}}\n",
		"input:1: with its YAML aliases expanded":        bomb,
		"input:2: with its YAML aliases":                 "---\na: &a [*a]\n",
		"over the limit of 32 MiB":                       strings.Repeat("#", maxBytes+1),
		"there is no object":                             "# nothing\n",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %.200v, want %q", err, want)
		}
	}
}

func TestNothingOfASecretIsKeptOrQuoted(t *testing.T) {
	const secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: key, annotations: {a: hunter2}}\nstringData: "
	objects, err := Read([]string{"-"}, strings.NewReader(secret+"{a: hunter2}"))
	if err != nil || strings.Contains(fmt.Sprint(objects[0].Object), "hunter2") {
		t.Errorf("got %v and %v", objects, err)
	}
	for _, broken := range []string{"{? [hunter2] : x}", "{a: *hunter2}", "{a: !!int hunter2}"} {
		if _, err := read(secret + broken); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s gives %v", broken, err)
		}
	}
}

func TestAFolder(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	write("sub/web.YML", web)
	write("empty.yaml", "")
	write("README.md", "a: b: c")
	write(".github/ci.yaml", "on: push")
	write("._web.yaml", "\x00")
	if objects, err := Read([]string{dir}, nil); err != nil || len(objects) != 1 || objects[0].At.File != filepath.Join(dir, "sub/web.YML") {
		t.Errorf("got %v and %v", objects, err)
	}
	write("kustomization.yaml", "resources: [sub]")
	if _, err := Read([]string{dir}, nil); err == nil || !strings.Contains(err.Error(), "kustomize build") {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(rendered)
	f.Fuzz(func(t *testing.T, text string) {
		if got, err := read(text); got == "" && err == nil {
			t.Error("neither an object nor an error")
		}
	})
}
