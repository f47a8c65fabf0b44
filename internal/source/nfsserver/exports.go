package nfsserver

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/mounttable"
)

// Export is one path for one client, in a file or in the table.
type Export struct {
	Place finding.Place
	// Path and Client are as written, less quotes and escapes. Client is * where none is.
	Path, Client string
	// Unnamed marks an entry with neither client nor options of its own, which exportfs keeps apart from *.
	Unnamed bool
	Options Options
	// Refusal says why exportfs stops reading the file here, and Refused names the option, if one is to blame.
	Refusal, Refused string
	// Detached is the client that only a space parts from this option list.
	Detached string
	// Hazard, if set, may keep exportfs from reading the entry as it is meant.
	Hazard *Hazard
}

// Hazard is something that an editor left in a file. We read past it, and nfs-utils does not.
type Hazard struct {
	Place finding.Place
	// What completes "FILE:LINE has", and Fix is a sentence without its full stop.
	What, Fix string
}

const (
	byteOrderMark = "\uFEFF"
	// exportfs has buffers of these sizes.
	maxPathBytes, maxClientBytes = 1024, 511
)

func markHazard(file string) *Hazard {
	return &Hazard{finding.Place{File: file, Line: 1}, "a byte-order mark, which nfs-utils takes for part of the first word", "Save " + file + " without a byte-order mark"}
}

// ParseExports reads a file in the format of exports(5). Unlike exportfs it goes on after a fault, to tell what that costs.
func ParseExports(file, text string) (exports []Export, err error) {
	s := &scanner{place: finding.Place{File: file, Line: 1}}
	var marked bool
	if s.rest, marked = strings.CutPrefix(text, byteOrderMark); marked {
		s.hazard = markHazard(file)
	}
	for s.rest != "" {
		if words := s.line(); len(words) > 0 {
			exports = append(exports, exportsOf(words, s.hazard)...)
		}
		if len(exports) > MaxExports {
			return nil, fmt.Errorf("%s has more than %d exports", file, MaxExports)
		}
	}
	return exports, nil
}

func exportsOf(words []word, hazard *Hazard) (exports []Export) {
	path, words := words[0], words[1:]
	// A path alone, or with defaults last, is exported to everyone.
	if len(words) == 0 || strings.HasPrefix(words[len(words)-1].text, "-") {
		words = append(words, word{place: path.place})
	}
	var defaults Options
	var refusedDefault, bare string
	for _, w := range words {
		if list, ok := strings.CutPrefix(w.text, "-"); ok && len(w.text) <= maxClientBytes {
			defaults, refusedDefault = defaults.with(list)
			continue
		}
		client, list, hasList := strings.Cut(w.text, "(")
		list, after, closed := strings.Cut(list, ")")
		e := Export{Place: w.place, Path: path.text, Client: cmp.Or(client, "*"), Unnamed: w.text == "", Hazard: hazard}
		e.Options, e.Refused = defaults.with(list)
		switch e.Refused = cmp.Or(refusedDefault, e.Refused); {
		case path.unclosed || w.unclosed:
			e.Refusal = "a quote that is not closed"
		case len(path.text) > maxPathBytes || len(w.text) > maxClientBytes:
			e.Refusal = "a path or an option list that is too long"
		case hasList && !closed:
			e.Refusal = "an option list that is not closed, or has a space or a line break in it"
		case after != "":
			e.Refusal = "more text straight after an option list"
		case e.Refused != "":
			e.Refusal = "a bad value in " + e.Refused
		}
		if client == "" && hasList {
			e.Detached = bare
		}
		if bare = ""; !hasList {
			bare = client
		}
		// What follows a broken list is its other half, and no client.
		if exports = append(exports, e); hasList && !closed || len(exports) > MaxExports {
			break
		}
	}
	return exports
}

type word struct {
	text     string
	place    finding.Place
	unclosed bool
}

type scanner struct {
	rest   string
	place  finding.Place
	hazard *Hazard
}

// line returns the words up to the next line break that has no backslash before it.
func (s *scanner) line() (words []word) {
	if strings.HasPrefix(strings.TrimLeft(s.rest, " \t"), "\r") {
		s.carriageReturn("a blank line with a Windows line end, where exportfs stops reading without a word")
	}
	for s.rest != "" && len(words) <= MaxExports+1 {
		switch c := s.rest[0]; {
		case c == '\n':
			s.rest = s.rest[1:]
			s.place.Line++
			return words
		case c == '#':
			comment, _, _ := strings.Cut(s.rest, "\n")
			s.rest = s.rest[len(comment):]
		case isSpace(c):
			s.rest = s.rest[1:]
		case !s.continues():
			words = append(words, s.word())
		}
	}
	return words
}

// continues skips a backslash that ends a line, if one comes next.
func (s *scanner) continues() bool {
	rest, ok := strings.CutPrefix(s.rest, "\\\n")
	if !ok {
		if rest, ok = strings.CutPrefix(s.rest, "\\\r\n"); !ok {
			return false
		}
		s.carriageReturn("a backslash before a Windows line end, which does not continue the line")
	}
	s.rest = strings.TrimLeft(rest, " \t")
	s.place.Line++
	return true
}

func (s *scanner) carriageReturn(what string) {
	if s.hazard == nil {
		s.hazard = &Hazard{s.place, what, "Save " + s.place.File + " with Unix line ends"}
	}
}

func (s *scanner) word() word {
	w := word{place: s.place}
	var text []byte
	for s.rest != "" && s.rest[0] != '\n' && (w.unclosed || !isSpace(s.rest[0])) {
		if s.continues() {
			if !w.unclosed {
				break
			}
			text = append(text, ' ')
			continue
		}
		if s.rest[0] == '"' {
			w.unclosed = !w.unclosed
		} else {
			text = append(text, s.rest[0])
		}
		s.rest = s.rest[1:]
	}
	w.text = mounttable.Unescape(string(text))
	return w
}

func isSpace(c byte) bool { return c == ' ' || '\t' <= c && c <= '\r' }

// ParseTable reads etab. exportfs writes one entry a line, and quotes nothing in its options.
func ParseTable(file, text string) (exports []Export, err error) {
	place := finding.Place{File: file}
	for line := range strings.Lines(strings.TrimPrefix(text, byteOrderMark)) {
		place.Line++
		if line = strings.Trim(line, " \t\r\n"); line == "" || line[0] == '#' {
			continue
		}
		end := max(strings.IndexAny(line, " \t"), 0)
		client, list, opened := strings.Cut(strings.TrimLeft(line[end:], " \t"), "(")
		list, closed := strings.CutSuffix(list, ")")
		if end == 0 || !opened || !closed {
			return nil, fmt.Errorf("%s is no entry of an export table", place)
		}
		options, _ := Options{}.with(mounttable.Unescape(list))
		exports = append(exports, Export{Place: place, Path: mounttable.Unescape(line[:end]), Client: cmp.Or(client, "*"), Unnamed: client == "", Options: options})
		if len(exports) > MaxExports {
			return nil, fmt.Errorf("%s has more than %d exports", file, MaxExports)
		}
	}
	return exports, nil
}
