package exports

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/source/nfsserver"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
	"github.com/kubestall/kube-stall-exporter/internal/testing/nfstest"
)

type Files = nfstest.Files

const Exports, Table, Conf, Hosts, Kernel = nfstest.Exports, nfstest.Table, nfstest.Conf, nfstest.Hosts, nfstest.Kernel

func serverWith(t *testing.T, files Files) nfsserver.Server {
	t.Helper()
	root := nfstest.Host(t, files)
	server := (&nfsserver.Reader{RootFS: root, ProcFS: root + "/proc"}).Read()
	if server.ExportsErr != nil || server.KernelErr != nil {
		t.Fatal(server.ExportsErr, server.KernelErr)
	}
	return server
}

// wantFindings takes each as "CAUSE CLIENT:PATH OPTION" or as a setting, with "; " between them. It returns all that they say.
func wantFindings(t *testing.T, result diagnosis.Result, want string) (words string) {
	t.Helper()
	var got []string
	for _, f := range result.Findings {
		if words += fmt.Sprintln(f.Evidence, f.Next, f.Careful, f.Commands); f.Signal == ServerDrift {
			got = append(got, f.Labels["setting"])
		} else {
			got = append(got, strings.TrimSpace(fmt.Sprint(f.Cause, " ", f.Object.Name, " ", f.Labels["option"])))
		}
	}
	if slices.Sort(got); strings.Join(got, "; ") != want {
		t.Errorf("got %q, want %q\n%s", got, want, words)
	}
	return words + strings.Join(result.Notes, "\n")
}

const hosts = "192.0.2.1 one.example.com uno # eins\n192.0.2.2 two.example.com\n2001:db8::2 two.example.com\n"

func TestOptionsAreComparedByMeaning(t *testing.T) {
	for _, c := range [][3]string{
		{"", "ro,sync,wdelay,hide,nocrossmnt,secure,root_squash,no_all_squash,no_subtree_check,secure_locks,acl,no_pnfs,anonuid=65534,anongid=65534,sec=sys,ro,secure,root_squash,no_all_squash"},
		{"ro,rw,async,sync,", "rw,sec=sys,rw"},
		{"no_auth_nlm,mp,fsid=root,sec=unix:null", "insecure_locks,fsid=0,mountpoint,sec=sys:none"},
		{"fsid=0x10,anonuid=4294967294,anongid=010", "fsid=16,anonuid=-2,anongid=10"},
		{"fsid=C0FFEE00:12345678:9abcdef0:12345678", "fsid=c0ffee00-1234-5678-9abc-def012345678"},
		{"sec=krb5p,rw,sec=sys,ro", "ro,sec=krb5p,rw,sec=sys,ro"},
		{"rw,sec=krb5,sec=sys", "rw,sec=krb5:sys,rw"},
		{"xprtsec=mtls:tls", "xprtsec=tls,xprtsec=mtls"},
		{"reexport=auto-fsidnum", "fsid=7,reexport=auto-fsidnum"},
		{"from_the_future", "from_the_future,a_new_default"},
		{"", "async", "sync"},
		{"no_root_squash", "", "no_root_squash"},
		{"", "nordirplus", "nordirplus"},
		{"sec=krb5p,rw,sec=sys,ro", "ro,sec=krb5p,ro,sec=sys,ro", "rw"},
		{"sec=krb5p", "sec=sys", "sec"},
		{"sec=krb5p:sys", "sec=sys:krb5p", "sec"},
		{"xprtsec=tls", "", "xprtsec"},
		{"anonuid=0", "anonuid=65534", "anonuid"},
		{"", "fsid=0", "fsid"},
		{"mp=/srv", "mountpoint", "mountpoint"},
	} {
		want := ""
		if c[2] != "" {
			want = "option_differs *:/srv/data " + c[2]
		}
		wantFindings(t, diagnose("n", serverWith(t, Files{Exports: "/srv/data *(" + c[0] + ")\n", Table: "/srv/data\t*(" + c[1] + ")\n"})), want)
	}
}

