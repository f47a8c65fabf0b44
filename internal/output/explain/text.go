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
	colour bool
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
	t := &terminal{colour: colour}
	for _, story := range account.Stories {
		t.story(story)
		t.line(0)
	}
	for _, note := range account.Notes {
		t.line(0, t.paint(bold, "Note:"), t.paint("", note))
	}
	for _, gap := range account.Gaps {
		t.line(0, t.paint(yellow, gap.Sentence()))
		t.commands(gap.Fill)
	}
	if len(account.Gaps)+len(account.Notes) > 0 {
		t.line(0)
	}
	summary := account.Summary(nothing)
	if account.HiddenWaits > 0 {
		summary += fmt.Sprintf(" --all also shows %s.", finding.Count(account.HiddenWaits, "normal wait"))
	}
	t.line(0, t.paint(bold, summary))
	_, err := io.WriteString(out, t.String())
	return err
}

func (t *terminal) story(s *Story) {
	t.line(0, t.heading(s.Item), " ", t.paint("", s.Whose()))
	t.evidence(1, s.Item)
	if others := s.Others(); len(others) > 0 {
		paths := make([]string, len(others))
		for i, other := range others {
			paths[i] = other.Path()
			if i == 0 && other.Kind != s.Object.Kind {
				paths[i] = other.String()
			}
		}
		t.line(1, t.paint(bold, fmt.Sprintf("The same for %d more:", len(paths))), t.paint("", finding.List(paths)+"."))
	}
	for _, symptom := range s.Symptoms[:min(len(s.Symptoms), maxSymptoms)] {
		t.line(1, t.paint(bold, "Holds up"), t.heading(symptom))
		t.evidence(2, symptom)
	}
	if more := len(s.Symptoms) - maxSymptoms; more > 0 {
		t.line(1, t.paint(bold, "Holds up"), fmt.Sprintf("%d more.", more))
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

func (t *terminal) commands(commands []finding.Command) {
	for _, command := range commands {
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
