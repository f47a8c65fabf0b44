//go:build e2e || bench

package harness

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/testing/testtool"
)

// httpClient's timeout is what "answers promptly" means in these tests: generous
// to a busy machine, and below the time that any staged fault lasts.
var httpClient = &http.Client{Timeout: 30 * time.Second}

type build struct {
	once sync.Once
	err  error
}

var plainBuild, raceBuild build

// path runs `make build`, so that what is tested is built as what ships.
func (b *build) path(t testing.TB, name string, variables ...string) string {
	t.Helper()
	if runDir == "" {
		t.Fatal("this package's TestMain must call harness.Main")
	}
	path, root := filepath.Join(runDir, name), testtool.Root(t)
	b.once.Do(func() {
		cmd := exec.Command("make", append([]string{"build", "BINARY=" + path}, variables...)...)
		cmd.Dir = root
		if output, err := cmd.CombinedOutput(); err != nil {
			b.err = fmt.Errorf("building the exporter: %w\n%s", err, output)
		}
	})
	Check(t, b.err)
	return path
}

// Binary returns the exporter that KUBE_STALL_EXPORTER names by its absolute path,
// or else builds the checkout's, once a run.
func Binary(t testing.TB) string {
	t.Helper()
	if path := os.Getenv("KUBE_STALL_EXPORTER"); path != "" {
		return path
	}
	return plainBuild.path(t, "kube-stall-exporter")
}

// RaceBinary builds the checkout's exporter with the race detector, once a run.
func RaceBinary(t testing.TB) string {
	t.Helper()
	return raceBuild.path(t, "kube-stall-exporter-race", "GOFLAGS=-race", "CGO_ENABLED=1")
}

// Exporter is a running `serve` or `node`.
type Exporter struct {
	*Process
	// Address is the host:port that it listens on.
	Address string
}

// StartExporter starts the exporter on a free port, and waits until it listens.
func StartExporter(t testing.TB, args ...string) *Exporter {
	t.Helper()
	return StartBinary(t, Binary(t), args...)
}

// StartBinary is [StartExporter] for a given build of the exporter.
func StartBinary(t testing.TB, binary string, args ...string) *Exporter {
	t.Helper()
	e := &Exporter{Address: FreeAddress(t)}
	e.Process = StartProcess(t, binary, append(args[:len(args):len(args)], "--web.listen-address="+e.Address)...)
	e.underTest = true
	e.Await(t, "the exporter to listen", func() error {
		_, err := e.Get("/healthz")
		return err
	})
	return e
}

// Serve starts `serve` on the cluster as its administrator. It looks for new kinds every second.
func (c *Cluster) Serve(t testing.TB, args ...string) *Exporter {
	t.Helper()
	return StartExporter(t, append([]string{"serve", "--kubeconfig=" + c.Kubeconfig, "--discovery.interval=1s"}, args...)...)
}

// Get returns the body of one of the exporter's pages. Any status but 200 is an error.
func (e *Exporter) Get(path string) (string, error) {
	return Fetch("http://" + e.Address + path)
}

// Fetch returns the body at a URL. Any status but 200 is an error.
func Fetch(url string) (string, error) {
	response, err := httpClient.Get(url)
	if err != nil {
		return "", err
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s: %s", url, response.Status, tail(string(body)))
	}
	return string(body), err
}

// Scrape reads /metrics. An exporter must always answer, so any error fails the test.
func (e *Exporter) Scrape(t testing.TB) Metrics {
	t.Helper()
	body, err := e.Get("/metrics")
	Check(t, err)
	return ParseMetrics(t, body)
}

// Wait scrapes until one scrape meets all the conditions, and returns it.
func (e *Exporter) Wait(t testing.TB, conditions ...Condition) Metrics {
	t.Helper()
	return e.WaitWhile(t, func(Metrics) error { return nil }, conditions...)
}

// WaitWhile is [Exporter.Wait], but every scrape on the way must meet the invariant.
func (e *Exporter) WaitWhile(t testing.TB, invariant Condition, conditions ...Condition) (metrics Metrics) {
	t.Helper()
	e.Await(t, "the metrics", func() error {
		t.Helper()
		metrics = e.Scrape(t)
		Check(t, invariant(metrics))
		return metrics.Meets(conditions...)
	})
	return metrics
}

// Keeps scrapes for a period, and fails the test if any scrape misses a condition.
func (e *Exporter) Keeps(t testing.TB, period time.Duration, conditions ...Condition) {
	t.Helper()
	for end := time.Now().Add(period); time.Now().Before(end); time.Sleep(pollInterval) {
		Check(t, e.Scrape(t).Meets(conditions...))
	}
	Check(t, e.Scrape(t).Meets(conditions...))
}
