package collectors

import (
	"cmp"

	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/risks"
)

// riskFamily is apart from every family that a rule reads, so that no risk can alert.
var riskFamily = Family{
	Name: "kubestall_risk", Labels: []string{"cause", "kind", "namespace", "name", "zone", "owner", "team"},
	Help:    "1 for each object that is set up to stall, once for each owner. It never alerts.",
	Signals: []catalogue.Signal{risks.Signal},
}

var riskTotalFamily = Family{
	Name: "kubestall_risks", Labels: []string{"cause"},
	Help: "Risks of a cause. Exact beyond the series cap.",
}

var riskTotalDesc = riskTotalFamily.desc()

// collectRisks reports no success for the collector, since the rules alert on any that fails. kubestall_signal_state has its sight.
func (c *reportCollector) collectRisks(section engine.Section, series distinct) {
	totals := map[catalogue.Cause]int{}
	for _, f := range section.Findings {
		if totals[f.Cause]++; totals[f.Cause] > c.maxSeries {
			continue
		}
		for _, owner := range f.Alert.Owners {
			own := map[string]string{"owner": string(owner), "team": f.Team}
			series.add(c.risks, 1, c.risks.labelValues(func(name string) string { return cmp.Or(own[name], labelOf(f, name)) }))
		}
	}
	for cause, total := range totals {
		series.out <- gauge(riskTotalDesc, float64(total), string(cause))
	}
}
