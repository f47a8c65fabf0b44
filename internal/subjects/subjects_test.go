package subjects

import (
	"go/build"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
)

func TestEveryEntryIsWhole(t *testing.T) {
	name := regexp.MustCompile(`^[a-z]+(_[a-z]+)*$`)
	// These never alert and are no normal wait, because another finding always speaks for them.
	spokenFor := []catalogue.Cause{"other_claim", "children", "drain_blocked"}
	seen := map[string]bool{}
	for _, section := range Catalogue() {
		for _, e := range section.Entries {
			id := string(section.Signal) + "/" + string(e.Cause)
			switch {
			case seen[id] || !name.MatchString(string(e.Cause)):
				t.Errorf("%s is repeated or misspelt", id)
			case !strings.HasSuffix(e.Summary, ".") || !strings.HasSuffix(e.Next, "."):
				t.Errorf("%s needs a summary and a next step", id)
			case e.Fires() && (e.Severity == "" || e.Delay == 0 && !section.Risks):
				t.Errorf("%s has owners but no severity or delay", id)
			case e.Fires() && e.NormalFor > e.Delay:
				t.Errorf("%s would alert while explain calls it normal", id)
			case !e.Fires() && e.NormalFor != catalogue.Always && !slices.Contains(spokenFor, e.Cause):
				t.Errorf("%s is a fault and has no owner", id)
			}
			seen[id] = true
		}
	}
}

// Tests may import another subject, to show a chain across the two.
func TestNoSubjectImportsAnother(t *testing.T) {
	causes, err := filepath.Glob("*/causes.go")
	if err != nil || len(causes) == 0 {
		t.Fatalf("no subject has a causes.go: %v", err)
	}
	for _, file := range causes {
		subject, err := build.ImportDir(filepath.Dir(file), 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, imported := range subject.Imports {
			if strings.Contains(imported, "/internal/subjects") {
				t.Errorf("%s imports %s: move what they share to internal/reasoning", subject.Name, imported)
			}
		}
	}
}
