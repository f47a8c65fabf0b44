//go:build e2e || bench

package harness

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// CheckDump fails the test unless a dump explains as the cluster does: all stalls, the risks, every drain, and the
// question that args ask. A namespace among args narrows all four, since others may be changing under other tests.
func (c *Cluster) CheckDump(t testing.TB, args ...string) {
	t.Helper()
	var scope []string
	for i, arg := range args {
		if arg == "-n" {
			scope = args[i : i+2]
		} else if strings.HasPrefix(arg, "--namespace=") {
			scope = args[i : i+1]
		}
	}
	questions := [][]string{{"--all"}, {"--risks"}, {"--drain-all"}}
	for i := range questions {
		questions[i] = append(questions[i], scope...)
	}
	if len(args) > 0 {
		questions = append(questions, args)
	}
	CheckDumpAs(t, c.Kubeconfig, nil, questions...)
}

// CheckDumpAs wants the same answers of a dump that is made with some flags as its maker gets of the cluster. It returns the dump's path.
func CheckDumpAs(t testing.TB, kubeconfig string, flags []string, questions ...[]string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "dump.json")
	// The cluster can change between the dump and a question, which is then asked again.
	Eventually(t, "a dump that gives the cluster's answers", func() (differences error) {
		Run(t, Binary(t), append([]string{"dump", "--kubeconfig=" + kubeconfig, "--output-file=" + path}, flags...)...).Want(t, 0)
		questions = slices.DeleteFunc(questions, func(question []string) bool {
			diff := cmp.Diff(timelessAnswer(t, "--kubeconfig="+kubeconfig, question), timelessAnswer(t, "--snapshot="+path, question))
			if diff != "" {
				differences = errors.Join(differences, fmt.Errorf("explain %q (-live +dump):\n%s", question, diff))
			}
			return diff == ""
		})
		return differences
	})
	return path
}

// timelessAnswer is the exit code and the JSON, but for the moment and the ages.
func timelessAnswer(t testing.TB, source string, question []string) map[string]any {
	t.Helper()
	args := []string{"explain", source}
	if !slices.Contains(question, "json") {
		args = append(args, "-o", "json")
	}
	result := Run(t, Binary(t), append(args, question...)...)
	answer := map[string]any{}
	if result.Stdout == "" {
		lines := strings.Split(strings.TrimSpace(result.Stderr), "\n")
		answer["error"] = lines[len(lines)-1]
	} else {
		Check(t, json.Unmarshal([]byte(result.Stdout), &answer))
	}
	delete(answer, "time")
	findings, _ := answer["findings"].([]any)
	for _, finding := range findings {
		delete(finding.(map[string]any), "ageSeconds")
	}
	answer["exit"] = result.Code
	return answer
}
