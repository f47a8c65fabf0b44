package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/kubestall/kube-stall-exporter/internal/subjects/exports"
	"github.com/kubestall/kube-stall-exporter/internal/testing/nfstest"
)

// onNFSServer runs a command on a host that has those files and no cluster.
func onNFSServer(t *testing.T, files nfstest.Files, args ...string) outcome {
	t.Helper()
	host := nfstest.Host(t, files)
	t.Setenv("KUBECONFIG", filepath.Join(host, "none"))
	t.Setenv("KUBERNETES_SERVICE_HOST", "")
	return execute(t, "", append(args, "--node=nfs-1", "--collector.exports", "--path.rootfs="+host, "--path.procfs="+host+"/proc")...)
}

func TestEveryCauseOfAnNFSServer(t *testing.T) {
	for _, section := range exports.Subject("", nil).Sections {
		for _, entry := range section.Entries {
			fixture := fmt.Sprintf("%s/internal/subjects/exports/testdata/%s/%s", root, section.Signal, entry.Cause)
			var files nfstest.Files
			if err := yaml.Unmarshal([]byte(read(t, fixture+".host")), &files); err != nil {
				t.Fatal(err)
			}
			told, scraped := onNFSServer(t, files, explainCommand), onNFSServer(t, files, nodeCommand, "--once")
			if told.code != exitStalled {
				t.Errorf("%s: explain exits %d: %s", fixture, told.code, told.stderr)
			}
			checkStatements(t, scraped.stdout, fmt.Sprintf(`+ kubestall_collector_success{collector="exports"} 1
- kubestall_collector_success{collector="mounts"}
+ kubestall_policy_delay_seconds{cause=%q}`, entry.Cause))
			gauges := regexp.MustCompile(`(?m)^kubestall_nfs_.*\n`).FindAllString(scraped.stdout, -1)
			compareWithFile(t, fixture+".golden", told.stdout+"\n"+strings.Join(gauges, ""))
		}
	}
}

func TestAnNFSServerIsClearOnlyIfAllWasRead(t *testing.T) {
	if told := onNFSServer(t, nil, explainCommand); told.code != exitClear || told.stdout != "No NFS export drift.\n" {
		t.Errorf("a healthy server gives %+v", told)
	}
	for _, file := range []string{nfstest.Exports, nfstest.Table, nfstest.Kernel + "threads"} {
		files := nfstest.Files{file: nfstest.Absent}
		if told := onNFSServer(t, files, explainCommand); told.code != exitError || !strings.Contains(told.stderr, file) {
			t.Errorf("without %s, explain gives %+v", file, told)
		}
		checkStatements(t, onNFSServer(t, files, nodeCommand, "--once").stdout, `+ kubestall_collector_success{collector="exports"} 0`)
	}
	told := onNFSServer(t, nfstest.Files{nfstest.Kernel + "threads": nfstest.Absent, nfstest.Exports: "/srv/data *(rw)\n"}, explainCommand)
	wantAll(t, told.stdout, "export_missing", "nfsd/threads")
	wantNone(t, told.stdout, "kubectl")
}

func TestExportsRunBesideMountsOnlyIfAskedFor(t *testing.T) {
	drift := strings.TrimSuffix(cause(t, "mount_drift/option_drift"), ".yaml")
	node := []string{nodeCommand, "--once", "--snapshot=" + drift + ".yaml", "--path.mountinfo=" + drift + ".mountinfo"}
	wantAll(t, onNFSServer(t, nil, node...).stdout, `success{collector="mounts"} 1`, `success{collector="exports"} 1`)
	alone := execute(t, "", append(node, "--node=node-1")...).stdout
	wantAll(t, alone, `success{collector="mounts"} 1`)
	wantNone(t, alone, `collector="exports"`)
	if lost := execute(t, "", nodeCommand, "--once", "--node=node-1"); lost.code != exitError {
		t.Errorf("a plain agent with no cluster gives %+v", lost)
	}
}

func TestTheSystemdUnitsCommandRuns(t *testing.T) {
	command := regexp.MustCompile(`(?m)^ExecStart=\S+ (.*)$`).FindStringSubmatch(read(t, root+"/deploy/systemd/kube-stall-exporter-nfs.service"))[1]
	host := nfstest.Host(t, nil)
	command = os.Expand(strings.ReplaceAll(command, "%H", "nfs-1"), func(string) string { return "--once" })
	scraped := execute(t, "", append(strings.Fields(command), "--path.rootfs="+host, "--path.procfs="+host+"/proc")...)
	wantAll(t, scraped.stdout, `kubestall_collector_success{collector="exports"} 1`)
}
