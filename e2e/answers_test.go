//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// answer is a finding of explain's JSON.
type answer struct {
	Cause     string
	Object    struct{ Kind, Name string }
	SymptomOf *struct{ Kind, Name string }
	Evidence  []string
	Next      string
	Commands  []string
}

// awaitAnswer waits until the object has that cause, with evidence and a next step that match the patterns.
func awaitAnswer(t *testing.T, cluster *harness.Cluster, ref harness.Ref, cause, evidence, next string) (told answer) {
	t.Helper()
	harness.Eventually(t, "the explanation of "+ref.String(), func() error {
		// Many run at once, and each lists the cluster.
		time.Sleep(2 * time.Second)
		result := harness.Run(t, harness.Binary(t), "explain", "--kubeconfig="+cluster.Kubeconfig, "-o", "json",
			"--namespace="+ref.Namespace, strings.ToLower(ref.Kind)+"/"+ref.Name)
		var account struct{ Findings []answer }
		if err := json.Unmarshal([]byte(result.Stdout), &account); err != nil {
			return fmt.Errorf("%w: %s", err, result.Stderr)
		}
		i := slices.IndexFunc(account.Findings, func(a answer) bool { return a.Object.Kind == ref.Kind && a.Object.Name == ref.Name })
		if i < 0 {
			return fmt.Errorf("it is not in %s", result.Stdout)
		}
		told = account.Findings[i]
		if told.Cause != cause || !regexp.MustCompile(evidence).MatchString(strings.Join(told.Evidence, " ")) || !regexp.MustCompile(next).MatchString(told.Next) {
			return fmt.Errorf("want %s, %q and %q, got %+v", cause, evidence, next, told)
		}
		return nil
	})
	t.Logf("%+v", told)
	// A pod that keeps coming back has another name at each look.
	if cause != "drain_pod_returns" {
		cluster.CheckDump(t, "--namespace="+ref.Namespace, strings.ToLower(ref.Kind)+"/"+ref.Name)
	}
	return told
}

var changingVerb = regexp.MustCompile(`^kubectl (-n \S+ )?(annotate|label|patch) `)

// obey runs the suggested commands that change something, as they are printed.
func obey(t *testing.T, cluster *harness.Cluster, told answer) {
	t.Helper()
	fixes := slices.DeleteFunc(slices.Clone(told.Commands), func(command string) bool { return !changingVerb.MatchString(command) })
	if len(fixes) == 0 {
		t.Fatalf("no command changes anything: %q", told.Commands)
	}
	for _, fix := range fixes {
		cluster.Shell(t, fix)
	}
}
