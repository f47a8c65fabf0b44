package forecast

import (
	"strings"
	"testing"

	"github.com/kubestall/kube-stall-exporter/internal/forecast/manifest"
	. "github.com/kubestall/kube-stall-exporter/internal/testing/kubetest"
)

func changeOf(text string) (*Change, error) {
	objects, err := manifest.Read([]string{"-"}, strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	return NewChange(objects, "s")
}

func apply(t *testing.T, scenes []scene) {
	t.Helper()
	for _, s := range scenes {
		t.Run(s.name, func(t *testing.T) {
			change, err := changeOf(Dump(s.change...))
			if err != nil {
				t.Fatal(err)
			}
			s.check(t, change.Subject())
		})
	}
}

func all(objects ...string) []string { return objects }

func TestNewVolumes(t *testing.T) {
	local := class("local", "provisioner: kubernetes.io/no-provisioner")
	apply(t, []scene{
		{name: "any zone", change: all(statefulSet("db", 3, "any", spec{in("zone-b")}))},
		{name: "no node in common", change: all(statefulSet("db", 3, "a-only", spec{in("zone-b")})), want: "db topology_conflict", says: "or use storageClassName: any"},
		{name: "the class is mended in the same change", change: all(statefulSet("db", 3, "a-only", spec{in("zone-b")}), class("a-only"))},
		{name: "a class of a zone with no node", change: all(class("c", onlyIn("zone-c")), statefulSet("db", 1, "c", nil)), want: "db topology_no_nodes"},
		{name: "a missing class", change: all(statefulSet("db", 1, "fast", nil)), want: "db class_not_found", says: "The cluster has a-only, any"},
		{name: "a claim is told once for all its users", want: "data class_not_found", says: "standard input:2",
			change: all(claim("s/data", "fast"), deployment("web", 1, spec{uses("data")}, "spec.strategy.type: Recreate"))},
		{name: "the default class", change: all(claim("s/data", "null"))},
		{name: "no default class", cluster: all(class("any")), change: all(claim("s/data", "null")), want: "data no_default_class"},
		{name: "a default that the change brings is the newest", want: "any several_default_classes?; db topology_conflict",
			cluster: all(class("a-only", onlyIn("zone-a"), Created("07:00"))),
			change:  all(class("a-only", onlyIn("zone-a"), Annotated("storageclass.kubernetes.io/is-default-class", "true")), statefulSet("db", 1, "null", spec{in("zone-b")}))},
		{name: "a class that cannot be edited", change: all(class("a-only", "provisioner: example.com/other")), says: "StorageClass a-only is judged as if deleted"},
		{name: "a missing claim", change: all(deployment("web", 1, spec{uses("data")})), want: "web claim_missing"},
		{name: "a named volume that is missing", change: all(claim("s/data", "any", "spec.volumeName: gone")), want: "data named_volume_missing"},
		{name: "a volume and its claim together", change: all(claim("s/data", "manual"), volume("pv", "manual", host, "a1"))},
		{name: "two claims for one volume", change: all(claim("s/one", "manual"), claim("s/two", "manual"), volume("pv", "manual", host, "a1")), want: "two no_matching_volume", says: "Not all can start"},
		{name: "an unused claim that binds on first use", change: all(local, claim("s/data", "local"))},
		{name: "too few local volumes", cluster: all(local, volume("d1", "local", host, "a1"), volume("d2", "local", host, "b1")),
			change: all(statefulSet("db", 3, "local", nil)), want: "db no_matching_volume", says: "start 2 of 3"},
		{name: "two claims need two volumes on one node", cluster: all(local, volume("d1", "local", host, "a1"), volume("d2", "local", host, "b1")),
			change: all(claim("s/log", "local"), statefulSet("db", 1, "local", spec{uses("log")})), want: "db volume_nodes_full", says: "as many free volumes"},
		{name: "a driver that is nowhere", change: all(class("new", "provisioner: new.csi.example.com"), statefulSet("db", 1, "new", nil)), want: "db driver_on_no_node"},
		{name: "a driver that the change installs", change: all(Object("storage.k8s.io/v1", "CSIDriver", "new.csi.example.com"), class("new", "provisioner: new.csi.example.com"), statefulSet("db", 1, "new", nil))},
		{name: "a driver that the pod's nodes lack", cluster: all(Object("storage.k8s.io/v1", "CSINode", "b1")), change: all(statefulSet("db", 1, "any", spec{in("zone-b")})), want: "db driver_not_on_node"},
		{name: "the limit on attachments", cluster: all(csiNode("b1", "allocatable: {count: 2}")), change: all(statefulSet("db", 3, "any", spec{in("zone-b")})), want: "db attach_limit"},
		{name: "a class that binds at once", cluster: all(class("eager", "volumeBindingMode: Immediate")), change: all(statefulSet("db", 1, "eager", spec{in("zone-b")})),
			want: "db topology_conflict?", says: "WaitForFirstConsumer"},
		{name: "nodeName and a class that waits", change: all(statefulSet("db", 1, "any", spec{"nodeName: a1"})), want: "db scheduler_bypassed"},
		{name: "an ephemeral claim", want: "web topology_conflict", change: all(deployment("web", 1,
			spec{in("zone-b"), "volumes: [{name: tmp, ephemeral: {volumeClaimTemplate: {spec: {storageClassName: a-only}}}}]"}))},
	})
}

func TestBoundVolumes(t *testing.T) {
	db := all(statefulSet("db", 1, "any", nil), pod("db-0", "a1", spec{uses("data-db-0")}), disk("data-db-0", "zone-a"))
	wiki := func(s spec, fields ...string) []string {
		return all(deployment("wiki", 1, append(s, uses("data"))), pod("wiki-x", "a1", append(s, uses("data"))), disk("data", "zone-a", fields...))
	}
	moved := statefulSet("db", 1, "any", spec{in("zone-b")})
	apply(t, []scene{
		{name: "a replica moves away from its volume", cluster: db, change: all(moved), want: "db topology_conflict", says: "would delete the running pod"},
		{name: "it moves within the zone", cluster: db, change: all(statefulSet("db", 1, "any", spec{"nodeSelector: {" + host + ": a2}"}))},
		{name: "OnDelete puts it off", cluster: db, change: all(statefulSet("db", 1, "any", spec{in("zone-b")}, "spec.updateStrategy.type: OnDelete")), want: "db topology_conflict?"},
		{name: "so does a partition", cluster: db, change: all(statefulSet("db", 1, "any", spec{in("zone-b")}, "spec.updateStrategy.rollingUpdate.partition: 1")), want: "db topology_conflict?"},
		{name: "the set itself is not in the dump", cluster: db[1:], change: all(moved), want: "db topology_conflict"},
		{name: "a claim left from a scale-down", cluster: all(disk("data-db-0", "zone-a")), change: all(moved), want: "db topology_conflict"},
		{name: "volumes in two zones", cluster: all(disk("one", "zone-a"), disk("two", "zone-b")), change: all(deployment("web", 1, spec{uses("one"), uses("two")}, "spec.strategy.type: Recreate")),
			want: "web topology_conflict", says: "No node reaches all"},
		{name: "edited claim templates", cluster: db, change: all(statefulSet("db", 1, "a-only", nil)), says: "refuses a change of volumeClaimTemplates"},

		{name: "a rollout on a disk may land anywhere", cluster: wiki(nil), change: all(deployment("wiki", 1, spec{uses("data")}, edited)), want: "wiki rollout_holds_volume?", says: "Recreate"},
		{name: "one that must land elsewhere", cluster: wiki(spec{cpu("3")}), change: all(deployment("wiki", 1, spec{uses("data"), cpu("3")}, edited)), want: "wiki rollout_holds_volume"},
		{name: "Recreate", cluster: wiki(spec{cpu("3")}), change: all(deployment("wiki", 1, spec{uses("data"), cpu("3")}, edited, "spec.strategy.type: Recreate"))},
		{name: "no surge", cluster: wiki(nil), change: all(deployment("wiki", 1, spec{uses("data")}, edited, "spec.strategy.rollingUpdate: {maxSurge: 0, maxUnavailable: 1}"))},
		{name: "no rollout at all", cluster: wiki(nil), change: all(deployment("wiki", 1, spec{uses("data")}))},
		{name: "a driver that attaches nothing", cluster: append(wiki(spec{cpu("3")}), Object("storage.k8s.io/v1", "CSIDriver", driver, "spec.attachRequired: false")),
			change: all(deployment("wiki", 1, spec{uses("data"), cpu("3")}, edited))},
		{name: "ReadWriteOncePod", cluster: wiki(nil, "spec.accessModes: [ReadWriteOncePod]"), change: all(deployment("wiki", 1, spec{uses("data")}, edited)), want: "wiki volume_in_use", says: "Recreate"},
		{name: "a second replica", cluster: wiki(spec{cpu("3")}), change: all(deployment("wiki", 2, spec{uses("data"), cpu("3")})), want: "wiki claim_on_two_nodes"},

		{name: "a claim's class is edited", cluster: all(disk("data", "zone-a")), change: all(claim("s/data", "a-only")), want: "data change_refused"},
		{name: "a claim as it is", cluster: all(disk("data", "zone-a")), change: all(claim("s/data", "null"))},
		{name: "a claim grows where it cannot", cluster: all(disk("data", "zone-a")), change: all(claim("s/data", "any", "spec.resources.requests.storage: 20Gi")), want: "data change_refused", says: "allowVolumeExpansion"},
		{name: "a claim grows past its quota", cluster: all(disk("data", "zone-a"), class("any", "allowVolumeExpansion: true"), quota("requests.storage: 15Gi")),
			change: all(claim("s/data", "any", "spec.resources.requests.storage: 20Gi")), want: "data quota_exceeded", says: "needs 10Gi more"},
	})
}

func TestPlacement(t *testing.T) {
	apart := spec{rule("podAntiAffinity", "web", host)}
	web := all(deployment("web", 3, apart), pod("web-x", "a1", apart), pod("web-y", "a2", apart), pod("web-z", "b1", apart))
	full := all(pod("big-x", "a1", spec{cpu("4")}), pod("big-y", "a2", spec{cpu("4")}), pod("big-z", "b1", spec{cpu("3")}))
	port := spec{"containers: [{name: main, ports: [{containerPort: 80, hostPort: 80}]}]"}
	apply(t, []scene{
		{name: "a mistyped selector", change: all(deployment("web", 1, spec{in("zone-x")})), want: "web no_matching_node", says: "only zone-a, zone-b"},
		{name: "a taint", cluster: all(node("b1", "spec.taints: [{key: gpu, effect: NoSchedule}]")), change: all(deployment("web", 1, spec{in("zone-b")})), want: "web no_matching_node", says: "taint gpu"},
		{name: "a cordon", cluster: all(node("b1", "spec.unschedulable: true")), change: all(deployment("web", 1, spec{in("zone-b")})), want: "web unplaceable", says: "uncordon or bring back b1"},
		{name: "too large", change: all(deployment("web", 1, spec{cpu("5")})), want: "web pod_too_large"},
		{name: "a limit is the request too", change: all(deployment("web", 1, spec{"containers: [{name: main, resources: {limits: {memory: 1Ti}}}]"})), want: "web pod_too_large"},
		{name: "an absurd request", change: all(deployment("web", 1, spec{cpu("'1e999999999'")})), want: "web pod_too_large"},
		{name: "just room", change: all(deployment("web", 6, spec{cpu("2")}))},
		{name: "no room", change: all(deployment("web", 7, spec{cpu("2")})), want: "web nodes_full", says: "6 of 7 replicas"},
		{name: "two that do not both fit", change: all(deployment("api", 2, spec{cpu("3")}), deployment("web", 2, spec{cpu("3")})), want: "web nodes_full", says: "Deployment s/api, Deployment s/web"},
		{name: "room only if well packed", change: all(deployment("small", 3, spec{cpu("1")}), deployment("web", 2, spec{cpu("4")})), says: "It is tight"},
		{name: "room that the change frees", cluster: append(full, deployment("big", 3, spec{cpu("4")})), change: all(deployment("web", 1, spec{cpu("2")}), deployment("big", 2, spec{cpu("4")}))},
		{name: "room on a node that the change adds", cluster: full, change: all(deployment("web", 1, spec{cpu("2")}), node("a3"))},
		{name: "preemption", cluster: full, change: all(deployment("web", 1, spec{cpu("2"), "priorityClassName: urgent"})), says: "by preempting"},
		{name: "a Job's pods take turns", cluster: full, change: all(Object("batch/v1", "Job", "s/job", append(spec{cpu("1")}.under("spec.template.spec."), "spec.parallelism: 9")...))},
		{name: "a CronJob", cluster: full, change: all(Object("batch/v1", "CronJob", "s/job", spec{cpu("2")}.under("spec.jobTemplate.spec.template.spec.")...)), want: "job nodes_full?", says: "at its next run"},
		{name: "a DaemonSet needs each node", cluster: full, change: all(workload("DaemonSet", "agent", 0, nil)), want: "agent nodes_full", says: "for node a1 alone"},
		{name: "a lone pod", change: all(Object("v1", "Pod", "s/lone", spec{in("zone-x")}.under("spec.")...)), want: "lone no_matching_node"},
		{name: "another scheduler", cluster: full, change: all(deployment("web", 1, spec{cpu("2"), "schedulerName: batch"})), says: "up to the scheduler batch"},

		{name: "a surge with no free node", cluster: web, change: all(deployment("web", 3, apart, edited)), want: "web unplaceable", says: "maxSurge: 0"},
		{name: "a pod with no hash is still its own", change: all(deployment("web", 1, apart, "spec.strategy.type: Recreate")),
			cluster: all(node("a2", "spec.unschedulable: true"), node("b1", "spec.unschedulable: true"), Pod("s/web-1-x", "a1", OwnedBy("ReplicaSet", "web-1")))},
		{name: "no surge needs none", cluster: web, change: all(deployment("web", 3, apart, edited, "spec.strategy.rollingUpdate: {maxSurge: 0, maxUnavailable: 1}"))},
		{name: "the API's defaults are no change", change: all(deployment("web", 3, apart, "spec.template.spec.tolerations: []")),
			cluster: append(all(deployment("web", 3, append(apart, "dnsPolicy: ClusterFirst"), "spec.template.metadata.annotations: {restartedAt: x}")), web[1:]...)},
		{name: "replicas that are left out stay", cluster: web, change: all(deployment("web", 3, apart, edited, "spec.replicas: null")), want: "web unplaceable"},
		{name: "paused", cluster: web, change: all(deployment("web", 3, apart, edited, "spec.paused: true")), want: "web unplaceable?"},
		{name: "stalled already", cluster: append(all(deployment("web", 4, apart)), web[1:]...), change: all(deployment("web", 5, apart)), says: "Stalled already"},
		{name: "others shun it", cluster: all(pod("db-0", "b1", spec{rule("podAntiAffinity", "web", zone)})), change: all(deployment("web", 1, spec{in("zone-b")})), want: "web unplaceable", says: "of StatefulSet s/db"},
		{name: "affinity to nothing", change: all(deployment("web", 1, spec{rule("podAffinity", "db", host)})), want: "web unplaceable", says: "none runs"},
		{name: "affinity to what comes later in the file", change: all(deployment("web", 1, spec{rule("podAffinity", "db", host)}), deployment("db", 1, nil))},
		{name: "affinity to itself", change: all(deployment("web", 3, spec{rule("podAffinity", "web", host)}))},
		{name: "host ports", change: all(deployment("web", 4, port)), want: "web unplaceable", says: "host port 80"},
		{name: "spread over a small zone", change: all(deployment("web", 6, spec{cpu("2"), spread("web", zone, "")})), want: "web unplaceable", says: "5 of 6"},
		{name: "spread by a label that no node has", change: all(deployment("web", 1, spec{spread("web", "rack", "")})), want: "web unplaceable", says: "Correct that topologyKey"},
	})
}

func quota(hard string, fields ...string) string {
	return Object("v1", "ResourceQuota", "s/team", With(fields, "spec.hard: {"+hard+"}")...)
}

func TestAdmission(t *testing.T) {
	one := spec{cpu("1")}
	web := all(deployment("web", 2, one), pod("web-x", "a1", one), pod("web-y", "a2", one))
	limits := func(item string) string {
		return Object("v1", "LimitRange", "s/sizes", "spec.limits: [{type: Container, "+item+"}]")
	}
	bare := spec{"containers: [{name: main}]"}
	apply(t, []scene{
		{name: "within the quota", cluster: all(quota("requests.cpu: 3")), change: all(deployment("web", 3, one))},
		{name: "over it", cluster: all(quota("requests.cpu: 3", "status.used: {requests.cpu: 1}")), change: all(deployment("web", 3, one)), want: "web quota_exceeded", says: "raise requests.cpu to at least 4"},
		{name: "far over it", cluster: all(quota("pods: 2")), change: all(statefulSet("db", 9, "any", nil)), want: "db quota_exceeded", says: "raise pods to at least 9."},
		{name: "no room to surge", cluster: append(web, quota("cpu: 2")), change: all(deployment("web", 2, one, edited)), want: "web quota_exceeded", says: "maxSurge: 0"},
		{name: "raised in the same change", cluster: append(web, quota("cpu: 2")), change: all(deployment("web", 2, one, edited), quota("cpu: 3"))},
		{name: "of another scope", cluster: all(quota("pods: 0", "spec.scopes: [BestEffort]")), change: all(deployment("web", 1, one))},
		{name: "of the pod's class", want: "web quota_exceeded", change: all(deployment("web", 1, spec{"priorityClassName: urgent"})),
			cluster: all(quota("pods: 0", "spec.scopeSelector.matchExpressions: [{scopeName: PriorityClass, operator: In, values: [urgent]}]"))},
		{name: "storage of a class", cluster: all(quota("any.storageclass.storage.k8s.io/requests.storage: 25Gi")), change: all(statefulSet("db", 3, "any", nil)), want: "db quota_exceeded", says: "storage to at least 30Gi"},
		{name: "lowered below its use", cluster: web, change: all(quota("cpu: 1")), want: "team quota_overdrawn?"},
		{name: "requests that a quota needs", cluster: all(quota("requests.cpu: 3")), change: all(deployment("web", 1, bare)), want: "web limits_refused"},
		{name: "and that a LimitRange gives", cluster: all(quota("requests.cpu: 3"), limits("default: {cpu: 1}")), change: all(deployment("web", 3, bare))},
		{name: "which then count", cluster: all(quota("requests.cpu: 3"), limits("default: {cpu: 1}")), change: all(deployment("web", 4, bare)), want: "web quota_exceeded"},
		{name: "above a maximum", cluster: all(limits("max: {cpu: 500m}")), change: all(deployment("web", 1, one)), want: "web limits_refused", says: "maximum is 500m"},
		{name: "above a default limit", cluster: all(limits("default: {cpu: 500m}")), change: all(deployment("web", 1, one)), want: "web limits_refused", says: "by default"},
		{name: "a missing account", change: all(deployment("web", 1, spec{"serviceAccountName: web"})), want: "web account_missing"},
		{name: "one that the change brings", change: all(deployment("web", 1, spec{"serviceAccountName: web"}), Object("v1", "ServiceAccount", "web")), says: "Not judged: ServiceAccount web."},
		{name: "a missing priority", change: all(deployment("web", 1, spec{"priorityClassName: high"})), want: "web class_missing"},
		{name: "a runtime's selector", cluster: all(Object("node.k8s.io/v1", "RuntimeClass", "kata", "scheduling.nodeSelector: {kata: x}")),
			change: all(deployment("web", 1, spec{"runtimeClassName: kata"})), want: "web no_matching_node"},
	})
}

func TestBudgetsAndNodes(t *testing.T) {
	web := all(deployment("web", 2, nil, "status: {replicas: 2, readyReplicas: 2, updatedReplicas: 2}"), pod("web-x", "a1", nil), pod("web-y", "a2", nil))
	healthy := Budget("s/web", "status: {expectedPods: 2, currentHealthy: 2, disruptionsAllowed: 1}")
	pinned := all(node("b1", "metadata.labels: {pool: new}"), pod("web-x", "b1", spec{"nodeSelector: {pool: new}"}))
	apply(t, []scene{
		{name: "a budget that spares one", cluster: web, change: all(Budget("s/web"))},
		{name: "one that spares none", cluster: web, change: all(Budget("s/web", "spec.minAvailable: 2")), want: "web zero_budget?"},
		{name: "a scale-down under it", cluster: append(web, healthy), change: all(deployment("web", 1, nil)), want: "web zero_budget?"},
		{name: "new with its workload", change: all(Budget("s/web"), deployment("web", 1, nil)), want: "web zero_budget?"},
		{name: "whose autoscaler keeps two", change: all(Budget("s/web"), deployment("web", 1, nil, "spec.replicas: null"),
			Object("autoscaling/v2", "HorizontalPodAutoscaler", "web", "spec: {minReplicas: 2, scaleTargetRef: {kind: Deployment, name: web}}"))},
		{name: "a risk that was there", cluster: append(web, Budget("s/web", "spec.minAvailable: 2")), change: all(deployment("web", 2, nil, edited))},
		{name: "a second budget", cluster: append(web, healthy), change: all(Budget("s/web2")), want: "web2 overlapping_budgets?"},

		{name: "a class that gives up a zone", change: all(class("any", onlyIn("zone-a"), Annotated("storageclass.kubernetes.io/is-default-class", "true"))), want: "any nodes_without_class?"},
		{name: "a node in a zone that no class serves", cluster: all(class("any", onlyIn("zone-a, zone-b"), Annotated("storageclass.kubernetes.io/is-default-class", "true"))),
			change: all(node("c1")), want: "any nodes_without_class?", says: "zone-c"},
		{name: "a label that a pod needs", cluster: pinned, change: all(Object("v1", "Node", "b1", "metadata.labels: {pool: old}")), want: "web-x no_matching_node?", says: "It runs on"},
		{name: "one that is removed", cluster: pinned, change: all(Object("v1", "Node", "b1", "metadata.labels: {pool: null}")), want: "web-x no_matching_node?"},
		{name: "another label", cluster: pinned, change: all(Object("v1", "Node", "b1", "metadata.labels: {team: x}"))},
		{name: "a taint that evicts", cluster: pinned, change: all(Object("v1", "Node", "b1", "spec.taints: [{key: gpu, effect: NoExecute}]")), want: "web-x no_matching_node"},
	})
}

func TestWhatIsNotJudged(t *testing.T) {
	apply(t, []scene{{
		name: "other kinds and later hooks", says: "Not judged: ConfigMap a, b; Helm hook Pod test; Secret key.",
		change: all(Object("v1", "ConfigMap", "a"), Object("v1", "ConfigMap", "b"), Object("v1", "Secret", "key"),
			Object("v1", "Pod", "test", append(spec{in("zone-x")}.under("spec."), Annotated("helm.sh/hook", "test"))...)),
	}})
}

func TestTooManyReplicasAreRefused(t *testing.T) {
	if _, err := changeOf(Dump(deployment("web", 2_000_000_000, nil))); err == nil || !strings.Contains(err.Error(), "standard input:2: the manifests are over the limit") {
		t.Errorf("got %v", err)
	}
}
