package exports

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

// faultLabel tells apart the findings that one export can have at once. It is on no metric.
const faultLabel = "fault"

var (
	showTable = finding.Command{"exportfs", "-v"}
	reexport  = finding.Command{"exportfs", "-r"}
)

// name spells an export as exportfs does.
func (e *entry) name() string { return e.Client + ":" + e.dir.Path }

func (e *entry) ref() finding.Ref { return finding.Ref{Kind: "Export", Name: e.name()} }

func (c *comparison) judge() {
	for _, e := range c.declared {
		switch {
		case e.Refusal != "":
			c.syntaxError(e)
		case e.opensToAll():
			c.straySpace(e)
		case e.spaced:
		case e.first != nil:
			c.duplicate(e)
		case e.dir.Missing:
			c.directoryMissing(e)
		case e.match != nil:
			c.options(e)
		case !e.unsure:
			c.missing(e)
		}
	}
	for _, e := range c.served {
		if e.match == nil && !e.unsure {
			c.undeclared(e)
		}
	}
	c.warnOfTraps()
	// Two entries can have the same fault, such as a third copy of a line.
	told := map[string]bool{}
	c.findings = slices.DeleteFunc(c.findings, func(f *finding.Finding) bool {
		id := finding.Identify(f, exportDrift.Identity)
		again := told[id]
		told[id] = true
		return again
	})
}

func (c *comparison) add(e *entry, cause catalogue.Cause, state, option string) *finding.Finding {
	f := &finding.Finding{
		Signal: ExportDrift, Cause: cause, Object: e.ref(), State: state,
		Labels: finding.Labels{"node": c.node, "path": e.dir.Path, "client": e.Client, "option": option, faultLabel: string(cause)},
	}
	if c.findings, e.drifted = append(c.findings, f), true; path.Clean(e.Path) != e.dir.Path && path.IsAbs(e.Path) {
		f.Sayf("%s leads to %s.", e.Path, e.dir.Path)
	}
	return f
}

func (c *comparison) options(e *entry) {
	for _, d := range e.Options.Differences(e.match.Options) {
		f := c.add(e, OptionDiffers, "Drifted", d.Option)
		f.Sayf("By %s it should have %s, but %s has %s.", e.Place, d.Want, e.match.Place, d.Have)
		if !strings.EqualFold(e.Client, e.match.Client) {
			f.Sayf("The table has the client as %s.", e.match.Client)
		}
		f.Next = fmt.Sprintf("If %s is meant, run exportfs -r on %s. If not, correct %s, or the next restart will apply it.", d.Want, c.node, e.Place)
		f.Commands = []finding.Command{showTable, reexport}
		c.blameReading(f, e)
	}
}

func (c *comparison) missing(e *entry) {
	f := c.add(e, ExportMissing, "Not exported", "")
	f.Sayf("%s declares it, but the table has no such export.", e.Place)
	f.Next, f.Commands = fmt.Sprintf("Run exportfs -r on %s, and read what it prints.", c.node), []finding.Command{reexport}
	switch {
	case e.who.badNetwork:
		f.Sayf("%s is no valid network, so exportfs skips it.", e.Client)
		f.Next = fmt.Sprintf("Correct the network at %s, then run exportfs -r on %s.", e.Place, c.node)
	case c.stopped != nil:
		f.Next, f.Commands = "Start the server, which exports what the files declare.", nil
		f.WaitsFor = []finding.Dependency{{Signal: ServerDrift, Object: c.stopped.Object}}
	case e.who.unresolved:
		f.Sayf("%s is not in /etc/hosts. exportfs skips a name that does not resolve, and still exits 0.", e.Client)
		f.Next = fmt.Sprintf("Check on %s that %s resolves. If not, add it to DNS or /etc/hosts, or correct or remove it at %s. Then run exportfs -r.", c.node, e.Client, e.Place)
		f.Commands = []finding.Command{{"getent", "ahosts", "--", e.Client}, reexport}
	}
	c.blameReading(f, e)
}

// blameReading replaces the advice where exportfs -r would not get to the entry.
func (c *comparison) blameReading(f *finding.Finding, e *entry) {
	switch {
	case e.lostTo != nil:
		f.Sayf("exportfs stops reading the file at %s, which has %s.", e.lostTo.Place, e.lostTo.Refusal)
		f.Next, f.Commands = fmt.Sprintf("Correct %s, then run exportfs -r on %s.", e.lostTo.Place, c.node), nil
		f.WaitsFor = []finding.Dependency{{Signal: ExportDrift, Object: e.lostTo.ref()}}
	case e.Hazard != nil:
		f.Sayf("%s has %s.", e.Hazard.Place, e.Hazard.What)
		f.Next, f.Commands = fmt.Sprintf("%s, then run exportfs -r on %s.", e.Hazard.Fix, c.node), nil
	}
}

