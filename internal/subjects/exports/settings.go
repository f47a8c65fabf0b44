package exports

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/nfsserver"
)

// The kernel's bounds.
const (
	maxThreads             = 8192
	minSeconds, maxSeconds = 10, 3600
)

// settings judges only what nfs.conf sets. The defaults differ between releases
// of nfs-utils (8 or 16 threads, NFSv4.0 on or off), and a command line overrides them.
type settings struct {
	nfsserver.Server
	node     string
	findings []*finding.Finding
	notes    []string
}

func serverFinding(node string, cause catalogue.Cause, state, setting string) *finding.Finding {
	return &finding.Finding{
		Signal: ServerDrift, Cause: cause, Object: finding.Ref{Kind: "NFSServer", Name: node}, State: state,
		Labels: finding.Labels{"node": node, "setting": setting},
	}
}

// notRunning returns nil for a server that runs, or that is asked to do nothing.
func notRunning(node string, server nfsserver.Server) *finding.Finding {
	threads := server.Conf.Get("nfsd", "threads").Value
	if server.Kernel["threads"] != "0" || threads == "0" || threads == "" && len(server.Declared) == 0 {
		return nil
	}
	f := serverFinding(node, NotRunning, "Stopped", "threads")
	f.Sayf("/proc/fs/nfsd/threads is 0, and the files declare %s.", finding.Count(len(server.Declared), "export"))
	f.Commands = []finding.Command{{"journalctl", "-u", "nfs-server", "-n", "50"}, {"systemctl", "restart", "nfs-server"}}
	return f
}

func compareSettings(node string, server nfsserver.Server) ([]*finding.Finding, []string) {
	s := &settings{Server: server, node: node}
	s.threads()
	s.versions()
	s.seconds("lease-time", "nfsv4leasetime")
	s.seconds("grace-time", "nfsv4gracetime")
	s.listeners()
	return s.findings, s.notes
}

func (s *settings) number(key string) (value int, set bool) {
	value, err := strconv.Atoi(s.Conf.Get("nfsd", key).Value)
	return value, err == nil
}

func (s *settings) switched(key string) (on, set bool) {
	value := strings.ToLower(s.Conf.Get("nfsd", key).Value)
	on = slices.Contains([]string{"1", "t", "true", "y", "yes", "on"}, value)
	return on, on || slices.Contains([]string{"0", "f", "false", "n", "no", "off"}, value)
}

// differs reports a setting. fix, if it is given, takes the place of a restart.
func (s *settings) differs(key, file, fix string) *finding.Finding {
	setting := s.Conf.Get("nfsd", key)
	f := serverFinding(s.node, SettingDiffers, "Drifted", key)
	f.Sayf("%s sets %s=%s, but /proc/fs/nfsd/%s has %s.", setting.Place, key, setting.Value, file, strings.ReplaceAll(s.Kernel[file], "\n", ", "))
	switch {
	case setting.Hazard != nil:
		f.Sayf("%s has %s.", setting.Hazard.Place, setting.Hazard.What)
		f.Next = fmt.Sprintf("%s, then run systemctl restart nfs-server on %s at a quiet time.", setting.Hazard.Fix, s.node)
	case fix != "":
		f.Next = fix
	default:
		f.Next = fmt.Sprintf("If %s is right, run systemctl restart nfs-server on %s at a quiet time. "+
			"If it still differs, look in the unit's log for an error, and for arguments of rpc.nfsd, which override the file.", setting.Place, s.node)
		f.Commands = []finding.Command{{"systemctl", "cat", "nfs-server"}, {"systemctl", "restart", "nfs-server"}}
	}
	s.findings = append(s.findings, f)
	return f
}

