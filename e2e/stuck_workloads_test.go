//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// workloadCase is one namespace, with a workload called web.
type workloadCase struct {
	*testing.T
	cluster   *harness.Cluster
	exporter  *harness.Exporter
	namespace string
	workload  harness.Ref
}

// TestStuckWorkloads has the real controllers and scheduler stall a workload in each way, and plays the kubelet.
func TestStuckWorkloads(t *testing.T) {
	t.Parallel()
	cluster := harness.Start(t, harness.Options{
		Scheduler: true, ControllerManager: true, ServiceAccounts: true,
		Controllers: "deployment-controller,replicaset-controller,statefulset-controller,daemonset-controller,job-controller,resourcequota-controller,serviceaccount-controller,persistentvolume-binder-controller",
		// A webhook is then looked up among its endpoints. It has none, so nothing is dialled.
		APIServerFlags: []string{"--enable-aggregator-routing=true"},
	})
	cluster.Node(t, "node-1")
	exporter := cluster.Serve(t)
	for name, run := range workloadStalls {
		t.Run(name, func(t *testing.T) {
			cluster.Namespace(t, name)
			cluster.Get(t, harness.Ref{APIVersion: "v1", Kind: "ServiceAccount", Namespace: name, Name: "default"})
			c := &workloadCase{T: t, cluster: cluster, exporter: exporter, namespace: name}
			run(c)
			c.ends()
		})
	}
}

var workloadStalls = map[string]func(*workloadCase){
	"quota": func(c *workloadCase) {
		c.quota(`requests.cpu: 150m`)
		c.create("Deployment", "replicas: 2,", "")
		c.stalls("quota_exceeded", "Raise requests.cpu in ResourceQuota team")
		c.quota(`requests.cpu: 200m`)
	},
	"quota-surge": func(c *workloadCase) {
		c.quota(`requests.cpu: 100m`)
		c.create("Deployment", "replicas: 1,", "")
		c.ends()
		c.kubectl("set", "image", "deployment/web", "app=app:2")
		c.stalls("quota_exceeded", "maxSurge: 0 and maxUnavailable: 1")
		c.cluster.Patch(c, c.workload, `spec: {strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}}`)
	},
	"quota-claim": func(c *workloadCase) {
		c.quota(`persistentvolumeclaims: "0"`)
		c.create("StatefulSet", "volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}],", "")
		c.stalls("quota_exceeded", "Its next claim is refused", "Raise persistentvolumeclaims in ResourceQuota team")
		c.quota(`persistentvolumeclaims: "1"`)
		c.exporter.Wait(c, harness.Has(c.series(`,cause="volume_awaited",symptom="true"`)))
		c.cluster.Apply(c, `
apiVersion: v1
kind: PersistentVolume
metadata: {name: data}
spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /data}}`)
	},
	"quota-needs-limits": func(c *workloadCase) {
		c.quota(`limits.memory: 1Gi`)
		c.create("Deployment", "", "")
		c.stalls("limits_refused", "LimitRange with default")
		c.apply("v1", "LimitRange", "team", "spec: {limits: [{type: Container, default: {memory: 64Mi}}]}")
	},
	"limit-range": func(c *workloadCase) {
		c.apply("v1", "LimitRange", "team", "spec: {limits: [{type: Container, min: {cpu: 200m}}]}")
		c.create("Deployment", "", "")
		c.stalls("limits_refused", "Widen the LimitRange")
		c.kubectl("delete", "limitrange/team")
	},
	"default-limit": func(c *workloadCase) {
		c.apply("v1", "LimitRange", "team", "spec: {limits: [{type: Container, default: {cpu: 50m}}]}")
		c.create("Deployment", "", "")
		c.stalls("creation_refused", "a limit of its own")
		c.kubectl("set", "resources", "deployment/web", "--limits=cpu=100m")
	},
	"pod-security": func(c *workloadCase) {
		c.kubectl("label", "namespace", c.namespace, "pod-security.kubernetes.io/enforce=baseline")
		c.create("DaemonSet", "", "hostPID: true,")
		c.stalls("pod_security", "hostPID=true")
		c.kubectl("label", "--overwrite", "namespace", c.namespace, "pod-security.kubernetes.io/enforce=privileged")
	},
	"account": func(c *workloadCase) {
		c.create("Job", "", "restartPolicy: Never, serviceAccountName: migrator,")
		c.stalls("account_missing", "Create ServiceAccount account/migrator")
		c.kubectl("create", "serviceaccount", "migrator")
	},
	"priority": func(c *workloadCase) {
		c.create("StatefulSet", "", "priorityClassName: high,")
		c.stalls("class_missing", "Create PriorityClass high")
		c.kubectl("create", "priorityclass", "high", "--value=10")
	},
	"webhook": func(c *workloadCase) {
		c.apply("v1", "Service", "guard", "spec: {selector: {app: web}, ports: [{port: 443}]}")
		configure := func(selector string) {
			c.cluster.Apply(c, `
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: guard}
webhooks:
- name: pods.guard.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {namespace: webhook, name: guard}}
  namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: In, values: [webhook]}, %s]}
  rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]`, selector)
		}
		configure("")
		c.create("Deployment", "", "")
		// The API server takes a moment to learn of a webhook.
		harness.Eventually(c, "the deadlock", func() error {
			c.kubectl("delete", "pods", "--all")
			return c.exporter.Scrape(c).Meets(harness.Has(c.series(`,cause="webhook_deadlock"`)))
		})
		c.stalls("webhook_deadlock", "Exempt namespace webhook", "ValidatingWebhookConfiguration guard")
		configure("{key: kubernetes.io/metadata.name, operator: NotIn, values: [webhook]}")
	},
	"too-large": func(c *workloadCase) {
		c.create("Deployment", "", "initContainers: [{name: init, image: app, resources: {requests: {cpu: 16}}}],")
		c.stalls("pod_too_large", "The largest has cpu 8")
		c.kubectl("set", "resources", "deployment/web", "--containers=init", "--requests=cpu=100m")
	},
	"selector": func(c *workloadCase) {
		c.create("Deployment", "", "nodeSelector: {pool: gpu},")
		c.stalls("no_matching_node", "No node has the label pool=gpu")
		c.kubectl("label", "node/node-1", "pool=gpu")
	},
	"anti-affinity": func(c *workloadCase) {
		c.create("Deployment", "", "nodeSelector: {kubernetes.io/hostname: node-1}, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: "+
			"[{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}]}},")
		c.ends()
		c.kubectl("set", "image", "deployment/web", "app=app:2")
		c.stalls("unplaceable", "maxSurge: 0 and maxUnavailable: 1")
		c.cluster.Patch(c, c.workload, `spec: {strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}}`)
	},
	"bad-replica": func(c *workloadCase) {
		c.create("StatefulSet", "replicas: 2,", "")
		c.ends()
		c.kubectl("set", "image", "statefulset/web", "app=app:typo")
		pod := harness.Ref{APIVersion: "v1", Kind: "Pod", Namespace: c.namespace, Name: "web-1"}
		c.cluster.AwaitField(c, pod, "{.spec.containers[0].image} {.spec.nodeName}", "app:typo node-1")
		c.cluster.Patch(c, pod, `status: {containerStatuses: [{name: app, image: "app:typo", state: {waiting: {reason: ImagePullBackOff}}}]}`, "status")
		c.stalls("image_pull", "app:typo", "Then delete pod web-1")
		c.kubectl("set", "image", "statefulset/web", "app=app:2")
		c.stalls("replica_outdated", "kubectl -n bad-replica delete pod/web-1")
		c.kubectl("delete", "pod/web-1")
	},
}

