package main

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/kubestall/kube-stall-exporter/internal/testing/kubetest"
)

func TestARiskIsNoStall(t *testing.T) {
	dump := read(t, cause(t, "risk/zero_budget"))
	if told := execute(t, dump, explainCommand, fromPipe, "--all"); told.code != exitClear || strings.Contains(told.stdout, "zero_budget") {
		t.Errorf("plain explain exits %d with:\n%s", told.code, told.stdout)
	}
	checkStatements(t, execute(t, dump, "--once", fromPipe).stdout, `
		+ kubestall_risk{cause="zero_budget",kind="PodDisruptionBudget",namespace="shop",name="web",owner="workload"} 1
		+ kubestall_signal_state{signal="risk",state="current"}
		- kubestall_finding_seconds
		- kubestall_finding_info
		- kubestall_findings
		- kubestall_stall_seconds
		- kubestall_collector_success{collector="risks"}`)
}

func TestRisksAreCapped(t *testing.T) {
	checkStatements(t, execute(t, Dump(Budget("a/x"), Budget("b/x"), Budget("c/x")), "--once", fromPipe, "--max-series=1").stdout, `
		+ kubestall_risk{}
		+ kubestall_risks{cause="zero_budget"} 3`)
}

func TestWhichRisksAreTold(t *testing.T) {
	ownedBy := func(apiVersion, kind string) string {
		return "metadata.ownerReferences: [{apiVersion: " + apiVersion + ", kind: " + kind + ", name: db, uid: db}]"
	}
	plain := read(t, cause(t, "risk/zero_budget"))
	for name, c := range map[string]struct {
		dump, config, args, says string
		code                     int
	}{
		"all":                          {code: exitStalled, says: "1 risk."},
		"a healthy cluster":            {dump: read(t, glob(t, "testdata/healthy.yaml")[0]), says: "No risks"},
		"its namespace":                {args: "-n shop", code: exitStalled},
		"another namespace":            {args: "-n other", says: "No risks"},
		"the workload under it":        {args: "deploy/web", code: exitStalled},
		"what does not exist":          {args: "-n shop deploy/wbe", code: exitError, says: "not found"},
		"a kind that is not judged":    {dump: Dump(Budget("shop/web"), Pod("shop/p", "n", NotReady("06:00"))), args: "pod/p", says: "not judged for risks"},
		"kinds that the dump lacks":    {code: exitStalled, says: "Not in the dump: apiservices"},
		"a dump of no kind of its":     {dump: Dump(Pod("shop/p", "n")), code: exitError, says: "does not have"},
		"with a node":                  {args: "--node=a", code: exitError, says: "cannot go with"},
		"with a forecast":              {args: "--drain-all", code: exitError, says: "cannot go with"},
		"switched off":                 {args: "--no-collector.risks", code: exitError, says: "cannot go with"},
		"an excluded namespace":        {config: "excludedNamespaces: [shop]", says: "No risks"},
		"no owner":                     {config: "overrides: {risk: {causes: {zero_budget: {owners: []}}}}", says: "No risks"},
		"another owner":                {config: "overrides: {risk: {owners: [platform]}}", code: exitStalled, says: "owner: platform"},
		"a delay":                      {config: "overrides: {risk: {delay: 1m}}", code: exitError, says: "never alerts"},
		"a known error of one's own":   {config: "knownErrors: [{id: ours, match: {budget: shop/web}, next: Wait., deliberate: true}]", says: "No risks"},
		"a budget held on purpose":     {dump: Dump(Budget("storage/instance-manager-1")), says: "No risks"},
		"a primary's":                  {dump: Dump(Budget("shop/db-primary", ownedBy("postgresql.cnpg.io/v1", "Cluster"))), says: "No risks"},
		"an operator's, by mistake":    {dump: Dump(Budget("shop/db", ownedBy("k8s.mariadb.com/v1alpha1", "MariaDB"))), code: exitStalled, says: "spec.replicas"},
		"an add-on's, with its remedy": {dump: Dump(Budget("istio-system/istiod")), code: exitStalled, says: "autoscaleMin"},
	} {
		t.Run(name, func(t *testing.T) {
			config := filepath.Join(t.TempDir(), "config.yaml")
			if err := os.WriteFile(config, []byte(c.config), 0o600); err != nil {
				t.Fatal(err)
			}
			got := execute(t, cmp.Or(c.dump, plain), append([]string{explainCommand, "--risks", fromPipe, "--config.file=" + config}, strings.Fields(c.args)...)...)
			if got.code != c.code || !strings.Contains(got.stdout+got.stderr, c.says) {
				t.Errorf("want exit %d and %q, got %d:\n%s%s", c.code, c.says, got.code, got.stdout, got.stderr)
			}
		})
	}
}
