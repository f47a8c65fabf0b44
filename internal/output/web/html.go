package web

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/prometheus/common/version"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/output/explain"
)

// These keep every page small, whatever the cluster does. Links lead to the rest.
const (
	storiesPerPage = 20
	// risksBesideStalls is how many risks are listed under the stalls.
	risksBesideStalls = 5
)

var (
	//go:embed *.html
	templates embed.FS
	//go:embed page.css
	style string
	//go:embed copy.js
	script string

	pageTemplate = template.Must(template.New("page.html").Option("missingkey=zero").Funcs(template.FuncMap{
		"text": explain.Printable, "shell": explain.Shell, "changes": explain.Changes, "count": finding.Count,
		"style":  func() template.CSS { return template.CSS(style) },
		"script": func() template.JS { return template.JS(script) },
	}).ParseFS(templates, "*.html"))

	securityPolicy = fmt.Sprintf("default-src 'none'; style-src %s; script-src %s; img-src data:; form-action 'self'; base-uri 'none'", hashOf(style), hashOf(script))
)

func hashOf(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func setHeaders(w http.ResponseWriter, contentType string) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Security-Policy", securityPolicy)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Referrer-Policy", "same-origin")
	w.Header().Set("Cache-Control", "no-store")
}

// screen is what the templates show. Its answer is nil where findings are not shown.
type screen struct {
	*answer
	Scope, Version          string
	FromSnapshot, ReadsEtcd bool
	// Stories are the stalls on this page, or the risks where the address asks for those.
	Stories []story
	Pager   pager
	// SomeRisks are the first few, to go under the stalls.
	SomeRisks []story
}

func (p *Page) serveHTML(w http.ResponseWriter, r *http.Request) {
	s, name, status := screen{Scope: p.Scope, Version: version.Version, FromSnapshot: p.FromSnapshot, ReadsEtcd: p.Etcd != nil}, "closed.html", http.StatusOK
	if p.Reporter != nil {
		s.answer = p.answer(r)
		s.fill()
		name, status = "page.html", s.status()
	}
	setHeaders(w, "text/html; charset=utf-8")
	w.WriteHeader(status)
	if err := pageTemplate.ExecuteTemplate(w, name, s); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
	}
}

func (s *screen) fill() {
	var shown []*explain.Story
	shown, s.Pager = pageOf(s.listed().Stories, storiesPerPage, s.Address, "")
	for _, told := range shown {
		s.Stories = append(s.Stories, storyOf(told, s.Address, len(s.listed().Stories) == 1))
	}
	if s.Address.has(risksParam) || s.Narrowed() {
		return
	}
	for _, told := range s.Risks.Stories[:min(len(s.Risks.Stories), risksBesideStalls)] {
		s.SomeRisks = append(s.SomeRisks, storyOf(told, s.Address.List().With(risksParam, "1"), false))
	}
}

// Narrowed reports whether the address names one stall or story.
func (s screen) Narrowed() bool { return s.Address.has(stallParam) || s.Address.has(storyParam) }

// Subject tells this tab from others with as many stalls.
func (s screen) Subject() string {
	if s.Narrowed() && len(s.Stories) > 0 {
		return s.Stories[0].Object.Path()
	}
	var values []string
	for _, chip := range s.Address.Chips() {
		values = append(values, chip.Value)
	}
	return strings.Join(values, ", ")
}

// WholeSize counts the objects of the story that the one stall is part of.
func (s screen) WholeSize() int { return sizeOf(s.Whole) }

// menu is a filter with a few values.
type menu struct {
	Name, Chosen string
	Values       []string
}

// Menus lists the filters that are chosen and not typed.
func (s screen) Menus() []menu {
	menus := []menu{{Name: ownerParam, Values: s.Choices.Owners}, {Name: severityParam, Values: s.Choices.Severities}, {Name: signalParam, Values: s.Choices.Signals}}
	for i, m := range menus {
		// A value that is not on offer must still survive the form.
		if menus[i].Chosen = s.Address[m.Name]; menus[i].Chosen != "" && !slices.Contains(m.Values, menus[i].Chosen) {
			menus[i].Values = append(slices.Clip(m.Values), menus[i].Chosen)
		}
	}
	return menus
}

// Icon is the state's sign, for the heading and the tab. Its shape tells as much as its colour.
func (v verdict) Icon() template.URL {
	sign, known := map[state][2]string{
		healthy: {"#17753a", "M9 17l5 5 9-11"},
		stalled: {"#c2251d", "M16 8v10m0 6v.1"},
		partial: {"#a86400", "M9 16h14"},
		stale:   {"#1f5fbf", "M16 8v9l6 4"},
		blind:   {"#6b2fb5", "M6 16q10-12 20 0-10 12-20 0M8 25L24 7"},
		ended:   {"#566070", "M9 17l5 5 9-11"},
	}[v.State]
	if !known {
		sign = [2]string{"#566070", "M11 12a5 5 0 117 4.6q-2 1-2 3m0 5v.1"}
	}
	return template.URL("data:image/svg+xml," + url.PathEscape(fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">`+
		`<circle cx="16" cy="16" r="16" fill="%s"/><path d="%s" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/></svg>`, sign[0], sign[1])))
}
