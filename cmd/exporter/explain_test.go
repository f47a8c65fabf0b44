package main

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var storyHeading = regexp.MustCompile(`(?m)^\w+ (\S+)   `)

func storiesIn(text string) (objects []string) {
	for _, match := range storyHeading.FindAllStringSubmatch(text, -1) {
		objects = append(objects, match[1])
	}
	return objects
}

func TestExplainOfTheExample(t *testing.T) {
	got := execute(t, "", "explain", "--snapshot="+example)
	compareWithFile(t, "testdata/example.golden", got.stdout)
	if got.code != exitStalled || got.stderr != "" {
		t.Errorf("got exit %d and %q", got.code, got.stderr)
	}
}

func TestExplainSelects(t *testing.T) {
	const deadlock, idle, vm, budget = "app/data-app-2", "reports/scratch", "fleet/edge-md0-x7k2p", "shop/ledger"
	for _, c := range []struct {
		args string
		code int
		want []string
	}{
		{"pvc/data-app-2", exitStalled, []string{deadlock}},
		{"pvc data-app-2 -n app", exitStalled, []string{deadlock}},
		{"PersistentVolumeClaims/data-app-2 -A", exitStalled, []string{deadlock}},
		{"po/app-2", exitStalled, []string{deadlock}},
		{"-n app", exitStalled, []string{deadlock, "csi-5f1c9a"}},
		{"pvc/archive", exitStalled, []string{"csi-5f1c9a"}},
		{"-n openshift-cluster-api", exitStalled, []string{"openshift-machine-api/worker-b1"}},
		{"pvc/data-app-0", exitClear, nil},
		{"-n reports", exitClear, nil},
		{"-n reports --all", exitClear, []string{idle}},
		{"pvc/scratch", exitClear, []string{idle}},
		{"dcsmachines/edge-md0-x7k2p", exitStalled, []string{vm}},
		// A symptom is told through its root.
		{"machine.cluster.x-k8s.io/edge-md0-x7k2p", exitStalled, []string{vm}},
		{"machine.machine.openshift.io/worker-a2", exitStalled, []string{budget}},
		{"node/a2 -n anywhere", exitStalled, []string{budget}},
	} {
		got := execute(t, "", append([]string{"explain", "--snapshot", example}, strings.Fields(c.args)...)...)
		if diff := cmp.Diff(c.want, storiesIn(got.stdout)); diff != "" || got.code != c.code {
			t.Errorf("%s: exit %d, want %d; %s\n%s", c.args, got.code, c.code, got.stderr, diff)
		}
	}
}

