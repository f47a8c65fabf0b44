package live

import (
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metainternal "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"
)

// listTimeout bounds all pages together. A continue token lives no longer.
const listTimeout = 10 * time.Minute

// follow runs client-go's reflector, which streams the first list where the
// server can, resumes watches and relists. It retries most errors without
// telling anybody, so list and watch below report to the feed themselves.
func (r *reader) follow(ctx context.Context) {
	source := &cache.ListWatch{ListWithContextFunc: r.list, WatchFuncWithContext: r.watch}
	cache.NewReflectorWithOptions(cache.ToListWatcherWithWatchListSemantics(source, r), nil, r, cache.ReflectorOptions{
		Name: r.target.at.String(), Backoff: r.cluster.timing.backoff(),
	}).RunWithContext(klog.NewContext(ctx, klog.Logger{}))
}

func (r *reader) list(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
	// A role with list but no watch would otherwise have us list again for ever.
	if refusal := r.refusal; refusal != nil {
		r.refusal = nil
		return nil, refusal
	}
	var version string
	var err error
	if l := r.beginListing(); r.feed.isTrunk() {
		version, err = r.cluster.client.version(ctx, r.target, options.ResourceVersion)
	} else {
		version, err = r.listPages(ctx, l, options.ResourceVersion)
	}
	if err != nil {
		r.fail(err)
		r.obeyRetryAfter(ctx, err)
		return nil, err
	}
	// The feed has the objects already.
	return &metainternal.List{ListMeta: metav1.ListMeta{ResourceVersion: version}}, nil
}

// IsWatchListSemanticsUnSupported keeps the reflector from streaming a whole kind into a trunk, which wants only its changes.
func (r *reader) IsWatchListSemanticsUnSupported() bool { return r.feed.isTrunk() }

func (r *reader) watch(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	options.Watch = true
	streaming := ptr.Deref(options.SendInitialEvents, false)
	lasts := min(time.Duration(ptr.Deref(options.TimeoutSeconds, 0))*time.Second, r.cluster.timing.watch)
	options.TimeoutSeconds = new(int64(lasts.Seconds()))
	mark := &bookmark{reader: r, watchEnds: time.Now().Add(lasts)}
	// The server ends a watch on time, unless the connection has died unnoticed.
	requestCtx, cancel := r.request(ctx, lasts+pageTimeout)
	source, err := r.cluster.client.request(r.target, options).Watch(requestCtx)
	if err != nil {
		defer cancel()
		if requestCtx.Err() != nil {
			return watch.NewEmptyWatch(), nil // An error would make the reflector list again.
		}
		if apierrors.IsForbidden(err) {
			r.refusal = err
		}
		r.watchFailed(err, streaming)
		r.obeyRetryAfter(ctx, err)
		return nil, err
	}
	r.refusal = nil
	var first *listing
	if streaming {
		first = r.beginListing()
	}
	events := make(chan watch.Event)
	relayed := watch.NewProxyWatcher(events)
	r.cluster.running.Go(func() {
		defer close(events)
		defer cancel()
		defer source.Stop()
		r.relay(requestCtx, source, relayed.StopChan(), events, first, mark)
		r.update(func(f *feed) bool {
			f.fallBehind(time.Now().Add(r.cluster.timing.reopen))
			return false
		})
	})
	return relayed, nil
}

func (r *reader) watchFailed(err error, streaming bool) {
	// That is how a server says that it cannot stream. The reflector lists instead.
	if streaming && (apierrors.IsInvalid(err) || apierrors.IsBadRequest(err) || apierrors.IsInternalError(err)) {
		return
	}
	r.fail(err)
}

// relay trims each event on its way to the reflector, and confirms the feed once the watch has settled.
// first is nil unless the watch begins with a list.
func (r *reader) relay(ctx context.Context, source watch.Interface, stopped <-chan struct{}, out chan<- watch.Event, first *listing, mark *bookmark) {
	due, streaming := mark.due(), first != nil
	settled := time.NewTimer(r.cluster.timing.settle)
	defer settled.Stop()
	for {
		select {
		case <-stopped:
			return
		case <-settled.C:
			if !streaming {
				r.confirm()
			}
		case <-due:
			if !streaming {
				mark.take()
			}
		case event, open := <-source.ResultChan():
			if ctx.Err() != nil {
				return
			}
			if !open {
				mark.send(out, stopped)
				return
			}
			mark.discard()
			switch event.Type {
			case watch.Error:
				settled.Stop()
				r.watchFailed(apierrors.FromObject(event.Object), streaming)
			case watch.Bookmark:
				if streaming && endsInitialEvents(event.Object) {
					streaming = false
					settled.Reset(r.cluster.timing.settle)
				}
			default:
				it := r.target.trim(event.Object)
				if event.Object = it; event.Type == watch.Deleted {
					it.markDeleted()
				}
				// The reflector would hold every object of a streamed list until its end.
				if streaming {
					r.take(first, it)
					continue
				}
			}
			select {
			case out <- event:
			case <-stopped:
				return
			}
		}
	}
}

func endsInitialEvents(bookmark runtime.Object) bool {
	accessor, err := meta.Accessor(bookmark)
	return err == nil && accessor.GetAnnotations()[metav1.InitialEventsAnnotationKey] == "true"
}

// Add implements cache.ReflectorStore.
func (r *reader) Add(object any) error { return r.Update(object) }

// Update implements cache.ReflectorStore.
func (r *reader) Update(object any) error {
	r.update(func(f *feed) bool {
		if f.isTrunk() {
			return f.dispatch(object.(*item))
		}
		return f.serve(object.(*item))
	})
	return nil
}

// Delete implements cache.ReflectorStore. Nothing is kept of a deleted object.
func (r *reader) Delete(object any) error { return r.Update(object) }

// Replace implements cache.ReflectorStore. It ends a listing, whose objects the reflector has not seen.
func (r *reader) Replace(_ []any, resourceVersion string) error {
	r.update(func(f *feed) bool {
		f.endListing()
		f.saw(resourceVersion)
		r.cluster.restartRiders(f)
		// A first list is believed at once. After a failure, only a settled watch is.
		if !f.listed {
			f.health = health{listed: true, behindFrom: time.Now().Add(r.cluster.timing.reopen)}
		}
		return true
	})
	return nil
}

// UpdateResourceVersion implements cache.ResourceVersionUpdater.
func (r *reader) UpdateResourceVersion(resourceVersion string) {
	r.update(func(f *feed) bool {
		f.saw(resourceVersion)
		return false
	})
}

// Resync implements cache.ReflectorStore. Replaying a cache would prove nothing.
func (r *reader) Resync() error { return nil }
