package web

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/output/explain"
)

// state is the one word that an answer comes to. Scripts depend on these.
type state string

const (
	healthy state = "healthy"
	stalled state = "stalled"
	// partial has no stall in what is seen, and does not see everything.
	partial state = "partial"
	stale   state = "stale"
	blind   state = "blind"
	// ended is for the link to a stall that is no longer there.
	ended state = "ended"
	// missing is for a name that does not exist, and unexamined for one of which that cannot be told.
	missing    state = "missing"
	unexamined state = "unexamined"
	invalid    state = "invalid"
)

// verdict is the head of an answer.
type verdict struct {
	State           state
	Heading, Detail string
	// About lists objects that the reader may have meant.
	About []finding.Ref
	// Ask has a command that can tell what the page cannot.
	Ask []finding.Command
}

func (v verdict) status() int {
	switch v.State {
	case missing:
		return http.StatusNotFound
	case invalid:
		return http.StatusBadRequest
	}
	return http.StatusOK
}

func refusal(err error) verdict {
	return verdict{State: invalid, Heading: "This address cannot be answered", Detail: capital(err.Error()) + "."}
}

const clock = "2006-01-02 15:04:05 UTC"

func ago(then, now time.Time) string {
	return fmt.Sprintf("%s ago, at %s", duration.HumanDuration(now.Sub(then)), then.UTC().Format(clock))
}

// judge puts sight first: what is found, or not found, means nothing without it.
func (p *Page) judge(ctx context.Context, a *answer, q explain.Query, teamLabel string) verdict {
	count := a.Stalls.Stalls()
	namesOne := !a.Address.has(risksParam) && (a.Address.has(stallParam) || a.Address.has(storyParam))
	switch {
	case a.Sight.Level == blind || a.Sight.Level == stale:
		return p.unseeing(a)
	case count > 0:
		v := verdict{State: stalled, Heading: finding.Count(count, "stall"), Detail: tally(a.Stalls)}
		if namesOne {
			v.Heading = "Still stalled"
		} else if scope := scopeOf(q); scope != "" {
			v.Detail = capital(scope[1:]) + ": " + v.Detail
		}
		if a.Sight.Level == partial {
			v.Heading += ", and partly blind"
		}
		return v
	case namesOne && len(a.Stalls.Stories) == 0:
		return p.gone(a)
	}
	v := verdict{State: healthy, Heading: "No stalls" + scopeOf(q)}
	if namesOne {
		v.Heading = "Now a normal wait"
	}
	// A search that only a risk meets has still found something.
	if len(a.Stalls.Stories)+a.Stalls.HiddenWaits == 0 && (q.Search == "" || len(a.Risks.Stories) == 0) {
		if q.Owner != "" && !slices.Contains(a.Choices.Owners, q.Owner) && !slices.Contains(catalogue.Owners, catalogue.Owner(q.Owner)) {
			return verdict{State: unexamined, Heading: "No owner " + q.Owner + " is known", Detail: "No stall has it. Those known are " + strings.Join(a.Choices.Owners, ", ") + "."}
		}
		found := p.lookUp(ctx, q, teamLabel)
		if found.State != healthy {
			return found
		}
		v.Detail, v.About = found.Detail, found.About
	}
	if a.Sight.Level == partial {
		v.State, v.Heading = partial, "Partly blind"
		v.Detail = strings.TrimSpace("No stall was found" + scopeOf(q) + ", but not everything was examined. " + v.Detail)
	}
	return v
}

func (p *Page) unseeing(a *answer) verdict {
	what := "the " + p.Scope
	if len(p.Subjects) == 0 {
		what = "etcd"
	}
	v := verdict{State: blind, Heading: "Blind: cannot read " + what, Detail: "Anything may be stalled, and would not alert."}
	switch {
	case a.Sight.Level == stale:
		v = verdict{State: stale, Heading: "Stale: this is out of date", Detail: "Stalls may have begun or ended since it was last current."}
		if !a.Sight.Since.IsZero() {
			v.Detail = "It was last current " + ago(a.Sight.Since, a.Time) + ". Stalls may have begun or ended since."
		}
	case p.FromSnapshot && len(a.Stalls.Stories) == 0 && !slices.ContainsFunc(a.Sight.Gaps, func(gap explain.Gap) bool { return !gap.State.Healthy() }):
		v.Heading, v.Detail = "Blind: the dump has no kind that is diagnosed", ""
	case a.Sight.Starting:
		v.Heading, v.Detail = "Blind: no answer yet from "+what, "Nothing has been read so far. After a start that takes some seconds."
	}
	if count := a.Stalls.Stalls(); count > 0 {
		v.Detail += " Below is what is known: " + finding.Count(count, "stall") + "."
	}
	return v
}

// gone answers a link to a stall that the report no longer has.
func (p *Page) gone(a *answer) verdict {
	last, remembered := p.history.last(a.Address[stallParam])
	v := verdict{
		State: ended, Heading: "This stall is no longer found",
		Detail: "It has ended, or is now told as part of another. To be sure, search for the object that the alert names.",
	}
	if remembered {
		v.Heading, v.About = "This stall has ended", []finding.Ref{last.object}
		v.Detail = fmt.Sprintf("%s was last seen with %s %s. Its alert can take some minutes to resolve.", last.object, last.cause, ago(last.at, a.Time))
	}
	if slices.Contains(a.Sight.unsure, last.signal) || !remembered && a.Sight.Level == partial {
		v.State, v.Heading = partial, "Partly blind: this stall is no longer found"
		v.Detail = "It may have ended, or only be out of view. Check the object that the alert names."
	}
	return v
}

// scopeOf words a query's filters, to follow the word "stalls".
func scopeOf(q explain.Query) (scope string) {
	if q.Target != nil {
		scope = " for " + q.Target.String()
	}
	for _, filter := range [][2]string{
		{" matching ", q.Search}, {" in namespace ", q.Namespace}, {" of owner ", q.Owner}, {" of team ", q.Team},
		{" with severity ", q.Severity}, {" with signal ", string(q.Signal)},
	} {
		if filter[1] != "" {
			scope += filter[0] + filter[1]
		}
	}
	return scope
}

// tally counts an account's stalls by severity, and their objects.
func tally(account explain.Account) string {
	var names []string
	counts, objects := map[string]int{}, 0
	for _, story := range account.Stories {
		name := story.SeverityName
		if story.Normal {
			continue
		} else if name == "" {
			name = "with no alert"
		}
		if counts[name]++; counts[name] == 1 {
			names = append(names, name)
		}
		objects += sizeOf(story)
	}
	for i, name := range names {
		names[i] = fmt.Sprint(counts[name], " ", name)
	}
	return strings.Join(names, ", ") + ", affecting " + finding.Count(objects, "object") + "."
}
