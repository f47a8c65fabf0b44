package main

import (
	"context"
	"log/slog"
	"slices"

	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/output/explain"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// reading is one diagnosis, with the source that it was made from.
type reading struct {
	// question may be narrower than the one asked, for a tenant.
	question
	source opened
	// provider outlasts Read, since no source of explain's changes by itself.
	provider view.Provider
	report   *engine.Report
	// teams has each namespace's, if a team is asked for.
	teams map[string]string
	may   func(explain.Access) bool
}

func (q question) read(ctx context.Context, o opener) (*reading, error) {
	config, err := o.openPolicy()
	if err != nil {
		return nil, err
	}
	if err := q.checkFilters(config.State().Policy); err != nil {
		return nil, err
	}
	r := &reading{question: q}
	if r.source, err = o.open(ctx); err != nil {
		return nil, err
	}
	r.source.Read(func(provider view.Provider) { r.provider = provider })
	// The account itself says what could not be read.
	options := engine.Options{Subjects: q.subjects, Policy: config.State, Node: o.explain.node, Now: r.source.now, Logger: slog.New(slog.DiscardHandler)}
	if options.ExtraKinds, err = q.resolve(r.provider); err != nil {
		return nil, err
	}
	if r.teams, err = q.teamsOf(r.provider, config.State().TeamLabel); err != nil {
		return nil, err
	}
	if r.report, err = q.diagnose(r.source.Source, options); err != nil {
		return nil, err
	}
	isHome := confinement(r.provider, r.report)
	if isHome != nil {
		r.confine(r.report, o.homeNamespace())
	}
	r.may = rightsOf(r.source.Source, r.report, isHome)
	return r, nil
}

func (r *reading) tell() explain.Account {
	account := explain.Tell(r.report, r.source.now(), r.Query)
	account.KeepCommands(r.may)
	return account
}

// add puts findings that come from no subject into the report.
func (r *reading) add(findings []*finding.Finding) {
	for _, f := range findings {
		f.Team = r.teams[f.Object.Home()]
	}
	r.report.Sections = append(slices.Clip(r.report.Sections), engine.Section{Findings: findings})
}

// toldIn returns the objects that an account's findings are about, or hold.
func toldIn(account explain.Account) map[finding.Ref]bool {
	told := map[finding.Ref]bool{}
	for _, story := range account.Stories {
		for _, it := range story.Items() {
			for _, object := range append(slices.Clip(it.Holds), it.Object) {
				told[object] = true
			}
		}
	}
	return told
}
