package explain

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

func TestFilters(t *testing.T) {
	budget, machine := stall("budget", catalogue.Drain, "zero_budget", time.Hour), stall("machine", catalogue.Deletion, "drain_pdb", time.Hour)
	machine.Root, budget.Symptoms, machine.Team, machine.Alert.Owners = budget, []*finding.Finding{machine}, "fleet", []catalogue.Owner{catalogue.Workload}
	lost, pending := stall("lost", catalogue.PodVolume, "volume_lost", time.Hour), stall("pending", catalogue.PVCPending, "class_not_found", time.Minute)
	lost.Team, lost.ID, lost.Involves = "shop", "1d", []finding.Ref{finding.ClaimRef("till", "ledger-data")}
	pending.Sayf("Pod web-0 of StatefulSet Web waits.")
	for want, queries := range map[string][]Query{
		"lost pending": {{Owner: "storage"}},
		"lost": {
			{Severity: "critical"}, {Team: "shop"}, {Namespace: "till"}, {Search: "LEDGER"}, {Search: "volume_lost"},
			{Target: &Target{Kind: "persistentvolumeclaim", Name: "ledger-data"}}, {Stall: "1d", Owner: "machines"},
		},
		"budget":  {{Owner: "machines"}, {Team: "fleet"}, {Signal: catalogue.Deletion}, {Search: "app/mach"}},
		"pending": {{Owner: "storage", Severity: "warning"}, {Search: "web"}},
		"":        {{Owner: "workload"}, {Owner: "machines", Team: "shop"}, {Search: "ait"}, {Search: "we"}},
	} {
		for _, query := range queries {
			var got []string
			for _, story := range Tell(reportOf(budget, machine, lost, pending), noon, query).Stories {
				got = append(got, story.Object.Name)
			}
			if strings.Join(got, " ") != want {
				t.Errorf("%+v: got %q, want %q", query, got, want)
			}
		}
	}
}

func TestEveryObjectOfAStormCanBeNamed(t *testing.T) {
	var storm []*finding.Finding
	for i := range 30 {
		root, symptom := stall(fmt.Sprint("root-", i), catalogue.Drain, "zero_budget", time.Hour), stall(fmt.Sprint("held-", i), catalogue.Deletion, "drain_pdb", time.Hour)
		storm = append(storm, root, symptom)
		root.Shared, symptom.Root, storm[0].Symptoms = "one", storm[0], append(storm[0].Symptoms, symptom)
		symptom.Sayf("Proof %d.", i)
	}
	short, wide := textOf(t, Tell(reportOf(storm...), noon, Query{}), false), textOf(t, Tell(reportOf(storm...), noon, Query{Wide: true}), false)
	if strings.Contains(short, "root-29") || !strings.Contains(short, "-o wide") || strings.Contains(wide, "-o wide") {
		t.Errorf("got:\n%s\nand:\n%s", short, wide)
	}
	for _, f := range storm {
		if !strings.Contains(wide, f.Object.String()+" ") {
			t.Errorf("%s is not named", f.Object)
		}
	}
	if last := textOf(t, Tell(reportOf(storm...), noon, Query{Search: "held-29"}), false); !strings.Contains(last, "Proof 29.") {
		t.Errorf("the symptom that was asked about is only counted:\n%s", last)
	}
}

func TestCommandsThatChangeSomethingAreMarked(t *testing.T) {
	f := stall("db", catalogue.PodVolume, "volume_lost", time.Hour)
	f.Commands = []finding.Command{
		finding.PodRef("delete", "a").Kubectl("get"), finding.PodRef("get", "a").Kubectl("delete"),
		f.Object.Kubectl("rollout status"), f.Object.Kubectl("rollout restart"), {"findmnt", "--mountpoint", "/a"}, {"exportfs", "-v"}, {"exportfs", "-r"},
	}
	want := []string{"kubectl --context=a -n get delete pod/a", "kubectl --context=a -n app rollout restart pod/db", "exportfs -r"}
	account := Tell(reportOf(f), noon, Query{Context: "a"})
	if got := DocumentOf(account, 0, 1).Findings[0].Changing; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	text := textOf(t, account, false)
	for _, line := range want {
		if !strings.Contains(text, "makes a change:\n  $ "+line) || strings.Count(text, "makes a change") != len(want) {
			t.Errorf("want %q marked in:\n%s", line, text)
		}
	}
}

func TestJSONHasNoRawControlInAnyField(t *testing.T) {
	const name = "é\u009b\u202e\x7f\U000e0041\n"
	f := stall(name, catalogue.PodVolume, "volume_lost", time.Hour)
	f.State, f.Team, f.Next, f.Careful, f.Labels, f.Holds = name, name, name, name, finding.Labels{name: name}, []finding.Ref{f.Object}
	var out strings.Builder
	if err := WriteJSON(&out, Tell(reportOf(f), noon, Query{})); err != nil || strings.ContainsAny(out.String(), "\u009b\u202e\x7f\U000e0041") {
		t.Errorf("got %q, %v", &out, err)
	}
	var back Document
	if err := json.Unmarshal([]byte(out.String()), &back); err != nil || back.Findings[0].Object.Name != name {
		t.Errorf("the name does not survive: %+v, %v", back, err)
	}
}
