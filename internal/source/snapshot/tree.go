package snapshot

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// entry is a regular file of a folder or an archive.
type entry struct {
	// name has slashes on every system.
	name string
	size int64
	// open gives its text, and can be called until the next entry.
	open func() (io.ReadCloser, error)
	// budget is what its archive may still expand to.
	budget *budget
}

// entries calls visit for each entry, until that fails.
type entries func(visit func(entry) error) error

func folderEntries(root string) entries {
	return func(visit func(entry) error) error {
		return fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !objectsFile.MatchString(name) && !archiveFile.MatchString(name) {
				return err
			}
			file := filepath.Join(root, name)
			if info, err := os.Stat(file); err == nil && info.Mode().IsRegular() {
				return visit(entry{name, info.Size(), func() (io.ReadCloser, error) { return os.Open(file) }, &budget{packed: info.Size()}})
			}
			return nil
		})
	}
}

var (
	objectsFile = regexp.MustCompile(`(?i)\.(?:ya?ml|json)(?:\.gz)?$`)
	archiveFile = regexp.MustCompile(`(?i)\.(?:tar|tgz|tar\.gz|zip)$`)
)

// tree reads the files of a folder, or of an archive if root is empty.
func (o *origin) tree(root string, walk entries) error {
	o.failure = errors.New("no .yaml, .yml or .json file there holds Kubernetes objects")
	above := "/"
	if root != "" {
		absolute, err := filepath.Abs(root)
		if err != nil {
			return err
		}
		above = filepath.ToSlash(absolute)
	}
	var archive string
	err := walk(func(e entry) error {
		// A must-gather holds old Insights archives, whose objects may be long gone.
		if !objectsFile.MatchString(e.name) {
			if archiveFile.MatchString(e.name) {
				archive = e.name
			}
			return nil
		}
		if err := o.entry(e, path.Join(above, e.name)); err != nil {
			return fmt.Errorf("%s: %w", e.name, err)
		}
		return nil
	})
	switch {
	case err != nil || len(o.dirs) > 0:
		return err
	case archive != "":
		return packingError{fmt.Errorf("%w, and an archive inside it is not opened: give %s as the snapshot", o.failure, archive)}
	}
	return o.failure
}

// entry fails only for what spoils the whole snapshot. place is the entry's whole path.
func (o *origin) entry(e entry, place string) error {
	shown := filepath.Join(o.name, e.name)
	o.progress(shown)
	if e.size > maxFileBytes {
		return errFileTooBig
	}
	opened, err := e.open()
	if err != nil {
		return err
	}
	defer opened.Close()
	var input io.Reader = opened
	if strings.EqualFold(path.Ext(e.name), ".gz") {
		input = e.budget.gunzip(opened)
	}

	f, part := o.newFile(e.name), o.bundlePart(place)
	if part != nil {
		err = part.read(f, input, shown)
	} else {
		f.mentions = &mentions{resources: o.Resources}
		o.expectInsights(f, place)
		err = f.read(input)
	}
	switch {
	case err == nil && f.count > 0:
		o.take(f)
	case e.budget.failure != nil && errors.Is(e.budget.failure, errLimit):
		return e.budget.failure
	case errors.Is(err, errFileTooBig), errors.Is(err, errNewerFormat):
		return err
	case errors.Is(err, errKindless) && !o.isInsights:
		o.failure = fmt.Errorf("%s: %w", e.name, err)
		o.Logger.Debug("Skipping a file whose objects have no kind", "file", shown)
	case err != nil && !f.isForeign(err) && (part != nil || o.noteDamage(f.mentions, shown)):
		o.failure = fmt.Errorf("%s: %w", e.name, err)
		o.Logger.Warn("Skipping a damaged file", "file", shown, "err", err)
	}
	return nil
}

// isForeign reports whether a file is whole, but is something other than a dump.
func (f *file) isForeign(problem error) bool {
	return len(f.counts) == 0 && (errors.Is(problem, errNotObject) || errors.Is(problem, errKindless) || errors.Is(problem, errEmpty))
}

// noteDamage tells a broken dump from a file that never was one by the kinds
// that it mentions. No object of those kinds can be called missing any more.
func (o *origin) noteDamage(m *mentions, file string) bool {
	m.scan(0)
	for _, kind := range m.kinds {
		// The order of an archive's entries must not change the answer.
		o.damaged[kind] = min(cmp.Or(o.damaged[kind], file), file)
	}
	return len(m.kinds) > 0
}

// mentions notes the kinds that a text names as it passes, since an archive cannot be read twice.
type mentions struct {
	resources []*view.Resource
	kinds     []string
	unscanned []byte
}

// longestMention is a kind's longest name, with its key.
const longestMention = 96

var kindValue = regexp.MustCompile(`^"?: *"?([A-Z]\w*?)(?:List)?\b`)

func (m *mentions) Write(text []byte) (int, error) {
	m.unscanned = append(m.unscanned, text...)
	m.scan(longestMention)
	return len(text), nil
}

// scan leaves the last bytes, where a mention may go on in the next write.
func (m *mentions) scan(leave int) {
	text := m.unscanned
	for {
		_, rest, found := bytes.Cut(text, []byte("kind"))
		if !found || len(rest) < leave {
			break
		}
		if match := kindValue.FindSubmatch(rest[:min(len(rest), longestMention)]); match != nil {
			m.note(string(match[1]))
		}
		text = rest
	}
	m.unscanned = append(m.unscanned[:0], text[max(0, len(text)-leave-len("kind")):]...)
}

// maxMentions is several times the kinds that are read.
const maxMentions = 200

func (m *mentions) note(kind string) {
	if len(m.kinds) < maxMentions && !slices.Contains(m.kinds, kind) &&
		(strings.HasSuffix(kind, "Machine") || slices.ContainsFunc(m.resources, func(r *view.Resource) bool { return r.Kind == kind })) {
		m.kinds = append(m.kinds, kind)
	}
}
