package forecast

import (
	"maps"
	"slices"
	"strings"

	"github.com/kubestall/kube-stall-exporter/internal/forecast/rehearsal"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

// notebook gathers notes, so that each is said once with all that it is about. Its zero value is ready to use.
type notebook map[string]map[string]bool

// add files a name under a sentence, which has rehearsal.Names where they go.
func (n *notebook) add(sentence, name string) {
	if *n == nil {
		*n = notebook{}
	}
	if (*n)[sentence] == nil {
		(*n)[sentence] = map[string]bool{}
	}
	(*n)[sentence][name] = true
}

func (n *notebook) take(notes rehearsal.Notes) {
	for sentence, about := range notes {
		for _, ref := range about {
			n.add(sentence, ref.String())
		}
	}
}

func (n notebook) sentences() (sentences []string) {
	for _, sentence := range slices.Sorted(maps.Keys(n)) {
		sentences = append(sentences, strings.Replace(sentence, rehearsal.Names, finding.List(slices.Sorted(maps.Keys(n[sentence]))), 1))
	}
	return sentences
}
