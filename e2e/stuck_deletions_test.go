//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

var database = harness.CRD{Group: "db.example.com", Kind: "Database", Version: "v1beta1"}

// deletionScene is one stuck deletion, in a namespace of its own.
type deletionScene struct {
	*testing.T
	cluster   *harness.Cluster
	exporter  *harness.Exporter
	namespace harness.Ref
	// told is what the exporter showed, and must show no longer once the stall has ended.
	told string
}

// TestStuckDeletions has the real namespace controller and garbage collector stall.
// Each stall must be explained, and must end when the advice is taken.
func TestStuckDeletions(t *testing.T) {
	cluster := harness.Start(t, harness.Options{ControllerManager: true, Controllers: "namespace-controller,garbage-collector-controller"})
	cluster.Install(t, database)
	exporter := cluster.Serve(t, "--config.file="+harness.WriteFile(t, "config.yaml", []byte("extraResources: ["+database.Resource()+"]")))
	// A deletion is left alone for a minute, so all are staged before any is looked at.
	for _, stalls := range []map[string]func(*deletionScene) func(){
		{"operator-first": operatorWentFirst, "admission": deadAdmissionWebhook, "recreated": recreatedDependent, "updates": deadUpdateWebhook},
		// Each of these holds every namespace.
		{"conversion": deadConversionWebhook},
		{"api": deadAPIService},
	} {
		var rest []func()
		for name, stage := range stalls {
			cluster.Namespace(t, name)
			rest = append(rest, stage(&deletionScene{T: t, cluster: cluster, exporter: exporter, namespace: harness.Ref{APIVersion: "v1", Kind: "Namespace", Name: name}}))
		}
		time.Sleep(time.Minute)
		for _, check := range rest {
			check()
		}
	}
}

func (s *deletionScene) database(finalizers string) harness.Ref {
	return s.cluster.Apply(s, "apiVersion: db.example.com/v1beta1\nkind: Database\nmetadata: {namespace: %s, name: orders, finalizers: [%s]}", s.namespace.Name, finalizers)[0]
}

// deadWebhook intercepts an operation in the scene's namespace, and its Service does not exist.
func (s *deletionScene) deadWebhook(operation string) harness.Ref {
	hook := s.cluster.Apply(s, `
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: %[1]s}
webhooks:
- name: %[1]s.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {namespace: default, name: gone}}
  namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: %[1]s}}
  rules: [{operations: [%[2]s], apiGroups: [db.example.com], apiVersions: ["*"], resources: [databases]}]
`, s.namespace.Name, operation)[0]
	time.Sleep(2 * time.Second) // The API server takes a configuration up a moment later.
	return hook
}

// explains wants the cause from serve and from explain, and the root's next step to match. It returns the root's commands.
func (s *deletionScene) explains(ref harness.Ref, cause, next string) []string {
	s.Helper()
	s.told = fmt.Sprintf(`kubestall_finding_seconds{kind=%q,namespace=%q,name=%q`, ref.Kind, s.namespace.Name, ref.Name)
	s.exporter.Wait(s, harness.Has(fmt.Sprintf("%s,cause=%q}", s.told, cause)))
	result := harness.Run(s, harness.Binary(s), "explain", "--kubeconfig="+s.cluster.Kubeconfig, "-o", "json", "--namespace="+ref.Namespace, strings.ToLower(ref.Kind)+"/"+ref.Name)
	var account struct{ Findings []answer }
	if err := json.Unmarshal([]byte(result.Stdout), &account); err != nil {
		s.Fatalf("%v: %s", err, result.Stderr)
	}
	if !slices.ContainsFunc(account.Findings, func(a answer) bool { return a.Object.Name == ref.Name && a.Cause == cause }) ||
		!regexp.MustCompile(next).MatchString(account.Findings[0].Next) {
		s.Fatalf("want %s and %q, got %s", cause, next, result.Stdout)
	}
	s.Logf("%+v", account.Findings[0])
	s.cluster.CheckDump(s)
	// Asking about an object adds its kind, which a dump has to be told of.
	harness.CheckDumpAs(s, s.cluster.Kubeconfig, []string{"--kind=" + ref.Kind}, []string{"--namespace=" + ref.Namespace, ref.Kind + "/" + ref.Name})
	return account.Findings[0].Commands
}

