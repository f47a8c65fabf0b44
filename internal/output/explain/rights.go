package explain

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// Access is one right that a command needs, as RBAC spells it.
type Access struct {
	Verb string
	// Resource may have a subresource after a slash.
	Resource schema.GroupResource
	// Namespace is empty for a cluster-wide kind, and for all namespaces.
	Namespace, Name string
}

func (a Access) String() string {
	text := a.Verb + " " + a.Resource.Resource
	if a.Namespace != "" {
		text += " in " + a.Namespace
	}
	return text
}

// verbs has the right that each verb of kubectl needs. The others only read.
var verbs = map[string]string{"annotate": "patch", "label": "patch", "edit": "patch", "patch": "patch", "restart": "patch", "delete": "delete"}

// flagsWithValues are those that suggested commands follow with a word of its own.
var flagsWithValues = []string{"-n", "-o", "-l", "-L", "-c", "-p", "--type"}

// AccessOf lists the rights that a suggested command needs. It is empty for one that does not ask the cluster.
func AccessOf(command finding.Command) (needs []Access) {
	var words []string
	var namespace string
	for i := 1; i < len(command); i++ {
		if command[i-1] == "-n" {
			namespace = command[i]
		}
		if !strings.HasPrefix(command[i], "-") && !slices.Contains(flagsWithValues, command[i-1]) && command[i] != "rollout" {
			words = append(words, command[i])
		}
	}
	switch {
	case command[0] == "clusterctl" && slices.Contains(words, "kubeconfig"):
		return []Access{{Verb: "get", Resource: schema.GroupResource{Resource: "secrets"}, Namespace: namespace}}
	case command[0] != "kubectl" && command[0] != "oc" || len(words) == 0:
		return nil
	case words[0] == "logs":
		return []Access{{Verb: "get", Resource: schema.GroupResource{Resource: "pods/log"}, Namespace: namespace}}
	case len(words) == 1:
		return nil
	}
	kinds, name, named := strings.Cut(words[1], "/")
	for kind := range strings.SplitSeq(kinds, ",") {
		need := Access{Verb: verbs[words[0]], Resource: schema.ParseGroupResource(kind), Namespace: namespace, Name: name}
		// A command names one object by its kind, and several by their resource.
		if named {
			need.Resource.Resource = view.PluralOf(schema.GroupKind{Kind: strings.ToUpper(need.Resource.Resource)})
		}
		if need.Verb == "" {
			need.Verb = map[bool]string{true: "get", false: "list"}[named]
		}
		needs = append(needs, need)
	}
	return needs
}

// KeepCommands leaves only the commands that the reader may run, and says whom to ask for the others.
func (a *Account) KeepCommands(may func(Access) bool) {
	keep := func(commands []finding.Command) (kept []finding.Command, lacking []string) {
		for _, command := range commands {
			denied := slices.DeleteFunc(AccessOf(command), may)
			if len(denied) == 0 {
				kept = append(kept, command)
			}
			for _, need := range denied {
				if !slices.Contains(lacking, need.String()) {
					lacking = append(lacking, need.String())
				}
			}
		}
		return kept, lacking
	}
	refer := func(it *Item) {
		var lacking []string
		if it.Commands, lacking = keep(it.Commands); len(lacking) > 0 {
			it.Next += " Commands that need the right to " + finding.List(lacking) + " are left out: ask a cluster administrator to run explain."
		}
	}
	for _, story := range a.Stories {
		refer(&story.Item)
		for _, items := range [][]Item{story.Alike, story.Symptoms} {
			for i := range items {
				refer(&items[i])
			}
		}
	}
	for i := range a.Gaps {
		a.Gaps[i].Fill, _ = keep(a.Gaps[i].Fill)
	}
}
