package live

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// served says where the custom kinds of some API groups are. A group that was not asked about has no entry.
type served map[string]servedGroup

type servedGroup struct {
	kinds map[string]schema.GroupVersionResource
	// named has the same kinds, with the names that kubectl takes.
	named []view.Kind
	// err is set if part of the group did not answer. Then no kind is known to be absent.
	err error
}

func (s served) kinds(group string) []string { return slices.Sorted(maps.Keys(s[group].kinds)) }

// address finds a kind by its name, or by its plural.
func (g servedGroup) address(kind string) (schema.GroupVersionResource, bool) {
	if i := slices.IndexFunc(g.named, func(k view.Kind) bool { return k.Plural == kind }); i >= 0 {
		kind = g.named[i].Kind
	}
	at, ok := g.kinds[kind]
	return at, ok
}

// groups lists the API groups, with the core group that has no name.
func (c *client) groups(ctx context.Context) ([]metav1.APIGroup, error) {
	var all metav1.APIGroupList
	if err := c.describe(ctx, "/apis", &all); err != nil {
		return nil, err
	}
	return append(all.Groups, metav1.APIGroup{PreferredVersion: metav1.GroupVersionForDiscovery{GroupVersion: "v1", Version: "v1"}}), nil
}

// discover asks about the given groups. It fails only if the server itself does not answer.
func (c *client) discover(ctx context.Context, groups []string) (served, error) {
	all, err := c.groups(ctx)
	if err != nil {
		return nil, err
	}
	found := served{}
	for _, name := range groups {
		found[name] = servedGroup{}
		if i := slices.IndexFunc(all, func(g metav1.APIGroup) bool { return g.Name == name }); i >= 0 {
			found[name] = c.discoverGroup(ctx, all[i])
		}
	}
	return found, nil
}

func (c *client) describe(ctx context.Context, path string, into runtime.Object) error {
	ctx, cancel := context.WithTimeout(ctx, discoveryTimeout)
	defer cancel()
	return c.codecFor(kube.Nodes.Resource).Get().MaxRetries(c.retries).AbsPath(path).SetHeader("Accept", runtime.ContentTypeJSON).Do(ctx).Into(into)
}

// discoverGroup picks one version for each kind: the preferred one, if it has the kind.
func (c *client) discoverGroup(ctx context.Context, group metav1.APIGroup) servedGroup {
	found := servedGroup{kinds: map[string]schema.GroupVersionResource{}}
	others := slices.DeleteFunc(slices.Clone(group.Versions), func(v metav1.GroupVersionForDiscovery) bool { return v == group.PreferredVersion })
	for _, version := range slices.Insert(others, 0, group.PreferredVersion) {
		var list metav1.APIResourceList
		err := c.describe(ctx, rootOf(group.Name)+"/"+version.GroupVersion, &list)
		if apierrors.IsNotFound(err) {
			continue
		}
		if err != nil {
			found.err = err
			break // Falling back on an older version would only mean listing twice.
		}
		for _, resource := range list.APIResources {
			_, chosen := found.kinds[resource.Kind]
			if isSubresource := strings.Contains(resource.Name, "/"); !chosen && !isSubresource && slices.Contains(resource.Verbs, "list") {
				found.kinds[resource.Kind] = schema.GroupVersionResource{Group: group.Name, Version: version.Version, Resource: resource.Name}
				found.named = append(found.named, view.Kind{
					GroupKind: schema.GroupKind{Group: group.Name, Kind: resource.Kind}, Plural: resource.Name, ShortNames: resource.ShortNames, Namespaced: resource.Namespaced,
				})
			}
		}
	}
	return found
}

func (c *Cluster) rediscover() {
	select {
	case c.discoverNow <- struct{}{}:
	default:
	}
}

func (c *Cluster) discoverLoop() {
	backoff := c.timing.backoff()
	for c.ctx.Err() == nil {
		select {
		case <-c.discoverNow: // This round answers it.
		default:
		}
		if !c.discoverOnce() {
			sleep(c.ctx, backoff.Step())
			continue
		}
		backoff = c.timing.backoff()
		select {
		case <-c.ctx.Done():
		case <-time.After(jitter(c.options.Discovery)):
		case <-c.discoverNow:
			sleep(c.ctx, c.timing.retryFirst)
		}
	}
}

func (c *Cluster) discoverOnce() (complete bool) {
	groups := map[string]bool{}
	c.eachCustomFeed(func(f *feed) { groups[f.selection.GroupKind.Group] = true })
	if len(groups) == 0 {
		return true
	}
	found, err := c.client.discover(c.ctx, slices.Collect(maps.Keys(groups)))
	if err != nil {
		c.eachCustomFeed(func(f *feed) {
			if f.reader == nil && !f.absent {
				f.lastError = err
			}
		})
		return false
	}
	c.lock.Lock()
	for name, group := range found {
		if group.err != nil {
			// Keep what was known, or every kind found by listing the group would be dropped.
			maps.Copy(group.kinds, c.served[name].kinds)
			group.named = c.served[name].named
			found[name] = group
		}
	}
	if !maps.EqualFunc(c.served, found, func(a, b servedGroup) bool { return maps.Equal(a.kinds, b.kinds) }) {
		c.changes.Add(1)
	}
	c.served = found
	c.lock.Unlock()
	complete = true
	c.eachCustomFeed(func(f *feed) { complete = c.locate(f) && complete })
	return complete
}

func (c *Cluster) eachCustomFeed(visit func(*feed)) {
	c.lock.Lock()
	defer c.lock.Unlock()
	for _, f := range c.feeds {
		if !isBuiltIn(f.selection) && f.host == nil {
			visit(f)
		}
	}
}

// locate points a custom kind's feed to where discovery last saw it, and reports
// whether discovery had an answer. The caller holds the lock.
func (c *Cluster) locate(f *feed) bool {
	group, asked := c.served[f.selection.GroupKind.Group]
	at, isServed := group.address(f.selection.GroupKind.Kind)
	switch {
	case isServed:
		if f.reader == nil || f.reader.target.at != at {
			c.point(f, at)
		}
	case !asked:
		return false
	case group.err != nil:
		if f.reader == nil {
			f.health = health{lastError: group.err}
		}
		return false
	// A starting API server lists no custom kinds for a moment, so the feed must have had a 404 too.
	case !f.absent && (f.reader == nil || apierrors.IsNotFound(f.lastError)):
		f.halt()
		f.objects = newObjects(f.selection, view.NewShelf(), f.logger)
		f.health = health{absent: true}
		c.changes.Add(1)
	}
	return true
}
