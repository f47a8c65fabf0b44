package nfsserver

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

// Setting is the last assignment to one key of nfs.conf.
type Setting struct {
	Value  string
	Place  finding.Place
	Hazard *Hazard
}

// Conf is nfs.conf with all that it includes, by section and key in lower case.
type Conf map[[2]string]Setting

// Get returns a setting, with no value if it is not set or only the daemon's environment has it.
func (c Conf) Get(section, key string) Setting {
	setting := c[[2]string{section, key}]
	for range maxIncludeDepth {
		name, indirect := strings.CutPrefix(setting.Value, "$")
		if !indirect {
			return setting
		}
		setting = c[[2]string{"environment", strings.ToLower(name)}]
	}
	return Setting{}
}

const maxIncludeDepth = 10

// readConf reads the files in the daemons' order. A distribution's own under /usr count only where /etc has no nfs.conf.
func (r *reading) readConf() (Conf, error) {
	conf, files := Conf{}, []string{"/etc/nfs.conf"}
	if _, err := r.file(r.root, files[0]); errors.Is(err, fs.ErrNotExist) {
		files = []string{"/usr/etc/nfs.conf", files[0]}
	}
	for _, main := range files {
		more, err := r.folder(main+".d", ".conf")
		if err != nil {
			return nil, err
		}
		for _, file := range append([]string{main}, more...) {
			if err := r.include(conf, file, "", 0); err != nil {
				return nil, err
			}
		}
	}
	return conf, nil
}

func (r *reading) include(conf Conf, file, section string, depth int) error {
	if depth > maxIncludeDepth {
		return fmt.Errorf("%s is included more than %d deep", file, maxIncludeDepth)
	}
	text, err := r.file(r.root, file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	for _, a := range parseConf(file, text, section) {
		if a.key != "include" {
			conf[[2]string{a.section, a.key}] = a.Setting
			continue
		}
		other := strings.TrimPrefix(a.Value, "-")
		if other == "" {
			continue
		} else if !path.IsAbs(other) {
			other = path.Join(path.Dir(file), other)
		}
		if err := r.include(conf, other, a.section, depth+1); err != nil {
			return err
		}
	}
	return nil
}

type assignment struct {
	section, key string
	Setting
}

// parseConf starts in a section, as an included file does.
func parseConf(file, text, section string) (assignments []assignment) {
	var hazard *Hazard
	text, marked := strings.CutPrefix(text, byteOrderMark)
	if marked && strings.HasPrefix(text, "[") {
		hazard = markHazard(file)
	}
	var joined strings.Builder
	number, first := 0, 1
	for piece := range strings.Lines(text) {
		number++
		if start, continued := strings.CutSuffix(piece, "\\\n"); continued {
			joined.WriteString(start + "  ")
			continue
		}
		line, place := strings.TrimSpace(joined.String()+piece), finding.Place{File: file, Line: first}
		joined.Reset()
		first = number + 1
		if !strings.HasSuffix(piece, "\n") {
			hazard = &Hazard{place, "no line break at its end, so nfs-utils ignores it", "End " + file + " with a line break"}
		}
		key, value, assigns := strings.Cut(line, "=")
		switch {
		case line == "" || line[0] == '#' || line[0] == ';':
		case line[0] == '[':
			// With an argument, as in [nfsd "x"], it is another section.
			name, _, closed := strings.Cut(line[1:], "]")
			if section = strings.ToLower(strings.TrimSpace(name)); !closed {
				section = ""
			}
			if place.Line > 1 {
				hazard = nil
			}
		case assigns && section != "":
			if value, ok := confValue(strings.TrimSpace(value)); ok {
				assignments = append(assignments, assignment{section, strings.ToLower(strings.TrimSpace(key)), Setting{value, place, hazard}})
			}
		}
	}
	return assignments
}

func confValue(text string) (value string, ok bool) {
	if strings.HasPrefix(text, `"`) || strings.HasPrefix(text, "'") {
		value, _, ok = strings.Cut(text[1:], text[:1])
		return value, ok
	}
	if comment := strings.IndexAny(text, "#;"); comment >= 0 {
		text = text[:comment]
	}
	return strings.TrimSpace(text), true
}
