package nfsserver

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

// Directory is where an export's path leads.
type Directory struct {
	// Path has no link in it, as far as it could be followed.
	Path    string
	Missing bool
	// Err is set where it could not be looked at.
	Err error
}

func (r *reading) directory(base, name string) Directory {
	located, _, err := r.locate(base, name)
	dir := Directory{Path: path.Join("/", name)}
	if located != "" {
		dir.Path = path.Join("/", filepath.ToSlash(strings.TrimPrefix(located, base)))
	}
	for _, absence := range []error{fs.ErrNotExist, syscall.ENOTDIR, syscall.ELOOP, syscall.ENAMETOOLONG, syscall.EINVAL} {
		dir.Missing = dir.Missing || errors.Is(err, absence)
	}
	if !dir.Missing {
		dir.Err = err
	}
	return dir
}

// directories follows every export's path, under nfs.conf's rootdir if there is one.
func (r *reading) directories(s *Server) (map[string]Directory, error) {
	base, _, err := r.locate(r.root, s.Conf.Get("exports", "rootdir").Value)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	inside := map[string]Directory{}
	for _, e := range slices.Concat(s.Declared, s.Table) {
		if _, known := inside[e.Path]; !known {
			inside[e.Path] = r.directory(base, e.Path)
		}
	}
	if base == r.root {
		return inside, nil
	}
	// Older releases, such as 2.6.2, first follow a path's links outside the rootdir. The table shows which kind this is.
	outside := maps.Clone(inside)
	for _, e := range s.Declared {
		if dir := r.directory(r.root, e.Path); !dir.Missing && dir.Err == nil {
			outside[e.Path] = r.directory(base, dir.Path)
		}
	}
	if s.disagreements(outside) < s.disagreements(inside) {
		return outside, nil
	}
	return inside, nil
}

// disagreements counts the directories, and their clients, that only the files or only the table have.
func (s *Server) disagreements(directories map[string]Directory) (total int) {
	sides := map[[2]string][2]bool{}
	for side, exports := range [][]Export{s.Declared, s.Table} {
		for _, e := range exports {
			dir, client := directories[e.Path].Path, strings.ToLower(e.Client)
			if addresses := s.Hosts[client]; len(addresses) > 0 {
				client = addresses[0].String()
			} else if e.Unnamed {
				client = "()"
			}
			for _, key := range [][2]string{{dir}, {dir, client}} {
				seen := sides[key]
				seen[side] = true
				sides[key] = seen
			}
		}
	}
	for _, seen := range sides {
		if seen[0] != seen[1] {
			total++
		}
	}
	return total
}
