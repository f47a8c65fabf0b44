package collectors

import (
	"cmp"
	"slices"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

// stallsFamily is the one family that the alerts' clock reads.
func stallsFamily() Family {
	var object []string
	for _, family := range diagnosedFamilies() {
		if len(family.Signals) > 0 {
			object = append(object, family.objectLabels()...)
		}
	}
	slices.Sort(object)
	return Family{
		Name: "kubestall_finding_seconds",
		Help: "Seconds for which a finding has lasted, or 0 where nothing dates it. There is a series for each owner, or one with no owner if nobody is alerted.",
		Labels: slices.Concat(
			[]string{"stall_id", "signal", "cause", "owner", "severity", "symptom", "root_id", "scope", "team", "known_error"},
			slices.Compact(object)),
	}
}

// objectLabels returns the labels that say what a finding is about.
func (f Family) objectLabels() []string {
	return slices.DeleteFunc(slices.Clone(f.Labels), func(name string) bool { return name == "signal" || name == "cause" || name == "symptom" })
}

var lostFamily = Family{
	Name: "kubestall_stalls_over_cap", Labels: []string{"signal", "cause", "silent"},
	Help: `Findings, other than symptoms, that have no series in kubestall_finding_seconds. silent="true" counts those with no owner.`,
}

// stall is a finding as the alerts see it.
type stall struct {
	*finding.Finding
	// root is the finding that alerts in this one's place, or nil.
	root *stall
	// now stands still while the finding is held.
	now time.Time
	// stale is set once the rules no longer trust the finding, and held as soon as it may be out of date.
	stale, held bool
	// standsForMore is set where the cap leaves others of its cause without an alert.
	standsForMore bool
}

// stallsOf lists a report's findings, but for risks and those in excluded namespaces.
func stallsOf(report *engine.Report, now time.Time) []*stall {
	var stalls []*stall
	of := map[*finding.Finding]*stall{}
	for _, section := range report.Sections {
		for _, f := range section.Findings {
			if !f.Excluded && !section.Risks {
				of[f] = &stall{Finding: f, now: section.Clock(now), stale: section.Sight >= engine.Stale, held: !section.HeldSince.IsZero()}
				stalls = append(stalls, of[f])
			}
		}
	}
	for _, s := range stalls {
		// A stale root can start no alert, so it must not silence what is still in plain sight.
		if root := of[s.Root]; root != nil && (!root.stale || s.held) {
			s.root = root
		}
	}
	return stalls
}

type lostKey struct {
	causeKey
	silent bool
}

func (c *reportCollector) collectStalls(report *engine.Report, now time.Time, series distinct) {
	all := stallsOf(report, now)
	kept, lost, causes := withinCap(all, c.maxSeries), map[lostKey]int{}, map[causeKey]*catalogue.Entry{}
	watched := c.backlog.update(all, kept)
	for _, s := range all {
		if !kept[s] && s.root == nil {
			lost[lostKey{causeKey{s.Signal, s.Cause}, !s.Alert.Fires()}]++
		}
	}
	for _, s := range all {
		if key := (causeKey{s.Signal, s.Cause}); kept[s] {
			causes[key], s.standsForMore = s.Entry, lost[lostKey{causeKey: key}] > 0
			c.collectStall(s, report.Node, series)
			if spent, wasCapped := watched[s]; wasCapped {
				series.add(c.watched, spent.Seconds(), []string{s.ID, string(s.Cause)})
			}
		}
	}
	for key, total := range lost {
		series.out <- gauge(lostDesc, float64(total), string(key.signal), string(key.cause), trueOrEmpty(key.silent))
	}
	// Agents are many, and most have nothing to time.
	if report.Node == "" || len(causes) > 0 || c.poller != nil {
		c.collectPolicy(report.Policy, causes, series.out)
	}
}

func (c *reportCollector) collectStall(s *stall, scope string, series distinct) {
	released := c.bySignal[s.Signal]
	labels := map[string]string{}
	for _, name := range released.Labels {
		labels[name] = labelOf(s.Finding, name)
	}
	labels["stall_id"], labels["signal"], labels["cause"], labels["scope"] = s.ID, string(s.Signal), string(s.Cause), scope
	labels["severity"], labels["team"], labels["known_error"] = string(s.Severity(s.now)), s.Team, s.KnownID()
	if labels["symptom"] = trueOrEmpty(s.root != nil); s.root != nil {
		labels["root_id"] = s.root.ID
	}
	owners := s.Alert.Owners
	if len(owners) == 0 {
		owners = []catalogue.Owner{""}
	}
	for _, owner := range owners {
		labels["owner"] = string(owner)
		series.add(c.stalls, s.Age(s.now).Seconds(), c.stalls.labelValues(func(name string) string { return labels[name] }))
	}
	if s.root == nil && s.Alert.Fires() {
		page := ""
		if scope == "" { // An agent's findings are on no page that the address leads to.
			page = c.pageOf(s.ID)
		}
		words := wordsOf(s.Finding, cmp.Or(c.text, OwnWords))
		if s.standsForMore && words.evidence != "" {
			words.evidence += " There are more of this cause than have an alert: explain lists them all."
		}
		series.add(c.words, 1, []string{s.ID, string(s.Cause), words.evidence, words.next, words.careful, page})
	}
}

func (c *reportCollector) pageOf(id string) string {
	if c.externalURL == "" {
		return ""
	}
	return c.externalURL + "/?stall=" + id
}

func trueOrEmpty(is bool) string {
	if is {
		return "true"
	}
	return ""
}
