package mountopt

import (
	"regexp"
	"slices"
	"strings"
)

const hidden = "<hidden>"

var (
	// private options have a rule, but their values name or hold credentials.
	private = regexp.MustCompile(`^(username|domain|credentials|name|comment|[xX]-.*)$`)
	// harmless options have no rule, but the kernel prints them on most mounts.
	harmless = []string{"namlen", "mountaddr", "mountvers", "bsize", "echo_interval", "closetimeo"}
	// secretName is only for telling what may have spilt into the options after it.
	secretName = regexp.MustCompile(`(?i)pass|secret|key|token|cred|user`)
)

// Redact returns an option list that is safe to print. It keeps the values of
// known options only, since no list of secret names could be complete.
func Redact(entries ...string) string {
	options := split(entries...)
	return strings.Join(redact(options[:min(len(options), maxOptions)], func(string) string { return hidden }), ",")
}

// Mask hides what Redact does, behind the stand-ins that alias gives, so that two
// lists that differ only there still differ. It returns one entry for each option.
func Mask(entries []string, alias func(text string) string) []string {
	return redact(split(entries...), alias)
}

func redact(options list, hide func(text string) string) []string {
	pieces := make([]string, 0, len(options))
	afterSecret := false
	for _, o := range options {
		name := option{text: o.name, name: o.name}
		switch known := hasRule(o) || slices.Contains(harmless, o.name); {
		case known && o.plain() && (o.bare() || !private.MatchString(o.name)):
			pieces = append(pieces, o.text)
		// A password with a comma in it reads as a password and an unknown option.
		case !name.plain() || afterSecret && !known && !secretName.MatchString(o.name) || afterSecret && o.bare():
			pieces = append(pieces, hide(o.text))
		case o.bare():
			pieces = append(pieces, o.text)
		default:
			pieces = append(pieces, o.name+"="+hide(o.value))
		}
		// The kernel hides Ceph's key itself, so nothing of that can have spilt.
		afterSecret = afterSecret || !o.bare() && o.value != hidden && secretName.MatchString(o.name)
	}
	return pieces
}

func hasRule(o option) bool {
	for _, book := range rulebooks {
		if book(o, nil).known() {
			return true
		}
	}
	return false
}

// printable guards a label against a table that shows something unexpected.
func printable(shown string) string {
	if plainText.MatchString(shown) {
		return shown
	}
	return "other"
}
