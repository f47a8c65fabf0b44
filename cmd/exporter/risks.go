package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/risks"
)

func (e *explainSettings) addRisksFlag(cmd flagger) {
	cmd.Flag("risks", "Tell what is set up to stall, in place of what is stalled.").BoolVar(&e.risks)
}

func (e *explainSettings) validateRisks() error {
	switch {
	case e.risks && e.node != "":
		return errors.New("--risks cannot go with --node")
	case e.risks && e.forecast.asked():
		return errors.New("--risks cannot go with a forecast")
	}
	return nil
}

// withoutRisks spares a question about stalls the reading that only risks need.
func withoutRisks(subjects []diagnosis.Subject) []diagnosis.Subject {
	return slices.DeleteFunc(subjects, diagnosis.Subject.FindsRisks)
}

// askOfRisks turns a question from what is stalled to what is set up to.
func (q *question) askOfRisks(s *settings) error {
	q.subjects = s.enabled(risks.Subject(s.passingTaints...))
	if len(q.subjects) == 0 {
		return errors.New("--risks cannot go with --no-collector.risks")
	}
	collectGarbageAt(forecastGCPercent)
	q.Mode, q.nothing, q.diagnose = finding.Risk, "No risks", diagnoseRisks
	return nil
}

// diagnoseRisks gives no answer that a gate could pass on while a kind is unread. One that a dump lacks is only a gap.
func diagnoseRisks(source engine.Source, options engine.Options) (*engine.Report, error) {
	report := engine.Once(source, options)
	unread := slices.DeleteFunc(slices.Clone(report.Inputs), func(input view.Status) bool { return !input.Judged || input.State.Healthy() })
	if len(unread) == 0 {
		return report, nil
	}
	var names []string
	for _, input := range unread {
		names = append(names, input.Resource)
	}
	return nil, fmt.Errorf("could not read %s, so the risks cannot be told: %s", strings.Join(names, ", "), unread[0].Problem)
}
