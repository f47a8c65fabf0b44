package policy

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/common/model"
	"go.yaml.in/yaml/v3"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
)

// maxDerivedOwners is how many names mixin/lib/inputs.libsonnet splits a list into.
const maxDerivedOwners = 4

type settings struct {
	Owners        yaml.Node `yaml:"owners"`
	Delay         yaml.Node `yaml:"delay"`
	Severity      yaml.Node `yaml:"severity"`
	CriticalAfter yaml.Node `yaml:"criticalAfter"`
}

type signalSettings struct {
	Own    settings                     `yaml:",inline"`
	Causes map[catalogue.Cause]settings `yaml:"causes"`
}

// overrides works out each cause's. mixin/lib/policy.libsonnet does the same for _config.
func (p *parser) overrides(given map[catalogue.Signal]signalSettings) map[causeKey]override {
	all := map[causeKey]override{}
	for _, signal := range slices.Sorted(maps.Keys(given)) {
		section := p.catalogue.Section(signal)
		if section.Signal == "" {
			var signals []catalogue.Signal
			for _, s := range p.catalogue {
				signals = append(signals, s.Signal)
			}
			p.failf(p.at("overrides", string(signal)), "signal %q is not one of: %s", signal, oneOf(signals))
			continue
		}
		ofSignal, ofCauses := p.override(given[signal].Own, section), p.causes(given[signal].Causes, section)
		for _, entry := range section.Entries {
			all[causeKey{signal, entry.Cause}] = ofCauses[entry.Cause].over(ofCauses[entry.Refines]).over(inherited(ofSignal, entry, section))
		}
	}
	return all
}

func (p *parser) causes(given map[catalogue.Cause]settings, section catalogue.Section) map[catalogue.Cause]override {
	overrides := map[catalogue.Cause]override{}
	for _, cause := range slices.Sorted(maps.Keys(given)) {
		if section.Entry(cause) == nil {
			var causes []catalogue.Cause
			for _, entry := range section.Entries {
				causes = append(causes, entry.Cause)
			}
			p.failf(p.at("overrides", string(section.Signal), "causes", string(cause)), "cause %q is not one of %s's: %s", cause, section.Signal, oneOf(causes))
		}
		overrides[cause] = p.override(given[cause], section)
	}
	return overrides
}

// inherited is what a signal's override does to one cause. It wakes no normal wait, and
// leaves the timing of exceptions alone: a longer delay for claims is not meant for a populator.
func inherited(ofSignal override, entry catalogue.Entry, section catalogue.Section) override {
	warns := func(e catalogue.Entry) bool { return e.Fires() && e.Severity == catalogue.Warning }
	switch {
	case !entry.Fires():
		return override{}
	case !warns(entry) && slices.ContainsFunc(section.Entries, warns):
		return override{owners: ofSignal.owners}
	}
	return ofSignal
}

func (p *parser) override(s settings, section catalogue.Section) (o override) {
	if !s.Owners.IsZero() {
		var owners []catalogue.Owner
		if s.Owners.Decode(&owners) != nil || owners == nil || slices.Contains(owners, "") {
			p.failf(&s.Owners, "owners must be a list of names, or [] for nobody")
		}
		if section.RulesOnly && (len(owners) > maxDerivedOwners || slices.ContainsFunc(owners, func(o catalogue.Owner) bool { return strings.Contains(string(o), ",") })) {
			p.failf(&s.Owners, "%s takes at most %d owners, with no comma in their names", section.Signal, maxDerivedOwners)
		}
		o.owners = &owners
	}
	for _, timing := range []*yaml.Node{&s.Delay, &s.Severity, &s.CriticalAfter} {
		if section.Risks && !timing.IsZero() {
			p.failf(timing, "a risk never alerts, so it takes only owners")
		}
	}
	if !s.Delay.IsZero() {
		o.delay = new(p.duration(&s.Delay))
	}
	if !s.Severity.IsZero() {
		if o.severity = new(catalogue.Severity(p.text(&s.Severity, "severity"))); o.severity.Rank() == 0 {
			p.failf(&s.Severity, "severity %q is not one of: %s. Rename one in severityNames", *o.severity, oneOf(catalogue.Severities))
		}
	}
	switch node := &s.CriticalAfter; {
	case node.IsZero():
	case section.RulesOnly:
		p.failf(node, "criticalAfter does not apply to %s", section.Signal)
	case node.Tag == "!!null" || node.Value == "never":
		o.criticalAfter = new(time.Duration(0))
	default:
		o.criticalAfter = new(max(p.duration(node), time.Millisecond)) // Zero stands for never.
	}
	return o
}

func (p *parser) duration(node *yaml.Node) time.Duration {
	var text string
	_ = node.Decode(&text) // Anything but one value leaves it empty, which is no duration.
	d, err := model.ParseDuration(text)
	if err != nil {
		p.failf(node, "%q is not a duration such as 90s, 15m or 1h30m", text)
	}
	return time.Duration(d)
}
