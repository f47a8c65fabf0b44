package explain

import (
	"slices"
	"strings"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

// maxNameWords is how many words of two remedies may differ for them to be one
// remedy for two objects: a kind and a name.
const maxNameWords = 2

// Others names what the findings alike are about: their objects, or their nodes
// where the object is the story's own, as with one budget over many nodes.
func (s *Story) Others() []finding.Ref {
	others := make([]finding.Ref, len(s.Alike))
	for i, it := range s.Alike {
		others[i] = it.Object
		if node := it.Labels["node"]; node != "" && it.Object == s.Object {
			others[i] = finding.NodeRef(node)
		}
	}
	return others
}

// mergedRemedy returns a next step that covers every finding of the story. It
// is never shortened: a workload that it left out would stay stalled.
func (s *Story) mergedRemedy() string {
	if len(s.Alike) == 0 {
		return s.Next
	}
	var names, unlike []string
	first, told := strings.Fields(s.Next), map[string]bool{s.Next: true}
	for _, it := range s.Alike {
		if told[it.Next] {
			continue
		}
		told[it.Next] = true
		if name, ok := nameThatDiffers(first, strings.Fields(it.Next)); ok {
			names = append(names, name)
		} else {
			unlike = append(unlike, "For "+it.Object.Path()+": "+it.Next)
		}
	}
	sentences := []string{s.Next}
	if len(names) > 0 {
		sentences = append(sentences, "Do the same for "+strings.Join(names, ", ")+".")
	}
	return strings.Join(append(sentences, unlike...), " ")
}

// nameThatDiffers returns the words of other that stand where first has
// different ones, if those are few enough to be a name.
func nameThatDiffers(first, other []string) (string, bool) {
	if len(first) != len(other) {
		return "", false
	}
	var words []string
	for i, word := range other {
		if bare := strings.Trim(word, `.,:;()"`); word != first[i] && !slices.Contains(words, bare) {
			words = append(words, bare)
		}
	}
	return strings.Join(words, " "), len(words) > 0 && len(words) <= maxNameWords
}
