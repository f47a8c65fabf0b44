//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
	"github.com/kubestall/kube-stall-exporter/internal/testing/testtool"
)

const doomedSet = `apiVersion: apps/v1
kind: StatefulSet
metadata: {name: queue}
spec:
  selector: {matchLabels: {app: queue}}
  template:
    metadata: {labels: {app: queue}}
    spec:
      nodeSelector: {pool: new}
      containers: [{name: queue, image: example.com/queue}]
  volumeClaimTemplates:
  - metadata: {name: data}
    spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
`

func TestForecasts(t *testing.T) {
	t.Parallel()
	cluster := harness.Start(t, harness.Options{Scheduler: true, ControllerManager: true})
	cluster.Node(t, "a1", "topology.kubernetes.io/zone: zone-a")
	cluster.Node(t, "b1", "topology.kubernetes.io/zone: zone-b", "pool: new")
	cluster.Namespace(t, "shop")
	cluster.Namespace(t, "monitoring")
	class := func(zones string) {
		cluster.Apply(t, `{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast}, provisioner: %s, volumeBindingMode: WaitForFirstConsumer,
  allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [%s]}]}]}`, harness.Driver, zones)
	}
	class("zone-a")
	manifest := harness.WriteFile(t, "queue.yaml", []byte(doomedSet))
	as := func(account string, allow func(schema.GroupResource) bool) func(args ...string) harness.Result {
		cluster.Apply(t, "apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: %s, namespace: monitoring}", account)
		grant(t, cluster, account, allow)
		kubeconfig := cluster.KubeconfigFor(t, cluster.ServiceAccountToken(t, "monitoring", account))
		return func(args ...string) harness.Result {
			return harness.Run(t, harness.Binary(t), append([]string{"explain", "--kubeconfig=" + kubeconfig}, args...)...)
		}
	}
	says := func(text string, parts ...string) {
		t.Helper()
		for _, part := range parts {
			if !strings.Contains(text, part) {
				t.Errorf("want %q in:\n%s", part, text)
			}
		}
	}

	// This user can write nothing, and read no Secret.
	reader := as("reader", func(r schema.GroupResource) bool { return r.Resource != "secrets" })
	harness.Eventually(t, "the role", func() error {
		if result := reader("--drain-all"); result.Code != 0 {
			return fmt.Errorf("%+v", result)
		}
		return nil
	})
	says(reader("--apply="+manifest, "-n", "shop").Want(t, 1), "StatefulSet shop/queue", "topology_conflict", manifest+":1", "To run the pod in zone-b, add that to the allowedTopologies")
	harness.CheckDumpAs(t, cluster.Kubeconfig, nil, []string{"--apply=" + manifest, "-n", "shop"}, []string{"--drain-selector=pool=new"})

	for withheld, flag := range map[string]string{"poddisruptionbudgets": "--drain-all", "persistentvolumes": "--drain=a1", "resourcequotas": "--apply=" + manifest} {
		result := as(withheld, func(r schema.GroupResource) bool { return r.Resource != withheld })(flag)
		result.Want(t, 2)
		says(result.Stderr, withheld)
	}

	// What Helm and kustomize really print.
	chart := harness.Run(t, testtool.Path(t, "helm"), "template", "stall", inCheckout(t, "deploy/helm/kube-stall-exporter"), "--set=serve.nodeSelector.pool=old").Want(t, 0)
	says(reader("--apply="+harness.WriteFile(t, "chart.yaml", []byte(chart)), "-n", "shop").Want(t, 1), "no_matching_node", "rendered from kube-stall-exporter/templates/serve.yaml", "Not judged: ClusterRole")
	built := harness.Run(t, testtool.Path(t, "kustomize"), "build", inCheckout(t, "deploy/kustomize")).Want(t, 0)
	reader("--apply="+harness.WriteFile(t, "built.yaml", []byte(built))).Want(t, 0)

	// The forecast comes true, and its advice ends the stall.
	cluster.Kubectl(t, "apply", "-n", "shop", "-f", manifest)
	claim := harness.Ref{APIVersion: "v1", Kind: "PersistentVolumeClaim", Namespace: "shop", Name: "data-queue-0"}
	awaitAnswer(t, cluster, claim, "topology_conflict", "zone-b", "allowedTopologies")
	reader("--apply="+manifest, "-n", "shop").Want(t, 0)
	class("zone-a, zone-b")
	harness.Eventually(t, "the scheduler to choose a node for the claim", func() error {
		if node := cluster.Get(t, claim).GetAnnotations()["volume.kubernetes.io/selected-node"]; node != "b1" {
			return fmt.Errorf("it has %q", node)
		}
		return nil
	})
}
