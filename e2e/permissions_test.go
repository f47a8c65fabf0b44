//go:build e2e

package e2e

import (
	"testing"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// testPermission withholds one resource that the deadlock's diagnosis needs, and then grants it.
func testPermission(t *testing.T, cluster *harness.Cluster, resource string) {
	withheld := schema.ParseGroupResource(resource)
	account := "without-" + withheld.Resource
	cluster.Namespace(t, "monitoring")
	cluster.Apply(t, "apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: %s, namespace: monitoring}", account)
	grant(t, cluster, account, func(r schema.GroupResource) bool { return r != withheld })

	kubeconfig := cluster.KubeconfigFor(t, cluster.ServiceAccountToken(t, "monitoring", account))
	exporter := harness.StartExporter(t, "serve", "--kubeconfig="+kubeconfig)

	// The alerts mute `unknown` while its collector fails, so any other wrong cause would page its owner.
	noFalseCause := func(m harness.Metrics) error {
		return m.Meets(
			harness.Lacks(`kubestall_pvc_pending_seconds{namespace="shop",persistentvolumeclaim="data-app-0",cause!~"unknown|topology_conflict"}`),
			harness.Lacks(`kubestall_findings{cause!~"unknown|topology_conflict|no_consumer|vm_stop|both_active|zero_budget"}`))
	}
	blind := []harness.Condition{
		harness.State(resource, "forbidden"),
		harness.State("persistentvolumeclaims", "synced"),
		harness.Equals(`kubestall_collector_success{collector="claims"}`, 0),
		harness.Has(`kubestall_pvc_pending_seconds{namespace="shop",persistentvolumeclaim="data-app-0",cause="unknown"}`),
		harness.Equals(`kubestall_collector_success{collector="authority"}`, 1),
		harness.Has(bothActive),
		harness.Has(stoppingVM),
	}
	exporter.WaitWhile(t, noFalseCause, blind...)
	exporter.Keeps(t, 3*time.Second, append(blind, noFalseCause)...)
	liveAndReady(t, exporter)
	harness.CheckDumpAs(t, kubeconfig, nil, []string{"--all"}, []string{"--risks"}, []string{"--drain-all"})
	exporter.AwaitIdle(t)
	// A missing permission does not stop the clock of what is still proved.
	exporter.Wait(t, harness.Above(stoppingVM, exporter.Scrape(t).Sum(stoppingVM)+1))

	grant(t, cluster, account, func(r schema.GroupResource) bool { return r == withheld })
	exporter.WaitWhile(t, noFalseCause, harness.Healthy, allIncidents)
}

// grant lets a ServiceAccount in "monitoring" read the resources that allow picks.
func grant(t *testing.T, cluster *harness.Cluster, account string, allow func(schema.GroupResource) bool) {
	t.Helper()
	lists, err := cluster.Client.Discovery().ServerPreferredResources()
	harness.Check(t, err)
	role := &rbacv1.ClusterRole{ObjectMeta: metav1.ObjectMeta{GenerateName: account + "-"}}
	for _, list := range lists {
		version, err := schema.ParseGroupVersion(list.GroupVersion)
		harness.Check(t, err)
		for _, resource := range list.APIResources {
			if allow(version.WithResource(resource.Name).GroupResource()) {
				role.Rules = append(role.Rules, rbacv1.PolicyRule{
					APIGroups: []string{version.Group}, Resources: []string{resource.Name}, Verbs: []string{"get", "list", "watch"},
				})
			}
		}
	}
	role, err = cluster.Client.RbacV1().ClusterRoles().Create(t.Context(), role, metav1.CreateOptions{})
	harness.Check(t, err)
	cluster.Apply(t, `
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: %[1]s}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: %[1]s}
subjects: [{kind: ServiceAccount, namespace: monitoring, name: %[2]s}]
`, role.Name, account)
}
