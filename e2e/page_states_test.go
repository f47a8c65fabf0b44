//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// TestThePageStates takes the page through each state, on a real API server and etcd.
func TestThePageStates(t *testing.T) {
	t.Parallel()
	cluster, etcd, b := harness.Start(t, harness.Options{}), harness.StartEtcd(t, harness.EtcdOptions{}), startBrowser(t)
	b.resize(t, 390, 844)
	proxy := cluster.Proxy(t)
	exporter := cluster.Serve(t, "--etcd.endpoint=main="+cluster.Etcd.MetricsURL, "--etcd.endpoint=events="+etcd.MetricsURL, "--etcd.interval=500ms")
	cutOff := harness.StartExporter(t, "--kubeconfig="+proxy.Kubeconfig)

	colours := map[string]string{}
	// shows reloads until the page has a state, a status and some words, and its tab has the heading.
	shows := func(e *harness.Exporter, query, state string, status int, heading string, words ...string) {
		t.Helper()
		harness.Eventually(t, query+" to be "+state, func() error {
			b.open(t, "http://"+e.Address+"/"+query)
			got := b.eval(t, `[document.body.dataset.state, performance.getEntriesByType("navigation")[0].responseStatus, `+overflows+`, document.title, `+pageText+`].join(" ")`)
			for _, want := range append(words, fmt.Sprint(state, " ", status, " false ", heading)) {
				if !strings.Contains(got, want) {
					return fmt.Errorf("want %q in: %s", want, got)
				}
			}
			return nil
		})
		colours[state] = b.eval(t, `getComputedStyle(document.querySelector(".verdict")).backgroundColor`)
		b.keep(t, "state-"+state)
	}

	cluster.Namespace(t, "empty")
	cluster.Node(t, "idle")
	shows(exporter, "", "healthy", 200, "No stalls")
	shows(exporter, "?namespace=empty", "healthy", 200, "No stalls in namespace empty")
	shows(exporter, "?namespace=nowhere", "missing", 404, "Namespace nowhere does not exist")
	shows(exporter, "?object=node/idle", "healthy", 200, "No stalls for node/idle", "It exists")
	shows(exporter, "?object=pvc/dtaa&namespace=empty", "missing", 404, "persistentvolumeclaim/dtaa does not exist in namespace empty")
	shows(exporter, "?object=pod/web&namespace=empty", "unexamined", 200, "pod/web was not examined")
	shows(cluster.Serve(t, "--no-collector.drains"), "", "partial", 200, "Partly blind", "Switched off: drains.")

	drain := cluster.StageBlockedDrain(t, "ledger")
	shows(cutOff, "", "stalled", 200, "1 stall · ", "zero_budget")
	proxy.Set(harness.Unavailable)
	shows(exporter, "", "stalled", 200, "1 stall · ")
	var document struct{ Findings []struct{ StallID string } }
	body, err := exporter.Get("/findings.json")
	harness.Check(t, err)
	harness.Check(t, json.Unmarshal([]byte(body), &document))
	link := "?stall=" + document.Findings[0].StallID
	shows(exporter, link, "stalled", 200, "Still stalled", "KubeStallDrainBlocked")

	cluster.Apply(t, "apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: nobody, namespace: empty}")
	silent := cluster.Proxy(t)
	silent.Set(harness.Silent)
	for kubeconfig, words := range map[string]string{
		proxy.Kubeconfig:                    "cannot read the cluster",
		silent.Kubeconfig:                   "the cluster",
		cluster.KubeconfigFor(t, "expired"): "Unauthorized",
		cluster.KubeconfigFor(t, cluster.ServiceAccountToken(t, "empty", "nobody")): "Forbidden: ",
	} {
		shows(harness.StartExporter(t, "--kubeconfig="+kubeconfig), "", "blind", 200, "Blind: ", words)
		if text := b.eval(t, pageText); strings.Contains(text, "No stall") || strings.Count(text, "Unauthorized") > 1 {
			t.Errorf("got:\n%s", text)
		}
	}
	cutOff.Wait(t, harness.State("nodes", "stale"))
	shows(cutOff, "", "stale", 200, "Stale: ", "last current", "zero_budget", "out of date")

	// By now the stall has been noted, which is done every ten seconds.
	drain.Fix(t)
	shows(exporter, link, "ended", 200, "This stall has ended", "PodDisruptionBudget ledger/")

	var status struct {
		Header struct {
			MemberID string `json:"member_id"`
		}
	}
	harness.Check(t, etcd.Call("/v3/maintenance/status", struct{}{}, &status))
	harness.Check(t, etcd.Call("/v3/maintenance/alarm", map[string]string{"action": "ACTIVATE", "alarm": "NOSPACE", "memberID": status.Header.MemberID}, nil))
	shows(exporter, "", "stalled", 200, "1 stall · ", "CRITICAL", "NOSPACE", "KubeStallEtcdWritesBlocked")
	etcd.Kill()
	shows(exporter, "", "partial", 200, "Partly blind", "no answer from member events")

	taken := map[string]bool{}
	for _, state := range []string{"healthy", "stalled", "partial", "stale", "blind", "ended"} {
		if taken[colours[state]] {
			t.Errorf("two states share a colour: %v", colours)
		}
		taken[colours[state]] = true
	}
}
