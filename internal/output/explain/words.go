package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"al.essio.dev/pkg/shellescape"
	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

// Printable spells out control and formatting characters, so that cluster text
// cannot move a cursor, start a line of its own or reverse the reading order.
func Printable(text string) string {
	if !slices.ContainsFunc([]byte(text), func(c byte) bool { return c < ' ' || c > '~' }) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return out.String()
}

// Shell returns a command as one line that is safe to paste into a POSIX shell.
func Shell(command finding.Command) string { return Printable(shellescape.QuoteCommand(command)) }

// Status returns the object's state with its age, such as "Pending 14m".
func (it Item) Status() string {
	if it.Since.IsZero() {
		return it.State
	}
	return strings.TrimSpace(it.State + " " + duration.HumanDuration(it.Age))
}

// Whose says who should act.
func (it Item) Whose() string {
	whose := "owners: " + strings.Join(it.Owners, ", ")
	switch {
	case it.Normal:
		return "a normal wait"
	case it.Excluded:
		return "no owner, in an excluded namespace"
	case len(it.Owners) == 0:
		return "no owner"
	case len(it.Owners) == 1:
		whose = "owner: " + it.Owners[0]
	}
	if it.Team != "" {
		whose += "; team: " + it.Team
	}
	return whose
}

// Sentence says what the gap is.
func (g Gap) Sentence() string {
	var names []string
	for _, resource := range g.Resources {
		// The JSON has the groups.
		if name, _, _ := strings.Cut(resource, "."); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	sentence := g.Reason + ": " + strings.Join(names, ", ")
	if g.Detail != "" {
		sentence += " (" + g.Detail + ")"
	}
	return sentence + "."
}

// Summary counts what was found. nothing is how to say that there is no stall.
func (a Account) Summary(nothing string) string {
	stalls, objects := a.Stalls(), map[finding.Ref]bool{}
	if a.Wait != nil {
		return a.Wait.Message
	}
	if a.NotJudged != "" {
		return a.NotJudged
	}
	if stalls == 0 && len(a.Unread) > 0 {
		return nothing + " in what could be read."
	}
	if stalls == 0 {
		return nothing + "."
	}
	byMode := map[finding.Mode]int{}
	for _, story := range a.Stories {
		if !story.Normal {
			byMode[story.Mode]++
		}
		for _, it := range story.Items() {
			if !it.Normal {
				objects[it.Object] = true
			}
		}
	}
	var counts []string
	for mode, noun := range []string{finding.Stall: "stall", finding.Forecast: "forecast stall", finding.Risk: "risk"} {
		if count := byMode[finding.Mode(mode)]; count > 0 {
			counts = append(counts, finding.Count(count, noun))
		}
	}
	if len(objects) > stalls {
		return fmt.Sprintf("%s, affecting %d objects.", strings.Join(counts, " and "), len(objects))
	}
	return strings.Join(counts, " and ") + "."
}
