package rehearsal

import (
	"cmp"
	"math"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

// admit makes a pod's claims and charges the quotas. It returns the API server's refusal, or nil.
func (w *World) admit(r *replica) *finding.Finding {
	if r.task.refusal != nil {
		return r.task.refusal
	}
	for _, wire := range r.templates {
		if c := w.claimNamed(r.Namespace, wire.Name); c.Claim == nil && !c.mounted {
			if f := w.createClaim(c, wire, r.followers); f != nil {
				return f
			}
		}
	}
	mark := len(w.undo)
	if f := w.reserve(r.Namespace, ask{r.Pod, "its next pod", r.usage(), r.followers}); f != nil {
		return f
	}
	uses := make([]*claim, len(r.Claims))
	for i, use := range r.Claims {
		uses[i] = w.claimNamed(r.Namespace, use.Name)
		if template := r.ephemeral[use.Volume]; template != nil {
			uses[i] = &claim{ref: uses[i].ref}
			meta := metav1.ObjectMeta{Namespace: r.Namespace, Name: use.Name, Annotations: template.Annotations}
			if f := w.createClaim(uses[i], &corev1.PersistentVolumeClaim{ObjectMeta: meta, Spec: template.Spec}, r.followers); f != nil {
				w.rewind(mark)
				return f
			}
		}
	}
	set(w, &r.claims, uses)
	return nil
}

func (w *World) createClaim(c *claim, wire *corev1.PersistentVolumeClaim, followers int) *finding.Finding {
	made := trimmed(kube.Claims, w.WithDefaultClass(wire))
	f := w.checkClaimSize(wire)
	if f == nil {
		f = w.reserve(wire.Namespace, ask{nil, "claim " + wire.Name, claimUsage(made.Class, 1, sizeOf(wire)), followers})
	}
	if f == nil {
		set(w, &c.Claim, made)
	}
	return f
}

// WithDefaultClass returns a new claim as the API server would store it. Of several defaults the newest wins, and one not yet stored is the newest.
func (w *World) WithDefaultClass(wire *corev1.PersistentVolumeClaim) *corev1.PersistentVolumeClaim {
	stored := wire.DeepCopy()
	stored.Status = corev1.PersistentVolumeClaimStatus{Phase: corev1.ClaimPending}
	if stored.Spec.StorageClassName != nil || metav1.HasAnnotation(wire.ObjectMeta, corev1.BetaStorageClassAnnotation) {
		return stored
	}
	var newest time.Time
	for _, class := range kube.Classes.In(w.view).Sorted(func(class *kube.Class) bool { return class.Default }) {
		if created := cmp.Or(class.Created, time.Unix(math.MaxInt32, 0)); created.After(newest) {
			newest, stored.Spec.StorageClassName = created, &class.Name
		}
	}
	return stored
}
