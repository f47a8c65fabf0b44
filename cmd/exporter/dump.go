package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/prometheus/common/version"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/dump"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/output/explain"
	"github.com/kubestall/kube-stall-exporter/internal/source/live"
	"github.com/kubestall/kube-stall-exporter/internal/source/snapshot"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

type dumpSettings struct {
	namespace, file string
	kinds           []string
}

func (d *dumpSettings) addFlags(cmd flagger) {
	cmd.Flag("namespace", "Only this namespace, and the kinds that have none. Without it: all of them.").Short('n').PlaceHolder("NAME").StringVar(&d.namespace)
	cmd.Flag("all-namespaces", "Accepted from habit. It is the default.").Short('A').Bool()
	cmd.Flag("output-file", "Write to this file, which only you can read, in place of standard output. A name that ends in .gz is compressed.").PlaceHolder("FILE").StringVar(&d.file)
	cmd.Flag("kind", "Another kind to dump, such as one whose deletion is stuck. Repeatable.").PlaceHolder("KIND").StringsVar(&d.kinds)
}

func runDump(ctx context.Context, s *settings, std streams, logger *slog.Logger) error {
	// An interrupted dump must get to remove its file.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	progress := explain.StartProgress(std.err, isTerminal(std.err) && (s.dump.file != "" || !isTerminal(std.out)))
	o := opener{settings: s, logger: logger, progress: progress.Reading}
	var listings []snapshot.Listing
	err := writeTo(s.dump.file, std.out, func(out io.Writer) (err error) {
		listings, err = o.writeDump(ctx, out)
		return err
	})
	progress.Stop()
	switch {
	case err != nil && ctx.Err() != nil:
		return errors.New("interrupted, so there is no dump")
	case errors.Is(err, dump.ErrAllForbidden) && s.dump.namespace == "":
		return fmt.Errorf("%w; with rights in one namespace, give it with -n", err)
	case err != nil:
		return err
	}
	_, err = io.WriteString(std.err, summaryOf(listings))
	return err
}

func (o opener) writeDump(ctx context.Context, out io.Writer) ([]snapshot.Listing, error) {
	policy, err := o.openPolicy()
	if err != nil {
		return nil, err
	}
	config, err := o.restConfig()
	if errors.Is(err, errNoCluster) {
		return nil, errors.New("no cluster to dump: there is no kubeconfig and this is no pod; give --kubeconfig")
	} else if err != nil {
		return nil, err
	}
	cluster, err := live.Connect(ctx, config, live.OnceOptions{Logger: o.logger, Progress: o.progress})
	if err != nil {
		return nil, err
	}
	options := dump.Options{
		Header: snapshot.Header{Writer: version.Version, Time: time.Now().UTC().Truncate(time.Second), Namespace: o.dump.namespace},
		Policy: policy.State, PassingTaints: o.passingTaints,
	}
	if options.Extra, err = o.extraKinds(cluster, policy.State().ExtraResources); err != nil {
		return nil, err
	}
	return dump.Write(out, cluster, options)
}

func (o opener) extraKinds(cluster view.Explorer, configured []string) (kinds []schema.GroupKind, _ error) {
	for _, resource := range configured {
		kinds = append(kinds, view.ByPlural(resource))
	}
	for _, name := range o.dump.kinds {
		target, err := explain.ParseTarget(name)
		if err != nil {
			return nil, err
		}
		if err := target.Resolve(nil, cluster.AllKinds); err != nil || len(target.Kinds) == 0 || target.Name != "" {
			return nil, fmt.Errorf("--kind: there is no kind %q here", name)
		}
		for _, kind := range target.Kinds {
			kinds = append(kinds, kind.GroupKind)
		}
	}
	return kinds, nil
}

// summaryOf tells what a dump lacks now, while the one who makes it can still do something about that.
func summaryOf(listings []snapshot.Listing) string {
	var objects, kinds int
	var forbidden, failed []string
	var why string
	for _, l := range listings {
		switch objects += l.Count; l.Outcome {
		case snapshot.Listed:
			kinds++
		case snapshot.Forbidden:
			forbidden = append(forbidden, l.Name())
		case snapshot.Failed:
			failed, why = append(failed, l.Name()), cmp.Or(why, l.Problem)
		default:
		}
	}
	summary := fmt.Sprintf("Dumped %s of %s.\n", finding.Count(objects, "object"), finding.Count(kinds, "kind"))
	if len(forbidden) > 0 {
		summary += explain.Printable("Forbidden: "+strings.Join(forbidden, ", ")+".") + "\n"
	}
	if len(failed) > 0 {
		summary += explain.Printable("Not read: "+strings.Join(failed, ", ")+": "+why) + "\n"
	}
	return summary
}