func TestThePluginIsExplain(t *testing.T) {
	want := execute(t, "", "explain", "--snapshot="+example, "pvc/data-app-2")
	for _, name := range []string{"/usr/local/bin/kubectl-stall", "kubectl-stall.exe"} {
		if got := executeAs(t, name, read(t, example), "pvc/data-app-2", "--snapshot", "-"); got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
	wantAll(t, executeAs(t, pluginName, "", "--help").stdout, "usage: kubectl stall")
}

func TestAYoungStepAndItsSymptomsAreANormalWait(t *testing.T) {
	dump := read(t, cause(t, "pvc_pending/other_claim"))
	dump = strings.Replace(dump, "name: wal, ", "name: wal, annotations: {volume.kubernetes.io/selected-node: b1}, ", 1)
	young := execute(t, dump, "explain", fromPipe, "--snapshot.time=2026-03-01T11:46:30Z")
	wantAll(t, young.stdout, "No stalls", "--all also shows 1 normal wait")
	old := execute(t, dump, "explain", fromPipe, atNoon)
	wantAll(t, old.stdout, "awaiting_provisioner", "other_claim")
	if young.code != exitClear || old.code != exitStalled {
		t.Errorf("got exits %d and %d", young.code, old.code)
	}
}

func TestExplainSaysWhatTheDumpLacks(t *testing.T) {
	got := execute(t, "", "explain", "--snapshot="+root+"/testdata/cases/claims/classes-not-dumped")
	wantAll(t, got.stdout, "Not in the dump: ", "storageclasses", "`kube-stall-exporter dump`")
	wantNone(t, got.stdout, "openshift", "cluster.x-k8s.io")

	got = execute(t, "", "explain", "--snapshot="+root+"/testdata/cases/machines/only-machines-dumped", "-o", "json")
	wantAll(t, got.stdout, "yaml awsmachines.infrastructure.cluster.x-k8s.io\"", "yaml clusters.cluster.x-k8s.io")
	wantNone(t, got.stdout, "dcsmachines")

	got = execute(t, "", "explain", "--snapshot="+example, "pvc/data-app-2")
	wantAll(t, got.stdout, "events")
	wantNone(t, got.stdout, "openshift")
}

func TestExplainFailsWhenItCouldReadNothing(t *testing.T) {
	got := execute(t, "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: x}", "explain", fromPipe)
	noPods := execute(t, "apiVersion: v1\nkind: Node\nmetadata: {name: x}", "explain", fromPipe, "--drain-all")
	wantAll(t, got.stderr, "does not have any kind", "kube-stall-exporter dump")
	wantAll(t, noPods.stderr, "does not have pods")
	if got.code != exitError || noPods.code != exitError {
		t.Errorf("got exits %d and %d", got.code, noPods.code)
	}
}

func TestExplainAsJSON(t *testing.T) {
	got := execute(t, "", "explain", "--snapshot="+cause(t, "pvc_pending/other_claim"), atNoon, "-o", "json")
	if !json.Valid([]byte(got.stdout)) || got.code != exitStalled {
		t.Fatalf("got %+v", got)
	}
	compareWithFile(t, "testdata/other_claim.json", got.stdout)
}

func TestForecastOfADrain(t *testing.T) {
	for name, flag := range map[string]string{"drain": "--drain=a1", "drain-all": "--drain-all"} {
		got := execute(t, "", "explain", "--snapshot=testdata/before-upgrade.yaml", flag)
		compareWithFile(t, "testdata/"+name+".golden", got.stdout)
		if got.code != exitStalled {
			t.Errorf("%s: got exit %d", flag, got.code)
		}
	}
	if got := execute(t, "", "explain", "--snapshot=testdata/before-upgrade.yaml", "--drain=a2"); got.code != exitClear {
		t.Errorf("a2 can be drained, got %+v", got)
	}
}

func TestClusterTextStaysText(t *testing.T) {
	dump := strings.NewReplacer(
		"name: data,", `name: "$(reboot) <script>'\e[2J",`,
		"claimName: data", `claimName: "$(reboot) <script>'\e[2J"`,
		"message: >-\n  failed", "message: \"<img src=x>\\e]0;title\\a\\u202e\\x9b\"\nignored: >-\n  failed",
	).Replace(read(t, cause(t, "pvc_pending/provisioning_failed")))

	text := execute(t, dump, "explain", fromPipe, atNoon).stdout
	wantAll(t, text, `\x1b]0;title\a\u202e\u009b`, `describe 'persistentvolumeclaim/$(reboot) <script>'"'"'\x1b[2J'`)
	_, page := serving(t, dump)("/")
	wantAll(t, page, "&lt;img src=x&gt;", "&lt;script&gt;")
	// The page has an icon and a script of its own.
	wantNone(t, page, "<img src=x", "(reboot) <script")
	for _, output := range []string{text, page, execute(t, dump, "explain", fromPipe, "-o", "json").stdout} {
		wantNone(t, output, "\x1b", "\a", "\u202e", "\u009b")
	}
}

func TestTheREADMEShowsWhatExplainPrints(t *testing.T) {
	samples := regexp.MustCompile("(?s)`(explain [^`]+)` begins:\\s+```text\n(.+?)```").FindAllStringSubmatch(read(t, root+"/README.md"), -1)
	if len(samples) < 2 {
		t.Fatalf("found %d samples", len(samples))
	}
	t.Chdir(root)
	for _, sample := range samples {
		if got := execute(t, "", strings.Fields(sample[1])...).stdout; !strings.HasPrefix(got, sample[2]) {
			t.Errorf("the README has:\n%s\nexplain prints:\n%s", sample[2], got)
		}
	}
}
