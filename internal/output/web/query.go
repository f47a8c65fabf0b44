package web

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/output/explain"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// choices is what the filters can be set to.
type choices struct {
	Owners, Severities, Signals, Namespaces, Teams []string
	// HasTeams is set where the policy names a team label.
	HasTeams bool
}

// maxSuggestions bounds the names that a form's field offers. Any other can be typed.
const maxSuggestions = 50

func choicesIn(report *engine.Report) choices {
	c := choices{Owners: report.Policy.OwnerNames(catalogue.Owners), HasTeams: report.Policy.TeamLabel != ""}
	offer := func(names *[]string, name string) {
		if name != "" && len(*names) < maxSuggestions && !slices.Contains(*names, name) {
			*names = append(*names, name)
		}
	}
	for _, severity := range slices.Backward(catalogue.Severities) {
		offer(&c.Severities, report.Policy.SeverityName(severity))
	}
	for _, section := range report.Sections {
		for _, signal := range section.Signals {
			c.Signals = append(c.Signals, string(signal))
		}
		for _, f := range section.Findings {
			offer(&c.Namespaces, f.Object.Home())
			offer(&c.Teams, f.Team)
			for _, owner := range f.Alert.Owners {
				offer(&c.Owners, report.Policy.OwnerName(owner))
			}
		}
	}
	for _, names := range [][]string{c.Signals, c.Namespaces, c.Teams} {
		slices.Sort(names)
	}
	return c
}

// queryOf turns an address's filters into a query. It refuses a value that nothing could ever match.
func (p *Page) queryOf(a address, report *engine.Report, c choices) (q explain.Query, err error) {
	q = explain.Query{
		Search: a[searchParam], Namespace: a[namespaceParam], Owner: a[ownerParam], Team: a[teamParam], Severity: a[severityParam],
		Signal: catalogue.Signal(a[signalParam]), All: a.has(allParam) || a.has(searchParam), FromSnapshot: p.FromSnapshot,
	}
	switch {
	case q.Severity != "" && !slices.Contains(c.Severities, q.Severity) && catalogue.Severity(q.Severity).Rank() == 0:
		return q, fmt.Errorf("there is no severity %q, only %s", q.Severity, strings.Join(c.Severities, ", "))
	case q.Signal != "" && !slices.Contains(c.Signals, string(q.Signal)):
		return q, fmt.Errorf("this exporter has no signal %q, only %s", q.Signal, strings.Join(c.Signals, ", "))
	case q.Team != "" && !c.HasTeams:
		return q, errors.New("no stall has a team, because the configuration file sets no teamLabel")
	case a.has(objectParam):
		return q, p.aim(&q, a[objectParam], report)
	case strings.Contains(q.Search, "/"):
		// People paste KIND/NAME from kubectl. Whatever else has a slash may be NAMESPACE/NAME.
		if aimed := q; p.aim(&aimed, q.Search, report) == nil && len(aimed.Target.Kinds) > 0 {
			q, q.Search = aimed, ""
		}
	}
	return q, nil
}

// aim sets a query's target from KIND[/NAME].
func (p *Page) aim(q *explain.Query, object string, report *engine.Report) (err error) {
	if strings.Count(object, "/") > 1 || strings.HasSuffix(object, "/") {
		return fmt.Errorf("%q is not KIND/NAME: write it as in ?object=pvc/data&namespace=app", object)
	}
	if q.Target, err = explain.ParseTarget(object); err != nil {
		return err
	}
	if q.Target.Resolve(diagnosis.Resources(p.Subjects...), func() []view.Kind { return kindsIn(report) }) != nil {
		return fmt.Errorf("this exporter reads no kind called %q. The explain command takes any kind that kubectl does", q.Target.Kind)
	}
	return nil
}

// kindsIn lists the kinds that the page can link to.
func kindsIn(report *engine.Report) (kinds []view.Kind) {
	seen := map[schema.GroupKind]bool{}
	for _, section := range report.Sections {
		for _, f := range section.Findings {
			for _, object := range explain.ObjectsOf(f) {
				if kind := (schema.GroupKind{Group: object.Group, Kind: object.Kind}); !seen[kind] {
					seen[kind], kinds = true, append(kinds, view.Kind{GroupKind: kind, Plural: view.PluralOf(kind)})
				}
			}
		}
	}
	return kinds
}
