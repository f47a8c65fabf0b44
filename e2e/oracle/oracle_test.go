//go:build e2e

// Package oracle holds forecasts to the real scheduler, controllers and kubectl, on seeded random clusters.
// It prints the table of docs/forecasts.md, and fails on any stall that was forecast and did not happen.
package oracle

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
	"github.com/kubestall/kube-stall-exporter/internal/testing/testtool"
)

var (
	firstSeed = flag.Uint64("seed", 0, "the first seed")
	seeds     = flag.Uint64("seeds", 200, "how many clusters to draw")
)

// batch is how many clusters share a control plane.
const batch = 50

func TestMain(m *testing.M) { harness.Main(m) }

// score counts outcomes by name.
type score map[string]int

func TestForecastsComeTrue(t *testing.T) {
	total, end := score{}, *firstSeed+*seeds
	for first := *firstSeed; first < end; first += batch {
		t.Run(fmt.Sprint("from seed ", first), func(t *testing.T) {
			r := &round{stage: newStage(t), score: total, history: map[string][]string{}}
			for seed := first; seed < min(first+batch, end); seed++ {
				r.worlds = append(r.worlds, newWorld(seed))
			}
			r.play()
		})
	}
	for _, name := range slices.Sorted(maps.Keys(total)) {
		fmt.Printf("| %s | %d |\n", name, total[name])
	}
	if *seeds < batch {
		return
	}
	// A forecast that said nothing would have no false stall either.
	for _, kind := range []string{"apply", "drain"} {
		if foreseen, all := total[kind+": real stalls, forecast"], total[kind+": real stalls"]; all < int(*seeds)/5 || foreseen*10 < all*7 {
			t.Errorf("%s: %d of %d real stalls were forecast", kind, foreseen, all)
		}
	}
}

// round is some clusters on one control plane.
type round struct {
	stage
	score  score
	worlds []*world
	// history has each cluster's manifests, for the report of a failure.
	history map[string][]string
}

type account struct {
	Findings []told
	Notes    []string
	text     string
}

type told struct {
	Mode, Cause string
	Object      object
	Holds       []object
	Evidence    []string
}

func (f told) isAbout(o object) bool { return f.Object == o || slices.Contains(f.Holds, o) }

func (f told) isContested() bool {
	return slices.ContainsFunc(f.Evidence, func(sentence string) bool { return strings.HasPrefix(sentence, "Not all can start") })
}

func (r *round) explain(args ...string) (a account) {
	result := harness.Run(r.t, harness.Binary(r.t), append([]string{"explain", "--kubeconfig=" + r.Kubeconfig, "-o", "json"}, args...)...)
	if err := json.Unmarshal([]byte(result.Stdout), &a); err != nil {
		r.t.Fatalf("explain %q: %v\n%s", args, err, result.Stderr)
	}
	a.text = result.Stdout
	return a
}

func (r *round) play() {
	for _, w := range r.worlds {
		r.history[w.name] = w.draw()
		r.apply(r.history[w.name])
	}
	r.settle()
	r.compareChanges()
	r.compareDrains()
}

func (r *round) compareChanges() {
	before, forecasts, changes := r.stalled(), map[string]account{}, map[string][]string{}
	for _, w := range r.worlds {
		changes[w.name] = w.change()
		r.history[w.name] = slices.Concat(r.history[w.name], []string{"# The change:"}, changes[w.name])
		forecasts[w.name] = r.explain("--apply=" + harness.WriteFile(r.t, "change.yaml", []byte(strings.Join(changes[w.name], "\n---\n"))))
	}
	owners := r.owners()
	var refused []object
	for _, w := range r.worlds {
		refused = append(refused, r.apply(changes[w.name])...)
	}
	r.settle()
	after := r.stalled()
	for _, o := range refused {
		after[o] = true
	}
	r.compare("apply", forecasts, owners, before, after)
}

