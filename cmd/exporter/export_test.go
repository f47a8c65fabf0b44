package main

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

func TestTheExampleShowsEveryClusterSideFamily(t *testing.T) {
	checkStatements(t, execute(t, "", "--once", "--snapshot="+example).stdout, `
		+ kubestall_pvc_pending_seconds{persistentvolumeclaim="data-app-2",pod="app-2",cause="topology_conflict"} 840
		+ kubestall_pvc_pending_seconds{cause="no_consumer"}
		+ kubestall_pod_volume_blocked_seconds{cause="claim_missing"}
		+ kubestall_deletion_dwell_seconds{cause="vm_stop",symptom="true"}
		+ kubestall_deletion_dwell_seconds{cause="drain_pdb",symptom="true"}
		+ kubestall_vm_stop_pending_seconds{vm_state="stopping",symptom=""}
		+ kubestall_authority_fault{cause="both_active"}
		+ kubestall_nonauthoritative_machines
		+ kubestall_storageclass_drifted_volumes 2
		+ kubestall_drain_blocked_pods{cause="zero_budget"} 1
		+ kubestall_stall_seconds{signal="volume_attachment"}
		- kubestall_unreadable_objects`)
}

func pendingClaim(name, class string, minute int) string {
	return fmt.Sprintf(`---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {namespace: app, name: %s, creationTimestamp: "2026-03-01T11:%02d:00Z"}
spec: {storageClassName: %q}
`, name, minute, class)
}

func TestTheCapKeepsTheOldestOfEachCauseAndExactTotals(t *testing.T) {
	dump := read(t, cause(t, "pvc_pending/topology_conflict"))
	for minute := range 5 {
		dump += pendingClaim(fmt.Sprintf("idle-%d", 4-minute), "fast", minute)
	}
	checkStatements(t, execute(t, dump, "--once", fromPipe, atNoon, "--max-series=2").stdout, `
		+ kubestall_pvc_pending_seconds{persistentvolumeclaim="idle-4"} 3600
		+ kubestall_pvc_pending_seconds{persistentvolumeclaim="idle-3"}
		- kubestall_pvc_pending_seconds{persistentvolumeclaim=~"idle-[012]"}
		+ kubestall_pvc_pending_seconds{cause="topology_conflict"}
		+ kubestall_findings{signal="pvc_pending",cause="no_consumer"} 5
		+ kubestall_findings_over_cap{signal="pvc_pending"} 3
		+ kubestall_findings_over_cap{signal="deletion"} 0`)
}

func TestAFutureTimestampGivesAgeZero(t *testing.T) {
	checkStatements(t, execute(t, pendingClaim("data", "", 30), "--once", fromPipe, "--snapshot.time=2026-03-01T11:00:00Z").stdout,
		`+ kubestall_pvc_pending_seconds 0`)
}

func TestNamesThatClipToOneLabelDoNotFailTheScrape(t *testing.T) {
	long := strings.Repeat("x", 1000)
	checkStatements(t, execute(t, pendingClaim(long+"a", "", 0)+pendingClaim(long+"b", "", 0), "--once", fromPipe).stdout, `
		+ kubestall_pvc_pending_seconds{persistentvolumeclaim=~"x{320}"}
		+ kubestall_findings{signal="pvc_pending"} 2`)
}

func TestACollectorThatIsOffReadsNothing(t *testing.T) {
	off := []string{"--no-collector.claims", "--no-collector.volume_deletion", "--no-collector.volume_resize", "--no-collector.volume_snapshot", "--no-collector.drains"}
	// Risks read budgets too, which must not bring back a cause of the collector that is off.
	checkStatements(t, execute(t, "", append(off, "--once", "--snapshot="+example)...).stdout, `
		+ kubestall_risk{cause="zero_budget"}
		+ kubestall_deletion_dwell_seconds{cause="drain",symptom=""}`)
	checkStatements(t, execute(t, "", append(off, "--no-collector.risks", "--once", "--snapshot="+example)...).stdout, `
		- kubestall_pvc_pending_seconds
		- kubestall_risk
		- kubestall_collector_success{collector=~"claims|drains|etcd"}
		- kubestall_resource_state{resource=~"persistentvolumeclaims|poddisruptionbudgets.policy"}
		+ kubestall_deletion_dwell_seconds{cause="drain",symptom=""}`)
}

func listener(t *testing.T) net.Listener {
	t.Helper()
	l, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { l.Close() })
	return l
}

func freeAddress(t *testing.T) string {
	l := listener(t)
	defer l.Close()
	return l.Addr().String()
}

