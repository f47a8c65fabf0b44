// Package web is the exporter's HTTP surface: metrics, probes, the page and its JSON.
package web

import (
	"bufio"
	"io"
	"log/slog"
	"net/http"
	"net/http/pprof"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/kubestall/kube-stall-exporter/internal/output/runbooks"
)

// Options says what to serve.
type Options struct {
	Metrics prometheus.Gatherer
	Page    *Page
	// Profiles serves /debug/pprof/.
	Profiles bool
	Logger   *slog.Logger
}

// Handler returns the routes.
func Handler(options Options) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/metrics", inLargeWrites(promhttp.HandlerFor(options.Metrics, promhttp.HandlerOpts{
		ErrorLog:      slog.NewLogLogger(options.Logger.Handler(), slog.LevelError),
		ErrorHandling: promhttp.ContinueOnError,
	})))
	// Neither probe asks about the cluster. A restart repairs no outage, and an
	// unready pod is not scraped, which would hide the gauges that report one.
	alive := func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") }
	mux.HandleFunc("GET /healthz", alive)
	mux.HandleFunc("GET /readyz", alive)
	readers := newGate()
	mux.Handle("GET /{$}", readers.guard(http.HandlerFunc(options.Page.serveHTML)))
	mux.Handle("GET /"+jsonPath, readers.guard(http.HandlerFunc(options.Page.serveJSON)))
	mux.Handle("GET "+runbooks.Prefix, readers.guard(runbooks.Handler()))
	if options.Profiles {
		mux.HandleFunc("/debug/pprof/", pprof.Index)
		mux.HandleFunc("/debug/pprof/profile", pprof.Profile)
	}
	return mux
}

// inLargeWrites spares a scrape the system call that net/http makes for each 4 KiB.
func inLargeWrites(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body := bufio.NewWriterSize(w, 32<<10)
		next.ServeHTTP(bufferedResponse{w, body}, r)
		_ = body.Flush() // It fails only once the scraper has gone.
	})
}

type bufferedResponse struct {
	http.ResponseWriter
	body *bufio.Writer
}

func (b bufferedResponse) Write(data []byte) (int, error) { return b.body.Write(data) }
