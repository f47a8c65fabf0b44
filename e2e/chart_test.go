//go:build e2e

package e2e

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"

	"github.com/kubestall/kube-stall-exporter/collectors"
	"github.com/kubestall/kube-stall-exporter/e2e/harness"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/testing/testtool"
)

func TestChart(t *testing.T) {
	t.Parallel()
	r := newRelease(t, harness.Options{Scheduler: true, ControllerManager: true})
	r.install(t)
	r.Install(t, harness.MachineCRDs...)
	stageIncidents(t, r.Cluster)

	t.Run("serve finds every incident", func(t *testing.T) {
		r.start(t, serveWorkload, "").Wait(t, harness.Healthy, allIncidents)
	})

	t.Run("the agent finds drift", func(t *testing.T) {
		r.Namespace(t, "media")
		volume := r.StageMountedVolume(t, "media", "cache", "worker", "noexec")
		table := harness.WriteFile(t, "mountinfo", fmt.Appendf(nil, "90 1 8:16 / /var/lib/kubelet/%s rw - xfs /dev/sdb rw\n", volume.Path))
		agent := r.start(t, nodeWorkload, "worker", r.pod(t, nodeWorkload).Containers[0].VolumeMounts[0].MountPath, table)
		agent.Wait(t, harness.Healthy, harness.Has(`kubestall_mount_option_drift{node="worker",declared="noexec"}`))

		r.Apply(t, "apiVersion: v1\nkind: Namespace\nmetadata: {name: media, labels: {team: films}}")
		r.install(t, "config.teamLabel=team")
		agent.Wait(t, harness.Healthy, harness.Has(`kubestall_finding_seconds{signal="mount_drift",team="films"}`))
		r.wantAccess(t, nodeWorkload, false, "list namespaces")
		r.install(t)
	})

	t.Run("the roles", func(t *testing.T) {
		// This covers the kinds that the cluster lacks, which can only show as absent above.
		for _, resource := range diagnosis.Resources(collectors.ClusterSubjects()...) {
			if name := resource.Plural + "." + resource.Group; !resource.General {
				r.wantAccess(t, serveWorkload, true, "list "+name, "watch "+name)
			}
		}
		// A family of all kinds is granted only as far as its subject names them.
		for _, subject := range collectors.ClusterSubjects() {
			for _, selection := range slices.Concat(subject.Needs, subject.MayAsk) {
				if selection.Resource.General {
					r.wantAccess(t, serveWorkload, true, "list "+selection.ResourceName(), "watch "+selection.ResourceName())
				}
			}
		}
		r.wantAccess(t, serveWorkload, false, "list secrets", "get secrets", "list configmaps", "delete pods")
		r.wantAccess(t, nodeWorkload, false, "get secrets", "list persistentvolumes", "list persistentvolumeclaims", "list nodes")
	})

	t.Run("Pod Security", func(t *testing.T) {
		harness.Check(t, r.admit(t, r.pod(t, serveWorkload)))
		agent := r.pod(t, nodeWorkload)
		if err := r.admit(t, agent); err == nil || !strings.Contains(err.Error(), "hostPath") {
			t.Errorf("got %v, want the agent refused for its hostPath", err)
		}
		agent.Volumes, agent.Containers[0].VolumeMounts = nil, nil
		harness.Check(t, r.admit(t, agent))
	})

	t.Run("a collector that is off loses its permissions", func(t *testing.T) {
		r.install(t, "collectors.deletions=false", "collectors.machineset=false", "collectors.drains=false", "collectors.mounts=false", "collectors.node_csr=false",
			"collectors.namespace_deletion=false", "collectors.object_deletion=false", "collectors.workloads=false",
			"collectors.pod_deletion=false", "collectors.volume_deletion=false", "collectors.risks=false")
		r.wantAccess(t, serveWorkload, false, "list namespaces", "list services")
		r.wantAccess(t, serveWorkload, false, "list poddisruptionbudgets.policy", "list "+harness.DCSMachine.Resource(), "list certificatesigningrequests.certificates.k8s.io")
		r.wantAccess(t, nodeWorkload, false, "list pods")
		r.start(t, serveWorkload, "").Wait(t, harness.Healthy, harness.Has(deadlockedClaim), harness.Has(bothActive), harness.Lacks(blockedDrain))
	})

	t.Run("each collector works alone", func(t *testing.T) {
		subjects := collectors.ClusterSubjects()
		for _, alone := range subjects {
			var settings []string
			for _, subject := range subjects {
				settings = append(settings, fmt.Sprintf("collectors.%s=%t", subject.Collector(), subject.Collector() == alone.Collector()))
			}
			r.install(t, settings...)
			serve := r.start(t, serveWorkload, "")
			if alone.FindsRisks() {
				serve.Wait(t, harness.Has(`kubestall_signal_state{signal="risk",state="current"}`))
			} else {
				serve.Wait(t, harness.Healthy, harness.Has(fmt.Sprintf("kubestall_collector_success{collector=%q}", alone.Collector())))
			}
			serve.Kill()
		}
	})

	t.Run("the etcd agent, and another provider", func(t *testing.T) {
		r.install(t, "etcd.enabled=true", "etcd.endpoint="+r.Etcd.MetricsURL, "extraProviderResources={foomachines.infra.example.com}")
		r.start(t, etcdWorkload, "cp-1").Wait(t, harness.Healthy, harness.Above(`kubestall_etcd_db_size_bytes{member="cp-1"}`, 0))
		r.wantAccess(t, serveWorkload, true, "watch foomachines.infra.example.com")
		r.wantAccess(t, serveWorkload, false, "watch others.infra.example.com")
		r.wantAccess(t, etcdWorkload, false, "list pods")
	})
}

