//go:build e2e

package e2e

import (
	"slices"
	"testing"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/component-helpers/auth/rbac/validation"
	"sigs.k8s.io/yaml"

	"github.com/kubestall/kube-stall-exporter/collectors"
	"github.com/kubestall/kube-stall-exporter/e2e/harness"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/testing/mixintest"
)

const firstRole = "e2e/testdata/first-release-role.yaml"

// The test below reads only the kinds that its stalls lead to. This one covers all.
func TestEveryKindThatTheFirstRoleLacksIsOptional(t *testing.T) {
	t.Parallel()
	var role rbacv1.ClusterRole
	harness.Check(t, yaml.Unmarshal(mixintest.Read(t, inCheckout(t, firstRole)), &role))
	for _, subject := range collectors.ClusterSubjects() {
		for _, resource := range diagnosis.Resources(subject) {
			needed := rbacv1.PolicyRule{Verbs: []string{"list", "watch"}, APIGroups: []string{resource.Group}, Resources: []string{resource.Plural}}
			if granted, _ := validation.Covers(role.Rules, []rbacv1.PolicyRule{needed}); !granted && !slices.Contains(subject.Optional, resource) {
				t.Errorf("%s cannot do without %s.%s", subject.Collector(), resource.Plural, resource.Group)
			}
		}
	}
}

func TestOldRoleNewExporter(t *testing.T) {
	t.Parallel()
	// Any other alert of the exporter's would come before the one that is wanted.
	// Not so `down`, which a short delay would raise before Prometheus's first scrape.
	values := []string{
		"node.enabled=false", "config.teamLabel=team", "prometheusRule.enabled=true",
		"config.overrides.exporter.delay=4s", "config.overrides.exporter.causes.limited.delay=20s", "config.overrides.exporter.causes.down.delay=5m",
	}
	r := newRelease(t, harness.Options{Scheduler: true, ControllerManager: true})
	r.installOperatorKinds(t)
	r.install(t, values...)
	stageIncidents(t, r.Cluster)
	deployments := stageMachineOfADeployment(t, r.Cluster)
	entitled := r.start(t, serveWorkload, "")
	known := entitled.Wait(t, harness.Healthy, harness.State(deployments, "synced"), harness.State("namespaces", "synced"),
		harness.Has(deadlockedClaim), harness.Has(heldMachine), harness.Has(bothActive), harness.Has(blockedDrain),
		harness.Has(`kubestall_deletion_dwell_seconds{name="pool-1"}`), harness.Lacks("kubestall_optional_resource_unread"))
	entitled.Kill()
	r.CheckDump(t)

	// Under another manager's name, Helm would refuse to put its own role back.
	r.Kubectl(t, "apply", "--server-side", "--force-conflicts", "--field-manager=helm", "-f", inCheckout(t, firstRole))
	r.wantAccess(t, serveWorkload, false, "list "+deployments, "list namespaces")
	serve := r.start(t, serveWorkload, "")
	limited := []harness.Condition{
		harness.Healthy, sameFindings(known),
		harness.Has(`kubestall_optional_resource_unread{resource="namespaces"}`),
		harness.Has(`kubestall_optional_resource_unread{resource="` + deployments + `"}`),
	}
	serve.Wait(t, limited...)
	serve.Keeps(t, 3*time.Second, limited...)

	pager := startPager(t, exampleRoute(t))
	prometheus := operate(t, map[string]string{serveWorkload: serve.Address}, pager, false, values...)
	pager.await(t, "monitoring-info", "firing", "limited")
	if alerts := prometheus.query(t, "ALERTS"); len(alerts) != 1 || alerts[0].Metric["alertname"] != "KubeStallExporterLimited" {
		t.Errorf("want one alert for both kinds, got:\n%s", alerts)
	}
	prometheus.wantHealthyRules(t)

	r.install(t, values...)
	serve.Wait(t, harness.Healthy, sameFindings(known), harness.Lacks("kubestall_optional_resource_unread"))
}

// stageMachineOfADeployment stages a deleting Machine with no status, whose diagnosis
// looks for its MachineDeployment. It returns the name of that resource.
func stageMachineOfADeployment(t *testing.T, cluster *harness.Cluster) string {
	t.Helper()
	deployments := harness.CRD{Group: "cluster.x-k8s.io", Kind: "MachineDeployment", Version: "v1beta2"}
	cluster.Install(t, deployments)
	cluster.Delete(t, cluster.Apply(t, `
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: pool, namespace: fleet}
spec: {clusterName: edge, replicas: 0}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: pool, namespace: fleet, labels: {cluster.x-k8s.io/deployment-name: pool}}
spec: {clusterName: edge, replicas: 0}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: pool-1
  namespace: fleet
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: pool, uid: pool, controller: true}]
spec: {clusterName: edge}
`)[2])
	return deployments.Resource()
}
