package explain

import (
	"fmt"
	"io"
	"strings"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

// maxSymptoms is how many of a story's symptoms are told. The rest are counted.
const maxSymptoms = 5

// style is a terminal's SGR code.
type style string

const (
	bold   style = "1"
	faint  style = "2"
	red    style = "1;31"
	yellow style = "33"
	cyan   style = "36"
)

type terminal struct {
	strings.Builder
	colour, wide bool
	// shortened is set once some objects have been counted and not named.
	shortened bool
}

// paint is the only way that text gets onto the screen, so all of it is made printable.
func (t *terminal) paint(s style, text string) string {
	if text = Printable(text); t.colour && s != "" {
		return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
	}
	return text
}

func (t *terminal) line(indent int, painted ...string) {
	t.WriteString(strings.Repeat("  ", indent) + strings.Join(painted, " ") + "\n")
}

// WriteText writes an account for a terminal. nothing is how to say that there is no stall.
func WriteText(out io.Writer, account Account, nothing string, colour bool) error {
	t := &terminal{colour: colour, wide: account.Wide}
	for _, story := range account.Stories {
		t.story(story)
		t.line(0)
	}
	for _, note := range account.Notes {
		t.line(0, t.paint(bold, "Note:"), t.paint("", note))
	}
	if len(account.Unread) > 0 {
		t.line(0, t.paint(yellow, account.UnreadLine()))
	}
	if len(account.Unread)+len(account.Notes) > 0 {
		t.line(0)
	}
	summary := account.Summary(nothing)
	if account.HiddenWaits > 0 {
		summary += fmt.Sprintf(" --all also shows %s.", finding.Count(account.HiddenWaits, "normal wait"))
	}
	if t.shortened {
		summary += " -o wide names every object."
	}
	t.line(0, t.paint(bold, summary))
	_, err := io.WriteString(out, t.String())
	return err
}

func (t *terminal) story(s *Story) {
	t.line(0, t.heading(s.Item), " ", t.paint("", s.Whose()))
	t.evidence(1, s.Item)
	t.others(s)
	symptoms := s.Symptoms
	if !t.wide {
		symptoms = symptoms[:min(len(symptoms), maxSymptoms)]
	}
	for _, symptom := range symptoms {
		t.line(1, t.paint(bold, "Holds up"), t.heading(symptom))
		t.evidence(2, symptom)
	}
	if more := len(s.Symptoms) - len(symptoms); more > 0 {
		t.line(1, t.paint(bold, "Holds up"), fmt.Sprintf("%d more.", more))
		t.shortened = true
	}
	if s.Known != nil && s.Known.Meaning != "" {
		t.line(1, t.paint(bold, "Meaning:"), t.paint("", s.Known.Meaning))
	}
	t.line(1, t.paint(bold, "Next:"), t.paint("", s.Next))
	if s.Careful != "" {
		t.line(1, t.paint(yellow, "Careful:"), t.paint("", s.Careful))
	}
	t.commands(s.Commands)
	if s.Known != nil {
		t.line(1, t.paint(faint, strings.TrimSpace("Known error "+s.Known.ID+". "+s.Known.Link)))
	}
}

func (t *terminal) others(s *Story) {
	others := s.Others()
	if len(others) == 0 {
		return
	}
	title := t.paint(bold, fmt.Sprintf("The same for %d more:", len(others)))
	if t.wide {
		t.line(1, title)
		for i, other := range others {
			t.line(2, t.paint("", other.String()+"   "+s.Alike[i].Status()))
		}
		return
	}
	paths := make([]string, len(others))
	for i, other := range others {
		paths[i] = other.Path()
	}
	if others[0].Kind != s.Object.Kind {
		paths[0] = others[0].String()
	}
	listed := finding.List(paths)
	t.shortened = t.shortened || listed != strings.Join(paths, ", ")
	t.line(1, title, t.paint("", listed+"."))
}

func (t *terminal) commands(commands []finding.Command) {
	for _, command := range commands {
		// On a line of its own, since an interactive zsh would take a trailing comment for arguments.
		if Changes(command) {
			t.line(1, t.paint(yellow, "The next command makes a change:"))
		}
		t.line(1, t.paint(faint, "$"), t.paint(cyan, Shell(command)))
	}
}

func (t *terminal) heading(it Item) string {
	tone := map[catalogue.Severity]style{catalogue.Critical: red, catalogue.Warning: yellow}[it.Severity]
	return strings.Join([]string{t.paint(bold, it.Object.String()), t.paint("", it.Status()), t.paint(tone, string(it.Cause))}, "   ")
}

func (t *terminal) evidence(indent int, it Item) {
	if it.Origin.File != "" {
		t.line(indent, t.paint(cyan, it.Origin.String()))
	}
	for _, sentence := range it.Evidence {
		t.line(indent, t.paint("", sentence))
	}
}
