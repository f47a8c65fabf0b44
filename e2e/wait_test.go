//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// TestTheCommand shares one control plane among what a person does at a terminal.
func TestTheCommand(t *testing.T) {
	t.Parallel()
	cluster := harness.Start(t, harness.Options{
		Scheduler: true, ControllerManager: true,
		Controllers: "persistentvolume-binder-controller,statefulset-controller,replicaset-controller,deployment-controller,clusterrole-aggregation-controller",
	})
	for name, test := range map[string]func(*testing.T, *harness.Cluster){
		"rollout": testWaitForARollout, "claim": testWaitForAClaim, "deletion": testWaitForADeletion, "ends": testOtherEndsOfAWait, "tenant": testATenant,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			cluster.Namespace(t, name)
			test(t, cluster)
		})
	}
}

type waiting struct{ *harness.Process }

func startWaiting(t *testing.T, kubeconfig string, args ...string) waiting {
	t.Helper()
	// The shell keeps the exit code.
	return waiting{harness.StartProcess(t, "sh", append([]string{"-c", `"$0" "$@"; echo "exit $?"`, harness.Binary(t), "explain", "--wait", "--timeout=3m", "--kubeconfig=" + kubeconfig}, args...)...)}
}

// says fails at once if the wait ends first.
func (w waiting) says(t *testing.T, text string) {
	t.Helper()
	w.Await(t, text, func() error { return having(w.Log(), text) })
}

func (w waiting) finishes(t *testing.T, text string) {
	t.Helper()
	harness.Eventually(t, "the wait's end", func() error { return having(w.Log(), "\nexit ") })
	harness.Check(t, having(w.Log(), text+"\nexit 0\n"))
}

func having(text string, parts ...string) error {
	for _, part := range parts {
		if !strings.Contains(text, part) {
			return fmt.Errorf("want %q in:\n%s", part, text)
		}
	}
	return nil
}

func explainWith(t *testing.T, kubeconfig, args string, code int, parts ...string) string {
	t.Helper()
	result := harness.Run(t, harness.Binary(t), append([]string{"explain", "--kubeconfig=" + kubeconfig}, strings.Fields(args)...)...)
	harness.Check(t, having(result.Want(t, code)+result.Stderr, parts...))
	return result.Stdout
}

func testWaitForARollout(t *testing.T, cluster *harness.Cluster) {
	cluster.Node(t, "rollout-other")
	cluster.Apply(t, `
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: rollout}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {nodeSelector: {pool: rollout}, containers: [{name: web, image: example.com/web}]}`)
	one, all := startWaiting(t, cluster.Kubeconfig, "deploy/web", "-n", "rollout"), startWaiting(t, cluster.Kubeconfig, "-n", "rollout")
	one.says(t, "Deployment rollout/web: no_matching_node (a normal wait)")
	all.says(t, "Deployment rollout/web")
	cluster.Node(t, "rollout", "pool: rollout")
	one.says(t, "Deployment rollout/web: progressing")
	pod := strings.TrimSpace(cluster.Kubectl(t, "-n", "rollout", "get", "pods", "-o", "name"))
	explainWith(t, cluster.Kubeconfig, pod+" -n rollout --wait --timeout=1ms", 1, "It is not Ready.", "Timed out")
	cluster.Kubectl(t, "-n", "rollout", "patch", pod, "--subresource=status", "-p", `{"status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}}`)
	one.finishes(t, "deployment/web has finished.")
	all.finishes(t, "Nothing is left to wait for, among 1 object.")
}

func testWaitForAClaim(t *testing.T, cluster *harness.Cluster) {
	cluster.StageUnusedClaim(t, "claim")
	explainWith(t, cluster.Kubeconfig, "pvc/unused -n claim", 0, "no_consumer")
	explainWith(t, cluster.Kubeconfig, "pvc/unused -n claim --wait --timeout=1s", 1, "no_consumer", "Timed out after 1s")
	explainWith(t, cluster.Kubeconfig, "pvc -n claim --wait --timeout=1ms -o json", 1, `"result": "timeout"`, `"normalWait": true`)

	deadlock := cluster.StageZoneDeadlock(t, "claim")
	cluster.Get(t, deadlock.Claim)
	w := startWaiting(t, cluster.Kubeconfig, "pvc/data-app-0", "-n", "claim")
	w.says(t, "topology_conflict")
	deadlock.AllowNewZone(t)
	w.says(t, "awaiting_provisioner (a normal wait)")
	deadlock.Provision(t)
	w.finishes(t, "persistentvolumeclaim/data-app-0 has finished.")
}

func testWaitForADeletion(t *testing.T, cluster *harness.Cluster) {
	held := cluster.Apply(t, "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: held, namespace: deletion, finalizers: [example.com/keep]}}")[0]
	cluster.Delete(t, held)
	proxy := cluster.Proxy(t)
	w := startWaiting(t, proxy.Kubeconfig, "configmap/held")
	w.says(t, "Waiting for ConfigMap deletion/held")

	count := func(verb, resource string) (n int) {
		for _, request := range proxy.Requests() {
			if request.Verb == verb && request.Resource == resource {
				n++
			}
		}
		return n
	}
	w.Await(t, "glances that outnumber the diagnoses", func() error {
		if gets, lists := count("get", "configmaps"), count("list", "storageclasses"); gets <= lists {
			return fmt.Errorf("%d gets, %d lists", gets, lists)
		}
		return nil
	})

	proxy.Set(harness.Unavailable)
	cluster.Patch(t, held, "metadata: {finalizers: []}")
	w.says(t, "Cannot tell, and will ask again")
	explainWith(t, proxy.Kubeconfig, "configmap/held --wait --timeout=1ms", 2, "cannot tell whether it has finished")
	proxy.Set(harness.NoFault)
	w.finishes(t, "configmap/held is gone.")
}

func testOtherEndsOfAWait(t *testing.T, cluster *harness.Cluster) {
	explainWith(t, cluster.Kubeconfig, "pod/never -n ends --wait", 2, "pod/never not found")
	cluster.Apply(t, `
apiVersion: v1
kind: Pod
metadata: {name: task, namespace: ends}
spec: {nodeName: gone, restartPolicy: Never, containers: [{name: task, image: example.com/task}]}
status: {phase: Failed}`)
	explainWith(t, cluster.Kubeconfig, "pod/task -n ends --wait", 1, "Pod ends/task has failed.", "logs pod/task")

	// No controller of DaemonSets runs here, so this one has no pod to lack.
	cluster.Apply(t, `
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: ends}
spec:
  selector: {matchLabels: {app: agent}}
  template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: agent, image: example.com/agent}]}}`)
	for _, target := range []string{"ds/agent", "ds", ""} {
		explainWith(t, cluster.Kubeconfig, target+" -n ends --wait --timeout=1ms", 1, "DaemonSet ends/agent", "Timed out")
	}

	node := cluster.Node(t, "ends")
	cluster.Patch(t, node, "spec: {unschedulable: true}")
	pod := cluster.Apply(t, "---\n{apiVersion: v1, kind: Pod, metadata: {name: last, namespace: ends}, spec: {nodeName: ends, containers: [{name: a, image: a}]}}")
	explainWith(t, cluster.Kubeconfig, "node/ends --wait --timeout=1ms", 1, "1 pod left to evict")
	cluster.Delete(t, pod...)
	explainWith(t, cluster.Kubeconfig, "node/ends --wait", 0, "node/ends has finished.")
}
