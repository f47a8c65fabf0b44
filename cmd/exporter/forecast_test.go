package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	beforeUpgrade = "--snapshot=testdata/before-upgrade.yaml"
	pinnedPod     = "apiVersion: v1\nkind: Pod\nmetadata: {name: lone}\nspec: {nodeSelector: {pool: none}}\n"
)

func TestForecastOfAChange(t *testing.T) {
	file := filepath.Join(t.TempDir(), "other.yaml")
	if err := os.WriteFile(file, []byte("---\n"+strings.Replace(pinnedPod, "name: lone", "name: other, namespace: logs", 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	got := execute(t, pinnedPod, "explain", beforeUpgrade, "--apply", "-", "--apply="+file, "-n", "shop")
	wantAll(t, got.stdout, "Pod shop/lone   Would stall   no_matching_node", "standard input:1", "Pod logs/other", file+":2", "2 forecast stalls.")
	asJSON := execute(t, pinnedPod, "explain", beforeUpgrade, "--apply=-", "-o", "json")
	wantAll(t, asJSON.stdout, `"mode": "forecast"`, `"line": 1`, `"namespace": "default"`)
	wantNone(t, execute(t, strings.Replace(pinnedPod, "Pod", "Pid", 1), "explain", beforeUpgrade, "--apply=-").stdout, "Nothing would stall")
	off := execute(t, pinnedPod, "explain", beforeUpgrade, "--apply=-", "--no-collector.workloads")
	if got.code != exitStalled || asJSON.code != exitStalled || off.code != exitClear {
		t.Errorf("got exits %d, %d and %d", got.code, asJSON.code, off.code)
	}
}

func TestSeveralNodesGoAtOnce(t *testing.T) {
	for _, flags := range [][]string{{"--drain=a1", "--drain=node/a2"}, {"--drain-selector=topology.kubernetes.io/zone=zone-a"}, {"--drain=a2", "--drain-selector=kubernetes.io/hostname in (a1)"}} {
		wantAll(t, execute(t, "", append([]string{"explain", beforeUpgrade}, flags...)...).stdout, "Pod app/logs-0   Would be stranded")
	}
}

func TestAGateWithNoAnswerFails(t *testing.T) {
	const node, pod = "---\napiVersion: v1\nkind: Node\nmetadata: {name: a}\n", "---\n" + pinnedPod
	for want, c := range map[string]struct {
		stdin string
		args  []string
	}{
		"standard input:5: it is not YAML": {pinnedPod + "a: b: c\n", []string{beforeUpgrade, "--apply=-"}},
		"there is no object":               {"", []string{beforeUpgrade, "--apply=-"}},
		"nowhere.yaml":                     {"", []string{beforeUpgrade, "--apply=nowhere.yaml"}},
		"only one of --apply and":          {"", []string{fromPipe, "--apply=-"}},
		"cannot go with a drain":           {"", []string{beforeUpgrade, "--apply=-", "--drain=a1"}},
		"no node matches":                  {"", []string{beforeUpgrade, "--drain-selector=pool=none"}},
		"is not a label selector":          {"", []string{beforeUpgrade, "--drain-selector="}},
		"node/x not found":                 {"", []string{beforeUpgrade, "--drain=a1", "--drain=x"}},
		"does not have nodes":              {pod, []string{fromPipe, "--drain=a"}},
		"does not have pods":               {node, []string{fromPipe, "--drain=a"}},
		"could not read poddisruptionbudgets": {node + pod + "---\napiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata: {name: b, namespace: a}\nspec: 7\n",
			[]string{fromPipe, "--drain-all"}},
	} {
		if got := execute(t, c.stdin, append([]string{"explain"}, c.args...)...); got.code != exitError || !strings.Contains(got.stderr, want) || got.stdout != "" {
			t.Errorf("want %q, got %+v", want, got)
		}
	}
}
