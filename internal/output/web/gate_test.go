package web

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// deafReader never takes a byte, so a write lasts until its deadline.
type deafReader struct {
	*httptest.ResponseRecorder
	deadline time.Time
}

func (d *deafReader) SetWriteDeadline(at time.Time) error {
	d.deadline = at
	return nil
}

func (d *deafReader) Write([]byte) (int, error) {
	if d.deadline.IsZero() {
		select {}
	}
	time.Sleep(time.Until(d.deadline))
	return 0, os.ErrDeadlineExceeded
}

func TestReadersAreBounded(t *testing.T) {
	for name, c := range map[string]struct {
		size, addresses, wantMade, wantServed int
	}{
		"large answers":   {1 << 20, 100, 100, maxUnsent >> 20},
		"small answers":   {64, 300, maxReaders, maxReaders},
		"just one answer": {64, 1, 1, maxReaders},
	} {
		synctest.Test(t, func(t *testing.T) {
			var made, making, served atomic.Int32
			handler := newGate().guard(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				if made.Add(1); making.Add(1) > 1 {
					t.Errorf("%s: two are made at once", name)
				}
				time.Sleep(time.Millisecond)
				_, _ = w.Write(make([]byte, c.size))
				making.Add(-1)
			}))
			var readers sync.WaitGroup
			for i := range 300 {
				readers.Go(func() {
					reader := &deafReader{ResponseRecorder: httptest.NewRecorder()}
					if handler.ServeHTTP(reader, httptest.NewRequest(http.MethodGet, fmt.Sprint("/?", i%c.addresses), nil)); reader.Code == http.StatusOK {
						served.Add(1)
					}
				})
				synctest.Wait()
			}
			readers.Wait()
			if int(made.Load()) != c.wantMade || int(served.Load()) != c.wantServed {
				t.Errorf("%s: made %d and served %d", name, made.Load(), served.Load())
			}
			next := httptest.NewRecorder()
			if handler.ServeHTTP(next, httptest.NewRequest(http.MethodGet, "/", nil)); next.Body.Len() != c.size {
				t.Errorf("%s: once they have timed out, the next reader gets %d", name, next.Code)
			}
			time.Sleep(time.Second)
		})
	}
}
