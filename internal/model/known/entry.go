package known

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

// Entry turns a message, or a pattern of objects, into its meaning and its fix.
type Entry struct {
	ID    string   `yaml:"id"`
	Match Criteria `yaml:"match"`
	// Unless lists message patterns that rule the entry out.
	Unless  Values `yaml:"unless"`
	Meaning string `yaml:"meaning"`
	Next    string `yaml:"next"`
	Careful string `yaml:"careful"`
	// Owner, if set, replaces the cause's owners.
	Owner catalogue.Owner `yaml:"owner"`
	Link  string          `yaml:"link"`
	// Sample is a real case that the entry must win.
	Sample Criteria `yaml:"sample"`
	// Deliberate marks a set-up that is meant, and so is no risk. It changes nothing for a stall.
	Deliberate bool `yaml:"deliberate"`
	// General marks a fallback, for drivers that no other entry knows.
	General bool `yaml:"general"`
}

// Criteria is what an entry matches. Every key that is set must match.
type Criteria struct {
	Message     Values `yaml:"message"`
	Driver      Values `yaml:"driver"`
	Finalizer   Values `yaml:"finalizer"`
	Budget      Values `yaml:"budget"`
	BudgetOwner Values `yaml:"budgetOwner"`
	BudgetLabel Values `yaml:"budgetLabel"`
	Parameter   Values `yaml:"parameter"`
	Signal      Values `yaml:"signal"`
	Cause       Values `yaml:"cause"`
}

// Traits returns the keys that are set and stand for a finding's traits.
func (c Criteria) Traits() map[finding.Trait]Values {
	traits := map[finding.Trait]Values{
		finding.Driver: c.Driver, finding.Finalizer: c.Finalizer, finding.Parameter: c.Parameter,
		finding.Budget: c.Budget, finding.BudgetOwner: c.BudgetOwner, finding.BudgetLabel: c.BudgetLabel,
	}
	for trait, values := range traits {
		if len(values) == 0 {
			delete(traits, trait)
		}
	}
	return traits
}

// Values is written as one string or a list of them.
type Values []string

// UnmarshalYAML implements yaml.Unmarshaler.
func (v *Values) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*v = Values{node.Value}
		return nil
	}
	return node.Decode((*[]string)(v))
}

var validID = regexp.MustCompile(`^[A-Za-z0-9][\w.-]{0,62}$`)

// Validate says what is wrong with an entry, whoever wrote it.
func (e Entry) Validate() error {
	m := e.Match
	link, err := url.Parse(e.Link)
	switch {
	case !validID.MatchString(e.ID):
		return fmt.Errorf("id %q must be 1 to 63 letters, digits, dots, hyphens and underscores", e.ID)
	case len(m.Message)+len(m.Traits())+len(m.Signal)+len(m.Cause) == 0:
		return errors.New("match is empty")
	case slices.ContainsFunc(slices.Concat(m.Message, e.Unless), func(text string) bool { return finding.OneLine(text) == "" }):
		return errors.New("an empty pattern would match every message")
	case e.Next == "":
		return errors.New("next is missing")
	case e.Owner != "" && !slices.Contains(catalogue.Owners, e.Owner):
		return fmt.Errorf("owner %q is none of %v", e.Owner, catalogue.Owners)
	case e.Link != "" && (err != nil || link.Scheme != "https" && link.Scheme != "http"):
		return fmt.Errorf("link %q is no http or https URL", e.Link)
	}
	return nil
}

// CheckNames says which signal or cause matches nothing in a catalogue.
func (c Criteria) CheckNames(all catalogue.Catalogue) error {
	for _, signal := range c.Signal {
		if !slices.ContainsFunc(all, func(s catalogue.Section) bool { return compile(Values{signal}).allow(string(s.Signal)) }) {
			return fmt.Errorf("there is no signal %q", signal)
		}
	}
	for _, cause := range c.Cause {
		named := func(e catalogue.Entry) bool { return compile(Values{cause}).allow(string(e.Cause)) }
		if !slices.ContainsFunc(all, func(s catalogue.Section) bool { return slices.ContainsFunc(s.Entries, named) }) {
			return fmt.Errorf("there is no cause %q", cause)
		}
	}
	return nil
}
