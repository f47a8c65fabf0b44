package web

import (
	"encoding/json"
	"fmt"
	"html"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/model/policy"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
	"github.com/kubestall/kube-stall-exporter/internal/subjects"
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

// exporter is a page over a report that a test changes. It starts healthy, with one collector.
type exporter struct {
	*Page
	report engine.Report
	now    time.Time
}

func (e *exporter) Report() (*engine.Report, time.Time) { return &e.report, e.now }

func newExporter(findings ...*finding.Finding) *exporter {
	e := &exporter{now: noon, report: engine.Report{
		Policy: policy.State{Policy: policy.Default()}, Inputs: []view.Status{{Resource: "nodes", State: view.Synced}},
		Sections: []engine.Section{{
			Collector: "claims", Signals: []catalogue.Signal{catalogue.PVCPending}, Sight: engine.Current, Reads: map[string]bool{"nodes": true}, Findings: findings,
		}},
	}}
	e.Page = &Page{Scope: "cluster", Reporter: e, Subjects: make([]diagnosis.Subject, 1)}
	finding.Link(findings)
	return e
}

func stall(signal catalogue.Signal, cause catalogue.Cause, name string) *finding.Finding {
	entry := subjects.Catalogue().Lookup(signal, cause)
	f := &finding.Finding{Signal: signal, Cause: cause, Entry: entry, Alert: entry.Alert, Object: finding.ClaimRef("app", name), Since: noon.Add(-time.Hour)}
	f.ID = finding.Identify(f, nil)
	return f
}

func pending(name string) *finding.Finding {
	return stall(catalogue.PVCPending, "class_not_found", name)
}

// get takes a link as the page has it, and returns the body after the style.
func (e *exporter) get(t *testing.T, link string) string {
	t.Helper()
	recorder := httptest.NewRecorder()
	Handler(Options{Page: e.Page, Logger: slog.Default()}).ServeHTTP(recorder, httptest.NewRequest(http.MethodGet, "/"+strings.TrimPrefix(link, "./"), nil))
	body := recorder.Body.String()
	if recorder.Code != 200 || len(body) > 300<<10 {
		t.Fatalf("%s: got %d, and %d bytes", link, recorder.Code, len(body))
	}
	return body[max(strings.Index(body, "<title>"), 0):]
}

func (e *exporter) json(t *testing.T, link string) (document jsonAnswer) {
	t.Helper()
	if err := json.Unmarshal([]byte(e.get(t, link)), &document); err != nil {
		t.Fatal(err)
	}
	return document
}

func matches(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, html.UnescapeString(match[1]))
	}
	return found
}

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}

func TestEveryObjectOfAStormIsReached(t *testing.T) {
	const size = 700
	var storm []*finding.Finding
	for i := range size {
		f := pending(fmt.Sprint("data-", i))
		// Most are one story, each with a remedy of its own. The rest fill three pages.
		if f.Next = strings.Repeat("Mend it. ", i%100); i >= 45 {
			f.Shared = "class"
		}
		storm = append(storm, f)
	}
	e := newExporter(storm...)
	named, visited := map[string]bool{}, map[string]bool{}
	for queue := []string{"./?owner=storage"}; len(queue) > 0; queue = queue[1:] {
		if link := queue[0]; !visited[link] {
			visited[link] = true
			page := e.get(t, link)
			queue = append(queue, matches(`href="(\./\?[^"#]*(?:page|story)=[^"#]*)`, page)...)
			for _, name := range matches(`app/(data-\d+)`, page) {
				named[name] = true
			}
			for _, link := range matches(`href="([^"]*\?[^"]*(?:stall|story|page|object)=[^"]*)"`, page) {
				wantAll(t, link, "owner=storage")
			}
		}
	}
	listed := map[string]int{}
	for link := "findings.json?owner=storage"; link != ""; {
		document := e.json(t, link)
		for _, f := range document.Findings {
			listed[f.Object.Name]++
		}
		link = document.Next
	}
	if len(named) != size || len(listed) != size || listed["data-200"] != 1 {
		t.Errorf("of %d, the page names %d and the JSON %d", size, len(named), len(listed))
	}

	whole := matches(`href="([^"]*)">This is one of 655 objects`, e.get(t, "?stall="+storm[size-1].ID))
	e.report.Sections[0].Findings = storm[600:]
	wantAll(t, e.get(t, whole[0]+"&page=7"), "All 100 objects", "data-699")
}

