package live

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
)

// pageSize keeps a page small, since some thirty kinds are listed at once.
func pageSize(t target) int64 {
	switch {
	case t.Resource.MetadataOnly:
		return 500
	case t.GroupKind.Group == "apps" || t.GroupKind.Group == "batch" || !isBuiltIn(t.Selection):
		return 50
	case t.GroupKind.Kind == "Node" || t.GroupKind.Kind == "Pod":
		return 100
	}
	return 250
}

// list trims each page before it asks for the next, which is what keeps the peak of memory
// near the size of the cache. It calls take for each object that is kept, and returns the
// list's resource version. cached is the oldest version that will do for a small selection.
func (c *client) list(ctx context.Context, t target, cached string, take func(*item)) (string, error) {
	// The server ignores the limit whenever a resource version is given.
	options := metav1.ListOptions{Limit: pageSize(t)}
	if t.Small {
		options = metav1.ListOptions{ResourceVersion: cached}
	}
	for {
		items, page, err := c.page(ctx, t, options)
		if err != nil {
			return "", err
		}
		for _, it := range items {
			take(it)
		}
		if options.Continue = page.Continue; options.Continue == "" {
			return page.ResourceVersion, nil
		}
	}
}

// pagesAtOnce is how many pages are on their way, of the thirty lists that a relist starts.
// One that takes longer than pageTurn no longer counts, so a kind that hangs holds up no other.
const pagesAtOnce, pageTurn = 3, time.Second

func (c *client) page(ctx context.Context, t target, options metav1.ListOptions) ([]*item, metav1.ListMeta, error) {
	c.paging <- struct{}{}
	endTurn := sync.OnceFunc(func() { <-c.paging })
	defer endTurn()
	defer time.AfterFunc(pageTurn, endTurn).Stop()
	answer, err := c.ask(ctx, t, options)
	if err != nil {
		return nil, metav1.ListMeta{}, err
	}
	return c.decodePage(answer, t)
}

func (c *client) decodePage(answer rest.Result, t target) (kept []*item, _ metav1.ListMeta, _ error) {
	c.decoding.Lock()
	defer c.decoding.Unlock()
	page, err := answer.Get()
	if err != nil {
		return nil, metav1.ListMeta{}, err
	}
	listMeta, err := meta.ListAccessor(page)
	if err != nil {
		return nil, metav1.ListMeta{}, fmt.Errorf("the answer is no list: %w", err)
	}
	// The items of a built-in kind's list do not say their kind.
	kind := page.GetObjectKind().GroupVersionKind()
	kind.Kind = strings.TrimSuffix(kind.Kind, "List")
	err = meta.EachListItem(page, func(object runtime.Object) error {
		object.GetObjectKind().SetGroupVersionKind(kind)
		if it := t.trim(object); it.isKept() {
			kept = append(kept, it)
		}
		return nil
	})
	return kept, metav1.ListMeta{ResourceVersion: listMeta.GetResourceVersion(), Continue: listMeta.GetContinue()}, err
}

// version returns a resource version to watch from: the current one, or the cache's if that is no older
// than cached. It lists one name in one namespace, which costs the server a single key.
func (c *client) version(ctx context.Context, t target, cached string) (string, error) {
	if t.Resource.Namespaced {
		t.Namespace = metav1.NamespaceDefault
	}
	list, err := c.get(ctx, t, metav1.ListOptions{FieldSelector: "metadata.name=kube-stall-exporter-probe", Limit: 1, ResourceVersion: cached})
	if err != nil {
		return "", err
	}
	listMeta, err := meta.ListAccessor(list)
	if err != nil {
		return "", err
	}
	return listMeta.GetResourceVersion(), nil
}
