//go:build unix

package nfsserver

import (
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"

	"github.com/kubestall/kube-stall-exporter/internal/testing/nfstest"
)

func wantBlind(t *testing.T, reader *Reader, why string) {
	t.Helper()
	if err := reader.Read().ExportsErr; err == nil || !strings.Contains(err.Error(), why) {
		t.Errorf("got %v, want %q", err, why)
	}
}

func readerOf(root string) *Reader { return &Reader{RootFS: root, ProcFS: root + "/proc"} }

func TestWhatCannotBeReadIsRefusedByName(t *testing.T) {
	for why, files := range map[string]nfstest.Files{
		"etab:2 is no entry":      {nfstest.Table: "/a\t*(rw)\n/b\t*(r"},
		"included more than 10":   {nfstest.Conf: "[nfsd]\ninclude=nfs.conf\n"},
		"more than 50000 exports": {nfstest.Exports: "/a" + strings.Repeat(" h", MaxExports+9)},
	} {
		wantBlind(t, readerOf(nfstest.Host(t, files)), why)
	}
	root := nfstest.Host(t, nil)
	if err := os.Truncate(root+"/"+nfstest.Table, MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	wantBlind(t, readerOf(root), "etab brings the files to more than 32 MiB")

	for _, file := range []string{nfstest.Exports, nfstest.Table, nfstest.Conf, nfstest.Hosts} {
		root := nfstest.Host(t, nfstest.Files{file: nfstest.Absent})
		if err := syscall.Mkfifo(root+"/"+file, 0o600); err != nil {
			t.Fatal(err)
		}
		wantBlind(t, readerOf(root), file+" is not a regular file")
	}
}

func TestAHungReadingIsNamedAndNotRepeated(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reader, hung := readerOf(nfstest.Host(t, nil)), &reading{done: make(chan struct{})}
		hung.touching.Store("/mnt/dead")
		reader.running = hung
		wantBlind(t, reader, "/mnt/dead does not answer")
		wantBlind(t, reader, "/mnt/dead does not answer")
		close(hung.done)
		reader.Read()
		if server := reader.Read(); server.Kernel["threads"] != "8" {
			t.Errorf("afterwards it reads %+v", server)
		}
	})
}

func TestFilesAreInTheOrderOfStrverscmp(t *testing.T) {
	want := strings.Fields("000 00 01 010 09 0 1 9 10 a2.x a10.x b")
	got := slices.Clone(want)
	slices.Reverse(got)
	if slices.SortFunc(got, compareVersions); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func FuzzParsers(f *testing.F) {
	f.Add("/a -rw \"h\"(sec=krb5:sys,ro,fsid=0x1) \\\n *\n/b\\040c\t(mp) # x\n")
	f.Add("[nfsd]\nthreads = '8' \\\n; x\n")
	f.Fuzz(func(t *testing.T, text string) {
		lines := strings.Count(text, "\n") + 1
		for _, a := range parseConf("f", text, "") {
			if a.Place.Line < 1 || a.Place.Line > lines {
				t.Errorf("%+v is on no line", a)
			}
		}
		parseHosts(text)
		table, _ := ParseTable("f", text)
		declared, _ := ParseExports("f", text)
		for _, e := range slices.Concat(declared, table) {
			if e.Place.Line < 1 || e.Place.Line > lines || len(e.Options.Differences(e.Options)) > 0 {
				t.Errorf("%+v is on no line, or differs from itself", e)
			}
		}
	})
}
