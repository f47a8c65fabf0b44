//go:build e2e

package e2e

import (
	"encoding/json"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// The API server fills in the defaults that make the rollout and the webhook risky. No controller runs, so nothing has a status.
const riskyObjects = `
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast}
provisioner: example.com/disks
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: wiki, namespace: shop}
spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: wiki, namespace: shop}
spec:
  selector: {matchLabels: {app: wiki}}
  template:
    metadata: {labels: {app: wiki}}
    spec:
      containers: [{name: app, image: example.com/app}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: wiki}}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: wiki, namespace: shop}
spec: {minAvailable: 1, selector: {matchLabels: {app: wiki}}}
---
apiVersion: v1
kind: Service
metadata: {name: wiki, namespace: shop}
spec: {selector: {app: wiki}, ports: [{port: 443}]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: guard}
webhooks:
- name: guard.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {namespace: shop, name: wiki}}
  rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]
`

func TestRisks(t *testing.T) {
	t.Parallel()
	cluster := harness.Start(t, harness.Options{})
	explain := func(kubeconfig string, code int) harness.Result {
		t.Helper()
		result := harness.Run(t, harness.Binary(t), "explain", "--risks", "-o", "json", "--kubeconfig="+kubeconfig)
		if result.Code != code {
			t.Fatalf("want exit %d, got %+v", code, result)
		}
		return result
	}
	explain(cluster.Kubeconfig, 0)
	serve := cluster.Serve(t)
	cluster.Namespace(t, "shop")
	cluster.Apply(t, riskyObjects)
	serve.Wait(t, harness.Healthy, harness.State("apiservices.apiregistration.k8s.io", "synced"), harness.Lacks(`kubestall_finding_seconds{signal="risk"}`),
		harness.Has(`kubestall_risk{cause="no_default_class",name="fast"}`), harness.Has(`kubestall_risk{cause="rollout_deadlock",name="wiki"}`),
		harness.Has(`kubestall_risk{cause="zero_budget",name="wiki"}`), harness.Has(`kubestall_risk{cause="webhook_guards_own_pods",name="guard"}`))

	cluster.Namespace(t, "monitoring")
	cluster.Apply(t, "apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: limited, namespace: monitoring}")
	const withheld = "validatingwebhookconfigurations"
	grant(t, cluster, "limited", func(r schema.GroupResource) bool { return r.Resource != withheld })
	limited := cluster.KubeconfigFor(t, cluster.ServiceAccountToken(t, "monitoring", "limited"))
	harness.StartExporter(t, "serve", "--kubeconfig="+limited).Wait(t, harness.Healthy,
		harness.Has(`kubestall_signal_state{signal="risk",state="partial"}`), harness.Has(`kubestall_risk{cause="zero_budget"}`))
	if result := explain(limited, 2); !strings.Contains(result.Stderr, withheld) {
		t.Errorf("the error does not name %s: %s", withheld, result.Stderr)
	}

	var account struct{ Findings []answer }
	cluster.CheckDump(t)
	harness.Check(t, json.Unmarshal([]byte(explain(cluster.Kubeconfig, 1).Stdout), &account))
	for _, told := range account.Findings {
		if told.Cause == "webhook_guards_own_pods" {
			cluster.Kubectl(t, "patch", "validatingwebhookconfiguration/guard", "-p",
				`{"webhooks":[{"name":"guard.example.com","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["shop"]}]}}]}`)
		} else {
			obey(t, cluster, told)
		}
	}
	serve.Wait(t, harness.Lacks("kubestall_risk"), harness.Has(`kubestall_signal_state{signal="risk",state="current"}`))
	explain(cluster.Kubeconfig, 0)
}
