package main

import (
	"errors"
	"strings"

	"github.com/kubestall/kube-stall-exporter/internal/output/explain"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/evictions"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/claims"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/drains"
)

// forecastSettings are the flags that ask what would stall.
type forecastSettings struct {
	drain    string
	drainAll bool
}

func (f *forecastSettings) addFlags(cmd flagger) {
	cmd.Flag("drain", "Forecast a drain of this node. Nothing is evicted.").PlaceHolder("NODE").StringVar(&f.drain)
	cmd.Flag("drain-all", "Forecast a drain of each node in turn.").BoolVar(&f.drainAll)
}

func (f *forecastSettings) asked() bool { return f.drain != "" || f.drainAll }

func (f *forecastSettings) validate() error {
	if f.drain != "" && f.drainAll {
		return errors.New("give only one of --drain and --drain-all")
	}
	return nil
}

// askAhead turns a question from what is stalled to what would be.
func (q *question) askAhead(s *settings) error {
	node := strings.TrimPrefix(s.explain.forecast.drain, "node/")
	q.subjects = s.enabled(drains.Forecast(node), claims.Stranded(node, evictions.Evictable, s.passingTaints...))
	q.mustExist, q.mustRead, q.nothing = nil, []string{kube.Pods.ResourceName()}, "Nothing would block a drain or be stranded by it"
	if node != "" {
		q.mustExist = &explain.Target{Kind: "node", Name: node}
	}
	return nil
}
