package live

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/flowcontrol"

	"github.com/kubestall/kube-stall-exporter/internal/view"
)

const (
	requestsPerSecond = 50
	requestBurst      = 100
	// pageTimeout is the API server's own limit on a request.
	pageTimeout      = time.Minute
	discoveryTimeout = 10 * time.Second
)

// client makes GET requests, and has no way to make any other.
type client struct {
	http *http.Client
	// typed speaks protobuf for built-in kinds, and loose JSON for custom ones.
	typed, loose *rest.RESTClient
	discovery    *discovery.DiscoveryClient
	// retries is how often one request obeys a Retry-After.
	retries int
}

func newClient(config *rest.Config, retries int) (*client, error) {
	config = rest.CopyConfig(config)
	config.RateLimiter = flowcontrol.NewTokenBucketRateLimiter(requestsPerSecond, requestBurst)
	config.WarningHandlerWithContext = rest.NoWarnings{}
	c := &client{retries: retries}
	var err error
	if c.http, err = rest.HTTPClientFor(config); err != nil {
		return nil, err
	}
	if c.loose, err = rest.UnversionedRESTClientForConfigAndClient(dynamic.ConfigFor(config), c.http); err != nil {
		return nil, err
	}
	impatient := *c.http
	impatient.Timeout = discoveryTimeout
	if c.discovery, err = discovery.NewDiscoveryClientForConfigAndClient(config, &impatient); err != nil {
		return nil, err
	}
	// The aggregated form describes every group in the cluster, and we want a few.
	c.discovery.UseLegacyDiscovery = true

	config.NegotiatedSerializer = scheme.Codecs.WithoutConversion()
	config.ContentType = runtime.ContentTypeProtobuf
	config.AcceptContentTypes = runtime.ContentTypeProtobuf + "," + runtime.ContentTypeJSON
	c.typed, err = rest.UnversionedRESTClientForConfigAndClient(config, c.http)
	return c, err
}

// target is a selection together with where the API server serves it.
type target struct {
	view.Selection
	at schema.GroupVersionResource
}

func isBuiltIn(selection view.Selection) bool { return selection.Resource.Version != "" }

func builtInAddress(selection view.Selection) schema.GroupVersionResource {
	r := selection.Resource
	return schema.GroupVersionResource{Group: r.Group, Version: r.Version, Resource: r.Plural}
}

func (c *client) request(t target, options metav1.ListOptions) *rest.Request {
	codec, root := c.loose, "/apis"
	if isBuiltIn(t.Selection) {
		codec = c.typed
	}
	if t.at.Group == "" {
		root = "/api"
	}
	request := codec.Get().MaxRetries(c.retries).AbsPath(root, t.at.Group, t.at.Version).
		NamespaceIfScoped(t.Namespace, t.Namespace != "").Resource(t.at.Resource)
	if t.Name != "" {
		request = request.Name(t.Name)
	} else if options.FieldSelector == "" {
		options.FieldSelector = strings.Trim(t.Fields+","+t.Resource.ServerFilter, ",")
	}
	return request.SpecificallyVersionedParams(&options, scheme.ParameterCodec, schema.GroupVersion{Version: "v1"})
}

func (c *client) get(ctx context.Context, t target, options metav1.ListOptions) (runtime.Object, error) {
	ctx, cancel := context.WithTimeout(ctx, pageTimeout)
	defer cancel()
	result := c.request(t, options).Do(ctx)
	if err := result.Error(); err != nil { // Unlike Get, Error gives the server's own message.
		return nil, err
	}
	return result.Get()
}

// pageSize keeps a decoded page to a few MiB.
func pageSize(t target) int64 {
	if !isBuiltIn(t.Selection) || t.GroupKind.Kind == "Node" || t.GroupKind.Kind == "Pod" {
		return 100
	}
	return 500
}

// list trims each page before it asks for the next, which is what keeps the peak
// of memory near the size of the cache. It returns the list's resource version.
// cached is the oldest version that will do for a small selection.
func (c *client) list(ctx context.Context, t target, cached string) ([]*item, string, error) {
	// The server ignores the limit whenever a resource version is given.
	options := metav1.ListOptions{Limit: pageSize(t)}
	if t.Small {
		options = metav1.ListOptions{ResourceVersion: cached}
	}
	var items []*item
	for {
		page, err := c.get(ctx, t, options)
		if err != nil {
			return nil, "", err
		}
		listMeta, err := meta.ListAccessor(page)
		if err != nil {
			return nil, "", fmt.Errorf("the answer is no list: %w", err)
		}
		err = meta.EachListItem(page, func(object runtime.Object) error {
			if it := trim(t.Resource, object); it.kept != nil {
				items = append(items, it)
			}
			return nil
		})
		if options.Continue = listMeta.GetContinue(); err != nil || options.Continue == "" {
			return items, listMeta.GetResourceVersion(), err
		}
	}
}