func (c *comparison) undeclared(e *entry) {
	f := c.add(e, ExportUndeclared, "Undeclared", "")
	f.Sayf("%s has it, but neither /etc/exports nor a *.exports file in /etc/exports.d does.", e.Place)
	f.Next = fmt.Sprintf("To keep it, add it to /etc/exports on %s with the options that exportfs -v shows. To end it, run exportfs -r.", c.node)
	f.Commands = []finding.Command{showTable}
}

func (c *comparison) duplicate(e *entry) {
	var wanted, kept []string
	differences := e.Options.Differences(e.first.Options)
	for _, d := range differences {
		wanted, kept = append(wanted, d.Want), append(kept, d.Have)
	}
	if len(differences) == 0 {
		return
	}
	f := c.add(e, DuplicateIgnored, "Ignored", differences[0].Option)
	f.Sayf("%s asks for %s, but %s is read first and gives %s %s.", e.Place, strings.Join(wanted, ", "), e.first.Place, e.first.Client, strings.Join(kept, ", "))
	f.Next = fmt.Sprintf("Put the options that are meant at %s, and remove the entry at %s. Then run exportfs -r on %s.", e.first.Place, e.Place, c.node)
	if e.Detached != "" {
		f.Next = fmt.Sprintf("Remove the space between %s and its option list at %s, then run exportfs -r on %s.", e.Detached, e.Place, c.node)
	}
}

func (c *comparison) directoryMissing(e *entry) {
	f := c.add(e, DirectoryMissing, "No directory", "")
	f.Shared = e.dir.Path
	f.Sayf("%s exports %s, which does not exist.", e.Place, e.Path)
	if e.match != nil {
		f.Sayf("exportfs lists it all the same.")
	}
	f.Next = fmt.Sprintf("On %s, mount the filesystem of %s or create the directory, or else correct or remove %s. Then run exportfs -r.", c.node, e.dir.Path, e.Place)
	if !path.IsAbs(e.Path) {
		f.Next = fmt.Sprintf("%s does not begin with a path. If it continues the line before, end that line with a backslash. Then run exportfs -r on %s.", e.Place, c.node)
	}
}

func (c *comparison) straySpace(e *entry) {
	state, effect := "Open to all", "So the options apply to every host"
	if e.match == nil {
		state, effect = "Not applied yet", "The next exportfs -r or restart gives the options to every host"
	}
	f := c.add(e, StraySpace, state, "")
	f.Sayf("%s has a space between %s and its option list. %s, and %s gets the defaults.", e.Place, e.Detached, effect, e.Detached)
	f.Next = fmt.Sprintf("Remove the space after %s at %s, then run exportfs -r on %s. If every host is meant, write * before the list.", e.Detached, e.Place, c.node)
}

func (c *comparison) syntaxError(e *entry) {
	option, _, _ := strings.Cut(e.Refused, "=")
	f := c.add(e, SyntaxError, "Refused", option)
	f.Sayf("%s has %s. exportfs drops that entry and the rest of the file.", e.Place, e.Refusal)
	if e.match != nil {
		f.Sayf("The table still has the export from before the edit.")
	}
	f.Next = fmt.Sprintf("Correct %s, then run exportfs -r on %s.", e.Place, c.node)
}

// warnOfTraps keeps anyone from following our advice to run exportfs -r while that would do harm.
func (c *comparison) warnOfTraps() {
	trap := c.trap()
	if trap == "" {
		return
	}
	for _, f := range c.findings {
		if f.Cause != SyntaxError && f.Cause != StraySpace {
			f.Careful = trap + " " + cmp.Or(f.Careful, exportDrift.Entry(f.Cause).Careful)
			f.Commands = slices.DeleteFunc(f.Commands, func(command finding.Command) bool { return slices.Equal(command, reexport) })
		}
	}
}

func (c *comparison) trap() string {
	for _, e := range c.declared {
		switch broken := e.lostTo; {
		case e.match != nil && (broken != nil || e.Refusal != ""):
			return fmt.Sprintf("Correct %s first, or exportfs -r withdraws the exports from there on.", cmp.Or(broken, e).Place)
		case e.match == nil && e.opensToAll():
			return fmt.Sprintf("Remove the stray space at %s first, or exportfs -r opens %s to every host.", e.Place, e.dir.Path)
		}
	}
	return ""
}
