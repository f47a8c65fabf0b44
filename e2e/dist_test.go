//go:build e2e

package e2e

import (
	"crypto/sha256"
	"debug/elf"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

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
	runIn(t, testtool.Root(t), "make", "dist", "DIST="+dist, "PLATFORMS=linux/"+runtime.GOARCH, "VERSION=v0.0.1-test", "DOWNLOAD_URL="+downloads+"/")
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

	wantAKrewPlugin(t, dist, example)

	file, err := elf.Open(binary)
	harness.Check(t, err)
	defer file.Close()
	if file.Section(".interp") != nil {
		t.Error("the binary is not static")
	}
}

const downloads = "https://downloads.example.com/stall"

// wantAKrewPlugin holds the manifest to krew's rules, and installs from it as krew does.
func wantAKrewPlugin(t *testing.T, dist, example string) {
	t.Helper()
	var plugin struct {
		APIVersion, Kind string
		Metadata         struct{ Name string }
		Spec             struct {
			Version, ShortDescription, Description string
			Platforms                              []struct {
				URI, Sha256, Bin string
				Selector         struct{ MatchLabels struct{ OS, Arch string } }
			}
		}
	}
	manifest, err := os.ReadFile(filepath.Join(dist, "stall.yaml"))
	harness.Check(t, err)
	harness.Check(t, yaml.UnmarshalStrict(manifest, &plugin))
	if plugin.APIVersion != "krew.googlecontainertools.github.com/v1alpha2" || plugin.Kind != "Plugin" || plugin.Metadata.Name != "stall" ||
		plugin.Spec.Version != "v0.0.1-test" || plugin.Spec.ShortDescription == "" || len(plugin.Spec.Platforms) != 1 {
		t.Fatalf("krew would refuse:\n%s", manifest)
	}
	platform := plugin.Spec.Platforms[0]
	path := filepath.Join(dist, strings.TrimPrefix(platform.URI, downloads+"/"))
	archive, err := os.ReadFile(path)
	harness.Check(t, err)
	if on := platform.Selector.MatchLabels; fmt.Sprintf("%x", sha256.Sum256(archive)) != platform.Sha256 || on.OS != "linux" || on.Arch != runtime.GOARCH {
		t.Errorf("this is not the archive's sum and platform: %+v", platform)
	}
	for entry := range strings.Lines(harness.Run(t, "tar", "-tvzf", path).Want(t, 0)) {
		if entry[0] != '-' {
			t.Errorf("krew unpacks no link: %s", entry)
		}
	}
	store := t.TempDir()
	runIn(t, store, "tar", "-xzf", path, "LICENSE", platform.Bin)
	harness.Check(t, os.Symlink(platform.Bin, filepath.Join(store, "kubectl-stall")))
	harness.Check(t, os.Symlink(platform.Bin, filepath.Join(store, "kubectl_complete-stall")))
	kubectl := []string{"PATH=" + store, testtool.Path(t, "kubectl")}
	wantTheExampleDiagnosed(t, harness.Run(t, "env", append(kubectl, "stall", example)...))
	if offered := harness.Run(t, "env", append(kubectl, "__complete", "stall", "--owner", "")...).Want(t, 0); !strings.Contains(offered, "\nmonitoring\n") {
		t.Errorf("kubectl completes --owner with:\n%s", offered)
	}
}

func TestACloneBuildsOutsideTheCheckout(t *testing.T) {
	t.Parallel()
	clone := t.TempDir()
	runIn(t, clone, "git", "clone", "--quiet", "file://"+testtool.Root(t), ".")
	runIn(t, clone, "make", "build")
	wantTheExampleDiagnosed(t, harness.Run(t, filepath.Join(clone, "bin", "kube-stall-exporter"), "explain", "--snapshot="+filepath.Join(clone, "examples", "cluster.yaml")))
}
