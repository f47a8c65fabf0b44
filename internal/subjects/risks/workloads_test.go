package risks

import (
	"fmt"
	"testing"

	. "github.com/kubestall/kube-stall-exporter/internal/testing/kubetest"
)

func TestRollouts(t *testing.T) {
	const stuck, shared = "web rollout_deadlock", "web replicas_share_claim"
	web := func(replicas int, fields ...string) string {
		return app("Deployment", "web", replicas, With(fields, "spec.template.spec.volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]")...)
	}
	rolls := func(surge, unavailable string) string {
		return fmt.Sprintf("spec.strategy.rollingUpdate: {maxSurge: %s, maxUnavailable: %s}", surge, unavailable)
	}
	affinity := func(kind string) string {
		return "spec.template.spec.affinity." + kind + ".requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}]"
	}
	const pinned, recreate = "spec.template.spec.nodeSelector: {kubernetes.io/hostname: a1}", "spec.strategy.type: Recreate"
	once, onePod := with(fourNodes, bound("ReadWriteOnce"), volume()), with(fourNodes, bound("ReadWriteOncePod"), volume())
	claimed := with(fourNodes, bound("ReadWriteOnce"))
	fresh := func(mode string, fields ...string) []string {
		return with(fourNodes, class("fast", With(fields, byDefault)...), claim(mode), web(1))
	}
	table.Run(t, []Case{
		{Name: "the default strategy", Objects: with(once, web(1)), Want: stuck},
		{Name: "a percentage that rounds down to none", Objects: with(once, web(1, rolls("1", "99%"))), Want: stuck},
		{Name: "a claim that is only a manifest", Objects: fresh("ReadWriteOnce"), Want: stuck},
		{Name: "one pod at a time, on one node", Objects: with(onePod, web(1, pinned)), Want: stuck},
		{Name: "a local disk, with pods kept apart", Objects: with(claimed, volume(tiedTo("kubernetes.io/hostname", "a1")), web(1, affinity("podAntiAffinity"))), Want: stuck},
		{Name: "two replicas", Objects: with(once, web(2, recreate)), Want: shared},

		{Name: "Recreate", Objects: with(once, web(1, recreate))},
		{Name: "one may be unavailable", Objects: with(once, web(1, rolls("1", "1")))},
		{Name: "no surge", Objects: with(onePod, web(1, rolls("0", "25%")))},
		{Name: "scaled to zero", Objects: with(once, web(0))},
		{Name: "pinned to a node", Objects: with(once, web(2, pinned))},
		{Name: "by its name", Objects: with(once, web(1, "spec.template.spec.nodeName: a1"))},
		{Name: "pods kept together", Objects: with(once, web(2, affinity("podAffinity")))},
		{Name: "a cluster of one node", Objects: with(worker("a1"), bound("ReadWriteOnce"), volume(), web(1))},
		{Name: "a local disk", Objects: with(claimed, volume(tiedTo("kubernetes.io/hostname", "a1")), web(1))},
		{Name: "never attached", Objects: with(claimed, volume("spec.csi.driver: "+share), web(1))},
		{Name: "NFS", Objects: with(claimed, volume("spec.csi: null", "spec.nfs: {server: nas, path: /x}"), web(1))},
		{Name: "the volume allows more than was asked", Objects: with(claimed, volume("spec.accessModes: [ReadWriteMany]"), web(1))},
		{Name: "a new claim for many", Objects: fresh("ReadWriteMany")},
		{Name: "a new claim on a share", Objects: fresh("ReadWriteOnce", by(share))},
		{Name: "a new claim of a local provisioner", Objects: fresh("ReadWriteOnce", by("example.com/local-path"))},
		{Name: "deliberate", Objects: with(once, web(1, deliberate))},
	})
	table.Advise(t, []Advice{
		{Name: "an operator's", Objects: with(once, web(1, OwnedBy("Grafana", "main"))), Cause: "rollout_deadlock", Evidence: "claim data", Next: "web to Recreate.* in Grafana main"},
	})
}