func (r *round) compareDrains() {
	before, owners, forecasts := r.stalled(), r.owners(), map[string]account{}
	nodes, refusals := map[string][]string{}, map[string]harness.Result{}
	for _, w := range r.worlds {
		ours, theirs := w.leaving()
		r.history[w.name] = append(r.history[w.name], "# Then: "+strings.Join(ours, " "))
		nodes[w.name], forecasts[w.name] = theirs, r.explain(ours...)
	}
	var lock sync.Mutex
	drainAll := func(flags ...string) {
		var drains errgroup.Group
		drains.SetLimit(8)
		for _, w := range r.worlds {
			drains.Go(func() error {
				result := harness.Run(r.t, testtool.Path(r.t, "kubectl"),
					slices.Concat([]string{"--kubeconfig=" + r.Kubeconfig, "drain", "--ignore-daemonsets", "--delete-emptydir-data"}, flags, nodes[w.name])...)
				lock.Lock()
				defer lock.Unlock()
				refusals[w.name] = result
				return nil
			})
		}
		harness.Check(r.t, drains.Wait())
	}

	drainAll("--dry-run=server", "--timeout=8s")
	for _, w := range r.worlds {
		blocks := slices.ContainsFunc(forecasts[w.name].Findings, func(f told) bool { return f.Object.Kind == "PodDisruptionBudget" || f.Cause == "no_controller" })
		refuses := refusals[w.name].Code != 0
		if r.score[fmt.Sprintf("dry run: kubectl refuses %t, the forecast %t", refuses, blocks)]++; blocks != refuses {
			r.t.Errorf("%s: kubectl drain says %q\n%s", w.name, refusals[w.name].Stderr, r.report(w.name, forecasts[w.name]))
		}
	}

	// Past the budgets, to see where the pods end up.
	drainAll("--force", "--disable-eviction", "--timeout=120s")
	for name, forecast := range forecasts {
		refusals[name].Want(r.t, 0)
		forecast.Findings = slices.DeleteFunc(forecast.Findings, func(f told) bool { return f.Object.Kind != "Pod" || f.Cause == "no_controller" })
		forecasts[name] = forecast
	}
	r.settle()
	r.compare("drain", forecasts, owners, before, r.stalled())
}

func (r *round) report(name string, forecast account) string {
	return strings.Join(r.history[name], "\n---\n") + "\n" + forecast.text + r.Kubectl(r.t, "get", "pods,pvc", "-o", "wide", "-n", name)
}

// compare holds each forecast to what stalled, and counts the new stalls that none foresaw.
func (r *round) compare(kind string, forecasts map[string]account, owners map[object]object, before, after map[object]bool) {
	happened := r.explain("--all")
	for name, forecast := range forecasts {
		for i := range forecast.Findings {
			f := &forecast.Findings[i]
			if owner, isPod := owners[f.Object]; isPod {
				f.Object = owner
			}
			if f.Mode != "forecast" {
				continue
			}
			r.score[kind+": forecast stalls"]++
			rival := slices.ContainsFunc(slices.Collect(maps.Keys(after)), func(o object) bool {
				return after[o] && o.Namespace == name && strings.Contains(f.Evidence[len(f.Evidence)-1], o.Kind+" "+name+"/"+o.Name)
			})
			if !after[f.Object] && (!f.isContested() || !rival) {
				r.score[kind+": forecast stalls, false"]++
				r.t.Errorf("%s: %v did not stall\n%s", kind, f.Object, r.report(name, forecast))
			}
		}
	}
	for o, stalled := range after {
		if !stalled || before[o] || o.Kind == "PersistentVolumeClaim" {
			continue
		}
		forecast := forecasts[o.Namespace]
		r.score[kind+": real stalls"]++
		named := func(sentence string) bool { return strings.Contains(sentence, o.Kind+" "+o.Namespace+"/"+o.Name) }
		switch i := slices.IndexFunc(forecast.Findings, func(f told) bool {
			return f.Mode == "forecast" && (f.isAbout(o) || f.isContested() && named(f.Evidence[len(f.Evidence)-1]))
		}); {
		case i >= 0:
			r.score[kind+": real stalls, forecast"]++
			// To explain, a cordon is a passing state, so a drain's causes have other names afterwards.
			if kind == "apply" {
				r.compareCause(forecast.Findings[i], o, happened)
			}
		case slices.ContainsFunc(forecast.Findings, func(f told) bool { return f.isAbout(o) }) || slices.ContainsFunc(forecast.Notes, named):
			r.score[kind+": real stalls, told only as a risk or a note"]++
		default:
			r.score[kind+": real stalls, not told"]++
			r.t.Logf("%s: missed %v\n%s", kind, o, r.report(o.Namespace, forecast))
		}
	}
}

func (r *round) compareCause(forecast told, o object, happened account) {
	var causes []string
	for _, f := range happened.Findings {
		if f.Object.Namespace == o.Namespace && strings.Contains(f.Object.Name, o.Name) {
			causes = append(causes, f.Cause)
		}
	}
	if slices.Contains(causes, forecast.Cause) {
		r.score["apply: real stalls, forecast with the cause that explain then gave"]++
	} else {
		r.t.Logf("%v was forecast as %s, and is %v", o, forecast.Cause, causes)
	}
}
