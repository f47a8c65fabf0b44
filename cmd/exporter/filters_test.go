package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFilterNeverLooksLikeAHealthyCluster(t *testing.T) {
	const teams = `
---
{apiVersion: v1, kind: Namespace, metadata: {name: app, labels: {team: shop}}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: quiet, labels: {team: search}}}`
	dump := read(t, cause(t, "pvc_pending/class_not_found"))
	for _, c := range []struct {
		more, config, args, says string
		code                     int
	}{
		{args: "--owner=storage", code: exitStalled, says: "class_not_found"},
		{args: "--owner=machines", says: "No stalls of owner machines"},
		{args: "--owner=storge", code: exitError, says: "the policy has control-plane, machines"},
		{args: "--owner=", code: exitError, says: "need a name"},
		{config: "ownerNames: {storage: disks}", args: "--owner=disks", code: exitStalled, says: "owner: disks"},
		{config: "overrides: {pvc_pending: {owners: [dba]}}", args: "--owner=dba", code: exitStalled, says: "owner: dba"},
		{more: teams, args: "--team=shop", code: exitError, says: "sets teamLabel"},
		{more: teams, config: "teamLabel: team", args: "--team=shop", code: exitStalled, says: "team: shop"},
		{more: teams, config: "teamLabel: team", args: "--team=search", says: "No stalls of team search"},
		{more: teams, config: "teamLabel: team", args: "--team=shpo", code: exitError, says: "the teams are search, shop"},
		{more: teams, config: "teamLabel: squad", args: "--team=shop", code: exitError, says: "no teams"},
		{config: "teamLabel: team", args: "--team=shop", code: exitError, says: "Namespaces that --team needs"},
	} {
		config := filepath.Join(t.TempDir(), "policy.yaml")
		if err := os.WriteFile(config, []byte(c.config), 0o600); err != nil {
			t.Fatal(err)
		}
		got := execute(t, dump+c.more, explainCommand, fromPipe, atNoon, "--config.file="+config, c.args)
		if got.code != c.code || !strings.Contains(got.stdout+got.stderr, c.says) {
			t.Errorf("%s with %q: want exit %d and %q, got %+v", c.args, c.config, c.code, c.says, got)
		}
	}
}

func TestWaitRefusesWhatCannotFinish(t *testing.T) {
	for args, says := range map[string]string{
		"--wait --snapshot=-":           "never changes",
		"--wait --risks":                "no operation",
		"--wait --drain-all":            "no operation",
		"--wait --apply=-":              "no operation",
		"--wait --node=a":               "no operation",
		"--timeout=1m":                  "needs --wait",
		"--wait --timeout=0s":           "above zero",
		"--wait pvc/a --owner=workload": "would hide",
	} {
		if got := execute(t, "", append([]string{explainCommand}, strings.Fields(args)...)...); got.code != exitError || !strings.Contains(got.stderr, says) {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}