func TestExports(t *testing.T) {
	const data = "/srv/data\t*(rw)\n"
	for name, c := range map[string]struct {
		files      Files
		want, says string
	}{
		"wrapped, with defaults": {files: Files{Exports: "# x\n/srv/data -rw \\\n\t@a\\\n @b(async) # y(ro)", Table: "/srv/data\t@a(rw)\n/srv/data\t@b(rw,async)\n"}},
		"quotes and escapes":     {files: Files{Exports: "\"/srv/a b\" *\n/srv/a\\040b/ @c\n", Table: "/srv/a\\040b\t*()\n/srv/a\\040b\t@c()\n", "srv/a b/": ""}},
		"everyone on purpose":    {files: Files{Exports: "/srv/data (rw)\n/srv/logs\n/srv/logs *(rw)\n", Table: data + "/srv/logs\t(ro)\n/srv/logs\t*(rw)\n"}},
		"links stay in the root": {files: Files{Exports: "/a *(rw)\n/b @b\n", Table: data + "/srv/logs\t@b()\n", "a": "-> /srv/data", "b": "-> ../../srv/logs"}},
		"rootdir":                {files: Files{Conf: "[exports]\nrootdir=/srv\n", Exports: "/now *\n", Table: "/data\t*()\n", "srv/now": "-> /data"}},
		"rootdir in old releases": {files: Files{
			Conf: "[exports]\nrootdir=/srv\n", Exports: "/now *\n", Table: "/logs\t*()\n", "srv/now": "-> /data", "now": "-> logs", "logs/": "",
		}},
		"a table elsewhere": {files: Files{Conf: "[mountd]\nstate-directory-path=/s\n", Exports: data, "s/etab": data}},
		"networks":          {files: Files{Exports: "/srv/data 10.0.0.9/255.0.0.0 2001:DB8:0::/32\n", Table: "/srv/data\t10.0.0.0/8()\n/srv/data\t2001:db8::/32()\n"}},
		"names":             {files: Files{Hosts: hosts, Exports: "/srv/data UNO 2001:db8::2\n", Table: "/srv/data\tone.example.com()\n/srv/data\ttwo.example.com()\n"}},
		"only DNS can tell": {files: Files{Exports: "/srv/data cname(rw)\n", Table: "/srv/data\treal.example.com(ro)\n"}, says: "only DNS"},
		"the same twice":    {files: Files{Exports: data + data, Table: data}, says: "repeated"},
		"files not read":    {files: Files{"etc/exports.d/a.bak": data, "etc/exports.d/.a.exports": data, "etc/exports.d/b.exports/": ""}},
		"as Windows saves":  {files: Files{Exports: "\uFEFF/srv/data \\\r\n *(rw)\r\n\r\n", Table: data}},

		"a short name":      {Files{Exports: "/srv/data web(rw)\n", Table: "/srv/data\tweb.example.com(ro)\n"}, "option_differs web:/srv/data rw", "web.example.com"},
		"another host":      {Files{Hosts: hosts, Exports: "/srv/data uno\n", Table: "/srv/data\t192.0.2.2()\n"}, "export_missing uno:/srv/data; export_undeclared 192.0.2.2:/srv/data", ""},
		"a host for all":    {Files{Exports: "/srv/data web(rw)\n", Table: data}, "export_missing web:/srv/data; export_undeclared *:/srv/data", "getent"},
		"a link moved":      {Files{Exports: "/now *(rw)\n", Table: data, "now": "-> srv/logs"}, "export_missing *:/srv/logs; export_undeclared *:/srv/data", "/now leads to /srv/logs"},
		"a link to self":    {Files{Exports: "/now *\n", Table: "/now\t*()\n", "now": "-> now"}, "directory_missing *:/now", ""},
		"an old spelling":   {Files{Exports: "/srv/data 10.0.0.0/8\n", Table: "/srv/data\t10.0.0.0/255.0.0.0(rw)\n/srv/data\t10.0.0.0/8()\n"}, "export_undeclared 10.0.0.0/255.0.0.0:/srv/data", ""},
		"a byte-order mark": {Files{Exports: "\uFEFF" + data, Table: "\n\uFEFF" + data}, "export_missing *:/srv/data", "without a byte-order mark"},
		"a bad network":     {Files{Exports: "/srv/data 10.0.0.0/33\n"}, "export_missing 10.0.0.0/33:/srv/data", "no valid network"},
		"9 before 10":       {Files{"etc/exports.d/9.exports": data, "etc/exports.d/10.exports": "/srv/data *(ro)\n", Table: data}, "duplicate_ignored *:/srv/data ro", "remove the entry at /etc/exports.d/10.exports:1"},
		"one host twice":    {Files{Hosts: hosts, Exports: "/srv/data uno 192.0.2.1(rw)\n", Table: "/srv/data\tone.example.com()\n"}, "duplicate_ignored 192.0.2.1:/srv/data rw", ""},
		"a space after *":   {Files{Exports: "/srv/data * (rw)\n", Table: "/srv/data\t*(ro)\n"}, "duplicate_ignored *:/srv/data rw", "Remove the space"},
		"a space not applied": {
			Files{Exports: "/srv/data @a (rw)\n/srv/logs *\n", Table: "/srv/data\t@a(rw)\n"},
			"export_missing *:/srv/logs; stray_space *:/srv/data", "Remove the stray space at /etc/exports:1 first",
		},
		"a typo not applied": {
			Files{Exports: "/srv/logs *(rww)\n" + data, "etc/exports.d/a.exports": "/srv/data @a\n", Table: data},
			"export_missing @a:/srv/data; syntax_error *:/srv/logs rww", "Correct /etc/exports:1 first",
		},
		"a wrapped list":    {Files{Exports: "\n/srv/data *(rw,\\\n sync) @a\n"}, "syntax_error *:/srv/data", "/etc/exports:2"},
		"a bad value":       {Files{Exports: "/srv/data -anonuid=nobody *\n"}, "syntax_error *:/srv/data anonuid", ""},
		"no backslash":      {Files{Exports: data + " @a(rw)\n", Table: data + "@a(rw)\t()\n"}, "directory_missing *:/@a(rw)", "backslash"},
		"a blank CRLF line": {Files{Exports: "# x\r\n\r\n/srv/data *(rw)\r\n"}, "export_missing *:/srv/data", "/etc/exports:2 has a blank line with a Windows line end"},
	} {
		t.Run(name, func(t *testing.T) {
			if words := wantFindings(t, diagnose("n", serverWith(t, c.files)), c.want); !strings.Contains(words, c.says) {
				t.Errorf("want %q in %s", c.says, words)
			}
		})
	}
}

