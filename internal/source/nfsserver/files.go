package nfsserver

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	securejoin "github.com/cyphar/filepath-securejoin"
)

// The limits of one reading.
const (
	MaxBytes   = 32 << 20
	MaxFiles   = 10_000
	MaxExports = 50_000
)

// reading is one pass over a server's files.
type reading struct {
	root, proc   string
	bytes, files int
	// touching is the path that a hung reading waits for.
	touching atomic.Value
	done     chan struct{}
	server   Server
}

// locate follows symbolic links as the host would, whose root is base.
func (r *reading) locate(base, name string) (located string, info fs.FileInfo, err error) {
	r.touching.Store(filepath.Join(base, name))
	if located, err = securejoin.SecureJoin(base, name); err == nil {
		info, err = os.Lstat(located)
	}
	return located, info, err
}

func (r *reading) file(base, name string) (string, error) {
	if r.files++; r.files > MaxFiles {
		return "", fmt.Errorf("there are more than %d files to read, at %s", MaxFiles, name)
	}
	located, info, err := r.locate(base, name)
	if err != nil {
		return "", err
	}
	if !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a regular file", located)
	}
	file, err := os.Open(located)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, int64(MaxBytes-r.bytes)+1))
	if r.bytes+len(text) > MaxBytes {
		return "", fmt.Errorf("%s brings the files to more than %d MiB", located, MaxBytes>>20)
	}
	r.bytes += len(text)
	return string(text), err
}

// folder lists the files that nfs-utils reads from a folder, in its order.
func (r *reading) folder(name, suffix string) (files []string, err error) {
	located, info, err := r.locate(r.root, name)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !info.IsDir() {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(located)
	for _, entry := range entries {
		if entry.Type()&^fs.ModeSymlink == 0 && strings.HasSuffix(entry.Name(), suffix) && entry.Name()[0] != '.' {
			files = append(files, path.Join(name, entry.Name()))
		}
	}
	slices.SortFunc(files, compareVersions)
	return files, err
}

// compareVersions orders as strverscmp(3) does: 9 before 10, and a number with leading zeros as a fraction.
func compareVersions(a, b string) int {
	const digits = "0123456789"
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	start := len(strings.TrimRight(a[:same], digits))
	number := func(text string) string { return text[start : len(text)-len(strings.TrimLeft(text[start:], digits))] }
	switch x, y, shared := number(a), number(b), a[start:same]; {
	case x == "" || y == "":
	case x[0] != '0' && y[0] != '0':
		return cmp.Or(cmp.Compare(len(x), len(y)), strings.Compare(a, b))
	case shared != "" && strings.Trim(shared, "0") == "" && (x == shared) != (y == shared):
		return cmp.Compare(len(y), len(x))
	}
	return strings.Compare(a, b)
}
