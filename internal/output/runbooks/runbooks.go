// Package runbooks serves the alerts' runbooks from the binary, so that an
// alert's link opens with no wiki and no internet, and fits the running release.
package runbooks

import (
	_ "embed"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/kubestall/kube-stall-exporter/docs"
)

// Prefix is where Handler expects to be mounted.
const Prefix = "/" + folder + "/"

const folder = "runbooks"

//go:embed page.html
var pageSource string

var pageTemplate = template.Must(template.New("page").Parse(pageSource))

type page struct {
	Title string
	Body  template.HTML
	// Index lists every runbook, on a page that is none itself.
	Index []string
	// Root leads back to Prefix. Links are relative, since a proxy may put a path before ours.
	Root string
}

type handler struct {
	files fs.FS
	// alerts is the runbooks' names without .md.
	alerts []string
}

// Handler serves Prefix+"ALERT.md" as HTML, and a list of them at Prefix.
func Handler() http.Handler { return handlerFor(docs.Runbooks) }

func handlerFor(files fs.FS) handler {
	h := handler{files: files}
	paths, _ := fs.Glob(files, folder+"/*.md") // Only a malformed pattern fails.
	for _, file := range paths {
		h.alerts = append(h.alerts, strings.TrimSuffix(path.Base(file), ".md"))
	}
	return h
}

// Link returns where the first of some alerts that has a runbook has it, relative to the root.
func Link(alerts ...string) string {
	for _, alert := range alerts {
		file := path.Join(folder, alert+".md")
		if _, err := fs.Stat(docs.Runbooks, file); err == nil {
			return file
		}
	}
	return folder + "/"
}

func (h handler) has(file string) bool {
	alert, isMarkdown := strings.CutSuffix(file, ".md")
	return isMarkdown && slices.Contains(h.alerts, alert)
}

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	file := strings.TrimPrefix(r.URL.Path, Prefix)
	p, status := page{Root: "./" + strings.Repeat("../", strings.Count(file, "/"))}, http.StatusOK
	switch {
	case h.has(file):
		body, err := h.render(file)
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		p.Title, p.Body = strings.TrimSuffix(file, ".md"), body
	case file == "":
		p.Title, p.Index = "Runbooks", h.alerts
	default:
		p.Title, p.Index, status = "There is no such runbook", h.alerts, http.StatusNotFound
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src data:")
	w.WriteHeader(status)
	_ = pageTemplate.Execute(w, p) // It fails only when the reader has left.
}
