package explain

import (
	"slices"
	"strings"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

// reading lists how the commands that only read begin, their flags aside.
var reading = []string{
	"kubectl get", "kubectl describe", "kubectl logs", "kubectl events", "kubectl top", "kubectl api-resources",
	"kubectl auth can-i", "kubectl rollout status", "kubectl rollout history",
	"clusterctl get", "clusterctl describe", "kube-stall-exporter explain",
	"journalctl", "systemctl cat", "findmnt", "cat", "grep", "ls", "stat", "getent",
}

// Changes reports whether a suggested command may change something. One that is not known to only read does.
func Changes(command finding.Command) bool {
	// exportfs has no verbs, and with any other flag it may write.
	if slices.Equal(command, finding.Command{"exportfs", "-v"}) {
		return false
	}
	var words []string
	for i, word := range command {
		if !strings.HasPrefix(word, "-") && (i == 0 || command[i-1] != "-n") {
			words = append(words, word)
		}
	}
	line := strings.Join(words, " ") + " "
	return !slices.ContainsFunc(reading, func(start string) bool { return strings.HasPrefix(line, start+" ") })
}
