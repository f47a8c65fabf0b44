package mixin_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/collectors"
	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/subjects"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/exports"
)

func isPerObject(family collectors.Family) bool {
	return slices.Contains(family.Labels, "symptom") || slices.ContainsFunc(family.Signals, isFromAgent)
}

func isFromAgent(signal catalogue.Signal) bool {
	return signal == catalogue.MountDrift || signal == exports.ExportDrift || signal == exports.ServerDrift
}

// objectFamily returns the per-object gauge of a signal.
func objectFamily(t *testing.T, signal catalogue.Signal) collectors.Family {
	t.Helper()
	for _, family := range collectors.Families() {
		if slices.Contains(family.Signals, signal) && isPerObject(family) {
			return family
		}
	}
	t.Fatalf("no family has the findings of %s", signal)
	return collectors.Family{}
}

// findingSeries names a finding whose other labels all have the value `object`.
func findingSeries(family collectors.Family, signal catalogue.Signal, cause catalogue.Cause, object, symptom string) string {
	var labels []string
	for _, label := range family.Labels {
		value, fixed := map[string]string{"signal": string(signal), "cause": string(cause), "symptom": symptom}[label]
		if !fixed {
			value = object
		}
		labels = append(labels, fmt.Sprintf("%s=%q", label, value))
	}
	// Where the gauge lacks them, the story's kubestall_finding_seconds still needs them.
	if !slices.Contains(family.Labels, "symptom") {
		labels = append(labels, fmt.Sprintf("symptom=%q", symptom))
	}
	if signal == exports.ServerDrift {
		labels = append(labels, fmt.Sprintf("cause=%q", cause))
	}
	return family.Name + "{" + strings.Join(labels, ", ") + "}"
}

// reporter returns the process that reports a signal.
func reporter(x target, signal catalogue.Signal) target {
	if isFromAgent(signal) {
		return x.on("n", "agent").alsoServingNFS()
	}
	return x
}

// Each cause is staged three times: past its delay, a minute short of it, and as a symptom.
func TestEveryCauseReachesItsOwnersAfterItsDelay(t *testing.T) {
	const longestWatched = 24 * 60
	for _, section := range subjects.Catalogue().Alerting() {
		if section.RulesOnly {
			continue
		}
		run(t, string(section.Signal), func(t *testing.T) {
			family := objectFamily(t, section.Signal)
			x := reporter(exporter(string(section.Collector)), section.Signal)
			stage := func(entry catalogue.Entry, role, symptom string, to, since int) {
				series := findingSeries(family, section.Signal, entry.Cause, role+"-"+string(entry.Cause), symptom)
				if strings.HasSuffix(family.Name, "_seconds") {
					x.ages(series, 0, to, since)
				} else {
					x.gauge(series, 0, to, 1)
				}
			}

			var want []firing
			for _, entry := range section.Entries {
				if !entry.Fires() {
					stage(entry, "waiting", "", 60, -30*24*60)
					continue
				}
				due, since := int(entry.Delay/time.Minute), 0
				if due >= longestWatched {
					due, since = 20, 20-due
				}
				stage(entry, "stalled", "", due, since)
				stage(entry, "nearly", "", due-1, since)
				stage(entry, "symptom", "true", due, since)
				for _, owner := range entry.Owners {
					labels := fmt.Sprintf("signal=%q, cause=%q, owner=%q, severity=%q", section.Signal, entry.Cause, owner, entry.Severity)
					want = append(want, fires(labels, due, due+lingers))
				}
			}
			x.healthy(0, x.End()+lingers+2)
			x.expect(t, of(section.Signal), want...)
		})
	}
}

func TestEveryCauseThatEscalatesDoesSoOnTime(t *testing.T) {
	for _, section := range subjects.Catalogue().Alerting() {
		escalating := slices.DeleteFunc(slices.Clone(section.Entries), func(e catalogue.Entry) bool { return e.CriticalAfter == 0 })
		if len(escalating) == 0 {
			continue
		}
		run(t, string(section.Signal), func(t *testing.T) {
			const critical, end = 45, 60
			x := exporter(string(section.Collector))
			x.healthy(0, end)
			var want []firing
			for _, entry := range escalating {
				series := findingSeries(objectFamily(t, section.Signal), section.Signal, entry.Cause, string(entry.Cause), "")
				x.ages(series, 0, end, critical-int(entry.CriticalAfter/time.Minute))
				for _, owner := range entry.Owners {
					labels := fmt.Sprintf("cause=%q, owner=%q, ", entry.Cause, owner)
					want = append(want,
						fires(labels+`severity="warning"`, int(entry.Delay/time.Minute), critical-1+lingers),
						fires(labels+`severity="critical"`, critical, end))
				}
			}
			x.expect(t, of(section.Signal), want...)
		})
	}
}
