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
		omitsBlanks: true,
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
	// kept is set where it gets series.
	kept bool
	// wasCapped is set where it has been without series, and watched is then how long it has been seen.
	wasCapped bool
	watched   time.Duration
}

// stallsOf lists a report's findings, but for risks and those in excluded namespaces.
func stallsOf(report *engine.Report, now time.Time) []*stall {
	total := 0
	for _, section := range report.Sections {
		total += len(section.Findings)
	}
	block, stalls, roots := make([]stall, 0, total), make([]*stall, 0, total), map[*finding.Finding]*stall{}
	for _, section := range report.Sections {
		for _, f := range section.Findings {
			if f.Excluded || section.Risks {
				continue
			}
			block = append(block, stall{Finding: f, now: section.Clock(now), stale: section.Sight >= engine.Stale, held: !section.HeldSince.IsZero()})
			if stalls = append(stalls, &block[len(block)-1]); f.Root != nil {
				roots[f.Root] = nil
			}
		}
	}
	for _, s := range stalls {
		if _, isRoot := roots[s.Finding]; isRoot {
			roots[s.Finding] = s
		}
	}
	for _, s := range stalls {
		// A stale root can start no alert, so it must not silence what is still in plain sight.
		if root := roots[s.Root]; root != nil && (!root.stale || s.held) {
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
	keepWithinCap(all, c.maxSeries)
	c.backlog.update(all)
	var lost tally[lostKey, int]
	causes := map[causeKey]*catalogue.Entry{}
	for _, s := range all {
		if !s.kept && s.root == nil {
			*lost.of(lostKey{causeKey{s.Signal, s.Cause}, !s.Alert.Fires()})++
		}
	}
	for _, s := range all {
		if key := (causeKey{s.Signal, s.Cause}); s.kept {
			causes[key], s.standsForMore = s.Entry, lost.all[lostKey{causeKey: key}] != nil
			c.collectStall(s, report.Node, series)
			if s.wasCapped {
				series.add(c.watched, s.watched.Seconds(), []string{s.ID, string(s.Cause)})
			}
		}
	}
	for key, total := range lost.all {
		series.out <- gauge(lostDesc, float64(*total), string(key.signal), string(key.cause), trueOrEmpty(key.silent))
	}
	// Agents are many, and most have nothing to time.
	if report.Node == "" || len(causes) > 0 || c.poller != nil {
		c.collectPolicy(report.Policy, causes, series.out)
	}
}

func (c *reportCollector) collectStall(s *stall, scope string, series distinct) {
	labels := c.stalls.labelValues(func(name string) string { return s.label(name, scope, c.bySignal[s.Signal]) })
	owners := s.Alert.Owners
	if len(owners) == 0 {
		owners = []catalogue.Owner{""}
	}
	for _, owner := range owners {
		if len(owners) > 1 {
			labels = slices.Clone(labels)
		}
		labels[slices.Index(c.stalls.Labels, "owner")] = cleanLabel(string(owner))
		series.add(c.stalls, s.Age(s.now).Seconds(), labels)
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

// label returns any label of the stall's series but its owner. released is its signal's own family.
func (s *stall) label(name, scope string, released *described) string {
	switch name {
	case "stall_id":
		return s.ID
	case "signal":
		return string(s.Signal)
	case "cause":
		return string(s.Cause)
	case "scope":
		return scope
	case "severity":
		return string(s.Severity(s.now))
	case "team":
		return s.Team
	case "known_error":
		return s.KnownID()
	case "symptom":
		return trueOrEmpty(s.root != nil)
	case "root_id":
		if s.root != nil {
			return s.root.ID
		}
	}
	if slices.Contains(released.Labels, name) {
		return labelOf(s.Finding, name)
	}
	return ""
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
