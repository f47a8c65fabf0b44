// Package nfsserver reads what a Linux NFS server is told to export, and what it does
// export. It follows nfs-utils' own parsers, but runs no program and asks no DNS.
package nfsserver

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/netip"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

// Server is one reading of a host.
type Server struct {
	Conf Conf
	// Declared is in the order in which exportfs reads it, and Table is etab.
	Declared, Table []Export
	// Directories has the path of each of those.
	Directories map[string]Directory
	// Hosts is /etc/hosts, by name in lower case.
	Hosts map[string][]netip.Addr
	// Kernel has the files of fs/nfsd that exist, by name.
	Kernel map[string]string
	// ExportsErr is set where the exports cannot be compared, and KernelErr where the settings cannot.
	ExportsErr, KernelErr error
}

// Patience is how long a reading may take.
const Patience = 5 * time.Second

// Reader reads a host whose root and /proc may be mounted elsewhere.
type Reader struct {
	RootFS, ProcFS string

	lock    sync.Mutex
	running *reading
}

// Read returns the server as it is now. A call into a dead mount cannot be
// cancelled, so it is left behind, and no other is made until it has returned.
func (r *Reader) Read() Server {
	r.lock.Lock()
	defer r.lock.Unlock()
	if r.running == nil {
		root, rootErr := filepath.Abs(r.RootFS)
		proc, procErr := filepath.Abs(r.ProcFS)
		if err := cmp.Or(rootErr, procErr); err != nil {
			return Server{ExportsErr: err, KernelErr: err}
		}
		r.running = &reading{root: root, proc: proc, done: make(chan struct{})}
		go r.running.run()
	}
	select {
	case <-r.running.done:
		server := r.running.server
		r.running = nil
		return server
	case <-time.After(Patience):
		err := fmt.Errorf("the files were not read in %s: %s does not answer", Patience, r.running.touching.Load())
		return Server{ExportsErr: err, KernelErr: err}
	}
}

func (r *reading) run() {
	defer close(r.done)
	s := &r.server
	if s.Conf, s.KernelErr = r.readConf(); s.KernelErr != nil {
		s.ExportsErr = s.KernelErr // It says where the table and the directories are.
		return
	}
	s.Kernel, s.KernelErr = r.readKernel()
	s.ExportsErr = r.readExports(s)
}

func (r *reading) readKernel() (map[string]string, error) {
	kernel := map[string]string{}
	for _, name := range []string{"threads", "versions", "portlist", "nfsv4leasetime", "nfsv4gracetime"} {
		switch text, err := r.file(r.proc, "fs/nfsd/"+name); {
		case err == nil:
			kernel[name] = strings.TrimSpace(text)
		case !errors.Is(err, fs.ErrNotExist):
			return nil, err
		case name == "threads" || name == "versions":
			return nil, fmt.Errorf("%w: the NFS server has never started, or its filesystem is not mounted there", err)
		}
	}
	return kernel, nil
}

func (r *reading) readExports(s *Server) (err error) {
	if s.Declared, err = r.readDeclared(); err != nil {
		return err
	}
	state := cmp.Or(s.Conf.Get("mountd", "state-directory-path").Value, s.Conf.Get("exportd", "state-directory-path").Value, "/var/lib/nfs")
	table := path.Join(state, "etab")
	text, err := r.file(r.root, table)
	if err != nil {
		return err
	}
	if s.Table, err = ParseTable(table, text); err != nil {
		return err
	}
	if text, err = r.file(r.root, "/etc/hosts"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	s.Hosts = parseHosts(text)

	s.Directories, err = r.directories(s)
	return err
}

func (r *reading) readDeclared() (declared []Export, err error) {
	files, err := r.folder("/etc/exports.d", ".exports")
	if err != nil {
		return nil, err
	}
	for _, file := range append([]string{"/etc/exports"}, files...) {
		text, err := r.file(r.root, file)
		// With no file at all, the likely fault is ours: a wrong --path.rootfs.
		if errors.Is(err, fs.ErrNotExist) && len(files) > 0 {
			continue
		} else if err != nil {
			return nil, err
		}
		exports, err := ParseExports(file, text)
		if err != nil {
			return nil, err
		}
		if declared = append(declared, exports...); len(declared) > MaxExports {
			return nil, fmt.Errorf("%s brings the files to more than %d exports", file, MaxExports)
		}
	}
	return declared, nil
}

func parseHosts(text string) map[string][]netip.Addr {
	hosts := map[string][]netip.Addr{}
	for line := range strings.Lines(strings.TrimPrefix(text, byteOrderMark)) {
		line, _, _ = strings.Cut(line, "#")
		if fields := strings.Fields(strings.ToLower(line)); len(fields) > 1 {
			if address, err := netip.ParseAddr(fields[0]); err == nil {
				for _, name := range fields[1:] {
					name = strings.TrimSuffix(name, ".")
					hosts[name] = append(hosts[name], address.Unmap())
				}
			}
		}
	}
	return hosts
}
