package live

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/flowcontrol"

	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

const (
	requestsPerSecond = 50
	requestBurst      = 100
	// pageTimeout is the API server's own limit on a request.
	pageTimeout      = time.Minute
	discoveryTimeout = 10 * time.Second
)

// client makes GET requests. Only RightsIn makes another, which stores nothing.
type client struct {
	http   *http.Client
	config *rest.Config
	// loose speaks JSON, for custom kinds.
	loose *rest.RESTClient
	// typed holds a *rest.RESTClient that speaks protobuf for each built-in API group.
	typed sync.Map
	// retries is how often one request obeys a Retry-After.
	retries int
	// paging has a token for each page that is on its way.
	paging chan struct{}
	// decoding is held while a page is decoded, which takes many times its size on the wire.
	decoding sync.Mutex
}

func newClient(config *rest.Config, retries int) (*client, error) {
	config = rest.CopyConfig(config)
	config.RateLimiter = flowcontrol.NewTokenBucketRateLimiter(requestsPerSecond, requestBurst)
	config.WarningHandlerWithContext = rest.NoWarnings{}
	c := &client{config: config, retries: retries, paging: make(chan struct{}, pagesAtOnce)}
	var err error
	if c.http, err = rest.HTTPClientFor(config); err != nil {
		return nil, err
	}
	if c.loose, err = rest.UnversionedRESTClientForConfigAndClient(dynamic.ConfigFor(config), c.http); err != nil {
		return nil, err
	}
	return c, nil
}

// withSmallWindows bounds what the server may send ahead on each HTTP/2 stream. The default
// is 4 MiB, and some thirty lists stream at once, faster than they are decoded.
func withSmallWindows(outer http.RoundTripper) http.RoundTripper {
	for inner := outer; ; {
		switch transport := inner.(type) {
		case utilnet.RoundTripperWrapper:
			inner = transport.WrappedRoundTripper()
			continue
		case *http.Transport:
			if transport != http.DefaultTransport && transport.HTTP2 == nil {
				transport.HTTP2 = &http.HTTP2Config{MaxReceiveBufferPerStream: 64 << 10}
			}
		}
		return outer
	}
}

// codecFor returns the client that can decode a resource.
func (c *client) codecFor(resource *view.Resource) *rest.RESTClient {
	types, group := resource.Types, resource.Group
	if resource.MetadataOnly {
		types, group = metadataTypes, metav1.GroupName
	}
	if types == nil {
		return c.loose
	}
	if typed, made := c.typed.Load(group); made {
		return typed.(*rest.RESTClient)
	}
	scheme := runtime.NewScheme()
	utilruntime.Must(types(scheme))
	config := rest.CopyConfig(c.config)
	config.NegotiatedSerializer = serializer.NewCodecFactory(scheme).WithoutConversion()
	config.GroupVersion = &corev1.SchemeGroupVersion
	config.ContentType = runtime.ContentTypeProtobuf
	config.AcceptContentTypes = runtime.ContentTypeProtobuf + "," + runtime.ContentTypeJSON
	typed, err := rest.UnversionedRESTClientForConfigAndClient(config, c.http)
	utilruntime.Must(err) // The same address has already made c.loose.
	c.typed.Store(group, typed)
	return typed
}

func metadataTypes(scheme *runtime.Scheme) error {
	metav1.AddToGroupVersion(scheme, corev1.SchemeGroupVersion)
	return metav1.AddMetaToScheme(scheme)
}

// acceptMetadata asks for objects' metadata alone. A list has a type of its own.
func acceptMetadata(isList bool) string {
	as := ";as=PartialObjectMetadata"
	if isList {
		as += "List"
	}
	as += ";g=meta.k8s.io;v=v1"
	return runtime.ContentTypeProtobuf + as + "," + runtime.ContentTypeJSON + as
}

func rootOf(group string) string {
	if group == "" {
		return "/api"
	}
	return "/apis"
}

// target is a selection together with where the API server serves it.
type target struct {
	view.Selection
	at schema.GroupVersionResource
	// guests are the other selections that each object is trimmed for.
	guests []view.Selection
}

func isBuiltIn(selection view.Selection) bool { return selection.Resource.Version != "" }

func builtInAddress(selection view.Selection) schema.GroupVersionResource {
	r := selection.Resource
	return schema.GroupVersionResource{Group: r.Group, Version: r.Version, Resource: r.Plural}
}

func (c *client) request(t target, options metav1.ListOptions) *rest.Request {
	request := c.codecFor(t.Resource).Get().MaxRetries(c.retries).AbsPath(rootOf(t.at.Group), t.at.Group, t.at.Version).
		NamespaceIfScoped(t.Namespace, t.Namespace != "").Resource(t.at.Resource)
	if t.Name != "" {
		request = request.Name(t.Name)
	} else if options.FieldSelector == "" {
		options.FieldSelector = strings.Trim(t.Fields+","+t.Resource.ServerFilter, ",")
		options.LabelSelector = t.Label
	}
	if t.Resource.MetadataOnly {
		request.SetHeader("Accept", acceptMetadata(t.Name == "" && !options.Watch))
	}
	return request.SpecificallyVersionedParams(&options, metav1.ParameterCodec, metav1.SchemeGroupVersion)
}

func (c *client) get(ctx context.Context, t target, options metav1.ListOptions) (runtime.Object, error) {
	answer, err := c.ask(ctx, t, options)
	if err != nil {
		return nil, err
	}
	return answer.Get()
}

// ask returns an answer that has yet to be decoded.
func (c *client) ask(ctx context.Context, t target, options metav1.ListOptions) (rest.Result, error) {
	ctx, cancel := context.WithTimeout(ctx, pageTimeout)
	defer cancel()
	answer := c.request(t, options).Do(ctx)
	return answer, answer.Error() // Unlike Get, Error gives the server's own message.
}