func (c *workloadCase) kubectl(args ...string) string {
	c.Helper()
	return c.cluster.Kubectl(c, append([]string{"-n", c.namespace}, args...)...)
}

func (c *workloadCase) apply(version, kind, name, rest string) harness.Ref {
	c.Helper()
	return c.cluster.Apply(c, "apiVersion: %s\nkind: %s\nmetadata: {namespace: %s, name: %s}\n%s", version, kind, c.namespace, name, rest)[0]
}

// quota sets one limit, and waits until the controller has taken it up.
func (c *workloadCase) quota(limit string) {
	c.Helper()
	name, value, _ := strings.Cut(limit, ": ")
	ref := c.apply("v1", "ResourceQuota", "team", "spec: {hard: {"+limit+"}}")
	c.cluster.AwaitField(c, ref, "{.status.hard."+strings.ReplaceAll(name, ".", `\.`)+"}", strings.Trim(value, `"`))
}

// create takes more fields for the workload's spec and its pods', each ending in a comma.
func (c *workloadCase) create(kind, spec, podSpec string) {
	c.Helper()
	version := "batch/v1"
	if kind != "Job" {
		version, spec = "apps/v1", spec+" selector: {matchLabels: {app: web}},"
	}
	c.workload = c.apply(version, kind, "web", fmt.Sprintf(`spec: {%s template: {metadata: {labels: {app: web}}, spec: {%s
  terminationGracePeriodSeconds: 0, containers: [{name: app, image: "app:1", resources: {requests: {cpu: 100m}}}]}}}`, spec, podSpec))
}

func (c *workloadCase) series(more string) string {
	return fmt.Sprintf(`kubestall_stall_seconds{signal="workload",namespace=%q%s}`, c.namespace, more)
}

func (c *workloadCase) stalls(cause string, says ...string) {
	c.Helper()
	c.exporter.Wait(c, harness.Healthy, harness.Has(c.series(fmt.Sprintf(`,name="web",cause=%q`, cause))))
	told := explain(c.T, c.cluster, "-n", c.namespace, c.workload.Kind+"/web").Stdout
	for _, words := range append(says, cause) {
		if !strings.Contains(told, words) {
			c.Errorf("explain does not say %q:\n%s", words, told)
		}
	}
	c.cluster.CheckDump(c, "-n", c.namespace, c.workload.Kind+"/web")
}

// ends starts each pod that gets a node, until the workload is whole and has no finding.
func (c *workloadCase) ends() {
	c.Helper()
	harness.Eventually(c, "the workload to be whole", func() error {
		for _, name := range strings.Fields(c.kubectl("get", "pods", "--field-selector=status.phase=Pending,spec.nodeName=node-1", "-o", "jsonpath={.items[*].metadata.name}")) {
			c.cluster.Patch(c, harness.Ref{APIVersion: "v1", Kind: "Pod", Namespace: c.namespace, Name: name},
				`status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "`+harness.Now()+`"}]}`, "status")
		}
		if c.cluster.Field(c, c.workload, "{.status.readyReplicas}{.status.numberReady}{.status.ready}") < "1" {
			return fmt.Errorf("%s has no ready pod", c.workload)
		}
		return c.exporter.Scrape(c).Meets(harness.Healthy, harness.Lacks(c.series("")))
	})
}
