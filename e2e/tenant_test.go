//go:build e2e

package e2e

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
	"github.com/kubestall/kube-stall-exporter/internal/testing/testtool"
)

// tenantOf returns the kubeconfig of a user with a built-in role in the namespace "tenant".
func tenantOf(t *testing.T, cluster *harness.Cluster, role string) string {
	t.Helper()
	cluster.Kubectl(t, "-n", "tenant", "create", "serviceaccount", role)
	cluster.Kubectl(t, "-n", "tenant", "create", "rolebinding", role, "--clusterrole="+role, "--serviceaccount=tenant:"+role)
	kubeconfig := cluster.KubeconfigFor(t, cluster.ServiceAccountToken(t, "tenant", role))
	harness.Eventually(t, "the role", func() error {
		return having(harness.Run(t, testtool.Path(t, "kubectl"), "--kubeconfig="+kubeconfig, "-n", "tenant", "auth", "can-i", "list", "pods").Stdout, "yes")
	})
	return kubeconfig
}

func testATenant(t *testing.T, cluster *harness.Cluster) {
	viewer, editor := tenantOf(t, cluster, "view"), tenantOf(t, cluster, "edit")
	explainWith(t, viewer, "", 2, "pods is forbidden", "give it with -n")
	harness.Run(t, testtool.Path(t, "kubectl"), "--kubeconfig="+viewer, "config", "set-context", "--current", "--namespace=tenant").Want(t, 0)
	explainWith(t, viewer, "-A", 2, "give it with -n")

	cluster.Apply(t, "apiVersion: v1\nkind: Service\nmetadata: {name: ready, namespace: tenant}\nspec: {ports: [{port: 80}]}")
	explainWith(t, viewer, "", 0, "of tenant alone", "\nForbidden: ", "No stalls in what could be read.")
	explainWith(t, viewer, "--wait", 0, "Nothing is left to wait for")
	explainWith(t, viewer, "service/ready --wait", 0, "has finished")
	explainWith(t, viewer, "node/any --wait", 2, "could not read nodes")

	cluster.StageUnusedClaim(t, "tenant")
	explainWith(t, viewer, "pvc/unused", 0, "no_consumer")

	cluster.StageZoneDeadlock(t, "tenant")
	cluster.Claim(t, "tenant", "typo", "fats")
	cluster.Apply(t, "apiVersion: storage.k8s.io/v1\nkind: StorageClass\nmetadata: {name: at-once}\nprovisioner: %s", harness.Driver)
	cluster.Claim(t, "tenant", "silent", "at-once")
	cluster.Apply(t, `
apiVersion: v1
kind: Event
metadata: {name: refused, namespace: tenant}
involvedObject: {apiVersion: v1, kind: PersistentVolumeClaim, namespace: tenant, name: refused, uid: %q}
type: Warning
reason: ProvisioningFailed
message: "rpc error: code = Internal desc = the pool is spent"
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: tenant-far}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: tenant, name: far}
  local: {path: /data}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: node-pool, operator: In, values: [tenant-old]}]}]}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: far, namespace: tenant}
spec: {storageClassName: "", volumeName: tenant-far, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: far, namespace: tenant}
spec:
  nodeSelector: {node-pool: tenant-new}
  containers: [{name: app, image: example.com/app}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: far}}]
`, cluster.Get(t, cluster.Claim(t, "tenant", "refused", "at-once")).GetUID())

	for kubeconfig, scope := range map[string]string{viewer: "--all", editor: "--all -n tenant"} {
		var text string
		harness.Eventually(t, "the controllers' words", func() error {
			text = harness.Run(t, harness.Binary(t), append([]string{"explain", "--kubeconfig=" + kubeconfig}, strings.Fields(scope)...)...).Stdout
			return having(text, "didn't find available persistent volumes to bind", "class_not_found", "provisioning_failed", "the pool is spent",
				"awaiting_provisioner", "Claim far is bound to the volume tenant-far", "get storageclasses are left out: ask a cluster administrator")
		})
		if strings.Contains(text, " -A") || strings.Contains(text, "certificatesigningrequests") || strings.Count(text, "Forbidden: ") != 1 {
			t.Errorf("a tenant is told of what is not theirs:\n%s", text)
		}
		runEveryCommand(t, kubeconfig, explainWith(t, kubeconfig, scope+" -o json", 1))
	}
	testARoleWithoutLogs(t, cluster, viewer)
}

// testARoleWithoutLogs needs the review of rules, since no read of ours shows that right.
func testARoleWithoutLogs(t *testing.T, cluster *harness.Cluster, viewer string) {
	cluster.Apply(t, `
apiVersion: v1
kind: Pod
metadata: {name: task, namespace: tenant}
spec: {nodeName: gone, restartPolicy: Never, containers: [{name: task, image: example.com/task}]}
status: {phase: Failed}`)
	cluster.Kubectl(t, "create", "clusterrole", "no-logs", "--verb=get,list", "--resource=pods,events")
	explainWith(t, viewer, "pod/task --wait", 1, "$ kubectl -n tenant logs pod/task")
	explainWith(t, tenantOf(t, cluster, "no-logs"), "pod/task -n tenant --wait", 1, "get pods/log in tenant are left out")
}

// runEveryCommand runs what an answer suggests, as its reader. Changes are dry runs.
func runEveryCommand(t *testing.T, kubeconfig, answer string) {
	t.Helper()
	var told struct {
		Findings, Gaps []struct{ Commands, ChangingCommands []string }
	}
	harness.Check(t, json.Unmarshal([]byte(answer), &told))
	ran := map[string]bool{}
	for _, entry := range slices.Concat(told.Findings, told.Gaps) {
		for _, command := range entry.Commands {
			if slices.Contains(entry.ChangingCommands, command) {
				command += " --dry-run=server"
			}
			if !ran[command] {
				ran[command] = true
				harness.Run(t, "env", "KUBECONFIG="+kubeconfig, "sh", "-c", strings.Replace(command, "kubectl", testtool.Path(t, "kubectl"), 1)).Want(t, 0)
			}
		}
	}
	if len(ran) < 4 {
		t.Errorf("only these commands were suggested: %v", ran)
	}
}
