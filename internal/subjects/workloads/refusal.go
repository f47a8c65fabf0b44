package workloads

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/webhooks"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

const (
	failedCreate = kube.FailedCreate
	// longestBackOff is above the time in which a controller tries again, and repeats its event.
	longestBackOff = 20 * time.Minute
)

var creationFailures = kube.Warnings.Where(fields.OneTermEqualSelector("reason", failedCreate))

// The API server's own words.
var (
	// These end by themselves, or with the namespace.
	passing        = regexp.MustCompile(`the object has been modified|because it is being terminated`)
	overQuota      = regexp.MustCompile(`exceeded quota: ([a-z0-9.-]+), requested: (\S+), used: (\S+), limited: (\S+)`)
	outOfScope     = regexp.MustCompile(`insufficient quota to match these scopes`)
	unspecified    = regexp.MustCompile(`failed quota: ([a-z0-9.-]+): must specify`)
	outOfRange     = regexp.MustCompile(`(?i)(minimum|maximum) \S+ usage per \w+ is|max limit to request ratio per`)
	insecure       = regexp.MustCompile(`violates PodSecurity "`)
	noAccount      = regexp.MustCompile(`serviceaccount "([a-z0-9.-]+)" not found`)
	noPriority     = regexp.MustCompile(`no PriorityClass with name ([a-z0-9.-]+) was found`)
	noRuntime      = regexp.MustCompile(`RuntimeClass "([a-z0-9.-]+)" not found`)
	deniedByPolicy = regexp.MustCompile(`ValidatingAdmissionPolicy '([a-z0-9.-]+)'.* denied request`)
	refusedClaim   = regexp.MustCompile(`(?i)(?:create Claim|failed to create PVC) ([a-z0-9.-]+)`)
)

// refusal is the latest word on why a workload's pods are not made.
type refusal struct {
	source, message string
	since, last     time.Time
}

// refusalOf prefers an event, since a condition keeps its first message when the error changes.
func (j *judge) refusalOf(w *workload) (r refusal) {
	if w.Refusal.Type != "" && !passing.MatchString(w.Refusal.Message) {
		r = refusal{"the " + w.Refusal.Type + " condition", w.Refusal.Message, w.Refusal.Since, w.Refusal.Since}
	}
	// A controller that is refused may leave the status as it was, with no pod wanted.
	if w.Ref.Kind == deployment || w.Made >= w.Wanted && w.Unobserved.IsZero() {
		return r
	}
	events := slices.DeleteFunc(slices.Clone(j.refusals.Of(w.Ref.Kind, &w.Meta)), func(e *kube.Event) bool {
		return passing.MatchString(e.Message) || w.Made >= w.Wanted && e.Last.Before(w.Unobserved) || w.Retries && j.now.Sub(e.Last) > longestBackOff
	})
	if len(events) == 0 || events[0].Last.Before(r.since) {
		return r
	}
	first := slices.MinFunc(events, func(a, b *kube.Event) int { return a.First.Compare(b.First) }).First
	return refusal{"a FailedCreate event", events[0].Message, cmp.Or(r.since, first), events[0].Last}
}

