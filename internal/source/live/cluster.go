// Package live reads a cluster: Cluster through watches, for as long as the
// exporter runs, and Once through lists, for a single answer.
//
// Objects are trimmed as they arrive, page by page or event by event, so memory
// follows the trimmed cache and never a whole list. Each selection has its own
// health, and its own watch unless very many are alike, so one that fails holds up no other.
package live

import (
	"cmp"
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/workqueue"

	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// Options says what to read, and how often to ask what a watch cannot tell.
type Options struct {
	// Needs is watched from start to end.
	Needs []view.Selection
	// Discovery is the interval at which custom kinds are looked for. Zero suits a reader of built-in kinds only.
	Discovery time.Duration
	// Probe is the interval at which the API server must show that it answers.
	Probe time.Duration
	// Refresh is the interval at which named objects are fetched again.
	Refresh time.Duration
	Logger  *slog.Logger
}

// Cluster is a watched cluster.
type Cluster struct {
	options Options
	timing  timing
	client  *client
	ctx     context.Context
	running sync.WaitGroup
	changes atomic.Uint64
	// discoverNow asks for a discovery ahead of its time.
	discoverNow chan struct{}
	// fetches holds the readers of named objects, each until its next read is due.
	fetches workqueue.TypedDelayingInterface[*reader]

	lock   sync.Mutex
	feeds  map[view.Selection]*feed
	served served
	// unanswered is set while probes fail. No feed can then be known to be current.
	unanswered health
}

// Watch starts reading, and goes on until ctx ends. It does not wait for the
// API server, which may be down: that shows in each resource's state.
func Watch(ctx context.Context, config *rest.Config, options Options) (*Cluster, error) {
	return watchWith(ctx, config, options, defaultTiming)
}

func watchWith(ctx context.Context, config *rest.Config, options Options, t timing) (*Cluster, error) {
	config = rest.CopyConfig(config)
	config.Wrap(withSmallWindows)
	// The back-off is ours. The client's own retries would hide a 429 and add to the load.
	client, err := newClient(config, 0)
	if err != nil {
		return nil, err
	}
	c := &Cluster{
		options: options, timing: t, client: client, ctx: ctx,
		discoverNow: make(chan struct{}, 1), feeds: map[view.Selection]*feed{},
		fetches: workqueue.NewTypedDelayingQueue[*reader](),
	}
	context.AfterFunc(ctx, c.fetches.ShutDown)
	c.lock.Lock()
	defer c.lock.Unlock()
	c.openNeeds(options.Needs)
	if options.Discovery > 0 {
		c.running.Go(c.discoverLoop)
	}
	c.running.Go(c.probeLoop)
	for range fetchers {
		c.running.Go(c.fetchLoop)
	}
	return c, nil
}

// open makes sure that a selection has a feed. The caller holds the lock.
func (c *Cluster) open(selection view.Selection, guests ...*feed) *feed {
	if f := c.feeds[selection]; f != nil {
		return f
	}
	f := c.newFeed(selection)
	for _, guest := range guests {
		f.guests, guest.host, guest.Resource = append(f.guests, guest), f, f.Resource
	}
	if f.isTrunk() {
		f.riders = map[*feed]fields.Selector{}
	}
	c.board(f)
	c.feeds[selection] = f
	if isBuiltIn(selection) {
		c.point(f, builtInAddress(selection))
	} else if !c.locate(f) {
		c.rediscover()
	}
	return f
}

func (c *Cluster) newFeed(selection view.Selection) *feed {
	return &feed{selection: selection, objects: newObjects(selection, view.NewShelf(), c.options.Logger)}
}

// Demand implements engine.Source.
func (c *Cluster) Demand(selections []view.Selection) {
	c.lock.Lock()
	defer c.lock.Unlock()
	now := time.Now()
	for _, selection := range selections {
		c.open(selection).lastWanted = now
	}
	for selection, f := range c.feeds {
		if selection.OnDemand && now.Sub(f.lastWanted) > f.lingers(c.timing) && len(f.riders) == 0 && !slices.Contains(c.options.Needs, selection) {
			c.drop(f)
		}
	}
}

// drop ends a feed. The caller holds the lock.
func (c *Cluster) drop(f *feed) {
	f.halt()
	if delete(c.feeds, f.selection); f.trunk != nil {
		delete(f.trunk.riders, f)
	}
}

// Changes implements engine.Source.
func (c *Cluster) Changes() uint64 { return c.changes.Load() }

// Read implements engine.Source. Watches wait until use returns.
func (c *Cluster) Read(use func(view.Provider)) {
	c.lock.Lock()
	defer c.lock.Unlock()
	now := time.Now()
	read := frozen{cluster: c, served: maps.Clone(c.served), stores: make(map[view.Selection]*view.Store, len(c.feeds))}
	for selection, f := range c.feeds {
		read.stores[selection] = c.storeOf(f, now)
	}
	use(read)
}

// frozen is the cluster at one moment. It shares the feeds' objects until it is retained.
type frozen struct {
	cluster *Cluster
	served  served
	stores  map[view.Selection]*view.Store
}

func (f frozen) Kinds(group string) []string                { return f.served.kinds(group) }
func (f frozen) Store(selection view.Selection) *view.Store { return f.stores[selection] }

// Retain implements view.Retainer. The feeds take the copies, since a diagnosis is reading the originals.
func (f frozen) Retain() {
	for _, feed := range f.cluster.feeds {
		feed.Objects, feed.Folded = maps.Clone(feed.Objects), feed.Folded.Clone()
	}
}

func (c *Cluster) storeOf(f *feed, now time.Time) *view.Store {
	known := cmp.Or(f.host, f).health
	if f.trunk != nil {
		known = known.with(f.trunk.health)
	}
	if silence := c.unanswered; silence.lastError != nil {
		known.fallBehind(silence.behindFrom)
		if known.lastError == nil {
			known.lastError = silence.lastError
		}
	}
	store := &view.Store{Status: known.status(now, c.timing), Version: f.Version}
	store.Resource = f.Resource
	if store.State == view.Synced || store.State == view.Stale {
		store.Objects, store.Folded, store.Unreadable = f.Objects, f.Folded, f.Unreadable
	}
	return store
}
