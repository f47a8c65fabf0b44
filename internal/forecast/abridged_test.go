package forecast

import (
	"encoding/json"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kubestall/kube-stall-exporter/internal/dump/allowlist"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/source/snapshot"
)

// abridged returns what `dump` would write of some YAML documents.
func abridged(t *testing.T, objects string, subject diagnosis.Subject) string {
	t.Helper()
	filter, resources := allowlist.NewFilter(), diagnosis.Resources(subject)
	var kept strings.Builder
	for document := range strings.SplitSeq("\n"+objects, "\n---") {
		var object unstructured.Unstructured
		if strings.TrimSpace(document) == "" {
			continue
		}
		if err := yaml.Unmarshal([]byte(document), &object); err != nil {
			t.Fatal(err)
		}
		if fields := filter.Apply(&object, snapshot.Readers(resources, object.GroupVersionKind().GroupKind())); fields != nil {
			if err := json.NewEncoder(&kept).Encode(fields); err != nil {
				t.Fatal(err)
			}
		}
	}
	return kept.String()
}