func TestChartOnlyReads(t *testing.T) {
	t.Parallel()
	roles := rendered[rbacv1.ClusterRole](t, "ClusterRole", "etcd.enabled=true")
	if len(roles) != 2 {
		t.Fatalf("got %d roles, want one for serve and one for the agent", len(roles))
	}
	for name, role := range roles {
		for _, rule := range role.Rules {
			if verbs := strings.Join(rule.Verbs, ","); verbs != "list,watch" && verbs != "get" || slices.Contains(rule.APIGroups, "*") {
				t.Errorf("%s has the rule %v", name, rule)
			}
		}
	}
}

func TestChartGrantsAnotherProviderToEachCollectorThatReadsProviders(t *testing.T) {
	t.Parallel()
	for off, want := range map[string]bool{
		"collectors.deletions=false": true, "collectors.machineset=false": true, "collectors.deletions=false,collectors.machineset=false": false,
	} {
		rules := rendered[rbacv1.ClusterRole](t, "ClusterRole", "extraProviderResources={foomachines.infra.example.com}", off)[serveWorkload].Rules
		for _, group := range []string{"infra.example.com", "infrastructure.cluster.x-k8s.io"} {
			if got := slices.ContainsFunc(rules, func(rule rbacv1.PolicyRule) bool { return slices.Contains(rule.APIGroups, group) }); got != want {
				t.Errorf("with %s, %s is granted: %t", off, group, got)
			}
		}
	}
}

func TestChartPlacesItsAgents(t *testing.T) {
	t.Parallel()
	agents := rendered[appsv1.DaemonSet](t, "DaemonSet", "etcd.enabled=true")
	for label, want := range map[string][]string{
		"pool=a":                                 {nodeWorkload},
		"node-role.kubernetes.io/control-plane=": {etcdWorkload, nodeWorkload},
		"kubernetes.io/os=windows":               nil,
		"eks.amazonaws.com/compute-type=fargate": nil,
	} {
		node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{corev1.LabelOSStable: "linux"}}}
		key, value, _ := strings.Cut(label, "=")
		node.Labels[key] = value
		var got []string
		for _, name := range slices.Sorted(maps.Keys(agents)) {
			fits, err := nodeaffinity.GetRequiredNodeAffinity(&corev1.Pod{Spec: agents[name].Spec.Template.Spec}).Match(node)
			if harness.Check(t, err); fits {
				got = append(got, name)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("a node with %s gets %q, want %q", label, got, want)
		}
	}
}

func TestChartTakesTheUsersImage(t *testing.T) {
	t.Parallel()
	settings := []string{"image.repository=registry.example.com/x", "image.tag=1234567", "imagePullSecrets[0].name=pull", "etcd.enabled=true"}
	workloads := rendered[appsv1.DaemonSet](t, "DaemonSet", settings...)
	maps.Copy(workloads, rendered[appsv1.DaemonSet](t, "Deployment", settings...))
	for _, name := range []string{serveWorkload, nodeWorkload, etcdWorkload} {
		pod := workloads[name].Spec.Template.Spec
		if got := fmt.Sprint(pod.Containers[0].Image, pod.ImagePullSecrets); got != "registry.example.com/x:1234567[{pull}]" {
			t.Errorf("%s has %s", name, got)
		}
	}
}

