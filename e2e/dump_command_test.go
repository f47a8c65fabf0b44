//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// secretive is healthy objects with a secret, which starts with "canary", wherever people put one.
const secretive = `
apiVersion: v1
kind: Secret
metadata: {name: canary-name, namespace: scratch-dump}
stringData: {password: canary-data}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: scratch-dump}
data: {password: canary-data}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: idle
  namespace: scratch-dump
  annotations: {kubectl.kubernetes.io/last-applied-configuration: canary-applied}
spec:
  replicas: 0
  selector: {matchLabels: {app: idle}}
  template:
    metadata: {labels: {app: idle}, annotations: {note: canary-note}}
    spec:
      containers:
      - {name: app, image: example.com/app, command: [run, canary-command], args: [--dsn=canary-argument], env: [{name: DSN, value: canary-variable}]}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: scratch-dump}
provisioner: kubernetes.io/no-provisioner
parameters: {login: canary-parameter}
mountOptions: [vers=3.0, password=canary-option]
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: DCSMachine
metadata: {name: idle, namespace: scratch-dump}
spec: {userData: canary-boot}
status: {failureMessage: "login with password=canary-message failed"}
`

func readFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	harness.Check(t, err)
	return string(content)
}

// testOwnDump runs `dump` on the staged incidents.
func testOwnDump(t *testing.T, cluster *harness.Cluster) {
	cluster.Namespace(t, "scratch-dump")
	defer cluster.Delete(t, cluster.Apply(t, secretive)...)

	t.Run("gives the live answers", func(t *testing.T) { cluster.CheckDump(t, "pvc/unused") })

	t.Run("has no secret and no gap", func(t *testing.T) {
		proxy := cluster.Proxy(t)
		dumped := harness.Run(t, harness.Binary(t), "dump", "--kubeconfig="+proxy.Kubeconfig).Want(t, 0)
		if _, rest, leaked := strings.Cut(dumped, "canary"); leaked || !strings.Contains(dumped, `"name":"idle"`) {
			t.Errorf("the dump lacks the objects, or has canary%.60s", rest)
		}
		for _, request := range proxy.Requests() {
			if request.Verb != "list" && request.Verb != "get" || request.Resource == "secrets" || request.Resource == "configmaps" && !request.MetadataOnly {
				t.Errorf("sent %s", request)
			}
		}
		told := harness.Run(t, harness.Binary(t), "explain", "-o", "json", "--snapshot="+harness.WriteFile(t, "dump.json", []byte(dumped))).Want(t, 1)
		if !strings.Contains(told, `"gaps": []`) {
			t.Errorf("want no gap:\n%s", told)
		}
	})

	t.Run("of one namespace", func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "shop.json")
		harness.Run(t, harness.Binary(t), "dump", "--kubeconfig="+cluster.Kubeconfig, "-n", "shop", "--output-file="+path).Want(t, 0)
		if strings.Contains(readFile(t, path), `"namespace":"billing"`) {
			t.Error("the dump has another namespace's objects")
		}
		if told := harness.Run(t, harness.Binary(t), "explain", "-n", "shop", "--snapshot="+path).Want(t, 1); !strings.Contains(told, "topology_conflict") {
			t.Errorf("want the deadlock:\n%s", told)
		}
	})

	t.Run("by a tenant", func(t *testing.T) {
		cluster.Kubectl(t, "-n", "shop", "create", "serviceaccount", "tenant")
		cluster.Kubectl(t, "-n", "shop", "create", "role", "tenant", "--verb=get,list", "--resource=pods,pvc,events,deployments,statefulsets,replicasets,pdb")
		cluster.Kubectl(t, "-n", "shop", "create", "rolebinding", "tenant", "--role=tenant", "--serviceaccount=shop:tenant")
		tenant := cluster.KubeconfigFor(t, cluster.ServiceAccountToken(t, "shop", "tenant"))
		if refused := harness.Run(t, harness.Binary(t), "dump", "--kubeconfig="+tenant); refused.Code != 2 || !strings.Contains(refused.Stderr, "give it with -n") {
			t.Errorf("without -n: exit %d, %s", refused.Code, refused.Stderr)
		}
		path := harness.CheckDumpAs(t, tenant, []string{"-n", "shop"},
			[]string{"-n", "shop", "--all"}, []string{"-n", "shop", "pvc/data-app-0"}, []string{"-n", "shop", "pvc/none"},
			[]string{"-n", "shop", "--risks"}, []string{"-n", "shop", "--drain-all"})
		if told := harness.Run(t, harness.Binary(t), "explain", "--all", "--snapshot="+path).Stdout; !strings.Contains(told, "shop/data-app-0") || !strings.Contains(told, "Forbidden") {
			t.Errorf("want the claim, and what was forbidden:\n%s", told)
		}
	})
}
