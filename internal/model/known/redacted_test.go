package known_test

import (
	"testing"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/model/known"
)

// A dump has its messages redacted, and must get the advice that the cluster would.
func TestEveryEntryWinsItsSampleOnceThatIsRedacted(t *testing.T) {
	book := known.NewBook(nil)
	for _, file := range known.BuiltIn() {
		for _, e := range file.Entries {
			var redacted known.Values
			for _, message := range e.Sample.Message {
				redacted = append(redacted, finding.Redact(message))
			}
			e.Sample.Message = redacted
			f := staged(e)
			if book.Advise(f); f.Known == nil || f.Known.ID != e.ID {
				t.Errorf("%s: %q no longer gives %s", file.Name, redacted, e.ID)
			}
		}
	}
}
