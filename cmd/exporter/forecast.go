package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/forecast"
	"github.com/kubestall/kube-stall-exporter/internal/forecast/manifest"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// forecastSettings are the flags that ask what would stall.
type forecastSettings struct {
	apply, drain []string
	selector     nodeSelector
	drainAll     bool
}

// nodeSelector is a flag that holds a label selector.
type nodeSelector struct{ labels.Selector }

func (n *nodeSelector) String() string { return "" }

// Set refuses an empty one, which is more likely an unset variable than a wish to drain every node.
func (n *nodeSelector) Set(text string) (err error) {
	if n.Selector, err = labels.Parse(text); err != nil || n.Empty() {
		return fmt.Errorf("%q is not a label selector such as node-pool=old", text)
	}
	return nil
}

func (f *forecastSettings) addFlags(cmd flagger) {
	cmd.Flag("apply", "Forecast what would stall if the manifests in a file, a folder or - were applied. Nothing is written. Repeatable.").PlaceHolder("PATH").StringsVar(&f.apply)
	cmd.Flag("drain", "Forecast a drain of this node. Nothing is evicted. Repeatable: the nodes go at once.").PlaceHolder("NODE").StringsVar(&f.drain)
	cmd.Flag("drain-selector", "Forecast a drain of all the nodes with these labels, at once.").PlaceHolder("LABELS").SetValue(&f.selector)
	cmd.Flag("drain-all", "Forecast a drain of each node in turn.").BoolVar(&f.drainAll)
}

func (f *forecastSettings) namesNodes() bool { return len(f.drain) > 0 || f.selector.Selector != nil }

func (f *forecastSettings) asked() bool { return len(f.apply) > 0 || f.namesNodes() || f.drainAll }

func (f *forecastSettings) validate() error {
	switch {
	case f.namesNodes() && f.drainAll:
		return errors.New("give only one of --drain-all and a choice of nodes")
	case len(f.apply) > 0 && (f.namesNodes() || f.drainAll):
		return errors.New("--apply cannot go with a drain: forecast one after the other")
	}
	return nil
}

// askAhead turns a question from what is stalled to what would be.
func (q *question) askAhead(s *settings, stdin io.Reader) error {
	collectGarbageAt(forecastGCPercent)
	q.Mode, q.mustExist = finding.Forecast, nil
	if len(s.explain.forecast.apply) > 0 {
		return q.askOfChange(s, stdin)
	}
	f := s.explain.forecast
	drain := forecast.Drain{Selector: f.selector.Selector, Each: f.drainAll, PassingTaints: s.passingTaints}
	for _, node := range f.drain {
		drain.Nodes = append(drain.Nodes, strings.TrimPrefix(node, "node/"))
	}
	q.subjects, q.nothing = []diagnosis.Subject{s.narrowed(drain.Subject())}, "Nothing would block a drain or be stranded by it"
	q.mustRead = []string{kube.Pods.ResourceName(), kube.Nodes.ResourceName()}
	q.diagnose = func(source engine.Source, options engine.Options) (report *engine.Report, err error) {
		if report, err = diagnoseWhole(source, options); err == nil {
			source.Read(func(provider view.Provider) {
				if v := view.New(provider); kube.Nodes.In(v).InView() {
					err = drain.Check(v)
				}
			})
		}
		return report, err
	}
	return nil
}

func (q *question) askOfChange(s *settings, stdin io.Reader) error {
	paths := s.explain.forecast.apply
	if slices.Contains(paths, "-") && slices.Contains(s.snapshots, "-") {
		return errors.New("only one of --apply and --snapshot can read standard input")
	}
	objects, err := manifest.Read(paths, stdin)
	if err != nil {
		return err
	}
	change, err := forecast.NewChange(objects, cmp.Or(s.explain.namespace, s.contextNamespace()))
	if err != nil {
		return err
	}
	change.PassingTaints = s.passingTaints
	// Here -n places objects, and hides none.
	q.subjects, q.Namespace, q.nothing, q.diagnose = []diagnosis.Subject{s.narrowed(change.Subject())}, "", "Nothing would stall", diagnoseWhole
	if !change.JudgesAny() {
		q.nothing = "None of these objects is of a kind that is judged"
	}
	return nil
}

// contextNamespace is where kubectl would put an object that names no namespace.
func (s *settings) contextNamespace() string {
	if len(s.snapshots) > 0 {
		return "default"
	}
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath, rules.WarnIfAllMissing = s.kubeconfig, false
	// Connecting says what is wrong with the kubeconfig.
	namespace, _, _ := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{CurrentContext: s.context}).Namespace()
	return cmp.Or(namespace, "default")
}

// narrowed leaves out of a forecast what a collector that is switched off would tell.
func (s *settings) narrowed(subject diagnosis.Subject) diagnosis.Subject {
	diagnose := subject.Diagnose
	subject.Diagnose = func(v *view.View, now time.Time) diagnosis.Result {
		result := diagnose(v, now)
		result.Findings = slices.DeleteFunc(result.Findings, func(f *finding.Finding) bool {
			on := s.collectors[subject.Sections.Section(f.Signal).Collector]
			return on != nil && !*on
		})
		return result
	}
	return subject
}

// diagnoseWhole also refuses a kind with a malformed object, which may be the very budget that blocks.
var diagnoseWhole = diagnoseUnless(func(input view.Status) bool {
	return !input.Optional && (!input.State.Healthy() || input.Problem != "" || input.Unreadable > 0)
})

// diagnoseUnless gives no answer that a gate could pass on while a needed kind is unread. One that a dump lacks is only a gap.
func diagnoseUnless(unread func(view.Status) bool) func(engine.Source, engine.Options) (*engine.Report, error) {
	return func(source engine.Source, options engine.Options) (*engine.Report, error) {
		report := engine.Once(source, options)
		var names []string
		var problem string
		for _, input := range report.Inputs {
			if unread(input) {
				names, problem = append(names, input.Resource), cmp.Or(problem, input.Problem)
			}
		}
		if len(names) > 0 {
			return nil, fmt.Errorf("could not read %s, so there is no answer: %s", strings.Join(names, ", "), cmp.Or(problem, "the log names a malformed object"))
		}
		return report, nil
	}
}
