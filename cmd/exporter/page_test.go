package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestThePageTellsWhatANameIs(t *testing.T) {
	const teams = `
---
{apiVersion: v1, kind: Namespace, metadata: {name: quiet, labels: {team: blue}}}
---
{apiVersion: v1, kind: Node, metadata: {name: quiet-node}, spec: {unschedulable: true}}`
	config := t.TempDir() + "/config.yaml"
	if err := os.WriteFile(config, []byte("teamLabel: team\nownerNames: {storage: disks}"), 0o600); err != nil {
		t.Fatal(err)
	}
	get := serving(t, read(t, example)+teams, "--config.file="+config)
	for query, want := range map[string]struct {
		status       int
		state, words string
	}{
		"object=pvc/archive&namespace=app":      {200, "stalled", "csi-5f1c9a"},
		"namespace=openshift-cluster-api":       {200, "stalled", "both_active"},
		"object=machine/worker-a2":              {200, "stalled", "Node a2 has not been drained."},
		"q=pvc/data-app-2":                      {200, "stalled", "topology_conflict"},
		"q=app/data-app":                        {200, "stalled", "topology_conflict"},
		"owner=disks&severity=info&q=":          {200, "stalled", "options_differ"},
		"q=scratch":                             {200, "partial", "no_consumer"},
		"object=pvc/data-app-0&namespace=app":   {200, "partial", "It exists"},
		"q=quiet-node":                          {200, "partial", "That name exists"},
		"namespace=quiet&team=blue":             {200, "partial", "No stall was found in namespace quiet of team blue"},
		"object=endpointslice/db&namespace=app": {200, "unexamined", "its kind is not judged"},
		"object=dcsmachine/x":                   {200, "unexamined", "was not examined"},
		"owner=dsks":                            {200, "unexamined", "Those known are disks, "},
		"object=pvc/data-app-9&namespace=app":   {404, "missing", "does not exist in namespace app"},
		"object=pvc/data-app-0&namespace=shop":  {404, "missing", "These have that name"},
		"object=node/z9":                        {404, "missing", "node/z9 does not exist"},
		"q=nothing":                             {404, "missing", "Nothing is found matching nothing"},
		"namespace=ap":                          {404, "missing", "Namespace ap does not exist"},
		"object=ns/ap":                          {404, "missing", "Namespace ap does not exist"},
		"team=bleu":                             {404, "missing", "No Namespace has the label team=bleu"},
		"namspace=app":                          {400, "invalid", "There is no parameter"},
		"object=pvc/app/data":                   {400, "invalid", "namespace=app"},
		"object=secret/x":                       {400, "invalid", "never read"},
		"severity=high":                         {400, "invalid", "critical, warning, info"},
		"signal=pvc":                            {400, "invalid", "pvc_pending"},
		"owner=a&owner=b":                       {400, "invalid", "several values"},
		"page=0":                                {400, "invalid", "a number from 1"},
		"page=99999999999999999999":             {400, "invalid", "a number from 1"},
		"q=%zz":                                 {400, "invalid", "malformed"},
		"q=" + strings.Repeat("a", 2000):        {400, "invalid", "longer than"},
	} {
		status, page := get("/?" + query)
		if status != want.status || !strings.Contains(page, `<body data-state="`+want.state) || !strings.Contains(page, want.words) || !strings.HasSuffix(page, "</html>\n") {
			t.Errorf("%s: want %+v, got %d and:\n%s", query, want, status, page[strings.Index(page, "<title>"):])
		}
		status, body := get("/findings.json?" + query)
		var document struct{ State string }
		if err := json.Unmarshal([]byte(body), &document); err != nil || status != want.status || document.State != want.state {
			t.Errorf("%s as JSON: got %d and %s, %v", query, status, document.State, err)
		}
	}
}

func TestRisksNeverChangeTheHeading(t *testing.T) {
	dump := read(t, cause(t, "risk/rollout_deadlock"))
	_, with := serving(t, dump)("/")
	_, without := serving(t, dump, "--no-collector.risks")("/")
	wantAll(t, with, "<h2>Risks</h2>", "rollout_deadlock")
	wantNone(t, without, "<h2>Risks</h2>")
	head := func(page string) string { return page[:strings.Index(page, "</section>")] }
	if diff := cmp.Diff(head(without), head(with)); diff != "" {
		t.Error(diff)
	}
}

func TestEveryConflictOfZonesHasItsSides(t *testing.T) {
	for _, signal := range []string{"pvc_pending", "pod_volume"} {
		var document struct {
			Findings []struct {
				Zones []struct{ Nodes map[string]int }
			}
		}
		got := execute(t, read(t, cause(t, signal+"/topology_conflict")), "explain", fromPipe, atNoon, "-o", "json").stdout
		if err := json.Unmarshal([]byte(got), &document); err != nil {
			t.Fatal(err)
		}
		if sides := document.Findings[0].Zones; len(sides) != 2 || sides[0].Nodes["zone-b"] == 0 || sides[0].Nodes["zone-a"] != 0 || sides[1].Nodes["zone-a"] == 0 {
			t.Errorf("%s: got %+v", signal, sides)
		}
	}
}