func TestChartGrantsWhatItRequiresOnOpenShift(t *testing.T) {
	t.Parallel()
	settings := []string{"openshift.enabled=true", "etcd.enabled=true"}
	roles, agents := rendered[rbacv1.Role](t, "Role", settings...), rendered[appsv1.DaemonSet](t, "DaemonSet", settings...)
	for name, want := range map[string]string{nodeWorkload: nodeWorkload, etcdWorkload: "hostnetwork-v2"} {
		required, granted := agents[name].Spec.Template.Annotations["openshift.io/required-scc"], roles[name].Rules[0].ResourceNames
		if required != want || !slices.Equal(granted, []string{want}) {
			t.Errorf("%s requires %q and may use %q, want %q", name, required, granted, want)
		}
	}
	if own := rendered[map[string]any](t, "SecurityContextConstraints", settings...)[nodeWorkload]; own["allowHostDirVolumePlugin"] != true || own["allowPrivilegedContainer"] != false {
		t.Errorf("the agent's constraints are %v", own)
	}
}

func TestChartRefusesMistakes(t *testing.T) {
	t.Parallel()
	for setting, want := range map[string]string{
		"podMonitor.enable=true":               "enable",
		"collectors.drain=false":               "no such collector",
		"collectors.drains=off":                "boolean",
		"extraProviderResources={secrets}":     "extraProviderResources",
		"config.ownerName.storage=disks":       "ownerName",
		"config.overrides.drain.delay=30":      "delay",
		"config.overrides.drain.severity=page": "severity",
		"externalUrl=stalls.example.com":       "externalUrl",
		"ingress.enabled=true":                 "ingress.host",
		"route.enabled=true":                   "route.host",
		"route.enabled=true,route.host=a.example.com,serve.extraArgs={--web.pprof}":           "exposes every path",
		"prometheusRule.enabled=true,prometheusRule.alertLabels.owner=me":                     "alertLabels.owner",
		"prometheusRule.enabled=true,prometheusRule.alertLabels.team=a,config.teamLabel=team": "alertLabels.team",
	} {
		if result := helm(t, []string{"template"}, setting); result.Code == 0 || !strings.Contains(result.Stderr, want) {
			t.Errorf("%s: exit %d, want an error with %q: %s", setting, result.Code, want, result.Stderr)
		}
	}
}

func TestPlainManifests(t *testing.T) {
	t.Parallel()
	fresh := t.TempDir()
	runIn(t, testtool.Root(t), "make", "manifests", "MANIFESTS="+fresh, "HELM="+testtool.Path(t, "helm"))
	for _, file := range []string{"generated.yaml", "monitoring/generated.yaml"} {
		want, err := os.ReadFile(filepath.Join(fresh, file))
		harness.Check(t, err)
		got, err := os.ReadFile(inCheckout(t, "deploy/kustomize/"+file))
		harness.Check(t, err)
		// Helm's releases differ in the blank lines that they leave between objects.
		if !cmp.Equal(strings.Fields(string(want)), strings.Fields(string(got))) {
			t.Errorf("deploy/kustomize/%s is out of date; run `make generate`", file)
		}
	}

	r := newRelease(t, harness.Options{})
	r.Kubectl(t, "apply", "-k", inCheckout(t, "deploy/kustomize"))
	r.start(t, serveWorkload, "").Wait(t, harness.Healthy)

	r.installOperatorKinds(t)
	r.Kubectl(t, "apply", "-k", inCheckout(t, "deploy/kustomize/monitoring"))
	selected := r.Kubectl(t, "-n", releaseNamespace, "get", "podmonitors,prometheusrules,configmaps", "-l", "release=kube-prometheus-stack", "-o", "name")
	for _, want := range []string{"podmonitor.monitoring.coreos.com/" + nodeWorkload, "prometheusrule.monitoring.coreos.com/" + etcdWorkload, "configmap/kube-stall-exporter-overview"} {
		if !slices.Contains(strings.Fields(selected), want) {
			t.Errorf("no %s among:\n%s", want, selected)
		}
	}
}

func (r release) installOperatorKinds(t *testing.T) {
	for _, kind := range []string{"PodMonitor", "PrometheusRule"} {
		definition := r.Apply(t, `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: %[2]ss.monitoring.coreos.com}
spec:
  group: monitoring.coreos.com
  scope: Namespaced
  names: {kind: %[1]s, plural: %[2]ss}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]
`, kind, strings.ToLower(kind))[0]
		harness.Eventually(t, definition.Name, func() error {
			served, err := r.Client.Discovery().ServerResourcesForGroupVersion("monitoring.coreos.com/v1")
			if err == nil && !slices.ContainsFunc(served.APIResources, func(resource metav1.APIResource) bool { return resource.Kind == kind }) {
				err = fmt.Errorf("%s is not served yet", kind)
			}
			return err
		})
	}
}
