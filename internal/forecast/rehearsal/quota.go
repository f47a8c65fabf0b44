package rehearsal

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/workloads"
)

// ledger is a ResourceQuota as a play uses it up.
type ledger struct {
	ref    finding.Ref
	scopes []corev1.ScopedResourceSelectorRequirement
	lines  []*line
}

type line struct {
	name       corev1.ResourceName
	hard, used float64
}

func (l *line) spell(amount float64) string { return kube.Amounts{l.name: amount}.Spell(l.name) }

// ledgersIn trusts the controller's count, and makes its own for what a quota has not counted yet.
func (w *World) ledgersIn(namespace string) []*ledger {
	if w.ledgers == nil {
		w.ledgers = map[string][]*ledger{}
		for _, quota := range Quotas.In(w.view).Sorted(nil) {
			w.ledgers[quota.Namespace] = append(w.ledgers[quota.Namespace], w.ledgerOf(quota))
		}
	}
	return w.ledgers[namespace]
}

func (w *World) ledgerOf(quota *corev1.ResourceQuota) *ledger {
	l := &ledger{ref: finding.Ref{Kind: "ResourceQuota", Namespace: quota.Namespace, Name: quota.Name}}
	for _, scope := range quota.Spec.Scopes {
		l.scopes = append(l.scopes, corev1.ScopedResourceSelectorRequirement{ScopeName: scope, Operator: corev1.ScopeSelectorOpExists})
	}
	if quota.Spec.ScopeSelector != nil {
		l.scopes = append(l.scopes, quota.Spec.ScopeSelector.MatchExpressions...)
	}
	var counted kube.Amounts
	for _, name := range slices.Sorted(maps.Keys(quota.Spec.Hard)) {
		used, known := quota.Status.Used[name]
		entry := &line{name: name, hard: kube.AmountOf(quota.Spec.Hard[name]), used: kube.AmountOf(used)}
		if !known {
			if counted == nil {
				counted = w.count(l)
			}
			entry.used = counted[name]
		}
		l.lines = append(l.lines, entry)
	}
	return l
}

func (w *World) count(l *ledger) kube.Amounts {
	total, namespace := kube.Amounts{}, l.ref.Namespace
	add := func(usage kube.Amounts) {
		for name, amount := range usage {
			total[name] += amount
		}
	}
	for _, pod := range w.pods {
		if pod.Namespace == namespace && w.live[pod] != nil && l.covers(pod) {
			add(pod.usage())
		}
	}
	for key, size := range claimSizes.InNamespace(namespace).In(w.view).Keyed() {
		if c := kube.Claims.In(w.view).Get(namespace, key.Name); c != nil && l.covers(nil) {
			add(claimUsage(c.Class, 1, *size))
		}
	}
	return total
}

// covers reports whether a quota counts a pod, or with nil a claim.
func (l *ledger) covers(pod *Pod) bool {
	return !slices.ContainsFunc(l.scopes, func(scope corev1.ScopedResourceSelectorRequirement) bool { return pod == nil || !pod.inScope(scope) })
}

func (p *Pod) inScope(scope corev1.ScopedResourceSelectorRequirement) bool {
	bestEffort := p.requests[corev1.ResourceCPU]+p.requests[corev1.ResourceMemory]+p.limits[corev1.ResourceCPU]+p.limits[corev1.ResourceMemory] == 0
	return map[corev1.ResourceQuotaScope]bool{
		corev1.ResourceQuotaScopeTerminating: p.hasDeadline, corev1.ResourceQuotaScopeNotTerminating: !p.hasDeadline,
		corev1.ResourceQuotaScopeBestEffort: bestEffort, corev1.ResourceQuotaScopeNotBestEffort: !bestEffort,
		corev1.ResourceQuotaScopeCrossNamespacePodAffinity: p.crossesNamespaces,
		corev1.ResourceQuotaScopePriorityClass: map[corev1.ScopeSelectorOperator]bool{
			corev1.ScopeSelectorOpIn: slices.Contains(scope.Values, p.priorityClass), corev1.ScopeSelectorOpNotIn: !slices.Contains(scope.Values, p.priorityClass),
			corev1.ScopeSelectorOpExists: p.priorityClass != "", corev1.ScopeSelectorOpDoesNotExist: p.priorityClass == "",
		}[scope.Operator],
	}[scope.ScopeName]
}