func TestAChainIsDrawnStepByStep(t *testing.T) {
	budget, machine, set := stall(catalogue.Drain, "zero_budget", "budget"), stall(catalogue.Deletion, "drain_pdb", "machine"), pending("last")
	machine.WaitsFor = []finding.Dependency{{Signal: budget.Signal, Object: budget.Object}}
	set.WaitsFor = []finding.Dependency{{Signal: machine.Signal, Object: machine.Object}}
	machine.Since = noon.Add(-7 * time.Hour)
	set.Sayf("Its own proof.")
	page := newExporter(set, machine, budget).get(t, "?stall="+set.ID)
	chain := matches(`(?s)<ul class="chain"(.*)<p class="next">`, page)[0]
	if got := strings.Join(matches(`(<ul>|app/\w+)`, chain), " "); got != "app/budget <ul> app/machine <ul> app/last" {
		t.Errorf("got %s", got)
	}
	wantAll(t, page, `<details open><summary>Evidence</summary><ul class="evidence"><li>Its own proof.`, "what you asked about", `<article class="critical">`, "KubeStallDrainBlockedCritical")
}

func TestClusterTextStaysText(t *testing.T) {
	const text = "\"><x-y>\u202e\u009b"
	root, symptom := pending(text), pending(text+"2")
	symptom.WaitsFor = []finding.Dependency{{Signal: root.Signal, Object: root.Object}}
	root.Object.Kind, root.Object.Namespace, root.State, root.Team, root.Next, root.Careful = text, text, text, text, text, text
	root.Holds, root.Evidence, root.Known = []finding.Ref{finding.ClaimRef("app", text)}, []string{text}, &finding.Known{ID: text, Meaning: text, Link: "javascript:alert(1)"}
	root.Commands = []finding.Command{{"rm", text}}
	root.Zones = []finding.ZoneSide{{Object: root.Object, Through: root.Object, Nodes: map[string]int{text: 1}}}
	e := newExporter(root, symptom)
	e.Scope, e.report.Notes, e.report.Policy.TeamLabel = text, []string{text}, "team"
	e.report.Inputs = append(e.report.Inputs, view.Status{Resource: text, State: view.Stale, Problem: text})
	for _, link := range []string{"", "?story=" + root.ID, "?q=" + url.QueryEscape(text), "?owner=" + url.QueryEscape(text)} {
		if page := e.get(t, link); strings.Contains(page, "<x-y") || strings.Contains(page, "javascript:") || strings.ContainsAny(page, "\u202e\u009b") {
			t.Errorf("%s: got:\n%s", link, page)
		}
	}
	wantAll(t, e.get(t, ""), `class="command changing"`)
}

func TestAnObjectNamedByPathHasALink(t *testing.T) {
	f := pending("")
	f.Object = finding.Ref{Kind: "Export", Name: "10.0.0.0/8:/srv/data"}
	e := newExporter(f)
	wantAll(t, e.get(t, matches(`class="names"><a href="([^"]*)"`, e.get(t, ""))[0]), `data-state="stalled"`)
}

func TestTheLinkOfAnEndedStall(t *testing.T) {
	f := pending("data")
	e := newExporter(f, pending("other"))
	e.observe()
	e.report.Sections[0].Findings, e.now = e.report.Sections[0].Findings[1:], noon.Add(5*time.Minute)
	e.observe()
	wantAll(t, e.get(t, "?stall="+f.ID), `data-state="ended"`, "This stall has ended", "app/data was last seen with class_not_found 5m ago", "1 stall elsewhere")
	wantAll(t, e.get(t, "?stall=0123"), `data-state="ended"`, "no longer found", `type="search"`)
	e.report.Sections[0].Sight = engine.Incomplete
	wantAll(t, e.get(t, "?stall="+f.ID), `data-state="partial"`, "only be out of view")

	for i := range 2 * maxEnded {
		f.ID, e.now, e.report.Sections[0].Findings = fmt.Sprint(i), e.now.Add(time.Second), []*finding.Finding{f}
		e.observe()
	}
	if len(e.history.ended) != maxEnded || len(e.history.current) != 1 {
		t.Errorf("it remembers %d and %d", len(e.history.ended), len(e.history.current))
	}
}