func (s *settings) threads() {
	want, set := s.number("threads")
	have, err := strconv.Atoi(s.Kernel["threads"])
	// With min-threads, the kernel starts and stops threads as it needs them.
	least, _ := s.number("min-threads")
	if !set || err != nil || want < 0 || have == min(want, maxThreads) || least > 0 && have < want {
		return
	}
	f := s.differs("threads", "threads", fmt.Sprintf("If %s is right, run rpc.nfsd %d on %s, which needs no restart. "+
		"If a restart of nfs-server undoes that, its unit passes rpc.nfsd a count of its own.", s.Conf.Get("nfsd", "threads").Place, want, s.node))
	f.Commands = []finding.Command{{"rpc.nfsd", strconv.Itoa(want)}}
	if want == 0 {
		f.Careful = "With no threads the server stops."
	}
}

func (s *settings) versions() {
	listed := strings.Fields(s.Kernel["versions"])
	// The kernel never lists +4.0: +4 implies it, unless -4.0 is there.
	if slices.Contains(listed, "+4") && !slices.Contains(listed, "-4.0") {
		listed = append(listed, "+4.0")
	}
	minors := []string{"4.0", "4.1", "4.2"}
	set := func(version string, want bool) bool {
		on, set := s.switched("vers" + version)
		return set && on == want
	}
	// Which of two lines that contradict each other wins depends on the release.
	contradicted := set("4", false) && slices.ContainsFunc(minors, func(minor string) bool { return set(minor, true) }) ||
		set("4", true) && set("4.1", false) && set("4.2", false)
	for _, version := range append([]string{"2", "3", "4"}, minors...) {
		key := "vers" + version
		want, isSet := s.switched(key)
		on, off := slices.Contains(listed, "+"+version), slices.Contains(listed, "-"+version)
		switch {
		case !isSet && off && version != "2" && (len(version) == 1 || slices.Contains(listed, "+4")):
			s.notes = append(s.notes, fmt.Sprintf("NFSv%s is off, and nfs.conf does not set %s. That is a default of this nfs-utils, "+
				"an argument of rpc.nfsd, or left from an earlier setting until the next boot. Set %s to be sure.", version, key, key))
		case !isSet || want == on || contradicted && (version == "4" || want && set("4", false)):
		case want && !off:
			s.differs(key, "versions", fmt.Sprintf("This kernel has no NFSv%s. Remove the line at %s.", version, s.Conf.Get("nfsd", key).Place))
		default:
			s.differs(key, "versions", "")
		}
	}
}

func (s *settings) seconds(key, file string) {
	want, set := s.number(key)
	have, err := strconv.Atoi(s.Kernel[file])
	switch {
	case !set || want <= 0 || want == have:
	case err != nil:
		s.notes = append(s.notes, fmt.Sprintf("%s is not judged, since the kernel does not show it.", key))
	case want < minSeconds || want > maxSeconds:
		s.differs(key, file, fmt.Sprintf("The kernel takes %d to %d seconds. Correct %s, then run systemctl restart nfs-server on %s at a quiet time.",
			minSeconds, maxSeconds, s.Conf.Get("nfsd", key).Place, s.node))
	default:
		s.differs(key, file, "")
	}
}

func (s *settings) listeners() {
	ports := map[string][]string{}
	for line := range strings.Lines(s.Kernel["portlist"]) {
		if fields := strings.Fields(line); len(fields) == 2 {
			ports[fields[0]] = append(ports[fields[0]], fields[1])
		}
	}
	if len(ports) == 0 {
		return
	}
	for _, transport := range []string{"tcp", "udp", "rdma"} {
		if want, set := s.switched(transport); set && want != (len(ports[transport]) > 0) {
			s.differs(transport, "portlist", "")
		}
	}
	// A port of 0 is the default, and a service's name is not looked up.
	listens := func(key string, ports []string) {
		if want, _ := s.number(key); want > 0 && !slices.Contains(ports, strconv.Itoa(want)) {
			s.differs(key, "portlist", "")
		}
	}
	listens("port", slices.Concat(ports["tcp"], ports["udp"]))
	switch on, set := s.switched("rdma"); {
	case !set: // It used to be the port.
		listens("rdma", ports["rdma"])
	case on && len(ports["rdma"]) > 0:
		listens("rdma-port", ports["rdma"])
	}
}
