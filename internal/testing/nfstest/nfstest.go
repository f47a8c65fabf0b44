// Package nfstest lays out an NFS server's files in a folder.
package nfstest

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Files has the content of each path. A path that ends in a slash is a folder, and "-> TARGET" is a link.
type Files map[string]string

// The paths that most tests write.
const (
	Exports = "etc/exports"
	Table   = "var/lib/nfs/etab"
	Conf    = "etc/nfs.conf"
	Hosts   = "etc/hosts"
	Kernel  = "proc/fs/nfsd/"
)

// Absent as a file's content leaves it out.
const Absent = "\x00"

// Host returns the root of a running server that exports nothing, with files laid over it.
func Host(t testing.TB, files Files) string {
	t.Helper()
	root, all := t.TempDir(), Files{
		Exports: "", Table: "", Kernel + "threads": "8\n", Kernel + "versions": "+3 +4 +4.1 +4.2\n", "srv/data/": "", "srv/logs/": "",
	}
	maps.Copy(all, files)
	for name, content := range all {
		path := filepath.Join(root, name)
		err := os.MkdirAll(filepath.Dir(path), 0o750)
		switch target, isLink := strings.CutPrefix(content, "-> "); {
		case content == Absent:
		case isLink:
			err = errors.Join(err, os.Symlink(target, path))
		case strings.HasSuffix(name, "/"):
			err = errors.Join(err, os.MkdirAll(path, 0o750))
		default:
			err = errors.Join(err, os.WriteFile(path, []byte(content), 0o600))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return root
}
