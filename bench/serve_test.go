//go:build bench

package bench

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// served is `serve` with default flags, behind a proxy that records its requests.
type served struct {
	*harness.Exporter
	cluster *largeCluster
	proxy   *harness.Proxy
}

// serve starts the exporter and waits until it has read the cluster.
func (c *largeCluster) serve(t *testing.T, want harness.Condition) served {
	proxy := c.Proxy(t)
	s := served{harness.StartExporter(t, "serve", "--kubeconfig="+proxy.Kubeconfig), c, proxy}
	s.AwaitIdle(t)
	s.Wait(t, harness.Healthy, want)
	return s
}

var noFindings = harness.Lacks("kubestall_findings")

// wholeStorm holds when the totals are exact although most claims have no series.
func (c *largeCluster) wholeStorm(m harness.Metrics) error {
	const maxSeries = 100
	if got := len(m.Select("kubestall_pvc_pending_seconds")); got != maxSeries {
		return fmt.Errorf("%d series of claims, want %d, with the totals:%s", got, maxSeries, m.Select("kubestall_findings"))
	}
	return m.Meets(
		harness.Equals(`kubestall_findings{signal="pvc_pending",cause="topology_conflict"}`, float64(c.stormClaims())),
		harness.Equals(`kubestall_findings_over_cap{signal="pvc_pending"}`, float64(c.stormClaims()-maxSeries)))
}

// serveResult is all that is measured of `serve` for one way of listing.
type serveResult struct {
	calm, storm cost
	// Diagnosis runs beside the scrapes, so its cost shows only here, in cores.
	idleCPU, changingCPU, stormCPU float64
	// These are the longest that a new claim took to show in a scrape.
	calmChange, stormChange time.Duration
	// scrapeRequests is the fewest requests that the API server got during a run of scrapes.
	scrapeRequests int
}

func (s served) measure(t *testing.T, mode lists) (result serveResult) {
	result.idleCPU = cpuDuring(t, s.Process, func() { time.Sleep(15 * time.Second) })
	result.changingCPU = cpuDuring(t, s.Process, func() { result.calm.scrape, result.calm.body = s.timeScrapes(t) })
	result.calmChange = s.timeChanges(t)
	result.scrapeRequests = s.countScrapeRequests(t)
	s.forceRelist(t, mode)
	result.calm.peak = peakMemory(t, s.Process)

	s.cluster.startStorm(t)
	s.Wait(t, harness.Healthy, s.cluster.wholeStorm)
	s.cluster.APIServer.AwaitIdle(t)
	result.stormCPU = cpuDuring(t, s.Process, func() { result.storm.scrape, result.storm.body = s.timeScrapes(t) })
	result.stormChange = s.timeChanges(t)
	result.storm.peak = peakMemory(t, s.Process)
	s.Kill()

	// One that starts in the storm gets it in its first lists, not as events.
	restarted := s.cluster.serve(t, s.cluster.wholeStorm)
	result.storm.peak = max(result.storm.peak, peakMemory(t, restarted.Process))
	restarted.Kill()
	s.cluster.endStorm(t)
	return result
}

// timeScrapes changes a node, a volume and a claim before each scrape. A real
// cluster never stands still between two, so a kept answer must not flatter the figure.
func (s served) timeScrapes(t *testing.T) (time.Duration, size) {
	return timeScrapes(t, s.Address, 61, func() { s.cluster.change(t) })
}

func (c *largeCluster) change(t *testing.T) {
	for _, ref := range []harness.Ref{
		{APIVersion: "v1", Kind: "Node", Name: "node-00000"},
		{APIVersion: "v1", Kind: "PersistentVolume", Name: volumeName(0)},
		{APIVersion: "v1", Kind: "PersistentVolumeClaim", Namespace: "team-0000", Name: "data-db-0000-0000000"},
	} {
		c.Patch(t, ref, "metadata: {labels: {changed: x"+rand.Text()+"}}")
	}
	c.Delete(t, c.Claim(t, "canary", "brief", "standard"))
	time.Sleep(200 * time.Millisecond)
}

func volumeName(index int) string { return "pvc-" + uid(1, fmt.Sprintf("%07d", index)) }

func (s served) timeChanges(t *testing.T) (slowest time.Duration) {
	for i := range 10 {
		name := fmt.Sprint("canary-", i)
		began := time.Now()
		claim := s.cluster.Claim(t, "canary", name, "standard")
		for body := ""; !strings.Contains(body, `"`+name+`"`); time.Sleep(5 * time.Millisecond) {
			var err error
			body, err = s.Get("/metrics")
			harness.Check(t, err)
			if time.Since(began) > harness.Patience {
				t.Fatalf("claim %s never showed", name)
			}
		}
		slowest = max(slowest, time.Since(began))
		s.cluster.Delete(t, claim)
	}
	return slowest
}

// countScrapeRequests takes the best of a few runs, since a timer of the exporter may fire during one.
func (s served) countScrapeRequests(t *testing.T) int {
	var counts []int
	for range 3 {
		before := len(s.proxy.Requests())
		timeScrapes(t, s.Address, 20, func() {})
		counts = append(counts, len(s.proxy.Requests())-before)
	}
	return slices.Min(counts)
}

// forceRelist makes the exporter read everything again while it still holds the old copy.
func (s served) forceRelist(t *testing.T, mode lists) {
	s.proxy.Set(harness.Unavailable)
	s.cluster.restart(t, mode)
	before := len(s.proxy.Requests())
	s.proxy.Set(harness.NoFault)

	s.Await(t, "the relist", func() error {
		requests := s.proxy.Requests()[before:]
		for _, resource := range []string{"nodes", "persistentvolumeclaims", "persistentvolumes"} {
			if !slices.ContainsFunc(requests, func(r harness.Request) bool {
				streamed := mode.streaming && r.URL.Query().Get("sendInitialEvents") == "true"
				return r.Resource == resource && (streamed || r.Verb == "list")
			}) {
				return fmt.Errorf("%s were not listed again", resource)
			}
		}
		return nil
	})
	s.AwaitIdle(t)
	s.Wait(t, harness.Healthy, noFindings)
}
