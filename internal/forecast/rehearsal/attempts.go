package rehearsal

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

const (
	// plays is how often a change that gets stuck is played at most.
	plays = 64
	// patience is the effort after which it is played only twice.
	patience = 20_000_000
)

// Outcome is what came of some tasks.
type Outcome struct {
	// Findings has what would stall, and as risks what would unless the scheduler happens to choose well.
	Findings []Result
	Notes    Notes
}

// Notes has sentences on what is no stall but worth knowing, each with the workloads that go in place of Names.
type Notes map[string][]finding.Ref

// Names stands in a note for what it is about.
const Names = "{names}"

// Result is a finding about a task.
type Result struct {
	*finding.Finding
	Task *Task
}

// Rehearse plays tasks through while some nodes are drained, and leaves the world as it was.
func (w *World) Rehearse(tasks []*Task, drained ...string) Outcome {
	var best Outcome
	fewest, played, failures := len(tasks)+1, 0, map[*Task]int{}
	for again := true; again; {
		w.play = play{leaving: w.index.Named(drained...), packs: played == 1, cursor: w.cursor, hazards: map[*Task]*finding.Finding{}, notes: Notes{}}
		if played > 1 {
			w.random = rand.New(rand.NewPCG(uint64(played), 0))
		}
		snags, certain := w.playThrough(tasks), true
		for t, at := range snags {
			failures[t]++
			certain = certain && w.isHopeless(t, at)
		}
		if len(snags) < fewest {
			fewest, best = len(snags), w.outcome(tasks, snags)
		}
		w.rewind(0)
		played++
		again = !certain && played < plays && (played < 2 || w.effort < patience)
	}
	best.weigh(tasks, failures, played)
	return best
}

// playThrough lets the tasks act until none can, and returns those that are not done.
func (w *World) playThrough(tasks []*Task) map[*Task]*snag {
	if w.packs {
		tasks = slices.SortedStableFunc(slices.Values(tasks), func(a, b *Task) int { return cmp.Compare(b.size, a.size) })
	}
	type turn struct {
		actor
		// failedAt is the number of steps that all had taken when it last could do nothing.
		failedAt int
	}
	turns := make([]*turn, len(tasks))
	for i, t := range tasks {
		turns[i] = &turn{t.begin(), -1}
	}
	for steps := 0; ; {
		active := slices.DeleteFunc(slices.Clone(turns), func(t *turn) bool { return t.failedAt == steps })
		if len(active) == 0 {
			break
		}
		for len(active) > 0 {
			i := 0
			if w.random != nil {
				i = w.random.IntN(len(active))
			}
			if active[i].step() {
				steps++
			} else {
				active[i].failedAt = steps
				active[i], active = active[0], active[1:]
			}
		}
	}
	snags := map[*Task]*snag{}
	for i, t := range turns {
		if at := t.stuck(); at != nil {
			snags[tasks[i]] = at
		}
	}
	return snags
}

// isHopeless reports whether no order of events could help, which saves trying others.
func (w *World) isHopeless(t *Task, at *snag) bool {
	if t.refusal != nil {
		return true
	}
	if at.replica == nil || !at.admitted || t.moved == nil || slices.ContainsFunc(at.claims, func(c *claim) bool { return c.Claim != nil && c.Pending != nil }) {
		return false
	}
	return w.open(at.replica, w.reachable(at.replica)).None()
}

func (w *World) outcome(tasks []*Task, snags map[*Task]*snag) (o Outcome) {
	for _, t := range tasks {
		if at := snags[t]; at != nil {
			o.Findings = append(o.Findings, Result{w.explain(t, at), t})
		} else if hazard := w.hazards[t]; hazard != nil && t.moved == nil {
			hazard.Mode, hazard.Object, hazard.State = finding.Risk, t.Workload, "Likely to stall"
			o.Findings = append(o.Findings, Result{hazard, t})
		}
	}
	o.Notes = w.notes
	return o
}

// weigh tells what failed in every play from what failed in some.
func (o *Outcome) weigh(tasks []*Task, failures map[*Task]int, played int) {
	var rivals []finding.Ref
	for _, t := range tasks {
		if failures[t] > 0 && failures[t] < played {
			rivals = append(rivals, t.Workload)
		}
	}
	contested, names := false, listOf(rivals)
	for _, r := range o.Findings {
		if r.Mode == finding.Forecast && failures[r.Task] < played {
			contested = true
			r.Sayf("Not all can start at once, and which waits depends on the order of events: %s.", names)
			if r.Task.moved == nil {
				r.Holds = append(r.Holds, slices.DeleteFunc(slices.Clone(rivals), func(ref finding.Ref) bool { return ref == r.Object })...)
			}
		}
	}
	if len(rivals) > 0 && !contested {
		o.Notes["It is tight for "+Names+": a stall is possible, depending on the order of events and on the nodes that the scheduler picks."] = rivals
	}
}

func listOf(refs []finding.Ref) string {
	names := map[string]bool{}
	for _, ref := range refs {
		names[ref.String()] = true
	}
	return finding.List(slices.Sorted(maps.Keys(names)))
}

func (w *World) note(sentence string, about finding.Ref) {
	w.notes[sentence] = append(w.notes[sentence], about)
}
