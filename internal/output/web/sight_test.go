package web

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/etcd"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

type members []etcd.Member

func (m members) Members() []etcd.Member { return m }
func (m members) Healthy() bool {
	return len(m) > 0 && !slices.ContainsFunc(m, func(member etcd.Member) bool { return !member.Up })
}

func filled(size, inUse float64) members {
	return members{{Name: "a", Up: true, Gauges: map[etcd.Gauge]float64{etcd.Size: size, etcd.InUse: inUse, etcd.Quota: 100}}}
}

func (e *exporter) fail(sight engine.Sight, state view.State, problem string) {
	e.report.Sections[0].Sight, e.report.Inputs[0].State, e.report.Inputs[0].Problem = sight, state, problem
	if sight >= engine.Stale {
		e.report.Sections[0].HeldSince = noon
	}
}

func (e *exporter) add(collector catalogue.Collector, sight engine.Sight, state view.State, findings ...*finding.Finding) {
	e.report.Sections = append(e.report.Sections, engine.Section{
		Collector: collector, Risks: collector == "risks", Sight: sight, Reads: map[string]bool{"others": true}, Findings: findings,
	})
	e.report.Inputs = append(e.report.Inputs, view.Status{Resource: "others", State: state})
}

func (e *exporter) onlyEtcd(m members) {
	e.Etcd, e.Subjects, e.report.Sections, e.report.Inputs = m, nil, nil, nil
}

func TestStates(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*exporter)
		want   state
		words  string
	}{
		"all is well":          {func(e *exporter) { e.Etcd = filled(70, 70) }, healthy, "Examined: claims, etcd."},
		"a kind not installed": {func(e *exporter) { e.add("pools", engine.Current, view.Absent) }, healthy, "Examined: claims."},
		"a kind forbidden":     {func(e *exporter) { e.add("drains", engine.Partial, view.Forbidden) }, partial, "Forbidden: others."},
		"one collector stale":  {func(e *exporter) { e.add("drains", engine.Stale, view.Stale) }, partial, "Out of date: others."},
		"one collector off":    {func(e *exporter) { e.Off = []catalogue.Collector{"drains"} }, partial, "Switched off: drains."},
		"a stall beside a gap": {func(e *exporter) { e.add("drains", engine.Partial, view.Forbidden, pending("a")) }, stalled, "<title>1 stall, and partly blind"},
		"just started":         {func(e *exporter) { e.fail(engine.Incomplete, view.Syncing, "") }, blind, "no answer yet"},
		"never read":           {func(e *exporter) { e.fail(engine.Stale, view.Stale, "no such file") }, blind, "no such file"},
		"read before":          {func(e *exporter) { e.observe(); e.fail(engine.Stale, view.Stale, "") }, stale, "<title>Stale"},
		"a stuck engine":       {func(e *exporter) { e.observe(); e.fail(engine.Failed, view.Synced, "") }, stale, "Not diagnosed: claims"},
		"forbidden, but for etcd and what is not installed": {func(e *exporter) {
			e.fail(engine.Partial, view.Forbidden, "")
			e.add("pools", engine.Current, view.Absent)
			e.Etcd = filled(1, 1)
		}, blind, "<title>Blind: cannot read the cluster"},
		"a collector that goes on beside a stale input": {func(e *exporter) {
			e.report.Sections[0].Sight, e.report.Sections[0].Findings = engine.Stale, []*finding.Finding{pending("a")}
		}, stalled, "<title>1 stall, and partly blind"},
		"etcd not polled yet": {func(e *exporter) { e.Etcd = members{} }, partial, "Not read: etcd."},
		"etcd at its quota":   {func(e *exporter) { e.Etcd = filled(100, 50) }, stalled, "KubeStallEtcdWritesBlocked"},
		"etcd fragmented":     {func(e *exporter) { e.Etcd = filled(71, 50) }, stalled, "KubeStallEtcdNearQuota.md#defrag_helps"},
		"etcd full of data":   {func(e *exporter) { e.Etcd = filled(91, 90) }, stalled, "KubeStallEtcdNearQuota.md#mostly_live_data"},
		"etcd corrupt": {func(e *exporter) {
			e.Etcd = members{{Name: "a", Up: true, Alarms: map[etcd.Alarm]bool{etcd.Corrupt: true}}}
		}, stalled, "CORRUPT"},
		"an agent for etcd":       {func(e *exporter) { e.onlyEtcd(filled(1, 1)) }, healthy, "Examined: etcd."},
		"an agent without etcd":   {func(e *exporter) { e.onlyEtcd(members{{Name: "10.0.0.1"}}) }, blind, "member 10.0.0.1"},
		"risks that are not seen": {func(e *exporter) { e.add("risks", engine.Partial, view.Forbidden) }, healthy, "not examined for risks"},
	} {
		t.Run(name, func(t *testing.T) {
			e := newExporter()
			c.change(e)
			wantAll(t, e.get(t, ""), `data-state="`+string(c.want), c.words)
			if got := e.json(t, jsonPath).State; got != c.want {
				t.Errorf("the JSON has %s", got)
			}
		})
	}
}

func TestOneOutageIsToldOnce(t *testing.T) {
	e := newExporter()
	e.report.Sections[0].Sight, e.report.Inputs = engine.Incomplete, nil
	for i := range 13 {
		e.report.Inputs = append(e.report.Inputs, view.Status{Resource: fmt.Sprint("kind", i), State: view.Syncing, Problem: fmt.Sprintf("Get /kind%d: refused", i)})
	}
	if page := e.get(t, ""); strings.Count(page, "refused") != 1 || !strings.Contains(page, "kind12") || strings.Contains(page, "No stall") {
		t.Errorf("got:\n%s", page)
	}
}

func TestRisksStandApart(t *testing.T) {
	var risks []*finding.Finding
	for i := range 30 {
		f := pending(fmt.Sprint("risk-", i))
		f.Mode, f.Alert, risks = finding.Risk, catalogue.Alert{}, append(risks, f)
	}
	e := newExporter()
	e.add("risks", engine.Current, view.Synced, risks...)
	page := e.get(t, "")
	wantAll(t, page, "<h2>Risks</h2>", "risk-0")
	for link, want := range map[string]string{
		"": "risk-4", matches(`href="([^"]*)">All 30 risks`, page)[0] + "&page=2": "risk-29", "?q=risk-17": "risk-17",
		matches(`href="([^"]*)">This story alone`, page)[0]: "risk-0", "?stall=" + risks[9].ID: "risk-9",
	} {
		page := e.get(t, link)
		if wantAll(t, page, `data-state="healthy"`, "<title>No stalls", want); strings.Contains(page, "KubeStall") {
			t.Errorf("%s names an alert", link)
		}
	}
	if stalls, listed := e.json(t, jsonPath), e.json(t, jsonPath+"?risks"); stalls.Risks != 30 || len(stalls.Findings) != 0 || len(listed.Findings) != 30 {
		t.Errorf("got %+v and %+v", stalls, listed)
	}
}
