package collectors

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

// Family describes one metric. Every one is a gauge.
type Family struct {
	Name, Help string
	Labels     []string
	// Signals lists the signals whose findings are its series.
	Signals []catalogue.Signal

	// value gives a finding's sample.
	value func(f *finding.Finding, now time.Time) float64
	// measure is set for a family whose series are tallies.
	measure diagnosis.Measure
	// omitsBlanks leaves out empty labels, which Prometheus drops anyway. The first release's families print theirs.
	omitsBlanks bool
}

// Families lists every kubestall_ metric.
func Families() []Family {
	return slices.Concat(reportFamilies(), etcdFamilies, []Family{buildFamily})
}

func reportFamilies() []Family {
	return slices.Concat([]Family{stallsFamily(), wordsFamily}, diagnosedFamilies(), []Family{riskFamily, riskTotalFamily}, statusFamilies, policyFamilies)
}

func (f Family) desc() *prometheus.Desc { return prometheus.NewDesc(f.Name, f.Help, f.Labels, nil) }

func age(f *finding.Finding, now time.Time) float64 { return f.Age(now).Seconds() }
func count(f *finding.Finding, _ time.Time) float64 { return float64(f.Count) }
func one(*finding.Finding, time.Time) float64       { return 1 }

// maxLabelRunes fits the longest blocker: a kind, a slash and a name.
const maxLabelRunes = 320

// gauge makes a sample. Values come from objects and mount tables, and the
// client library refuses those that are not UTF-8.
func gauge(desc *prometheus.Desc, value float64, labels ...string) prometheus.Metric {
	return prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, value, cleanLabels(labels)...)
}

func cleanLabels(values []string) []string {
	for i, value := range values {
		values[i] = cleanLabel(value)
	}
	return values
}

func cleanLabel(value string) string {
	if len(value) > maxLabelRunes {
		value = fmt.Sprintf("%.*s", maxLabelRunes, value)
	}
	return strings.ToValidUTF8(value, "\uFFFD")
}

func labelOf(f *finding.Finding, name string) string {
	if value, ok := f.Labels[name]; ok {
		return value
	}
	switch name {
	case "api":
		return f.Object.Group
	case "kind":
		return f.Object.Kind
	case "namespace":
		return f.Object.Home()
	case "name":
		return f.Object.Name
	case "signal":
		return string(f.Signal)
	case "cause":
		return string(f.ReleasedCause())
	case "symptom":
		return trueOrEmpty(isReleasedSymptom(f))
	}
	return ""
}

// isReleasedSymptom reports whether the first release's rules, which read each
// signal's own family, would alert on the finding's root in its place.
func isReleasedSymptom(f *finding.Finding) bool {
	return f.Root != nil && catalogue.PagedInFirstRelease(f.Root.Signal, f.Root.ReleasedCause())
}
