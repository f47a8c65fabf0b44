//go:build e2e

package e2e

import (
	"debug/elf"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
	"github.com/kubestall/kube-stall-exporter/internal/testing/testtool"
)

// runIn keeps the developer's environment, unlike harness.Run, so that Go finds its caches.
func runIn(t *testing.T, dir, program string, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = dir
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s %q: %v\n%s", program, args, err, output)
	}
}

func wantTheExampleDiagnosed(t *testing.T, result harness.Result) {
	t.Helper()
	if output := result.Want(t, 1); !strings.Contains(output, "app/data-app-2") || !strings.Contains(output, "topology_conflict") {
		t.Errorf("the zone deadlock is missing from:\n%s", output)
	}
}

// This is not parallel: a cold build takes every core for minutes, and would starve the control planes.
func TestAnArchiveWorksOutsideTheCheckout(t *testing.T) {
	dist, name := t.TempDir(), "kube-stall-exporter-v0.0.1-test-linux-"+runtime.GOARCH
	runIn(t, testtool.Root(t), "make", "dist", "DIST="+dist, "PLATFORMS=linux/"+runtime.GOARCH, "VERSION=v0.0.1-test")
	runIn(t, dist, "sha256sum", "--check", "SHA256SUMS")
	runIn(t, dist, "tar", "-xzf", name+".tar.gz")
	folder := filepath.Join(dist, name)
	binary, example := filepath.Join(folder, "kube-stall-exporter"), "--snapshot="+filepath.Join(folder, "examples", "cluster.yaml")

	wantTheExampleDiagnosed(t, harness.Run(t, binary, "explain", example))
	wantTheExampleDiagnosed(t, harness.Run(t, "env", "PATH="+folder, testtool.Path(t, "kubectl"), "stall", example))
	if version := harness.Run(t, binary, "--version").Want(t, 0); !strings.Contains(version, "v0.0.1-test") {
		t.Errorf("the version is missing from:\n%s", version)
	}

	if _, err := os.Stat(filepath.Join(folder, "kube-stall-exporter-nfs.service")); err != nil {
		t.Error(err)
	}

	file, err := elf.Open(binary)
	harness.Check(t, err)
	defer file.Close()
	if file.Section(".interp") != nil {
		t.Error("the binary is not static")
	}
}

func TestACloneBuildsOutsideTheCheckout(t *testing.T) {
	t.Parallel()
	clone := t.TempDir()
	runIn(t, clone, "git", "clone", "--quiet", "file://"+testtool.Root(t), ".")
	runIn(t, clone, "make", "build")
	wantTheExampleDiagnosed(t, harness.Run(t, filepath.Join(clone, "bin", "kube-stall-exporter"), "explain", "--snapshot="+filepath.Join(clone, "examples", "cluster.yaml")))
}
