//go:build bench

package bench

import (
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"math"
	"runtime"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/forecast"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/model/policy"
	"github.com/kubestall/kube-stall-exporter/internal/output/explain"
	"github.com/kubestall/kube-stall-exporter/internal/source/snapshot"
	"github.com/kubestall/kube-stall-exporter/internal/subjects"
	"github.com/kubestall/kube-stall-exporter/internal/testing/viewtest"
)

const (
	growthFactor = 10
	growthLimit  = 15
	// maxRounds is how often a shape is timed while it is over the limit.
	maxRounds = 4
)

// shape is a kind of incident that can be made in any size.
type shape struct {
	name string
	size int
	ask  inquiry
	// gives is the signal and cause of which there must be a finding for each unit of size.
	gives string
	build func(c *incident, n int)
}

// inquiry is what is asked of a dump.
type inquiry struct {
	command  string
	mode     finding.Mode
	subjects []diagnosis.Subject
}

var (
	stalls      = inquiry{"explain", finding.Stall, slices.DeleteFunc(subjects.Cluster(), diagnosis.Subject.FindsRisks)}
	risks       = inquiry{"explain --risks", finding.Risk, subjects.Cluster()}
	drainOfEach = inquiry{"explain --drain-all", finding.Forecast, []diagnosis.Subject{forecast.Drain{Each: true}.Subject()}}
)

// TestGrowth times what follows the reading of a dump: diagnosis, linking, and printing as text and
// as JSON. Reading is linear, and would hide what is not.
func TestGrowth(t *testing.T) {
	var out markdown
	var steepest float64
	out.table("Incident", "Command", "N", "CPU for N", fmt.Sprintf("CPU for %d N", growthFactor), "Growth")
	for _, s := range slices.Concat(claimShapes, podShapes, machineShapes) {
		t.Run(s.name, func(t *testing.T) {
			small, large := s.measure(t)
			growth := float64(large) / float64(small)
			out.row(s.name, "`"+s.ask.command+"`", s.size, millis(small), millis(large), times(growth))
			steepest = max(steepest, growth)
		})
	}
	fmt.Print(out.String())
	judge(t, []target{atMost("Steepest growth of an incident", steepest, growthLimit, times)})
}

// measure takes the least of some rounds, since other work on the machine only ever adds.
func (s shape) measure(t *testing.T) (small, large time.Duration) {
	smallDump, largeDump := s.load(t, s.size), s.load(t, growthFactor*s.size)
	small, large = math.MaxInt64, math.MaxInt64
	for round := 0; round == 0 || round < maxRounds && large > growthLimit*small; round++ {
		// Both sizes get as much work, and so as many collections of garbage.
		small = min(small, cpuFor(t, growthFactor, func() { s.ask.answer(t, smallDump) }))
		large = min(large, cpuFor(t, 1, func() { s.ask.answer(t, largeDump) }))
	}
	return small, large
}

// load also checks that the incident is the one that it is meant to be.
func (s shape) load(t *testing.T, n int) *snapshot.Snapshot {
	var c incident
	s.build(&c, n)
	text, err := json.Marshal(fields{"apiVersion": "v1", "kind": "List", "items": c.objects})
	harness.Check(t, err)
	dump := viewtest.Load(t, string(text), s.ask.subjects...)
	found := map[string]int{}
	for _, story := range s.ask.tell(t, dump).Stories {
		for _, it := range story.Items() {
			found[string(it.Signal)+"/"+string(it.Cause)]++
		}
	}
	if found[s.gives] < n {
		t.Fatalf("want %d findings of %s, and got %v", n, s.gives, found)
	}
	return dump
}

var defaultPolicy = policy.State{Policy: policy.Default()}

func (q inquiry) tell(t *testing.T, dump *snapshot.Snapshot) explain.Account {
	report := engine.Once(dump, engine.Options{
		Subjects: q.subjects, Policy: func() policy.State { return defaultPolicy },
		Now: func() time.Time { return viewtest.Now }, Logger: slog.New(slog.NewTextHandler(t.Output(), nil)),
	})
	return explain.Tell(report, viewtest.Now, explain.Query{Mode: q.mode, All: true, FromSnapshot: true})
}

func (q inquiry) answer(t *testing.T, dump *snapshot.Snapshot) {
	account := q.tell(t, dump)
	harness.Check(t, explain.WriteText(io.Discard, account, "Nothing", false))
	harness.Check(t, explain.WriteJSON(io.Discard, account))
}

// cpuFor returns this process's mean CPU time for some runs.
func cpuFor(t *testing.T, runs int, run func()) time.Duration {
	used := func() time.Duration {
		var usage syscall.Rusage
		harness.Check(t, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	runtime.GC()
	before := used()
	for range runs {
		run()
	}
	return (used() - before) / time.Duration(runs)
}
