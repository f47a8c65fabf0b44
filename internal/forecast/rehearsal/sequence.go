package rehearsal

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

// sequence is a controller that does one thing at a time.
type sequence struct {
	*World
	moves []move
	// started counts the pods that run, of wanted.
	started, wanted int
	describe        func(started, wanted int) string
}

// move removes a pod, starts one, or does both in that order.
type move struct {
	remove *replica
	start  func() *replica
	// outlives is the pod that stays until the new one runs, or nil.
	outlives *replica
	// followers counts the later moves that add a pod.
	followers int
}

func (s *sequence) step() bool {
	if len(s.moves) == 0 {
		return false
	}
	switch next := &s.moves[0]; {
	case next.remove != nil:
		s.remove(next.remove)
		next.remove = nil
	case next.start == nil:
		s.moves = s.moves[1:]
	case next.start().runs:
		s.moves, s.started = s.moves[1:], s.started+1
	default:
		next.start().followers = next.followers
		return s.start(next.start())
	}
	return true
}

func (s *sequence) stuck() *snag {
	if len(s.moves) == 0 {
		return nil
	}
	at := &snag{replica: s.moves[0].start()}
	if old := s.moves[0].outlives; old != nil {
		at.old = []*replica{old}
	}
	if s.describe != nil {
		at.progress = s.describe(s.started, s.wanted)
	}
	return at
}

// follow makes a task do some moves in order.
func (t *Task) follow(w *World, moves []move, describe func(started, wanted int) string) *Task {
	wanted, adding := 0, 0
	for i, m := range slices.Backward(moves) {
		if moves[i].followers = adding; m.start != nil {
			wanted++
		}
		if m.start != nil && m.remove == nil && m.outlives == nil {
			adding++
		}
	}
	t.begin = func() actor {
		return &sequence{World: w, moves: slices.Clone(moves), wanted: wanted, describe: describe}
	}
	return t
}

// Run is the task of a pod with no controller, or with finishes that of a Job. One pod at a time is enough for a Job.
func (w *World) Run(workload finding.Ref, template *corev1.PodTemplateSpec, finishes bool) *Task {
	m := w.newMould(workload, template, true)
	pod := m.pod(workload.Name, nil)
	moves := []move{{start: func() *replica { return pod }}}
	if finishes {
		moves = append(moves, move{remove: pod})
	}
	return m.follow(w, moves, nil)
}

// Move is the task of a pod that is evicted, and made again as it is. pinned says that its template has a nodeName.
// It is nil for a pod that is on its way out already.
func (w *World) Move(pod *Pod, pinned bool) *Task {
	old := w.live[pod]
	if old == nil {
		return nil
	}
	t := &Task{Workload: old.workload, moved: pod, size: sizeOfPod(pod.requests)}
	t.begin = func() actor {
		w.remove(old)
		set(w, &old.task, t)
		if pinned {
			set(w, &old.only, pod.NodeName)
			set(w, &old.bypasses, true)
		}
		return &sequence{World: w, moves: []move{{start: func() *replica { return old }}}}
	}
	return t
}