func TestEachMistakeGetsOneClearLine(t *testing.T) {
	t.Setenv("KUBECONFIG", filepath.Join(t.TempDir(), "none"))
	t.Setenv("KUBERNETES_SERVICE_HOST", "")
	t.Setenv("NODE_NAME", "")
	down := filepath.Join(t.TempDir(), "kubeconfig")
	config := fmt.Sprintf(`{clusters: [{name: c, cluster: {server: "http://%s"}}], contexts: [{name: c, context: {cluster: c}}], current-context: c}`, freeAddress(t))
	if err := os.WriteFile(down, []byte("---\n"+config), 0o600); err != nil {
		t.Fatal(err)
	}
	dump := "--snapshot=" + example
	for want, args := range map[string][]string{
		"no cluster to connect to":          {},
		"connection refused":                {"--once", "--kubeconfig=" + down},
		"cannot read the cluster":           {"explain", "--kubeconfig=" + down},
		`context "prod" does not exist`:     {"--kubeconfig=" + down, "--context=prod"},
		"unknown long flag '--snapshto'":    {"--snapshto=x"},
		"address already in use":            {dump, "--web.listen-address=" + listener(t).Addr().String()},
		"no such file":                      {"--snapshot=nothing.yaml"},
		"is not a time such as":             {dump, "--snapshot.time=noon"},
		"--snapshot.time needs --snapshot":  {atNoon},
		"cannot go with --kubeconfig":       {dump, "--context=prod"},
		"--max-series must be at least 1":   {dump, "--max-series=0"},
		"is not a duration above zero":      {dump, "--discovery.interval=0s"},
		"node needs --node":                 {"node", dump},
		"every collector is switched off":   {"node", "--node=a", "--no-collector.mounts"},
		"only one of --drain-all":           {"explain", dump, "--drain=a", "--drain-all"},
		`there is no kind "widget"`:         {"explain", dump, "widget/x"},
		"give a namespace with -n":          {"explain", dump, "pvc/app/data"},
		"persistentvolumeclaim/x not found": {"explain", dump, "pvc/x"},
		"node/x not found":                  {"explain", dump, "--drain=x"},
	} {
		got := execute(t, "", args...)
		if got.code != exitError || got.stdout != "" || strings.Count(got.stderr, "\n") != 1 || !strings.Contains(got.stderr, want) {
			t.Errorf("%v: want one line with %q, got %+v", args, want, got)
		}
	}
}

func TestHelpAndVersionGoToStandardOutput(t *testing.T) {
	for want, args := range map[string][]string{"Commands:": {"--help"}, "--drain=NODE": {"explain", "-h"}, "go version": {"--version"}} {
		if got := execute(t, "", args...); got.code != exitClear || got.stderr != "" || strings.Count(got.stdout, want) != 1 {
			t.Errorf("%v: want %q once, got %+v", args, want, got)
		}
	}
}

// serving starts serve on a dump, and returns a way to GET from it.
func serving(t *testing.T, dump string, args ...string) func(path string) (int, string) {
	t.Helper()
	address := freeAddress(t)
	ctx, stop := context.WithCancel(context.Background())
	exited := make(chan int)
	go func() {
		exited <- run(ctx, append([]string{programName, fromPipe, atNoon, "--web.listen-address=" + address}, args...),
			streams{strings.NewReader(dump), io.Discard, io.Discard})
	}()
	t.Cleanup(func() {
		if stop(); <-exited != exitClear {
			t.Error("serve did not end cleanly")
		}
	})
	get := func(path string) (int, string) {
		response, err := http.Get("http://" + address + path)
		if err != nil {
			return 0, err.Error()
		}
		defer response.Body.Close()
		body, _ := io.ReadAll(response.Body)
		return response.StatusCode, string(body)
	}
	if err := wait.PollUntilContextTimeout(ctx, 10*time.Millisecond, time.Minute, true, func(context.Context) (bool, error) {
		status, _ := get("/healthz")
		return status == http.StatusOK, nil
	}); err != nil {
		t.Fatal(err)
	}
	return get
}

func TestRoutes(t *testing.T) {
	get := serving(t, read(t, example))
	for path, want := range map[string]int{
		"/": 200, "/metrics": 200, "/readyz": 200, "/nothing": 404, "/debug/pprof/": 404, "/?object=widget/x": 400,
	} {
		if got, _ := get(path); got != want {
			t.Errorf("%s: got %d, want %d", path, got, want)
		}
	}
	_, metrics := get("/metrics")
	wantAll(t, metrics, "kubestall_pvc_pending_seconds{", "go_goroutines ", "kubestall_build_info{")

	const link = "?namespace=app&amp;object=persistentvolumeclaim%2Fdata-app-2"
	_, page := get("/")
	wantAll(t, page, link, "Pod app-2 of StatefulSet app fits", "vm_stop", "Also show 1 normal wait")
	wantNone(t, page, "no_consumer", "<script src")
	// A link may lead elsewhere, but nothing is loaded from there.
	wantNone(t, strings.ReplaceAll(page, `<a href="https://`, ""), "http://", "https://")
	_, page = get("/" + strings.ReplaceAll(link, "&amp;", "&"))
	wantAll(t, page, "Pod app-2 of StatefulSet app fits")
	wantNone(t, page, "edge-md0")
	_, page = get("/?all")
	wantAll(t, page, "no_consumer")
}

func TestThePageCanShowNoFindings(t *testing.T) {
	get := serving(t, read(t, example), "--no-web.findings")
	if status, _ := get("/findings.json"); status != http.StatusNotFound {
		t.Errorf("the JSON gives %d", status)
	}
	_, page := get("/?object=pvc/data-app-2")
	wantAll(t, page, `href="metrics"`)
	wantNone(t, page, "data-app-2")
}
