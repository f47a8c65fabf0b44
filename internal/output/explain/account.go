// Package explain tells a report to a person: each root cause once, worst first,
// with what it holds up, and with what could not be read.
package explain

import (
	"cmp"
	"slices"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

// Account is the answer to a Query.
type Account struct {
	Time    time.Time
	Stories []*Story
	// HiddenWaits counts the normal waits that were left out.
	HiddenWaits int
	Gaps        []Gap
	// Notes are remarks that are no finding.
	Notes []string
	// NotJudged takes the place of "No stalls" for a target that was not examined, or only in part.
	NotJudged string
	// Wide has the text name every object, where it would count some.
	Wide bool
}

// Story is one root cause.
type Story struct {
	Item
	// Alike are other findings with the same cause. The story's Next covers them too.
	Alike []Item
	// Symptoms follow from the story's own finding or from one alike.
	Symptoms []Item

	oldest time.Duration
}

// Item is a finding as it stands at one moment.
type Item struct {
	*finding.Finding
	Age time.Duration
	// Normal marks a wait that a healthy cluster has too, and whatever follows from one.
	Normal bool
	// Asked marks a finding that the query picked, and not just one of its chain.
	Asked bool
	// Held marks a finding from before its inputs went out of date.
	Held bool
	// Severity is empty for a finding that alerts nobody. A root has that of its worst symptom, if that is higher.
	Severity catalogue.Severity
	// SeverityName and Owners are spelt as in alerts.
	SeverityName  string
	Owners        []string
	Next, Careful string
	Commands      []finding.Command
}

// Items returns the story's own finding, those alike and the symptoms.
func (s *Story) Items() []Item { return slices.Concat([]Item{s.Item}, s.Alike, s.Symptoms) }

// Stalls counts the stories that are no normal wait.
func (a Account) Stalls() (count int) {
	for _, story := range a.Stories {
		if !story.Normal {
			count++
		}
	}
	return count
}

// Tell answers a query from a report.
func Tell(report *engine.Report, now time.Time, query Query) Account {
	account := Account{Time: now, Notes: report.Notes, Wide: query.Wide}
	items := itemsOf(report, now, query.Context)

	// Asking about any link of a chain tells the whole chain.
	wanted := map[*finding.Finding]bool{}
	for i, it := range items {
		if items[i].Asked = query.selects(it.Finding); items[i].Asked {
			wanted[cmp.Or(it.Root, it.Finding)] = true
		}
	}
	showWaits := query.All || query.namesOne()
	storyOf, shared := map[*finding.Finding]*Story{}, map[sharedKey]*Story{}
	for _, it := range items {
		key := sharedKey{it.Signal, it.Cause, it.Shared, it.KnownID(), it.Normal, it.Excluded}
		switch story := shared[key]; {
		case !wanted[it.Finding] || !query.selectsAlert(it):
		case it.Normal && !showWaits:
			account.HiddenWaits++
		case story != nil && it.Shared != "":
			story.Alike, storyOf[it.Finding] = append(story.Alike, it), story
		default:
			story = &Story{Item: it}
			account.Stories, storyOf[it.Finding], shared[key] = append(account.Stories, story), story, story
		}
	}
	for _, it := range items {
		if story := storyOf[it.Root]; story != nil {
			it.Normal = story.Normal
			story.Symptoms = append(story.Symptoms, it)
		}
	}
	for _, story := range account.Stories {
		story.Next = story.mergedRemedy()
		slices.SortStableFunc(story.Symptoms, askedFirst)
		for _, it := range story.Items() {
			story.oldest = max(story.oldest, it.Age)
		}
		for _, it := range story.Alike {
			if it.Severity.Rank() > story.Severity.Rank() {
				story.Severity, story.SeverityName = it.Severity, it.SeverityName
			}
		}
	}
	slices.SortStableFunc(account.Stories, worstFirst)
	account.Gaps = gapsOf(report, query, account.Stories)
	return account
}

type sharedKey struct {
	signal           catalogue.Signal
	cause            catalogue.Cause
	shared           string
	known            string
	normal, excluded bool
}

func itemsOf(report *engine.Report, now time.Time, context string) []Item {
	var items []Item
	for _, section := range report.Sections {
		clock := section.Clock(now)
		for _, f := range section.Findings {
			entry := f.Entry
			it := Item{
				Finding: f, Age: f.Age(clock), Normal: f.IsNormalWait(clock) && !f.HoldsUpOverdue(clock), Held: !section.HeldSince.IsZero(),
				Owners: report.Policy.OwnerNames(f.Alert.Owners), Next: cmp.Or(f.Next, entry.Next), Careful: cmp.Or(f.Careful, entry.Careful),
			}
			if !it.Normal {
				it.Severity = f.Severity(clock)
				it.SeverityName = report.Policy.SeverityName(it.Severity)
			}
			for _, command := range f.Commands {
				it.Commands = append(it.Commands, inContext(command, context))
			}
			items = append(items, it)
		}
	}
	return items
}

// inContext keeps a pasted command from running against another cluster than the one explained.
func inContext(command finding.Command, context string) finding.Command {
	if context == "" || command[0] != "kubectl" && command[0] != "oc" {
		return command
	}
	return slices.Insert(slices.Clone(command), 1, "--context="+context)
}

// askedFirst keeps what was asked about from being among those that are only counted.
func askedFirst(a, b Item) int {
	switch {
	case a.Asked == b.Asked:
		return 0
	case a.Asked:
		return -1
	}
	return 1
}

// rank goes by the severity that the story is labelled with, and puts normal waits last.
func (s *Story) rank() int {
	if s.Normal {
		return -1
	}
	return s.Severity.Rank()
}

func worstFirst(a, b *Story) int {
	return cmp.Or(cmp.Compare(b.rank(), a.rank()), cmp.Compare(b.oldest, a.oldest))
}
