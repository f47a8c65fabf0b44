// Package dump writes what the diagnoses read of a cluster, and nothing else, so
// that explaining the file gives the answer that the cluster would have.
package dump

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/dump/allowlist"
	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/forecast"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/model/policy"
	"github.com/kubestall/kube-stall-exporter/internal/source/snapshot"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
	"github.com/kubestall/kube-stall-exporter/internal/subjects"
)

// Cluster is what a dump is taken of. A live.Once is one.
type Cluster interface {
	AllKinds() []view.Kind
	List(view.Selection) *view.Store
	Refusal(view.Selection) string
	Lost() error
}

// Options says what to dump.
type Options struct {
	Header snapshot.Header
	// Extra has the kinds that the user adds.
	Extra []schema.GroupKind
	// Policy and PassingTaints are what the cluster would be diagnosed with.
	Policy        func() policy.State
	PassingTaints []string
}

// Resources lists all that any question can read. A collector that is off now may be on when the dump is read.
func Resources() []*view.Resource {
	all := diagnosis.Resources(subjects.All()...)
	for _, resource := range forecast.Resources() {
		if !slices.Contains(all, resource) {
			all = append(all, resource)
		}
	}
	return all
}

// Write returns what came of each kind. After an error, what has been written does not read as a dump.
func Write(out io.Writer, cluster Cluster, options Options) ([]snapshot.Listing, error) {
	served, resources, all := cluster.AllKinds(), Resources(), subjects.Cluster(options.PassingTaints...)
	w := snapshot.NewWriter(out, options.Header, served, resources)
	d := &dumper{
		Snapshot: w.Snapshot(), cluster: cluster, namespace: options.Header.Namespace, resources: resources,
		writer: w, filter: allowlist.NewFilter(), done: map[schema.GroupKind]bool{},
	}
	for _, kind := range options.Extra {
		d.take(kind, true)
	}
	for _, kind := range declaredKinds(resources, all, served) {
		d.take(kind, false)
	}
	// Only the objects tell which other kinds matter, such as those that hold a namespace.
	engine.Once(d, engine.Options{
		Subjects: all, Policy: options.Policy, Now: func() time.Time { return options.Header.Time }, Logger: slog.New(slog.DiscardHandler),
	})

	listings := w.Listings()
	if err := cmp.Or(d.err, nothingRead(listings)); err != nil {
		return nil, err
	}
	return listings, w.Close()
}

// declaredKinds lists, with repeats, the kinds that are dumped whatever state the cluster is in.
func declaredKinds(resources []*view.Resource, all []diagnosis.Subject, served []view.Kind) (kinds []schema.GroupKind) {
	for _, resource := range resources {
		if resource.Kind != view.AnyKind {
			kinds = append(kinds, schema.GroupKind{Group: resource.Group, Kind: resource.Kind})
			continue
		}
		for _, kind := range served {
			if !resource.General && kind.Group == resource.Group {
				kinds = append(kinds, kind.GroupKind)
			}
		}
	}
	for _, subject := range all {
		for _, selection := range slices.Concat(subject.Needs, subject.MayAsk) {
			kinds = append(kinds, selection.GroupKind)
		}
	}
	return kinds
}

// ErrAllForbidden is for a user who may list nothing that a diagnosis reads.
var ErrAllForbidden = errors.New("every kind is forbidden")

func nothingRead(listings []snapshot.Listing) error {
	err := errors.New("the server has none of the kinds that are read")
	for _, l := range slices.Backward(listings) {
		switch l.Outcome {
		case snapshot.Listed, snapshot.Empty:
			return nil
		case snapshot.Forbidden:
			err = fmt.Errorf("%w (%s)", ErrAllForbidden, l.Problem)
		case snapshot.Failed:
			err = fmt.Errorf("no kind could be read (%s)", l.Problem)
		default:
		}
	}
	return err
}
