//go:build bench

package bench

import (
	"fmt"
	"maps"
	"path/filepath"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
	"github.com/kubestall/kube-stall-exporter/internal/testing/kubetest"
	"github.com/kubestall/kube-stall-exporter/internal/testing/testtool"
)

// rulesTarget is how many times less CPU a round must take than the release's.
const rulesTarget = 3.0

// bareAlerts is less than any rules can do that raise the same alerts: no clock, and the
// release's three annotations as one word each. Prometheus parses them for each alert even so.
const bareAlerts = `
groups:
- name: bare
  rules:
  - alert: Bare
    expr: kubestall_finding_seconds
    annotations: {summary: none, description: none, runbook_url: none}
`

// TestRulesCost measures one round of the rules while the series cap is full and every stall alerts.
// A round's cost is Prometheus's CPU time, less what it took for a round before it had the rules.
// The sides run at the same time, so that a busy machine slows all alike.
func TestRulesCost(t *testing.T) {
	old, dump := buildRelease(t), capFillingDump(t)
	serve := func(binary string) *harness.Exporter {
		exporter := harness.StartBinary(t, binary, "--snapshot="+dump, "--snapshot.time="+kubetest.At("12:00"))
		exporter.Wait(t, capIsFull)
		return exporter
	}
	rulesOf := func(tree string) []string {
		files, err := filepath.Glob(filepath.Join(tree, "rules", "*.yaml"))
		harness.Check(t, err)
		return files
	}
	exporter := serve(harness.Binary(t))
	names := []string{releasedCommit, "This checkout", "The alerts alone, with three annotations of one word"}
	rulers := []*ruler{
		startRuler(t, serve(old.binary), rulesOf(old.tree)),
		startRuler(t, exporter, rulesOf(testtool.Root(t))),
		startRuler(t, exporter, []string{harness.WriteFile(t, "bare.yaml", []byte(bareAlerts))}),
	}
	for _, r := range rulers {
		r.fillPast(t)
	}

	for _, r := range rulers {
		r.configure(t, nil)
	}
	time.Sleep(roundInterval)
	idle := cpuOfARound(t, rulers, 2)

	for _, r := range rulers {
		r.configure(t, r.ruleFiles)
	}
	// The first round, which makes the alerts' series, is not measured. Asking costs CPU too, so not too soon.
	time.Sleep(roundInterval)
	harness.Eventually(t, "the alerts to fire", func() error { return sameAlertsFire(t, rulers) })
	before := mishaps(t, rulers)
	busy := cpuOfARound(t, rulers, 5)
	harness.Check(t, sameAlertsFire(t, rulers))
	if after := mishaps(t, rulers); !maps.Equal(before, after) {
		t.Errorf("the measured rounds were not whole: from %v to %v", before, after)
	}

	gain := func(i int) float64 { return float64(busy[0]-idle[0]) / float64(busy[i]-idle[i]) }
	var out markdown
	out.table(fmt.Sprintf("Rules, with %d alerts firing", rulers[0].count(t, stallAlerts)), "CPU a round", "Times less than "+releasedCommit, "Series scraped", "Series recorded", "For each scraped")
	for i, r := range rulers {
		scraped, recorded := r.count(t, `{__name__=~"kubestall_.+"}`), r.count(t, `{__name__=~"kubestall:.+"}`)
		out.row(names[i], millis(busy[i]-idle[i]), times(gain(i)), scraped, recorded, fmt.Sprintf("%.1f", float64(recorded)/float64(scraped)))
	}
	fmt.Print(out.String())
	judge(t, []target{atLeast("Times less CPU for a round of the rules", gain(1), rulesTarget, times)})
}

func capIsFull(m harness.Metrics) error {
	full := 0
	for _, sample := range m.Select("kubestall_findings") {
		if sample.Value == stallsOfEachCause {
			full++
		}
	}
	if full != cappedCauses {
		return fmt.Errorf("%d causes overflow the cap, want %d:%s", full, cappedCauses, m.Select("kubestall_findings"))
	}
	return nil
}

// cpuOfARound returns each one's mean. Whole intervals hold each group equally often, whenever its turn is.
func cpuOfARound(t *testing.T, rulers []*ruler, rounds int) []time.Duration {
	used := make([]time.Duration, len(rulers))
	for i, r := range rulers {
		used[i] = r.CPUTime(t)
	}
	time.Sleep(time.Duration(rounds) * roundInterval)
	for i, r := range rulers {
		used[i] = (r.CPUTime(t) - used[i]) / time.Duration(rounds)
	}
	return used
}

const stallAlerts = `ALERTS{alertstate="firing", signal!="exporter"}`

// sameAlertsFire says what is wrong unless each side alerts on every stall under the cap, to as many owners.
func sameAlertsFire(t *testing.T, rulers []*ruler) error {
	want := rulers[0].count(t, stallAlerts)
	for i, r := range rulers {
		if got := r.count(t, fmt.Sprintf("count by (signal, cause) (%s) >= %d", stallAlerts, seriesCap)); got != cappedCauses {
			return fmt.Errorf("side %d alerts on the whole cap of %d causes, want %d", i, got, cappedCauses)
		}
		if got := r.count(t, stallAlerts); got != want {
			return fmt.Errorf("side %d has %d alerts, and %s has %d", i, got, releasedCommit, want)
		}
	}
	return nil
}

// mishaps counts, by kind, what makes a round look cheaper than it is. A machine that is too busy skips rounds.
func mishaps(t *testing.T, rulers []*ruler) map[string]float64 {
	counts := map[string]float64{}
	for _, r := range rulers {
		own := r.ownMetrics(t)
		for _, counter := range []string{
			"prometheus_rule_evaluation_failures_total", "prometheus_template_text_expansion_failures_total", "prometheus_rule_group_iterations_missed_total",
		} {
			if len(own.Select(counter)) == 0 {
				t.Fatalf("Prometheus has no %s", counter)
			}
			counts[counter] += own.Sum(counter)
		}
		counts["failed scrapes"] += float64(r.query(t, "count_over_time(up[1d]) - sum_over_time(up[1d])", time.Now())[0].Value)
	}
	return counts
}
