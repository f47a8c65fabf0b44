//go:build bench

package bench

import (
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// TestDumpCost prints what serving a dump takes, with every default subject on, beside the release.
func TestDumpCost(t *testing.T) {
	nodes, released, present := benchNodes(t), buildRelease(t).binary, harness.Binary(t)
	cluster := startCluster(t)
	dumpsOf := func(nodes int) string {
		cluster.growTo(t, nodes)
		cluster.restart(t, bothLists[0])
		return saveDumps(t, cluster)
	}
	smallDumps := dumpsOf(nodes / sizeRatio)
	fullDumps := dumpsOf(nodes)
	cluster.APIServer.Kill()

	var out markdown
	var targets []target
	out.table(fmt.Sprintf("Dump of %d nodes", nodes), "CPU", "CPU, "+releasedCommit, "Times less", "Memory", "Memory, "+releasedCommit, fmt.Sprintf("CPU for %d times the input", sizeRatio))
	for _, format := range dumpFormats {
		// A shared machine's speed drifts by half within minutes, so the runs take turns.
		var releasedRuns, fullRuns, smallRuns []load
		for round := range 6 {
			smallRuns = append(smallRuns, serveDump(t, present, format.path(smallDumps)))
			fullRuns = append(fullRuns, serveDump(t, present, format.path(fullDumps)))
			if round%2 == 0 {
				releasedRuns = append(releasedRuns, serveDump(t, released, format.path(fullDumps)))
			}
		}
		before, full := medianLoad(releasedRuns), medianLoad(fullRuns)
		gain, growth := before.cpu.Seconds()/full.cpu.Seconds(), full.cpu.Seconds()/medianLoad(smallRuns).cpu.Seconds()
		file, err := os.Stat(format.path(fullDumps))
		harness.Check(t, err)
		out.row(fmt.Sprintf("%s, %s", format.name, size(file.Size())), millis(full.cpu), millis(before.cpu), times(gain), full.peak, before.peak, times(growth))
		targets = append(targets,
			atLeast("Times less CPU for "+format.name, gain, format.gain, times),
			atMost("Peak memory for "+format.name, full.peak, before.peak, size.String),
			atMost("Growth in CPU for "+format.name, growth, sizeRatio*cpuNoise, times))
	}
	fmt.Print(out.String())
	judge(t, targets)
}

func serveDump(t *testing.T, binary, path string) load {
	exporter := harness.StartBinary(t, binary, "serve", "--snapshot="+path)
	defer exporter.Kill()
	exporter.Wait(t, harness.Healthy, harness.Lacks("kubestall_findings"), harness.State("persistentvolumes", "synced"), harness.State("pods", "synced"))
	return loadOf(t, exporter.Process)
}

func medianLoad(runs []load) load {
	var cpus []time.Duration
	var peaks []size
	for _, run := range runs {
		cpus, peaks = append(cpus, run.cpu), append(peaks, run.peak)
	}
	slices.Sort(cpus)
	slices.Sort(peaks)
	return load{cpu: cpus[len(runs)/2], peak: peaks[len(runs)/2]}
}
