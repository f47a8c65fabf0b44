package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"time"

	"github.com/prometheus/common/version"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc" // Kubeconfigs that kubectl accepts.
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/model/policy"
	"github.com/kubestall/kube-stall-exporter/internal/output/explain"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/live"
	"github.com/kubestall/kube-stall-exporter/internal/source/snapshot"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
	"github.com/kubestall/kube-stall-exporter/internal/subjects"
)

// With the probe's timeout and the grace before stale, these notice a silent
// server within 90 seconds. Agents are many, so they ask as seldom as that allows.
const (
	serveProbe = 20 * time.Second
	nodeProbe  = 50 * time.Second
)

// opener opens the snapshot or the cluster that the flags name.
type opener struct {
	*settings
	subjects []diagnosis.Subject
	// asked is what explain is asked about, or nil.
	asked    *explain.Target
	stdin    io.Reader
	logger   *slog.Logger
	progress func(string)
}

// opened is a source with its clock.
type opened struct {
	engine.Source
	now func() time.Time
}

// openPolicy comes before the source, so that a wrong file is told at once.
func (o opener) openPolicy() (*policy.File, error) {
	return policy.Open(o.configFile, subjects.Catalogue(), o.logger)
}

// enabled drops the subjects whose collector is switched off.
func (s *settings) enabled(subjects ...diagnosis.Subject) []diagnosis.Subject {
	return slices.DeleteFunc(subjects, func(subject diagnosis.Subject) bool { return !*s.collectors[subject.Collector()] })
}

func (o opener) needs() (needs []view.Selection) {
	for _, subject := range o.subjects {
		needs = append(needs, subject.Needs...)
	}
	return needs
}

func (o opener) open(ctx context.Context) (opened, error) {
	// With no kind to read, as for an agent that only reads etcd, an empty snapshot will do.
	if len(o.snapshots) > 0 || len(diagnosis.Resources(o.subjects...)) == 0 {
		return o.snapshot()
	}
	config, err := o.restConfig()
	if err != nil {
		return opened{}, err
	}
	if o.export == nil || o.export.once {
		cluster, err := live.Connect(ctx, config, live.OnceOptions{
			Needs: o.needs(), Namespace: o.homeNamespace(), Logger: o.logger, Progress: o.progress,
		})
		// Credentials that are refused will be refused again.
		if err != nil && !apierrors.IsUnauthorized(err) && !apierrors.IsForbidden(err) {
			err = passing{err}
		}
		return opened{cluster, time.Now}, err
	}
	options := live.Options{Needs: o.needs(), Discovery: o.export.discovery, Probe: serveProbe, Refresh: o.export.refresh, Logger: o.logger}
	if o.command == nodeCommand {
		options.Probe = nodeProbe
	}
	cluster, err := live.Watch(ctx, config, options)
	return opened{cluster, time.Now}, err
}

func (o opener) snapshot() (opened, error) {
	options := snapshot.Options{
		Paths: o.snapshots, Stdin: o.stdin, Resources: append(diagnosis.Resources(o.subjects...), kube.Namespaces.Resource),
		Now: time.Now(), Logger: o.logger, Progress: o.progress,
	}
	if o.asked != nil {
		options.Asked, options.Resources = o.asked.Name, append(options.Resources, kube.Objects.Resource, kube.Warnings.Resource)
	}
	dump, err := snapshot.Load(options)
	if err != nil {
		return opened{}, err
	}
	at := o.snapshotTime
	if at.IsZero() {
		at = dump.Time()
	}
	return opened{dump, func() time.Time { return at }}, nil
}

var errNoCluster = errors.New("no cluster to connect to: there is no kubeconfig and this is no pod; give --kubeconfig, or --snapshot for a dump")

func (o opener) restConfig() (*rest.Config, error) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath, rules.WarnIfAllMissing = o.kubeconfig, false
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{CurrentContext: o.context}).ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, errNoCluster
	}
	if err != nil {
		return nil, fmt.Errorf("kubeconfig: %w", err)
	}
	config.UserAgent = programName + "/" + version.Version
	return config, nil
}
