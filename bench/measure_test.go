//go:build bench

package bench

import (
	"io"
	"net/http"
	"slices"
	"testing"
	"time"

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
	return load{cpu: p.CPUTime(t), peak: peakMemory(t, p)}
}

func peakMemory(t *testing.T, p *harness.Process) size { return size(p.PeakMemory(t)) }

// cpuDuring returns the share of a core that a process uses while work runs.
func cpuDuring(t *testing.T, p *harness.Process, work func()) float64 {
	before, began := p.CPUTime(t), time.Now()
	work()
	return (p.CPUTime(t) - before).Seconds() / time.Since(began).Seconds()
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
