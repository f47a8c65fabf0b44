package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/model/policy"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// word is a flag that refuses to be empty, which is more likely an unset variable than a wish for no filter.
type word string

func (w *word) String() string { return string(*w) }

func (w *word) Set(text string) error {
	if *w = word(text); text == "" {
		return errors.New("--owner and --team each need a name")
	}
	return nil
}

func (e *explainSettings) addFilterFlags(cmd flagger) {
	var owners []string
	for _, owner := range catalogue.Owners {
		owners = append(owners, string(owner))
	}
	cmd.Flag("owner", "Only what this owner is alerted for: "+strings.Join(owners, ", ")+", or one that the policy names.").
		PlaceHolder("NAME").HintOptions(owners...).SetValue(&e.owner)
	cmd.Flag("team", "Only this team's, by the policy's teamLabel.").PlaceHolder("NAME").SetValue(&e.team)
}

// checkFilters refuses a filter that could match nothing, since that would look like a healthy cluster.
func (q question) checkFilters(p *policy.Policy) error {
	if owners := p.KnownOwners(); q.Owner != "" && !slices.Contains(owners, q.Owner) {
		return fmt.Errorf("there is no owner %q; the policy has %s", q.Owner, strings.Join(owners, ", "))
	}
	if q.Team != "" && p.TeamLabel == "" {
		return errors.New("--team needs a --config.file that sets teamLabel")
	}
	return nil
}

// teamsOf returns the team of each namespace, if a team is asked for. It must be one of them.
func (q question) teamsOf(provider view.Provider, label string) (map[string]string, error) {
	if q.Team == "" {
		return nil, nil
	}
	namespaces, teams := kube.Namespaces.Demanded().In(view.New(provider)), map[string]string{}
	if !namespaces.InView() {
		return nil, q.unread("the Namespaces that --team needs", view.Status{State: namespaces.State(), Problem: namespaces.Problem()})
	}
	for key, namespace := range namespaces.Keyed() {
		if team := namespace.Labels[label]; team != "" {
			teams[key.Name] = team
		}
	}
	known := slices.Compact(slices.Sorted(maps.Values(teams)))
	switch {
	case len(known) == 0:
		return nil, fmt.Errorf("no Namespace has the label %s, so there are no teams", label)
	case !slices.Contains(known, q.Team):
		return nil, fmt.Errorf("no Namespace has the label %s=%s; the teams are %s", label, q.Team, finding.List(known))
	}
	return teams, nil
}

// scope words what an answer is limited to, to follow "No stalls".
func (q question) scope() (words string) {
	if q.Target != nil && q.Target == q.mustExist {
		words += " for " + q.Target.String()
	}
	if q.Owner != "" {
		words += " of owner " + q.Owner
	}
	if q.Team != "" {
		words += " of team " + q.Team
	}
	return words
}
