//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// pressTab runs the registered function as bash would, with its arguments as the words of the line.
const pressTab = `
source <(kube-stall-exporter --completion-script-bash)
COMP_WORDS=(kube-stall-exporter "$@") COMP_CWORD=$#
$(complete -p kube-stall-exporter | sed -E 's/.* -F ([^ ]+) .*/\1/')
echo "${COMPREPLY[@]}"`

func TestBashCompletes(t *testing.T) {
	t.Parallel()
	bin := t.TempDir()
	harness.Check(t, os.Symlink(harness.Binary(t), filepath.Join(bin, "kube-stall-exporter")))
	for line, want := range map[string]string{
		"ex":                          "explain",
		"du":                          "dump",
		"explain pvc":                 "pvc",
		"explain dep":                 "deploy deployment",
		"explain -n app stateful":     "statefulset",
		"explain --all dep":           "deploy deployment",
		"explain --wa":                "--wait",
		"explain pvc/data --time":     "--timeout",
		"explain --kubec":             "--kubeconfig",
		"explain --owner s":           "storage scheduling",
		"explain --owner = mon":       "monitoring",
		"explain -o ":                 "text wide json",
		"explain pvc/data --output j": "json",
		"explain --snapshot ":         "",
		"explain --config.file p":     "",
		"explain -n ":                 "",
	} {
		args := append([]string{"PATH=" + bin + ":" + os.Getenv("PATH"), "bash", "-c", pressTab, "bash"}, strings.Split(line, " ")...)
		result := harness.Run(t, "env", args...)
		if got := strings.Fields(result.Want(t, 0)); !slices.Equal(got, strings.Fields(want)) || result.Stderr != "" {
			t.Errorf("%q completes to %q, want %q. %s", line, got, want, result.Stderr)
		}
	}
}
