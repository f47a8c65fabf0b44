package forecast

import (
	"slices"

	"github.com/kubestall/kube-stall-exporter/internal/forecast/rehearsal"
	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/evictions"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/claims"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/workloads"
)

// lastingCauses are those that no room and no uncordoning ends.
var lastingCauses = []catalogue.Cause{workloads.NoMatchingNode, claims.TopologyConflict, claims.TopologyNoNodes}

// planNode moves the pods that a new taint evicts. The others run on, but may have nowhere to start the next time.
func (t *trial) planNode(name string) {
	if kube.Nodes.In(t.before).Get("", name) == nil {
		return
	}
	for _, pod := range t.world.PodsOn(name) {
		if pod.Controller.Kind == "" || !evictions.Evictable(pod.Pod) || t.today().Evicts(pod) {
			continue
		}
		task := t.world.Move(pod, false)
		if t.world.Evicts(pod) {
			t.tasks = append(t.tasks, task)
			continue
		}
		for _, result := range t.world.Rehearse([]*rehearsal.Task{task}).Findings {
			if slices.Contains(lastingCauses, result.Cause) && len(t.today().Rehearse([]*rehearsal.Task{t.today().Move(pod, false)}).Findings) == 0 {
				result.Mode, result.State = finding.Risk, "At risk"
				result.Sayf("It runs on, and would stay Pending once it is deleted or evicted.")
				t.findings = append(t.findings, result.Finding)
			}
		}
	}
}
