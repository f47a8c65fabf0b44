package explain

import (
	"slices"
	"strings"
	"unicode"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

// Query says which findings to tell. An empty field rules nothing out.
type Query struct {
	// Target is nil for every object.
	Target    *Target
	Namespace string
	// Stall is the ID of one finding. It overrules the other filters.
	Stall string
	// Search is part of an object's name, or a whole word of the evidence, in either case.
	Search string
	Signal catalogue.Signal
	Team   string
	// Owner and Severity are those of the alert, and so of a chain's root. Each
	// may be our own name, or the one that the policy gives it.
	Owner, Severity string
	// Mode picks the stalls or the risks. A forecast tells both.
	Mode finding.Mode
	// All includes normal waits. So does a target with a name.
	All bool
	// Wide has the text name every object, where it would count some.
	Wide bool
	// FromSnapshot means that an absent kind may simply not have been dumped.
	FromSnapshot bool
	// Context is the kubeconfig context that suggested commands must name, if any.
	Context string
}

func (q Query) namesOne() bool { return q.Stall != "" || q.Target != nil && q.Target.Name != "" }

// selects applies the filters that any link of a chain may meet.
func (q Query) selects(f *finding.Finding) bool {
	switch {
	case q.Stall != "":
		return f.ID == q.Stall
	case q.Mode != finding.Forecast && q.Mode != f.Mode, q.Signal != "" && q.Signal != f.Signal, q.Team != "" && q.Team != f.Team:
		return false
	case q.Search != "" && !mentions(f, strings.ToLower(q.Search)):
		return false
	}
	return q.Target == nil && q.Namespace == "" || slices.ContainsFunc(ObjectsOf(f), func(object finding.Ref) bool {
		if q.Target == nil {
			return object.Home() == q.Namespace
		}
		// As in kubectl, a namespace does not apply to a cluster-wide kind.
		return q.Target.Matches(object) && (q.Namespace == "" || object.Namespace == "" || object.Namespace == q.Namespace)
	})
}

// selectsAlert applies the filters that only a root can meet, since a symptom alerts nobody.
func (q Query) selectsAlert(root Item) bool {
	owned := q.Owner == "" || slices.Contains(root.Owners, q.Owner) || slices.Contains(root.Alert.Owners, catalogue.Owner(q.Owner))
	severe := q.Severity == "" || q.Severity == root.SeverityName || q.Severity == string(root.Severity)
	return q.Stall != "" || owned && severe
}

// mentions looks in the evidence too, which alone names such objects as a pod's workload.
func mentions(f *finding.Finding, text string) bool {
	return text == string(f.Cause) ||
		slices.ContainsFunc(ObjectsOf(f), func(object finding.Ref) bool { return strings.Contains(strings.ToLower(object.Path()), text) }) ||
		slices.ContainsFunc(f.Evidence, func(sentence string) bool { return hasWord(strings.ToLower(sentence), text) })
}

func hasWord(sentence, word string) bool {
	inName := func(r rune) bool { return r == '-' || unicode.IsLetter(r) || unicode.IsDigit(r) }
	for {
		before, after, found := strings.Cut(sentence, word)
		if !found {
			return false
		}
		if strings.TrimRightFunc(before, inName) == before && strings.TrimLeftFunc(after, inName) == after {
			return true
		}
		sentence = strings.TrimLeftFunc(after, inName)
	}
}

// ObjectsOf lists every object by which a person might look a finding up, its own first. Some may repeat.
func ObjectsOf(f *finding.Finding) []finding.Ref {
	objects := slices.Concat([]finding.Ref{f.Object}, f.Holds, f.Involves)
	for _, object := range []finding.Ref{
		finding.NodeRef(f.Labels["node"]), finding.ClassRef(f.Labels["storageclass"]), finding.VolumeRef(f.Labels["persistentvolume"]),
	} {
		if object.Name != "" {
			objects = append(objects, object)
		}
	}
	return objects
}