func TestBudgets(t *testing.T) {
	const zero = "web zero_budget"
	budget := func(name, rule string, fields ...string) string {
		return Object("policy/v1", "PodDisruptionBudget", "ns/"+name, With(fields, "spec: {selector: {matchLabels: {app: web}}, "+rule+"}")...)
	}
	web := func(replicas int, fields ...string) string { return app("Deployment", "web", replicas, fields...) }
	counts := func(pods int) string { return fmt.Sprintf("status: {expectedPods: %d, currentHealthy: %[1]d}", pods) }
	const ofOperator = "metadata.ownerReferences: [{apiVersion: db.example.com/v1, kind: Database, name: db, uid: db}]"
	table.Run(t, []Case{
		{Name: "none unavailable", Objects: []string{web(3), budget("web", "maxUnavailable: 0")}, Want: zero},
		{Name: "as a percentage", Objects: []string{web(3), budget("web", "maxUnavailable: 0%")}, Want: zero},
		{Name: "all available", Objects: []string{app("StatefulSet", "web", 3), budget("web", "minAvailable: 100%")}, Want: zero},
		{Name: "more than there are", Objects: []string{web(1), budget("web", "minAvailable: 2")}, Want: zero},
		{Name: "rounded up", Objects: []string{web(4), budget("web", "minAvailable: 80%")}, Want: zero},
		{Name: "no rule", Objects: []string{web(2), budget("web", "")}, Want: zero},
		{Name: "during a surge", Objects: []string{web(1, "status.replicas: 2"), budget("web", "minAvailable: 1", counts(2))}, Want: zero},
		{Name: "pods of no workload in view", Objects: []string{budget("web", "minAvailable: 2", counts(2))}, Want: zero},
		{Name: "pods with no scale", Objects: []string{budget("web", "maxUnavailable: 1", "status.currentHealthy: 2")}, Want: "web unmanaged_pods"},
		{Name: "two budgets", Objects: []string{web(3), budget("all", "maxUnavailable: 1", "spec.selector.matchLabels: null"), budget("web", "maxUnavailable: 1")}, Want: "web overlapping_budgets"},

		{Name: "one to spare", Objects: []string{web(5), budget("web", "minAvailable: 80%")}},
		{Name: "unavailable is rounded up too", Objects: []string{web(1), budget("web", "maxUnavailable: 1%")}},
		{Name: "short of pods for now", Objects: []string{web(3, "status.replicas: 2"), budget("web", "minAvailable: 2", counts(2))}},
		{Name: "two workloads together", Objects: []string{web(1), app("StatefulSet", "db", 1, "spec.template.metadata.labels: {app: web}"), budget("web", "minAvailable: 1")}},
		{Name: "other pods count too", Objects: []string{web(1), budget("web", "minAvailable: 1", counts(2))}},
		{Name: "no pods", Objects: []string{app("Deployment", "other", 1), budget("web", "maxUnavailable: 0")}},
		{Name: "scaled to zero", Objects: []string{web(0), budget("a", "minAvailable: 1", counts(1)), budget("web", "minAvailable: 1")}},
		{Name: "a DaemonSet's", Objects: []string{app("DaemonSet", "web", 0), budget("web", "minAvailable: 3", counts(3))}},
		{Name: "another namespace's", Objects: []string{web(1, "metadata.namespace: other"), budget("web", "minAvailable: 1")}},
		{Name: "an operator's", Objects: []string{web(1), budget("web", "minAvailable: 1", ofOperator)}},
		{Name: "deliberate", Objects: []string{web(1), budget("web", "minAvailable: 1", deliberate)}},
	})
	table.Advise(t, []Advice{
		{Name: "more replicas", Objects: []string{web(2), budget("web", "minAvailable: 2")}, Cause: "zero_budget", Next: "Deployment web to 3 or more"},
		{Name: "no number would do", Objects: []string{web(2), budget("web", "minAvailable: 100%")}, Cause: "zero_budget", Next: "maxUnavailable to 1", Never: "Raise"},
	})
}
