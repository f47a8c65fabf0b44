// Package collectors turns reports into Prometheus gauges. It diagnoses nothing.
//
// Its exported names serve this module's own commands and tests. They take
// internal types, and are no API for other programs.
package collectors

import (
	"slices"

	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/subjects"
)

// ClusterSubjects lists what serve and explain diagnose.
func ClusterSubjects(passingTaints ...string) []diagnosis.Subject {
	return subjects.Cluster(passingTaints...)
}

// diagnosedFamilies lists the families that diagnoses fill. A signal with no
// family of its own is reported in kubestall_stall_seconds.
func diagnosedFamilies() []Family {
	families := slices.Concat(claimFamilies, machineFamilies, mountFamilies, exportFamilies, drainFamilies)
	stalls := Family{
		Name:   "kubestall_stall_seconds",
		Help:   "Seconds for which a day-2 operation has stalled, or 0 where nothing dates the stall.",
		Labels: []string{"signal", "kind", "namespace", "name", "cause", "symptom"},
		value:  age,
	}
	for _, section := range subjects.Catalogue().Alerting() {
		hasOwn := slices.ContainsFunc(families, func(f Family) bool { return slices.Contains(f.Signals, section.Signal) })
		if !hasOwn && !section.RulesOnly {
			stalls.Signals = append(stalls.Signals, section.Signal)
		}
	}
	return append(families, stalls)
}
