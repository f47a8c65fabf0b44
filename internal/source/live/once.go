package live

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// onceRetries rides out a watch cache that is still filling, which answers 429.
const onceRetries = 5

// listAttempts is how often a list starts again, when etcd compacts its first page's version away.
const listAttempts = 3

// OnceOptions says what a Once may read.
type OnceOptions struct {
	Needs []view.Selection
	// Namespace, if set, is read where the user may not read the whole cluster.
	Namespace string
	Logger    *slog.Logger
	// Progress, if set, is told each resource's name before it is read.
	Progress func(string)
}

// Once is a cluster that is listed as a diagnosis asks for it, and never watched.
// It is not safe for concurrent use.
type Once struct {
	ctx     context.Context
	options OnceOptions
	client  *client
	served  served
	stores  map[view.Selection]*view.Store
	// lost is set once the server stops answering, so that the rest fails at once.
	lost error
}

// Connect checks that the API server answers, and finds its custom kinds.
func Connect(ctx context.Context, config *rest.Config, options OnceOptions) (*Once, error) {
	client, err := newClient(config, onceRetries)
	if err != nil {
		return nil, err
	}
	var groups []string
	for _, selection := range options.Needs {
		if group := selection.GroupKind.Group; !isBuiltIn(selection) && !slices.Contains(groups, group) {
			groups = append(groups, group)
		}
	}
	found, err := client.discover(ctx, groups)
	if err != nil {
		return nil, fmt.Errorf("cannot read the cluster: %w", err)
	}
	return &Once{ctx: ctx, options: options, client: client, served: found, stores: map[view.Selection]*view.Store{}}, nil
}

// Read implements engine.Source.
func (o *Once) Read(use func(view.Provider)) { use(o) }

// Demand implements engine.Source. Store has read it already.
func (o *Once) Demand([]view.Selection) {}

// Changes implements engine.Source.
func (o *Once) Changes() uint64 { return 0 }

// Kinds implements view.Provider. It asks about the group, so that the answer does not depend on what was read before.
func (o *Once) Kinds(group string) []string {
	_ = o.discover(group) // Reading any of its kinds tells of the failure.
	return o.served.kinds(group)
}

// Store implements view.Provider.
func (o *Once) Store(selection view.Selection) *view.Store {
	if !selection.OnDemand && !slices.Contains(o.options.Needs, selection) {
		return nil
	}
	if o.stores[selection] == nil {
		o.stores[selection] = o.List(selection)
	}
	return o.stores[selection]
}

// List reads any selection, and keeps nothing of it.
func (o *Once) List(selection view.Selection) *view.Store {
	read := newObjects(selection, nil, o.options.Logger)
	read.State, read.Problem = stateAfter(o.fill(&read, selection))
	return &read.Store
}

// Refusal returns the server's words if it forbids listing a selection, and otherwise "".
func (o *Once) Refusal(selection view.Selection) string {
	t, err := o.locate(selection)
	if err == nil && o.lost == nil {
		_, err = o.client.get(o.ctx, t, metav1.ListOptions{Limit: 1})
	}
	if state, problem := stateAfter(err); state == view.Forbidden {
		return problem
	}
	return ""
}

// Lost returns the error with which the server stopped answering, if it has.
func (o *Once) Lost() error { return o.lost }

func stateAfter(err error) (_ view.State, problem string) {
	switch {
	case err == nil:
		return view.Synced, ""
	case apierrors.IsNotFound(err):
		return view.Absent, ""
	case apierrors.IsForbidden(err):
		return view.Forbidden, finding.Redact(kube.Message(err.Error()))
	}
	return view.Syncing, finding.Redact(kube.Message(err.Error()))
}

func (o *Once) fill(read *objects, selection view.Selection) error {
	t, err := o.locate(selection)
	if err != nil {
		return err
	}
	read.Resource = t.at.GroupResource().String()
	if o.options.Progress != nil {
		o.options.Progress(read.Resource)
	}
	items, err := o.read(t)
	if apierrors.IsForbidden(err) && o.isNamespaced(t) && t.Namespace == "" && o.options.Namespace != "" {
		t.Namespace, read.Only, read.Partial = o.options.Namespace, map[string]bool{o.options.Namespace: true}, true
		items, err = o.read(t)
	}
	if err == nil {
		for _, it := range items {
			read.put(it)
		}
	}
	return err
}

func (o *Once) read(t target) (items []*item, err error) {
	switch {
	case o.lost != nil:
		return nil, o.lost
	case t.Name != "":
		items = make([]*item, 1)
		items[0], err = o.client.fetch(o.ctx, t, metav1.ListOptions{})
	default:
		for range listAttempts {
			items = nil
			_, err = o.client.list(o.ctx, t, "0", func(it *item) { items = append(items, it) })
			if !apierrors.IsResourceExpired(err) && !apierrors.IsGone(err) {
				break
			}
		}
	}
	// One kind's answer can be too slow, cut off or garbled while the server is well.
	if _, answered := err.(apierrors.APIStatus); err != nil && !answered {
		if _, down := o.client.discover(o.ctx, nil); down != nil {
			o.lost = err
		}
	}
	return items, err
}

// isNamespaced prefers discovery's word, since a family has kinds of both scopes.
func (o *Once) isNamespaced(t target) bool {
	named := o.served[t.at.Group].named
	if i := slices.IndexFunc(named, func(kind view.Kind) bool { return kind.Plural == t.at.Resource }); i >= 0 {
		return named[i].Namespaced
	}
	return t.Resource.Namespaced
}

func (o *Once) discover(group string) error {
	if _, asked := o.served[group]; asked {
		return nil
	}
	if o.lost != nil {
		return o.lost
	}
	found, err := o.client.discover(o.ctx, []string{group})
	maps.Copy(o.served, found)
	return err
}

func (o *Once) locate(selection view.Selection) (target, error) {
	if isBuiltIn(selection) {
		return target{Selection: selection, at: builtInAddress(selection)}, nil
	}
	kind := selection.GroupKind
	if err := o.discover(kind.Group); err != nil {
		return target{}, err
	}
	group := o.served[kind.Group]
	if at, ok := group.address(kind.Kind); ok {
		return target{Selection: selection, at: at}, nil
	}
	if group.err != nil {
		return target{}, group.err
	}
	return target{}, apierrors.NewNotFound(builtInAddress(selection).GroupResource(), "")
}
