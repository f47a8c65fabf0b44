package risks

import (
	"testing"

	. "github.com/kubestall/kube-stall-exporter/internal/testing/kubetest"
)

func hookOn(resource, settings string, fields ...string) string {
	return Object("admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration", "guard", With(fields,
		"webhooks: [{name: guard.example.com, clientConfig: {service: {namespace: ns, name: hook}}, "+
			"rules: [{operations: [CREATE], apiGroups: ['*'], resources: ['"+resource+"']}], "+settings+"}]")...)
}

func TestWebhooks(t *testing.T) {
	const own, unserved = "guard webhook_guards_own_pods", "guard webhook_unserved"
	service := Object("v1", "Service", "ns/hook", "spec.selector: {app: hook}")
	served := []string{service, app("Deployment", "hook", 2), Object("v1", "Namespace", "ns", "metadata.labels: {system: 'yes'}")}
	except := func(selector, key, value string) string {
		return hookOn("pods", selector+": {matchExpressions: [{key: "+key+", operator: NotIn, values: ['"+value+"']}]}")
	}
	table.Run(t, []Case{
		{Name: "every pod", Objects: with(served, hookOn("pods", "")), Want: own},
		{Name: "everything", Objects: with(served, hookOn("*", "failurePolicy: Fail")), Want: own},
		{Name: "served by a DaemonSet", Objects: []string{service, app("DaemonSet", "hook", 0), hookOn("pods", "")}, Want: own},
		{Name: "nothing else in view", Objects: []string{except("namespaceSelector", "kubernetes.io/metadata.name", "kube-system")}, Want: own},
		{Name: "an exemption that its namespace lacks", Objects: with(served, except("namespaceSelector", "exempt", "yes")), Want: own},
		{Name: "an exemption that its pods lack", Objects: with(served, except("objectSelector", "app", "other")), Want: own},
		{Name: "its Service is gone", Objects: []string{Object("v1", "Service", "ns/other"), hookOn("ingresses", "")}, Want: unserved},
		{Name: "scaled to zero", Objects: []string{service, app("Deployment", "hook", 0), hookOn("ingresses", "")}, Want: unserved},

		{Name: "fails open", Objects: with(served, hookOn("pods", "failurePolicy: Ignore"))},
		{Name: "another kind", Objects: with(served, hookOn("ingresses", ""))},
		{Name: "a subresource", Objects: with(served, hookOn("pods/eviction", ""))},
		{Name: "its namespace by name", Objects: with(served, except("namespaceSelector", "kubernetes.io/metadata.name", "ns"))},
		{Name: "its namespace by label", Objects: with(served, except("namespaceSelector", "system", "yes"))},
		{Name: "namespaces opt in", Objects: with(served, hookOn("pods", "namespaceSelector: {matchLabels: {inject: enabled}}"))},
		{Name: "its pods by label", Objects: with(served, except("objectSelector", "app", "hook"))},
		{Name: "its pods are not in view", Objects: []string{service, except("objectSelector", "app", "hook")}},
		{Name: "conditions", Objects: with(served, hookOn("pods", "matchConditions: [{name: a, expression: 'false'}]"))},
		{Name: "served from outside", Objects: []string{Object("v1", "Service", "ns/hook", "spec.type: ExternalName"), hookOn("pods", "")}},
		{Name: "deliberate", Objects: with(served, hookOn("pods", "", deliberate))},
	})
}

func TestAPIServices(t *testing.T) {
	api := func(fields ...string) []string {
		return []string{Object("apiregistration.k8s.io/v1", "APIService", "v1.example.com", With(fields, "spec.service: {namespace: ns, name: api}")...)}
	}
	down := Condition("Available=False MissingEndpoints @11:00")
	table.Run(t, []Case{
		{Name: "unavailable", Objects: api(down), Want: "v1.example.com api_unavailable"},
		{Name: "available", Objects: api(Condition("Available=True"))},
		{Name: "restarting", Objects: api(Condition("Available=False MissingEndpoints @11:59"))},
		{Name: "only a manifest", Objects: api()},
		{Name: "deliberate", Objects: api(down, deliberate)},
	})
}
