package rehearsal

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// Claim is the task of a new claim.
func (w *World) Claim(wire *corev1.PersistentVolumeClaim) *Task {
	c := w.claimNamed(wire.Namespace, wire.Name)
	return &Task{Workload: c.ref, begin: func() actor {
		set(w, &c.written, true)
		set(w, &c.refusal, w.createClaim(c, wire, 0))
		return binder{w, c}
	}}
}

// Grow is the task of a claim that asks for more than it has.
func (w *World) Grow(wire *corev1.PersistentVolumeClaim) *Task {
	c := w.claimNamed(wire.Namespace, wire.Name)
	return &Task{Workload: c.ref, begin: func() actor {
		asked := &claim{ref: c.ref, written: true}
		asked.refusal = w.reserve(wire.Namespace, ask{what: "claim " + wire.Name, usage: claimUsage(c.Class, 0, w.Growth(wire))})
		return binder{w, asked}
	}}
}

// Growth returns by how much a manifest enlarges a claim that exists.
func (w *World) Growth(wire *corev1.PersistentVolumeClaim) float64 {
	if size := claimSizes.InNamespace(wire.Namespace).In(w.view).Get(wire.Namespace, wire.Name); size != nil && *size > 0 {
		return sizeOf(wire) - *size
	}
	return 0
}

// NeverExpands reports whether a class is known not to let its claims grow.
func (w *World) NeverExpands(class string) bool {
	return !ptr.Deref(expansions.In(w.view).Get("", class), true)
}

// binder is the PV controller, which gives a claim a free volume without waiting for a pod unless its class says so.
type binder struct {
	*World
	claim *claim
}

func (b binder) waits() bool { return b.classOf(b.claim) != nil && b.classOf(b.claim).WaitsForConsumer }

func (b binder) step() bool {
	if !b.claim.unplaced() || b.waits() {
		return false
	}
	free := b.optionsOf(b.claim).free
	if len(free) > 0 {
		b.bind(b.claim, free[0])
	}
	return len(free) > 0
}

func (b binder) stuck() *snag {
	c := b.claim
	if c.refusal != nil || c.Claim != nil && (c.VolumeName != "" || !b.waits()) && b.unbindable(c) != nil {
		return &snag{claim: c}
	}
	return nil
}
