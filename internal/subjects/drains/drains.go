// Package drains reports the budgets that block a drain, or would.
package drains

import (
	"maps"
	"slices"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/evictions"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// Cordoned is 1 for each cordoned node.
const Cordoned diagnosis.Measure = "cordoned"

// Subject returns the diagnosis of the nodes that are being drained, or soon will be.
func Subject() diagnosis.Subject {
	return diagnosis.Subject{
		Sections: []catalogue.Section{blockedDrains},
		Needs:    []view.Selection{kube.PendingPods.Selection, kube.Nodes.Selection, kube.MAPIMachines.Selection, kube.CAPIMachines.Selection, evictions.Budgets.Selection},
		MayRead:  []*view.Resource{kube.Pods.Resource},
		Diagnose: diagnose,
	}
}

func diagnose(v *view.View, _ time.Time) diagnosis.Result {
	var result diagnosis.Result
	for node := range kube.Nodes.In(v).All() {
		if node.Cordoned {
			result.Tallies = append(result.Tallies, diagnosis.Tally{Measure: Cordoned, Labels: finding.Labels{"node": node.Name}, Value: 1})
		}
	}
	judge, draining := evictions.NewJudge(v), evictions.Draining(v)
	ways := &waysOut{nodes: kube.Nodes.In(v), draining: draining}
	for _, node := range slices.Sorted(maps.Keys(draining)) {
		why := "Node " + node + " is cordoned."
		if machine := draining[node]; machine != nil {
			why = "Node " + node + " belongs to " + machine.Ref().String() + ", which is deleting."
		} else if kube.Nodes.In(v).Get("", node).DrainedByKarpenter() {
			why = "Karpenter is removing node " + node + "."
		}
		for _, refusal := range judge.Refusals(node) {
			f := report(refusal, "Blocking")
			ways.check(f, refusal)
			f.Evidence = slices.Insert(f.Evidence, 0, why)
			result.Findings = append(result.Findings, f)
		}
	}
	return result
}

// Foresee tells a refusal on a node that is not being drained yet.
func Foresee(refusal *evictions.Refusal) *finding.Finding { return report(refusal, "Would block") }