// refused returns nil unless the API server refuses a pod that the workload still lacks.
func (j *judge) refused(w *workload, pods []*kube.Pod) *finding.Finding {
	r := j.refusalOf(w)
	var holds []finding.Ref
	for _, part := range j.parts[w.Ref] {
		if own := j.refusalOf(part); own.message != "" {
			if holds = append(holds, part.Ref); !own.last.Before(r.last) {
				r = own
			}
		}
	}
	// Events outlive their failure: a pod that was made since shows that it is over.
	if r.message == "" || w.Refusal.Type == "" && slices.ContainsFunc(pods, func(pod *kube.Pod) bool {
		return pod.Created.After(r.last) || w.Ordered && pod.Deleting()
	}) {
		return nil
	}
	f := w.report(CreationRefused, r.since)
	what := "pod"
	if claim := refusedClaim.FindStringSubmatch(r.message); claim != nil {
		what = "claim"
		holds = append(holds, finding.ClaimRef(w.Namespace, claim[1]))
	} else if w.Refusal.Type != "" && w.Refusal.Reason != failedCreate {
		what = replicaSet
	}
	f.Holds = holds
	f.Sayf("Its next %s is refused: %s", what, f.Hear(r.source, r.message))
	if hook := j.hooks.Get(r.message, func(message string) *webhooks.Failure { return webhooks.FailureIn(j.view, message) }); hook != nil {
		j.blameWebhook(f, w, hook)
	} else if !blameResources(f, w, r.message, what) {
		blameTemplate(f, w, r.message)
	}
	if what == "claim" && f.Cause != WebhookDown {
		f.Careful = "Deleting a claim can delete its disk. To change the volumeClaimTemplates, delete the StatefulSet with --cascade=orphan and create it again."
	}
	return f
}

// template says where a change to the pods is to be made.
func (w *workload) template() string {
	if w.Ref.Kind == job {
		return "the manifest of Job " + w.Name + " (which must then be created again)"
	}
	return w.Ref.Kind + " " + w.Name
}

// blame makes one story of all that an object refuses, and lets that object be asked about.
func blame(f *finding.Finding, object finding.Ref) {
	f.Shared, f.Holds = object.String(), append(f.Holds, object)
}

func blameResources(f *finding.Finding, w *workload, message, what string) bool {
	quota := func(name string) {
		ref := finding.Ref{Kind: "ResourceQuota", Namespace: w.Namespace, Name: name}
		blame(f, ref)
		f.Commands = append(f.Commands, ref.Kubectl("describe"))
	}
	over, lacking := overQuota.FindStringSubmatch(message), unspecified.FindStringSubmatch(message)
	switch {
	case over != nil:
		f.Cause = QuotaExceeded
		quota(over[1])
		var counted []string
		for pair := range strings.SplitSeq(over[2], ",") {
			name, _, _ := strings.Cut(pair, "=")
			counted = append(counted, name)
		}
		f.Next = fmt.Sprintf("Raise %s in ResourceQuota %s, or free some of what that quota counts in namespace %s.", finding.List(counted), over[1], w.Namespace)
		if what == "pod" && strings.ContainsAny(strings.Join(counted, ""), ".") || slices.Contains(counted, "cpu") || slices.Contains(counted, "memory") {
			f.Next += " Or lower the requests and limits in " + w.template() + "."
		}
		if what == "pod" && w.Ref.Kind == deployment && w.Updated < w.Made && !w.ReplacesInPlace {
			f.Next += " The old pods count too while it rolls: with maxSurge: 0 and maxUnavailable: 1 it needs no spare quota."
		}
	case outOfScope.MatchString(message):
		f.Cause = QuotaExceeded
		f.Next = fmt.Sprintf("Create a ResourceQuota with that scopeSelector in namespace %s, which such pods need to be let in at all. Or drop the priorityClassName or affinity that it names from %s.", w.Namespace, w.template())
	case lacking != nil:
		f.Cause = LimitsRefused
		quota(lacking[1])
		f.Next = fmt.Sprintf("Quota %s counts these, so every container must set them, init containers and injected sidecars too. "+
			"Give the namespace a LimitRange with default requests and limits, or set them in %s.", lacking[1], w.template())
	case outOfRange.MatchString(message):
		f.Cause = LimitsRefused
		f.Next = fmt.Sprintf("Widen the LimitRange of namespace %s, or bring the requests and limits within it in %s.", w.Namespace, w.template())
		f.Commands = append(f.Commands, finding.Command{"kubectl", "-n", w.Namespace, "describe", "limitranges"})
	default:
		return false
	}
	return true
}

