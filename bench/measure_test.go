//go:build bench

package bench

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/prometheus/procfs"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// cost is one row of the comparison.
type cost struct {
	peak   size
	scrape time.Duration
	body   size
}

// load is what it took to read a whole input.
type load struct {
	cpu  time.Duration
	peak size
}

func loadOf(t *testing.T, p *harness.Process) load {
	t.Helper()
	return load{cpu: cpuTime(t, p), peak: peakMemory(t, p)}
}

// peakMemory is the most that the process has ever had resident.
func peakMemory(t *testing.T, p *harness.Process) size {
	t.Helper()
	proc, err := procfs.NewProc(p.PID())
	harness.Check(t, err)
	status, err := proc.NewStatus()
	harness.Check(t, err)
	return size(status.VmHWM)
}

func cpuTime(t *testing.T, p *harness.Process) time.Duration {
	t.Helper()
	proc, err := procfs.NewProc(p.PID())
	harness.Check(t, err)
	stat, err := proc.Stat()
	harness.Check(t, err)
	return time.Duration(stat.CPUTime() * float64(time.Second))
}

// settle waits until a process has nearly stopped using the CPU.
func settle(t *testing.T, p *harness.Process) {
	t.Helper()
	const window = 2 * time.Second
	p.Await(t, "a process to go idle", func() error {
		before := cpuTime(t, p)
		time.Sleep(window)
		if used := cpuTime(t, p) - before; used > window/25 {
			return fmt.Errorf("it used %s of CPU in %s", used, window)
		}
		return nil
	})
}

// scraper asks for no compression, which would cost kube-state-metrics far more than the exporter.
var scraper = &http.Client{Transport: &http.Transport{DisableCompression: true}, Timeout: time.Minute}

// timeScrapes returns the median time to the last byte of some scrapes, and the size of the last. It calls prepare before each.
func timeScrapes(t *testing.T, address string, count int, prepare func()) (time.Duration, size) {
	t.Helper()
	var times []time.Duration
	var body int64
	for range count {
		prepare()
		began := time.Now()
		response, err := scraper.Get("http://" + address + "/metrics")
		harness.Check(t, err)
		body, err = io.Copy(io.Discard, response.Body)
		times = append(times, time.Since(began))
		harness.Check(t, err)
		harness.Check(t, response.Body.Close())
		if response.StatusCode != http.StatusOK {
			t.Fatalf("a scrape got %s", response.Status)
		}
	}
	slices.Sort(times)
	return times[count/2], size(body)
}
