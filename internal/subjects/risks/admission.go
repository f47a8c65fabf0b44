package risks

import (
	"fmt"
	"maps"
	"slices"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/aggregation"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/webhooks"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

// webhooks finds those that fail closed, and that nothing serves or nothing could start to.
func (j *judge) webhooks() (findings []*finding.Finding) {
	type fault struct {
		configuration, service finding.Ref
		cause                  catalogue.Cause
	}
	told := map[fault]bool{}
	for _, hook := range webhooks.All(j.view) {
		if !hook.FailsClosed || hook.Service.Name == "" || !hook.HasRules() {
			continue
		}
		f := j.webhook(hook)
		if f == nil {
			continue
		}
		// One missing Service is one fault, however many webhooks call it.
		if key := (fault{hook.Configuration, hook.Service, f.Cause}); f.Cause != WebhookUnserved || !told[key] {
			told[key], f.Labels, f.Deliberate = true, finding.Labels{"webhook": hook.Name}, hook.Deliberate
			f.Commands = []finding.Command{hook.Configuration.Kubectl("edit")}
			findings = append(findings, f)
		}
	}
	return findings
}

func (j *judge) webhook(hook webhooks.Webhook) *finding.Finding {
	namespace := hook.Service.Namespace
	services := kube.Services.InNamespace(namespace).In(j.view)
	if services.Missing(namespace, hook.Service.Name) {
		f := unserved(hook, "does not exist")
		f.Next = fmt.Sprintf("If what served %s was uninstalled, delete %s, which it left behind. Otherwise install it again.", hook.Service, hook.Configuration)
		return f
	}
	selector := services.Get(namespace, hook.Service.Name)
	if selector != nil && len(*selector) == 0 {
		return nil // It leads out of the cluster.
	}
	behind := slices.DeleteFunc(slices.Clone(j.workloadsIn(namespace)), func(w workload) bool {
		return selector == nil || !selector.AsSelectorPreValidated().Matches(w.Labels)
	})
	running := slices.DeleteFunc(slices.Clone(behind), func(w workload) bool { return w.Replicas == 0 && !w.isDaemonSet() })
	if len(behind) > 0 && len(running) == 0 {
		f := unserved(hook, "selects only "+listed(refsOf(behind))+", with 0 replicas", refsOf(behind)...)
		f.Next = fmt.Sprintf("Scale up %s in namespace %s. If it is no longer wanted, delete %s.", listed(refsOf(behind)), namespace, hook.Configuration)
		return f
	}
	if !j.guards(hook, running) {
		return nil
	}
	f := risk(WebhookGuardsOwn, hook.Configuration, append(refsOf(running), hook.Service)...)
	f.Sayf("Its webhook %s has the failurePolicy Fail, and is called for each new pod in namespace %s, where its own %s is.", hook.Name, namespace, hook.Service)
	pods := "its pods"
	if len(running) > 0 {
		pods = "the pods of " + listed(refsOf(running))
	}
	f.Sayf("Once %s are all down, as after a drain or a restart of the cluster, none can be created again.", pods)
	f.Next = fmt.Sprintf("Exempt namespace %s from webhook %s with a namespaceSelector (%s NotIn), or its pods with an objectSelector. Or set its failurePolicy to Ignore.",
		namespace, hook.Name, corev1.LabelMetadataName)
	return f
}

// guards reports whether a webhook is called for every pod that could serve it.
func (j *judge) guards(hook webhooks.Webhook, behind []workload) bool {
	creation := webhooks.Request{Operation: admissionv1.Create, Object: finding.PodRef(hook.Service.Namespace, "")}
	if len(behind) == 0 {
		return !hook.SelectsByLabels() && hook.Intercepts(j.view, creation)
	}
	return !slices.ContainsFunc(behind, func(w workload) bool {
		creation.Labels = maps.Collect(w.Labels.All())
		return !hook.Intercepts(j.view, creation)
	})
}

func unserved(hook webhooks.Webhook, why string, holds ...finding.Ref) *finding.Finding {
	f := risk(WebhookUnserved, hook.Configuration, append(holds, hook.Service)...)
	f.Sayf("Its webhook %s has the failurePolicy Fail, and calls %s, which %s.", hook.Name, hook.Service, why)
	f.Sayf("Each request that it covers would be refused.")
	return f
}

// apis finds the aggregated APIs that have been unavailable for longer than a restart takes.
func (j *judge) apis() (findings []*finding.Finding) {
	for key, api := range kube.APIServices.In(j.view).Keyed() {
		available := api.Available
		if api.Service.Name == "" || available.Type == "" || available.IsTrue() || j.now.Sub(available.Since) < catalogue.AMoment {
			continue
		}
		f := risk(APIUnavailable, kube.RefOf(kube.APIServices, key), api.Service)
		f.State, f.Since, f.Deliberate = "Unavailable", available.Since, api.Deliberate
		f.Sayf("It has %s.", available.Describe())
		f.Sayf("While it does not answer, a namespace that is deleted stays Terminating.")
		f.Next, f.Commands = aggregation.Remedy(f.Object, api), []finding.Command{f.Object.Kubectl("describe")}
		findings = append(findings, f)
	}
	return findings
}