func (p *Pod) usage() kube.Amounts {
	usage := kube.Amounts{corev1.ResourcePods: one, "count/pods": one}
	for name, amount := range p.requests {
		if usage["requests."+name] = amount; !strings.Contains(string(name), "/") {
			usage[name] = amount
		}
	}
	for _, name := range []corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory, corev1.ResourceEphemeralStorage} {
		usage["limits."+name] = p.limits[name]
	}
	return usage
}

func claimUsage(class string, claims, size float64) kube.Amounts {
	ofClass := corev1.ResourceName(class + ".storageclass.storage.k8s.io/")
	return kube.Amounts{
		corev1.ResourcePersistentVolumeClaims: claims * one, "count/" + corev1.ResourcePersistentVolumeClaims: claims * one, corev1.ResourceRequestsStorage: size,
		ofClass + corev1.ResourcePersistentVolumeClaims: claims * one, ofClass + corev1.ResourceRequestsStorage: size,
	}
}

// charge adds to the quotas that count a pod, or with nil a claim. A sign of -1 gives back.
func (w *World) charge(namespace string, pod *Pod, usage kube.Amounts, sign float64) {
	for _, l := range w.ledgersIn(namespace) {
		for _, entry := range l.lines {
			if usage[entry.name] > 0 && l.covers(pod) {
				set(w, &entry.used, max(entry.used+sign*usage[entry.name], 0))
			}
		}
	}
}

// ask is what one new pod or claim needs of the quotas.
type ask struct {
	// pod is nil for a claim. what names either.
	pod   *Pod
	what  string
	usage kube.Amounts
	// followers is how many more like it are to come.
	followers int
}

// reserve charges the quotas, or says which one refuses.
func (w *World) reserve(namespace string, a ask) *finding.Finding {
	for _, l := range w.ledgersIn(namespace) {
		if over := slices.DeleteFunc(slices.Clone(l.lines), func(entry *line) bool {
			return a.usage[entry.name] <= 0 || entry.used+a.usage[entry.name] <= entry.hard
		}); len(over) > 0 && l.covers(a.pod) {
			return l.refuse(a, over)
		}
	}
	w.charge(namespace, a.pod, a.usage, 1)
	return nil
}

func (l *ledger) refuse(a ask, over []*line) *finding.Finding {
	f := &finding.Finding{Signal: workloads.Signal, Cause: workloads.QuotaExceeded, Holds: []finding.Ref{l.ref}, Commands: []finding.Command{l.ref.Kubectl("describe")}}
	var raises []string
	less := "fewer replicas"
	for _, entry := range over {
		wanted := a.usage[entry.name]
		f.Sayf("ResourceQuota %s allows %s %s. By then %s would be in use, and %s needs %s more.",
			l.ref.Name, entry.name, entry.spell(entry.hard), entry.spell(entry.used), a.what, entry.spell(wanted))
		raises = append(raises, fmt.Sprintf("%s to at least %s", entry.name, entry.spell(entry.used+wanted*float64(1+a.followers))))
		if !strings.HasSuffix(string(entry.name), "pods") {
			less = "fewer replicas or lower requests and limits"
		}
	}
	if a.pod == nil {
		less = "fewer or smaller claims"
	}
	f.Next = fmt.Sprintf("In ResourceQuota %s, raise %s. Or free some of what it counts, or ask for %s.", l.ref.Name, finding.List(raises), less)
	return f
}

// Overdrawn returns, for each quota that allows less than is in use, a sentence on each such resource.
func (w *World) Overdrawn(namespace string) map[finding.Ref][]string {
	overdrawn := map[finding.Ref][]string{}
	for _, l := range w.ledgersIn(namespace) {
		for _, entry := range l.lines {
			if entry.used > entry.hard {
				overdrawn[l.ref] = append(overdrawn[l.ref], fmt.Sprintf("It allows %s %s, and %s is in use.", entry.name, entry.spell(entry.hard), entry.spell(entry.used)))
			}
		}
	}
	return overdrawn
}
