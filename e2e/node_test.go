//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// mountScript plays the kubelet. It mounts a volume, and on SIGUSR1 remounts it as a hurried administrator would.
// The remount spells out its options, since a user namespace refuses the uid= that the table shows.
const mountScript = `
set -e
mount -t tmpfs -o noexec,nosuid,noatime,size=16m tmpfs "$1"
trap 'mount --options-mode=ignore -o remount,exec,nosuid,noatime,size=32m "$1"' USR1
echo mounted
while :; do sleep 0.2; done
`

// mountPrivately runs mountScript in a mount namespace of its own, so that the machine's own table is untouched.
func mountPrivately(t *testing.T, path string) *harness.Process {
	t.Helper()
	harness.Check(t, os.MkdirAll(path, 0o750))
	args := []string{"--mount", "--propagation=private"}
	if os.Geteuid() != 0 {
		args = append(args, "--map-root-user")
	}
	host := harness.StartProcess(t, "unshare", append(args, "sh", "-c", mountScript, "sh", path)...)
	host.Await(t, "the mount", func() error {
		if !strings.Contains(host.Log(), "mounted\n") {
			return errors.New("not mounted yet")
		}
		return nil
	})
	return host
}

func TestNodeAgent(t *testing.T) {
	t.Parallel()
	cluster := harness.Start(t, harness.Options{})
	cluster.Namespace(t, "media")
	cluster.Node(t, "worker")
	// The kernel spells the size as 16384k, which is no drift.
	volume := cluster.StageMountedVolume(t, "media", "cache", "worker", "noexec", "nosuid", "noatime", "size=16m", "_netdev")
	cluster.StageMountedVolume(t, "media", "elsewhere", "another-node", "ro")

	// The kernel escapes the space in its table, and leaves the byte that is not UTF-8 as it is.
	host := mountPrivately(t, filepath.Join(t.TempDir(), "kubelet root\xff", volume.Path))
	proxy := cluster.Proxy(t)
	args := []string{"node", "--node=worker", fmt.Sprintf("--path.mountinfo=/proc/%d/mountinfo", host.PID())}
	agent := harness.StartExporter(t, append(args, "--kubeconfig="+proxy.Kubeconfig, "--volumes.refresh=2s")...)

	const (
		drift    = `kubestall_mount_option_drift{node="worker",namespace="media",persistentvolumeclaim="cache",persistentvolume="media-cache",fstype="tmpfs",declared=%q}`
		inEffect = `kubestall_mount_options{node="worker",verdict="in_effect"}`
		drifted  = `kubestall_mount_options{node="worker",verdict="drifted"}`
	)
	noDrift := harness.Lacks("kubestall_mount_option_drift")
	agent.WaitWhile(t, noDrift, harness.Healthy, harness.Equals(inEffect, 4), harness.Equals(`kubestall_mount_options{verdict="unverifiable"}`, 1))
	agent.Keeps(t, 2*time.Second, noDrift)
	agent.AwaitIdle(t)

	host.Signal(t, syscall.SIGUSR1)
	agent.Wait(t, harness.Has(fmt.Sprintf(drift, "noexec")), harness.Has(fmt.Sprintf(drift, "size=16m")),
		harness.Equals(drifted, 2), harness.Equals(inEffect, 2), harness.Equals(`kubestall_findings{signal="mount_drift"}`, 2))

	cluster.Patch(t, volume.Volume, `spec: {mountOptions: [noexec, nosuid, noatime, size=32m]}`)
	known := agent.Wait(t, harness.Healthy, harness.Has(fmt.Sprintf(drift, "noexec")), harness.Equals(drifted, 1))

	t.Run("once", func(t *testing.T) {
		output := harness.Run(t, harness.Binary(t), append(args, "--once", "--kubeconfig="+cluster.Kubeconfig)...).Want(t, 0)
		harness.Check(t, harness.ParseMetrics(t, output).Meets(harness.Healthy, sameFindings(known)))
	})

	t.Run("dump", func(t *testing.T) { cluster.CheckDump(t, args[1:]...) })

	t.Run("lists nothing cluster-wide", func(t *testing.T) {
		requests := proxy.Requests()
		onlyReads(t, requests)
		for _, request := range requests {
			if !request.StaysOn("worker") || strings.Contains(request.URL.Path, "elsewhere") {
				t.Errorf("read beyond its own node: %s", request)
			}
		}
	})

	blind := harness.Equals(`kubestall_collector_success{collector="mounts"}`, 0)
	t.Run("the API server is away", func(t *testing.T) {
		proxy.Set(harness.Unavailable)
		agent.WaitWhile(t, sameFindings(known), blind, harness.State("pods", "stale"))
		agent.AwaitIdle(t)
		proxy.Set(harness.NoFault)
		agent.WaitWhile(t, sameFindings(known), harness.Healthy)
	})

	t.Run("the mount table is unreadable", func(t *testing.T) {
		host.Kill()
		agent.WaitWhile(t, sameFindings(known), blind, harness.State("mountinfo", "stale"))
		liveAndReady(t, agent)
	})

	if code := agent.Terminate(t); code != 0 {
		t.Errorf("exit code %d after SIGTERM", code)
	}
}