func blameTemplate(f *finding.Finding, w *workload, message string) {
	missing := func(ref finding.Ref, field string) {
		blame(f, ref)
		f.Next = fmt.Sprintf("Create %s, or correct %s in %s.", ref, field, w.template())
	}
	if insecure.MatchString(message) {
		f.Cause = PodSecurity
		f.Next = fmt.Sprintf("Set the securityContext and the other fields as the message lists them in %s. "+
			"If the pod needs those rights, lower the label pod-security.kubernetes.io/enforce of namespace %s.", w.template(), w.Namespace)
		f.Commands = append(f.Commands, finding.Ref{Kind: "Namespace", Name: w.Namespace}.Kubectl("get", "--show-labels"))
	} else if name := noAccount.FindStringSubmatch(message); name != nil {
		f.Cause = AccountMissing
		missing(finding.Ref{Kind: "ServiceAccount", Namespace: w.Namespace, Name: name[1]}, "serviceAccountName")
		if name[1] == "default" {
			f.Next = "kube-controller-manager makes the ServiceAccount default in every namespace: its log says what refuses that. Meanwhile you can create it by hand."
		}
	} else if name := noPriority.FindStringSubmatch(message); name != nil {
		f.Cause = ClassMissing
		missing(finding.Ref{Group: "scheduling.k8s.io", Kind: "PriorityClass", Name: name[1]}, "priorityClassName")
	} else if name := noRuntime.FindStringSubmatch(message); name != nil {
		f.Cause = ClassMissing
		missing(finding.Ref{Group: "node.k8s.io", Kind: "RuntimeClass", Name: name[1]}, "runtimeClassName")
	} else if name := deniedByPolicy.FindStringSubmatch(message); name != nil {
		policy := finding.Ref{Group: "admissionregistration.k8s.io", Kind: "ValidatingAdmissionPolicy", Name: name[1]}
		f.Cause, f.Commands = PolicyDenied, append(f.Commands, policy.Kubectl("get", "-o", "yaml"))
		blame(f, policy)
		f.Next = fmt.Sprintf("Have the owner of %s exempt the workload in its binding, or meet the policy in %s.", policy, w.template())
	}
}

func (j *judge) blameWebhook(f *finding.Finding, w *workload, hook *webhooks.Failure) {
	f.Sayf("That is %s.", hook)
	hook.Advise(f)
	if hook.Configuration.Name != "" {
		f.Holds = append(f.Holds, hook.Configuration)
	}
	if f.Cause = WebhookDown; hook.Denied {
		f.Cause = PolicyDenied
		return
	}
	backends := j.backends.Get(hook.Service, j.behind)
	if hook.Backend != webhooks.Serving && hook.Backend != webhooks.Gone && slices.Contains(backends, w) && w.Ready == 0 {
		f.Cause, f.Holds = WebhookDeadlock, append(f.Holds, hook.Service)
		f.Sayf("This workload's own pods are the ones that would serve it.")
		f.Next = fmt.Sprintf("Exempt namespace %s from %s with a namespaceSelector (kubernetes.io/metadata.name NotIn), or set its failurePolicy to Ignore until the pod is Ready. Restarting cannot help.", w.Namespace, hook)
		return
	}
	for _, backend := range backends {
		if backend != w && backend.Ready == 0 {
			f.Sayf("%s, which serves it, has no ready pod.", backend.Ref)
			f.WaitsFor = append(f.WaitsFor, finding.Dependency{Signal: Signal, Object: backend.Ref})
		}
	}
}

// behind lists the short workloads that a Service selects. Where that cannot be read, it goes by their names.
func (j *judge) behind(service finding.Ref) []*workload {
	if service.Name == "" {
		return nil
	}
	selector := kube.Services.InNamespace(service.Namespace).In(j.view).Get(service.Namespace, service.Name)
	return slices.DeleteFunc(slices.Clone(j.short), func(w *workload) bool {
		if selector == nil {
			return w.Namespace != service.Namespace || w.Name != service.Name
		}
		return w.Namespace != service.Namespace || len(*selector) == 0 || !selector.AsSelectorPreValidated().Matches(labels.Set(w.Labels))
	})
}
