package live

import (
	"context"
	"strconv"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// feed is the cache of one selection. The Cluster's lock guards it.
type feed struct {
	objects
	health
	selection view.Selection
	// reader is nil while it is not known where the kind is served.
	reader *reader
	// version is the newest resource version seen.
	version    uint64
	lastWanted time.Time
	// listing is nil except during a list.
	listing *listing
	// trunk is the feed whose watch this one rides on, or nil.
	trunk *feed
	// riders is empty but in a trunk. It has the fields by which each picks its objects.
	riders map[*feed]fields.Selector
	// host is the feed that fills a guest, or nil. Neither it nor guests ever changes.
	host   *feed
	guests []*feed
}

// reader fills a feed from one address. It is replaced when the address changes.
type reader struct {
	cluster *Cluster
	feed    *feed
	target  target
	stop    context.CancelFunc
	// cut abandons the request in flight. The Cluster's lock guards it.
	cut context.CancelFunc
	// refusal is why the last watch was forbidden. Only the reflector's calls touch it.
	refusal error
}

// point starts reading a feed from an address. It keeps the objects meanwhile, so
// that a new API version resolves no alert. The caller holds the lock.
func (c *Cluster) point(f *feed, at schema.GroupVersionResource) {
	f.halt()
	f.absent, f.version, f.Resource = false, 0, at.GroupResource().String()
	f.fallBehind(time.Now())
	r := &reader{cluster: c, feed: f, target: target{Selection: f.selection, at: at}, stop: func() {}, cut: func() {}}
	for _, guest := range f.guests {
		r.target.guests = append(r.target.guests, guest.selection)
	}
	f.reader = r
	if !f.watches() {
		c.fetches.Add(r)
	} else {
		ctx, stop := context.WithCancel(c.ctx)
		r.stop = stop
		c.running.Go(func() { r.follow(ctx) })
	}
	c.changes.Add(1)
}

// watches reports whether the feed has a watch of its own.
func (f *feed) watches() bool { return f.selection.Name == "" && f.trunk == nil }

func (f *feed) halt() {
	if f.reader != nil {
		f.reader.stop()
		f.reader, f.listing = nil, nil
	}
}

// update changes the feed, unless the reader has been replaced. change reports whether diagnosis should run again.
func (r *reader) update(change func(*feed) bool) {
	r.cluster.lock.Lock()
	defer r.cluster.lock.Unlock()
	if r.feed.reader == r && change(r.feed) {
		r.cluster.changes.Add(1)
	}
}

func (r *reader) fail(err error) {
	r.cluster.options.Logger.Debug("Request failed", "resource", r.target.at.GroupResource(), "err", err)
	r.update(func(f *feed) bool {
		before := f.status(time.Now(), r.cluster.timing)
		f.fail(err, time.Now())
		if apierrors.IsNotFound(err) {
			// A built-in kind can be younger than the cluster. For a custom one, discovery decides.
			f.absent = isBuiltIn(f.selection) && !f.listed
			if !isBuiltIn(f.selection) {
				r.cluster.rediscover()
			}
		}
		return before != f.status(time.Now(), r.cluster.timing)
	})
}

// confirm records that the objects are current.
func (r *reader) confirm() {
	r.update(func(f *feed) bool {
		before := f.status(time.Now(), r.cluster.timing)
		f.health = health{listed: f.listed}
		return before != f.status(time.Now(), r.cluster.timing)
	})
}

// request returns the context for one request, which the prober can cut.
func (r *reader) request(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	r.update(func(*feed) bool {
		r.cut = cancel
		return false
	})
	return ctx, cancel
}

func (t timing) backoff() *wait.Backoff {
	return &wait.Backoff{Duration: t.retryFirst, Cap: t.retryMax, Factor: 2, Jitter: 1, Steps: 30}
}

// obeyRetryAfter waits as long as an overloaded server asks, within reason.
func (r *reader) obeyRetryAfter(ctx context.Context, err error) {
	if seconds, asked := apierrors.SuggestsClientDelay(err); asked && seconds > 1 {
		sleep(ctx, min(time.Duration(seconds)*time.Second, 3*r.cluster.timing.retryMax))
	}
}

func (f *feed) saw(resourceVersion string) {
	version, _ := strconv.ParseUint(resourceVersion, 10, 64) // Zero, which is never ahead, if it is opaque.
	f.version = version
}

// jitter spreads an interval by a tenth either way, so that agents do not ask in step.
func jitter(interval time.Duration) time.Duration { return wait.Jitter(interval*9/10, 2.0/9) }

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
