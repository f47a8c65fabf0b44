package collectors

import (
	"github.com/prometheus/client_golang/prometheus"

	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

var (
	findingsFamily = Family{
		Name: "kubestall_findings", Labels: []string{"signal", "cause"},
		Help: "Findings of a cause, normal waits and symptoms included. Exact beyond the series cap.",
	}
	overCapFamily = Family{
		Name: "kubestall_findings_over_cap", Labels: []string{"signal"},
		Help: "Findings that have no series of their own.",
	}
	maxSeriesFamily = Family{
		Name: "kubestall_max_series",
		Help: "The cap on per-object series for each signal and cause.",
	}
	successFamily = Family{
		Name: "kubestall_collector_success", Labels: []string{"collector"},
		Help: "0 while something that the collector needs is syncing, forbidden or stale, its diagnosis has failed, or an etcd member is unreadable. The risks collector has no series, so that it cannot alert.",
	}
	stateFamily = Family{
		Name: "kubestall_resource_state", Labels: []string{"resource", "state"},
		Help: "1 for a resource's current state: syncing, synced, absent, forbidden or stale.",
	}
	unreadableFamily = Family{
		Name: "kubestall_unreadable_objects", Labels: []string{"resource"},
		Help: "Malformed objects that are left out of diagnosis.",
	}
	signalFamily = Family{
		Name: "kubestall_signal_state", Labels: []string{"signal", "scope", "state"},
		Help: "1 for how far a signal's findings can be trusted: current, partial, incomplete, stale or failed. scope is an agent's node.",
	}
	optionalFamily = Family{
		Name: "kubestall_optional_resource_unread", Labels: []string{"resource"},
		Help: "1 for a forbidden or stale resource that every collector can do without.",
	}
	ageFamily = Family{
		Name: "kubestall_report_age_seconds",
		Help: "Seconds since the exporter last finished a round of diagnoses. It does so every few seconds.",
	}
	// buildFamily is client_golang's version collector.
	buildFamily = Family{
		Name: "kubestall_build_info", Labels: []string{"branch", "goarch", "goos", "goversion", "revision", "tags", "version"},
		Help: "1, labelled with the build.",
	}

	statusFamilies = []Family{findingsFamily, overCapFamily, lostFamily, backlogFamily, maxSeriesFamily, successFamily, signalFamily, stateFamily, optionalFamily, unreadableFamily, ageFamily}

	findingsDesc, overCapDesc, maxSeriesDesc    = findingsFamily.desc(), overCapFamily.desc(), maxSeriesFamily.desc()
	successDesc, stateDesc, unreadableDesc      = successFamily.desc(), stateFamily.desc(), unreadableFamily.desc()
	signalDesc, optionalDesc, ageDesc, lostDesc = signalFamily.desc(), optionalFamily.desc(), ageFamily.desc(), lostFamily.desc()
)

func success(collector catalogue.Collector, healthy bool) prometheus.Metric {
	return gauge(successDesc, asNumber[healthy], string(collector))
}

var asNumber = map[bool]float64{true: 1}

func collectStatus(report *engine.Report, out chan<- prometheus.Metric) {
	out <- gauge(ageDesc, report.Age.Seconds())
	out <- gauge(configDesc, asNumber[!report.Policy.Rejected])
	for _, section := range report.Sections {
		for _, signal := range section.Signals {
			out <- gauge(signalDesc, 1, string(signal), report.Node, section.Sight.String())
		}
	}
	for _, input := range report.Inputs {
		// The first release's rules take any stale or syncing resource for a blind exporter's, so optional ones stay out of its gauge.
		if input.Optional && !input.State.Healthy() {
			if input.State != view.Syncing {
				out <- gauge(optionalDesc, 1, input.Resource)
			}
			continue
		}
		out <- gauge(stateDesc, 1, input.Resource, string(input.State))
		if input.Unreadable > 0 {
			out <- gauge(unreadableDesc, float64(input.Unreadable), input.Resource)
		}
	}
}
