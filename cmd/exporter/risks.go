package main

import (
	"errors"
	"slices"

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
	q.Mode, q.nothing, q.diagnose = finding.Risk, "No risks", diagnoseUnless(func(input view.Status) bool { return input.Judged && !input.State.Healthy() })
	return nil
}
