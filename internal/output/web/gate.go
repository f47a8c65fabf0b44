package web

import (
	"bytes"
	"context"
	"maps"
	"net/http"
	"strconv"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/sync/singleflight"
)

const (
	// maxReaders may wait for an answer, or be sent one, at once.
	maxReaders = 128
	// maxUnsent is how many bytes of finished answers may wait for slow readers.
	maxUnsent = 8 << 20
	// queueTimeout is how long a reader waits for its turn, and sendTimeout how long it may take to read.
	queueTimeout, sendTimeout = 10 * time.Second, 10 * time.Second
)

// gate keeps people from costing a scrape anything. One answer is made at a
// time, and made whole before it is sent, so a slow reader holds its bytes and no report.
type gate struct {
	readers, making, unsent *semaphore.Weighted
	// alike lets those who wait for one address, as a whole team does for an alert's link, share its answer.
	alike singleflight.Group
}

func newGate() *gate {
	return &gate{readers: semaphore.NewWeighted(maxReaders), making: semaphore.NewWeighted(1), unsent: semaphore.NewWeighted(maxUnsent)}
}

// reply is an answer that has not been sent.
type reply struct {
	bytes.Buffer
	header http.Header
	status int
}

func (r *reply) Header() http.Header    { return r.header }
func (r *reply) WriteHeader(status int) { r.status = status }

func (g *gate) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !g.readers.TryAcquire(1) {
			refuse(w)
			return
		}
		defer g.readers.Release(1)
		shared, err, _ := g.alike.Do(r.URL.RequestURI(), func() (any, error) { return g.inTurn(next, r) })
		if err != nil {
			refuse(w)
			return
		}
		made := shared.(*reply)
		size := min(int64(made.Cap()), maxUnsent)
		if !g.unsent.TryAcquire(size) {
			refuse(w)
			return
		}
		defer g.unsent.Release(size)
		limitSending(w)
		maps.Copy(w.Header(), made.header)
		w.Header().Set("Content-Length", strconv.Itoa(made.Len()))
		w.WriteHeader(made.status)
		_, _ = w.Write(made.Bytes()) // It fails only when the reader has left.
	})
}

func (g *gate) inTurn(next http.Handler, r *http.Request) (*reply, error) {
	// Others may share the answer, so it is made even if this reader leaves.
	lasting := context.WithoutCancel(r.Context())
	queued, cancel := context.WithTimeout(lasting, queueTimeout)
	defer cancel()
	if err := g.making.Acquire(queued, 1); err != nil {
		return nil, err
	}
	// Resting as long as the work took leaves the rest of the exporter at least half of a single CPU.
	defer func(began time.Time) { time.AfterFunc(time.Since(began), func() { g.making.Release(1) }) }(time.Now())
	made := &reply{header: http.Header{}, status: http.StatusOK}
	next.ServeHTTP(made, r.WithContext(lasting))
	return made, nil
}

// limitSending covers reading too, since the server takes in a request's body before it answers.
func limitSending(w http.ResponseWriter) {
	connection, deadline := http.NewResponseController(w), time.Now().Add(sendTimeout)
	_, _ = connection.SetReadDeadline(deadline), connection.SetWriteDeadline(deadline) // They fail only on a closed connection.
}

func refuse(w http.ResponseWriter) {
	limitSending(w)
	w.Header().Set("Retry-After", "5")
	w.Header().Set("Connection", "close")
	http.Error(w, "Too many are reading this page. Try again in a few seconds. Metrics and alerts are not affected.", http.StatusServiceUnavailable)
}