func TestSettings(t *testing.T) {
	const threads, versions, ports = Kernel + "threads", Kernel + "versions", Kernel + "portlist"
	for name, c := range map[string]struct {
		files      Files
		want, says string
	}{
		"defaults":         {files: Files{Conf: "[nfsd]\n# threads=16\n[mountd]\nthreads=1\n[nfsd \"x\"]\nthreads=2\n", versions: "+3 +4 -4.0 +4.1 +4.2"}, says: "NFSv4.0 is off"},
		"spellings":        {files: Files{Conf: "[ NFSD ]\r\n Threads = \"8\"\r\nvers2=n\nvers4.0=On ; x\nvers3=maybe\nport=0\nrdma=n\n", ports: "tcp 2049\n"}},
		"the last wins":    {files: Files{Conf: "[nfsd]\nthreads=1\n", "etc/nfs.conf.d/9.conf": "[nfsd]\nthreads=2\n", "etc/nfs.conf.d/10.conf": "[nfsd]\nthreads=8\n"}},
		"dynamic threads":  {files: Files{Conf: "[nfsd]\nthreads=64\nmin-threads=2\n"}},
		"a contradiction":  {files: Files{Conf: "[nfsd]\nvers4=n\nvers4.1=y\n"}},
		"idle and stopped": {files: Files{Conf: "[nfsd]\nvers3=n\n", threads: "0\n"}},

		"included":      {Files{Conf: "[environment]\nN=4\n[nfsd]\ninclude=-none\ninclude=more\n", "etc/more": "threads=$N\n"}, "threads", "rpc.nfsd 4"},
		"versions":      {Files{Conf: "[nfsd]\nvers2=y\nvers4.0=n\nvers4.2=y\n", versions: "+3 +4 +4.1 -4.2"}, "vers2; vers4.0; vers4.2", "no NFSv2"},
		"listeners":     {Files{Conf: "[nfsd]\nudp=y\ntcp=y\nport=2050\nrdma=y\nrdma-port=1\n", ports: "rdma 20049\ntcp 2049\n"}, "port; rdma-port; udp", "/etc/nfs.conf:4"},
		"times":         {Files{Conf: "[nfsd]\nlease-time=5\ngrace-time=90\n", Kernel + "nfsv4leasetime": "90\n", Kernel + "nfsv4gracetime": "90\n"}, "lease-time", "10 to 3600"},
		"no line break": {Files{Conf: "[nfsd]\nvers3=n"}, "vers3", "End /etc/nfs.conf with a line break"},
		"stopped":       {Files{Conf: "[nfsd]\nthreads=8\nvers3=n\n", threads: "0\n"}, "threads", "journalctl"},
	} {
		t.Run(name, func(t *testing.T) {
			if words := wantFindings(t, diagnose("n", serverWith(t, c.files)), c.want); !strings.Contains(words, c.says) {
				t.Errorf("want %q in %s", c.says, words)
			}
		})
	}
}

func TestAPathThatCannotBeFollowedIsBlindnessAndNoDrift(t *testing.T) {
	server := serverWith(t, Files{Exports: "/private/link *(rw)\n", Table: "/srv/data\t*(rw)\n"})
	server.Directories["/private/link"] = nfsserver.Directory{Path: "/private/link", Err: fs.ErrPermission}
	result := diagnose("n", server)
	if wantFindings(t, result, ""); result.Inputs[0].State != view.Forbidden {
		t.Errorf("the input is %+v", result.Inputs[0])
	}
}

func FuzzCompare(f *testing.F) {
	f.Add("/a -rw h (sec=krb5,ro) \\\n 10.0.0.0/8(fsid=1)\n\"/b\" *(x, y)\n", "/a\th.example.com(rw)\n")
	f.Fuzz(func(t *testing.T, files, table string) {
		var server nfsserver.Server
		server.Declared, _ = nfsserver.ParseExports("/etc/exports", files)
		server.Table, _ = nfsserver.ParseTable("/etab", table)
		server.Directories = map[string]nfsserver.Directory{}
		for _, e := range slices.Concat(server.Declared, server.Table) {
			server.Directories[e.Path] = nfsserver.Directory{Path: e.Path}
		}
		for _, found := range diagnose("n", server).Findings {
			if evidence := strings.Join(found.Evidence, " "); !strings.Contains(evidence, "/etc/exports:") && !strings.Contains(evidence, "/etab:") {
				t.Errorf("%s names no line: %s", found.Cause, evidence)
			}
		}
	})
}
