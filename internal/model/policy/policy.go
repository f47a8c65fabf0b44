// Package policy is the user's say in who hears of a stall and when. It applies
// after the known errors, and before findings are linked and capped.
package policy

import (
	"cmp"
	"regexp"
	"slices"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/model/known"
)

// A normal wait that is given owners, and nothing else, alerts like this.
const (
	wokenDelay    = 15 * time.Minute
	wokenSeverity = catalogue.Warning
)

// Policy is a configuration file, read. It is never modified.
type Policy struct {
	// TeamLabel is the label of a Namespace that names its team, or nothing.
	TeamLabel string
	// ExtraResources is spelt as kubectl takes them.
	ExtraResources []string

	ownerNames    map[catalogue.Owner]string
	severityNames map[catalogue.Severity]string
	excluded      []*regexp.Regexp
	overrides     map[causeKey]override
	book          *known.Book
}

type causeKey struct {
	signal catalogue.Signal
	cause  catalogue.Cause
}

// override is nil where it changes nothing.
type override struct {
	owners               *[]catalogue.Owner
	delay, criticalAfter *time.Duration
	severity             *catalogue.Severity
}

// over fills what o leaves open from another.
func (o override) over(other override) override {
	return override{
		cmp.Or(o.owners, other.owners), cmp.Or(o.delay, other.delay),
		cmp.Or(o.criticalAfter, other.criticalAfter), cmp.Or(o.severity, other.severity),
	}
}

// Default returns the policy of an empty file.
func Default() *Policy { return &Policy{book: known.NewBook(nil)} }

// Apply gives a finding its known error, and the alert that it would really raise.
func (p *Policy) Apply(f *finding.Finding) {
	p.book.Advise(f)
	// The user's word on a cause outranks a known error's owner.
	f.Alert = p.Alert(f.Signal, f.Cause, f.Alert)
	if namespace := f.Object.Home(); namespace != "" && slices.ContainsFunc(p.excluded, func(r *regexp.Regexp) bool { return r.MatchString(namespace) }) {
		f.Excluded, f.Alert.Owners = true, nil
	}
}

// Alert returns a cause's alert with the overrides applied. It has a delay and a severity even with no owner.
func (p *Policy) Alert(signal catalogue.Signal, cause catalogue.Cause, alert catalogue.Alert) catalogue.Alert {
	if alert.Severity == "" {
		alert.Delay, alert.Severity = wokenDelay, wokenSeverity
	}
	o := p.overrides[causeKey{signal, cause}]
	return catalogue.Alert{
		Owners: *cmp.Or(o.owners, &alert.Owners), Delay: *cmp.Or(o.delay, &alert.Delay),
		Severity: *cmp.Or(o.severity, &alert.Severity), CriticalAfter: *cmp.Or(o.criticalAfter, &alert.CriticalAfter),
	}
}

// OwnerName returns the label value under which an owner is alerted.
func (p *Policy) OwnerName(owner catalogue.Owner) string {
	return cmp.Or(p.ownerNames[owner], string(owner))
}

// OwnerNames returns those of several owners, each once.
func (p *Policy) OwnerNames(owners []catalogue.Owner) []string {
	names := []string{}
	for _, owner := range owners {
		if name := p.OwnerName(owner); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// SeverityName returns the label value of a severity.
func (p *Policy) SeverityName(severity catalogue.Severity) string {
	return cmp.Or(p.severityNames[severity], string(severity))
}

// KnownOwners lists, sorted, every name by which a finding's owner can be asked for.
func (p *Policy) KnownOwners() []string {
	owners := slices.Clone(catalogue.Owners)
	for _, o := range p.overrides {
		if o.owners != nil {
			owners = append(owners, *o.owners...)
		}
	}
	var names []string
	for _, owner := range owners {
		names = append(names, string(owner), p.OwnerName(owner))
	}
	slices.Sort(names)
	return slices.Compact(names)
}
