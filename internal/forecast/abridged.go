package forecast

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/kubestall/kube-stall-exporter/internal/dump/allowlist"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

// changes is differs for a present template that may be from one of our dumps. Then only what that has is compared.
func (t *trial) changes(ref finding.Ref, wanted, present *corev1.PodTemplateSpec) bool {
	if !allowlist.IsAbridged(present) {
		return differs(wanted, present)
	}
	known := allowlist.Abridged(wanted)
	if differs(known, present) {
		return true
	}
	if !equality.Semantic.DeepEqual(known, wanted) {
		t.notes.add("A dump has no variables, arguments or annotations, so a change of only those in "+names+" is not seen, and no rollout is judged.", ref.String())
	}
	return false
}
