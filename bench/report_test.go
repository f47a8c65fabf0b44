//go:build bench

package bench

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"
)

// size is a number of bytes.
type size int64

const mebibyte size = 1 << 20

func (s size) String() string {
	if s < mebibyte {
		return fmt.Sprintf("%.0f KiB", float64(s)/(1<<10))
	}
	return fmt.Sprintf("%.0f MiB", float64(s)/float64(mebibyte))
}

func millis(d time.Duration) string {
	if d < 20*time.Millisecond {
		return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%d ms", d.Milliseconds())
}

func (c cost) String() string { return fmt.Sprintf("%s | %s | %s", c.peak, millis(c.scrape), c.body) }

func (r serveResult) String() string { return fmt.Sprintf("%s, and in the storm %s", r.calm, r.storm) }

type target struct {
	name, measured, limit string
	met                   bool
}

func atMost[T ~int | ~int64 | ~float64](name string, measured, limit T, format func(T) string) target {
	return target{name, format(measured), format(limit), measured <= limit}
}

func atLeast(name string, measured, limit float64, format func(float64) string) target {
	return target{name, format(measured), format(limit), measured >= limit}
}

func times(ratio float64) string { return fmt.Sprintf("%.1f×", ratio) }

func cores(share float64) string { return fmt.Sprintf("%.0f millicores", share*1000) }

func count(n int) string { return fmt.Sprint(n) }

// stormDelay is how long a change may take to show in a storm.
const stormDelay = 3 * time.Second

// cpuNoise is allowed on top of linear growth. Reading a cluster is linear, so
// without it that target would be met or missed by chance.
const cpuNoise = 1.25

// referencePeak is what kube-state-metrics took at 1,000 nodes when the targets were
// set. Its peak varies from run to run, and a bad run must not loosen our limits.
const referencePeak = 692 * mebibyte

func (r results) targets() (targets []target) {
	fullPeak := min(r.full.peak, referencePeak*size(max(r.nodes, 1000))/1000)
	for _, mode := range bothLists {
		s, suffix := r.serve[mode], ", "+mode.name
		targets = append(targets,
			atMost("Peak memory"+suffix, s.calm.peak, fullPeak/10, size.String),
			atMost("Scrape"+suffix, s.calm.scrape, r.allowlisted.scrape/20, millis),
			atMost("Peak memory in the storm"+suffix, s.storm.peak, fullPeak/5, size.String),
			atMost("Scrape in the storm"+suffix, s.storm.scrape, r.allowlisted.scrape, millis),
			atMost("CPU in the changing storm"+suffix, s.stormCPU, 0.07, cores),
			atMost("Slowest change to show in a scrape"+suffix, s.calmChange, time.Second, millis),
			atMost("Slowest change to show in the storm"+suffix, s.stormChange, stormDelay, millis),
			atMost("Requests during 20 scrapes"+suffix, s.scrapeRequests, 0, count),
		)
	}
	var cpuGrowth, memoryGrowth float64
	for _, loads := range r.loads {
		cpuGrowth = max(cpuGrowth, float64(loads[1].cpu)/float64(loads[0].cpu))
		memoryGrowth = max(memoryGrowth, float64(loads[1].peak)/float64(loads[0].peak))
	}
	return append(targets,
		atMost("Watches that cordoning every node adds", r.cordon.watches-r.cordon.calmWatches, maxAddedWatches, count),
		atMost("Steepest growth in CPU time", cpuGrowth, sizeRatio*cpuNoise, times),
		atMost("Steepest growth in peak memory", memoryGrowth, sizeRatio, times),
		atMost("Diagnosis of 5,000 nodes and 10,000 Pending claims", r.diagnosis, time.Second, millis),
		atMost("Peak memory of `node`", r.agent.peak, 48*mebibyte, size.String),
		atMost("CPU of `node`, scraped every 3 s", r.agent.cpu, 0.05, cores),
		atMost("Cluster-wide lists and watches by `node`", len(r.agent.wideLists), 0, count),
	)
}

// markdown collects tables.
type markdown struct{ strings.Builder }

func (m *markdown) row(cells ...any) {
	for _, cell := range cells {
		fmt.Fprintf(m, "| %v ", cell)
	}
	m.WriteString("|\n")
}

func (m *markdown) table(headings ...any) {
	m.WriteString("\n")
	m.row(headings...)
	m.WriteString(strings.Repeat("|---", len(headings)) + "|\n")
}

// judge prints the targets, and fails the test for each that is missed.
func judge(t *testing.T, targets []target) {
	var out markdown
	out.table("Target", "Measured", "Limit", "Met")
	for _, target := range targets {
		out.row(target.name, target.measured, target.limit, map[bool]string{true: "yes", false: "**no**"}[target.met])
		if !target.met {
			t.Errorf("missed: %s is %s, and the limit is %s", target.name, target.measured, target.limit)
		}
	}
	fmt.Println(out.String())
}

func (r results) tables() string {
	var out markdown
	row, table := out.row, out.table
	table(fmt.Sprintf("At %d nodes", r.nodes), "Peak memory", "Scrape", "Body")
	row("kube-state-metrics on nodes, pods, claims, volumes and classes", r.full)
	row("The same, with an allowlist of 8 families", r.allowlisted)
	for _, mode := range bothLists {
		row("`serve`, "+mode.name, r.serve[mode].calm)
	}
	for _, mode := range bothLists {
		row("`serve` in the storm, "+mode.name, r.serve[mode].storm)
	}
	row("`serve` with every node cordoned, plain lists", r.cordon.cost)
	row(fmt.Sprintf("`node` with %d pods and as many volumes", agentPods), r.agent.cost)

	table("CPU of `serve`", "Nothing changes", "Constant change", "Constant change in the storm")
	for _, mode := range bothLists {
		s := r.serve[mode]
		row(mode.name, cores(s.idleCPU), cores(s.changingCPU), cores(s.stormCPU))
	}

	small := r.nodes / sizeRatio
	table("Input", fmt.Sprintf("CPU, %d nodes", small), fmt.Sprintf("CPU, %d nodes", r.nodes), fmt.Sprintf("Memory, %d nodes", small), fmt.Sprintf("Memory, %d nodes", r.nodes))
	for _, input := range slices.Sorted(maps.Keys(r.loads)) {
		loads := r.loads[input]
		row(input, millis(loads[0].cpu), millis(loads[1].cpu), loads[0].peak, loads[1].peak)
	}

	table("Claims on each node", "Requests a second from 5,000 agents")
	for _, claims := range []int{0, claimsPerNode, agentPods} {
		row(claims, fmt.Sprintf("%.0f", r.agent.requestRate(5000, claims)))
	}
	fmt.Fprintf(&out, "\n`serve` had %d watches open, and %d with every node cordoned. It had judged all those nodes after %s.\n", r.cordon.calmWatches, r.cordon.watches, r.cordon.took.Round(time.Second))
	fmt.Fprintf(&out, "\nThe agent read %d claims and volumes at start-up, and sent %d other requests in %s.\n\n", r.agent.volumeReads, r.agent.otherRequests, agentWindow)
	return out.String()
}
