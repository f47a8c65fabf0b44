package collectors

import (
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	versioncollector "github.com/prometheus/client_golang/prometheus/collectors/version"

	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/source/etcd"
)

// Option changes what a registry exports.
type Option func(*reportCollector)

// WithText sets how much text findings carry. The default is OwnWords.
func WithText(text Text) Option { return func(c *reportCollector) { c.text = text } }

// WithExternalURL gives the address at which people reach the page and the runbooks.
func WithExternalURL(address string) Option {
	return func(c *reportCollector) { c.externalURL = strings.TrimRight(address, "/") }
}

// NewRegistry returns a registry with every kubestall_ metric. poller may be nil.
func NewRegistry(diagnoser *engine.Engine, poller *etcd.Poller, maxSeries int, options ...Option) *prometheus.Registry {
	c := &reportCollector{
		engine: diagnoser, poller: poller, maxSeries: maxSeries,
		bySignal: map[catalogue.Signal]*described{}, byMeasure: map[diagnosis.Measure]*described{},
		stalls: describe(stallsFamily()), words: describe(wordsFamily), watched: describe(backlogFamily), risks: describe(riskFamily),
	}
	for _, option := range options {
		option(c)
	}
	for _, family := range diagnosedFamilies() {
		d := describe(family)
		c.byMeasure[family.measure] = d
		for _, signal := range family.Signals {
			c.bySignal[signal] = d
		}
	}
	registry := prometheus.NewRegistry()
	registry.MustRegister(c, versioncollector.NewCollector("kubestall"))
	if poller != nil {
		registry.MustRegister(NewEtcd(poller))
	}
	return registry
}

// reportCollector serves all subjects from one report and one reading of the
// clock, so that a scrape never shows a symptom without its root.
type reportCollector struct {
	engine      *engine.Engine
	poller      *etcd.Poller
	maxSeries   int
	text        Text
	externalURL string

	backlog backlog

	stalls, words, watched, risks *described
	bySignal                      map[catalogue.Signal]*described
	byMeasure                     map[diagnosis.Measure]*described
}

func (c *reportCollector) Describe(out chan<- *prometheus.Desc) {
	for _, family := range reportFamilies() {
		out <- family.desc()
	}
}

func (c *reportCollector) Collect(out chan<- prometheus.Metric) {
	report, now := c.engine.Report()
	series := distinct{out: out, seen: map[seriesKey]bool{}}
	for _, section := range report.Sections {
		if section.Risks {
			c.collectRisks(section, series)
			continue
		}
		out <- success(section.Collector, section.Healthy())
		c.collectFindings(section, section.Clock(now), series)
		for _, tally := range section.Tallies {
			family := c.byMeasure[tally.Measure]
			series.add(family, tally.Value, family.labelValues(func(name string) string { return tally.Labels[name] }))
		}
	}
	if c.poller != nil {
		out <- success(catalogue.EtcdCollector, c.poller.Healthy())
	}
	c.collectStalls(report, now, series)
	out <- gauge(maxSeriesDesc, float64(c.maxSeries))
	collectStatus(report, out)
}

type causeKey struct {
	signal catalogue.Signal
	cause  catalogue.Cause
}

// collectFindings fills each signal's own family, which has a cap for each cause.
// The oldest findings are kept, and symptoms get only the room that is left.
func (c *reportCollector) collectFindings(section engine.Section, now time.Time, series distinct) {
	var totals tally[causeKey, int]
	for _, symptoms := range []bool{false, true} {
		for _, f := range section.Findings {
			if isReleasedSymptom(f) != symptoms {
				continue
			}
			total := totals.of(causeKey{f.Signal, f.ReleasedCause()})
			if *total++; *total <= c.maxSeries {
				family := c.bySignal[f.Signal]
				series.add(family, family.value(f, now), family.labelValues(func(name string) string { return labelOf(f, name) }))
			}
		}
	}
	overCap := map[catalogue.Signal]int{}
	for key, total := range totals.all {
		series.out <- gauge(findingsDesc, float64(*total), string(key.signal), string(key.cause))
		overCap[key.signal] += max(*total-c.maxSeries, 0)
	}
	for _, signal := range section.Signals {
		series.out <- gauge(overCapDesc, float64(overCap[signal]), string(signal))
	}
}