func (s *deletionScene) ends(ref harness.Ref) {
	s.Helper()
	s.cluster.AwaitGone(s, ref)
	s.exporter.Wait(s, harness.Lacks(s.told+"}"))
}

func operatorWentFirst(s *deletionScene) func() {
	held := s.database("db.example.com/drop")
	s.cluster.Delete(s, s.namespace)
	return func() {
		s.exporter.Wait(s, harness.Has(`kubestall_finding_seconds{namespace="operator-first",cause="finalizer"}`))
		s.explains(s.namespace, "content_finalizers", "ran in this namespace.* take db.example.com/drop out of the finalizers of Database operator-first/orders")
		s.cluster.DropFinalizers(s, held)
		s.ends(s.namespace)
	}
}

func deadAdmissionWebhook(s *deletionScene) func() {
	s.database("")
	hook := s.deadWebhook("DELETE")
	s.cluster.Delete(s, s.namespace)
	return func() {
		s.explains(s.namespace, "admission_webhook", "delete ValidatingWebhookConfiguration admission")
		s.cluster.Delete(s, hook)
		s.ends(s.namespace)
	}
}

func deadConversionWebhook(s *deletionScene) func() {
	report := harness.CRD{Group: "old.example.com", Kind: "Report", Version: "v1beta1"}
	s.cluster.Install(s, report)
	s.cluster.Apply(s, "apiVersion: old.example.com/v1beta1\nkind: Report\nmetadata: {namespace: %s, name: r}", s.namespace.Name)
	report.Version = "v1beta2"
	s.cluster.Install(s, report)
	s.cluster.Patch(s, report.Definition(), "spec: {conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {service: {namespace: default, name: gone}}}}}")
	time.Sleep(2 * time.Second)
	s.cluster.Delete(s, s.namespace)
	return func() {
		s.explains(s.namespace, "conversion_webhook", "strategy None")
		s.cluster.Patch(s, report.Definition(), "spec: {conversion: {strategy: None, webhook: null}}")
		s.ends(s.namespace)
	}
}

func deadAPIService(s *deletionScene) func() {
	api := s.cluster.Apply(s, `
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.addon.example.com}
spec: {group: addon.example.com, version: v1, groupPriorityMinimum: 100, versionPriority: 1, service: {namespace: default, name: gone}}`)[0]
	s.cluster.AwaitField(s, api, "{.status.conditions[0].reason}", "ServiceNotFound")
	s.cluster.Delete(s, s.namespace)
	return func() {
		s.explains(s.namespace, "api_unavailable", "^Delete APIService v1.addon.example.com")
		s.cluster.Delete(s, api)
		s.ends(s.namespace)
	}
}

func deadUpdateWebhook(s *deletionScene) func() {
	held := s.database("db.example.com/drop")
	hook := s.deadWebhook("UPDATE")
	s.cluster.Delete(s, held)
	return func() {
		s.explains(held, "webhook_down", "delete ValidatingWebhookConfiguration updates")
		s.cluster.Delete(s, hook)
		s.explains(held, "finalizer", "")
		s.cluster.DropFinalizers(s, held)
		s.ends(held)
	}
}

// recreatedDependent keeps the first dependent with a finalizer, and adds a young one as a careless operator would.
func recreatedDependent(s *deletionScene) func() {
	owner := s.database("")
	dependent := func(name, finalizers string) harness.Ref {
		return s.cluster.Apply(s, `
apiVersion: v1
kind: Service
metadata:
  namespace: %s
  name: %s
  finalizers: [%s]
  ownerReferences: [{apiVersion: db.example.com/v1beta1, kind: Database, name: orders, uid: %s, blockOwnerDeletion: true}]
spec: {ports: [{port: 80}]}`, owner.Namespace, name, finalizers, s.cluster.Get(s, owner).GetUID())[0]
	}
	dependent("first", "db.example.com/drop")
	s.cluster.Kubectl(s, "-n", owner.Namespace, "delete", "database/orders", "--cascade=foreground", "--wait=false")
	return func() {
		s.explains(owner, "dependents", "db.example.com/drop out of the finalizers of Service recreated/first")
		// A stopped collector stands in for an operator that is always a step ahead of it.
		s.cluster.ControllerManager.Kill()
		dependent("again", "")
		commands := s.explains(owner, "dependent_recreated", "background")
		s.cluster.Shell(s, commands[len(commands)-1])
		s.ends(owner)
		s.cluster.ControllerManager.Start(s)
	}
}
