package objects

import (
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/evictions"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

var (
	unfinished = catalogue.Entry{
		Cause: "unfinished", NormalFor: unexplained.NormalFor,
		Summary: "The object's operation has not finished, and no cause is known.",
		Next:    "Wait longer. If it does not move, ask the controller that writes its status: look for the object's name in its log.",
	}
	failed = catalogue.Entry{
		Cause:   "failed",
		Summary: "The Job or the pod has failed for good.",
		Next:    "Mend what its log or its conditions show, and create it again.",
	}
)

// Awaitable lists the kinds whose own status counts where no kind is named. Pods, which cost most, are last.
var Awaitable = []view.Kind{
	{GroupKind: schema.GroupKind{Kind: "PersistentVolumeClaim"}, Namespaced: true},
	{GroupKind: schema.GroupKind{Group: "apps", Kind: "Deployment"}, Namespaced: true},
	{GroupKind: schema.GroupKind{Group: "apps", Kind: "StatefulSet"}, Namespaced: true},
	{GroupKind: schema.GroupKind{Group: "apps", Kind: "DaemonSet"}, Namespaced: true},
	{GroupKind: schema.GroupKind{Group: "batch", Kind: "Job"}, Namespaced: true},
	{GroupKind: schema.GroupKind{Kind: "Pod"}, Namespaced: true},
}

// UnreadError is why some objects could not be read.
type UnreadError struct {
	view.Status
}

func (e UnreadError) Error() string {
	if e.State == view.Absent {
		return "the cluster does not serve " + e.Resource
	}
	return fmt.Sprintf("could not read %s: %s", e.Resource, e.Problem)
}

func unread(v *view.View, selection view.Selection) UnreadError {
	status := v.Asked()[selection]
	if status.State == view.Synced {
		status.State, status.Problem = view.Forbidden, "those of some namespaces are out of view"
	}
	return UnreadError{status}
}

// Operations reads the objects of a kind. An empty namespace or name stands for any. A new token reads a named one again.
// With no error, an object that is not listed does not exist.
func Operations(provider view.Provider, kind view.Kind, namespace, name, token string) ([]*Operation, error) {
	if !kind.Namespaced {
		namespace = ""
	}
	v, source := view.New(provider), operations.OfKind(kind.GroupKind).InNamespace(namespace)
	if name != "" && kind.Namespaced && namespace == "" {
		source = source.Where(fields.OneTermEqualSelector(metav1.ObjectNameField, name))
	} else if name != "" {
		source = source.Named(namespace, name, token)
	}
	table := source.In(v)
	if !table.InView() || !table.Covers(namespace) && (name == "" || table.Len() == 0) {
		return nil, unread(v, source.Selection)
	}
	return table.Sorted(nil), nil
}

// Drain makes a cordoned node unfinished while it has a pod that a drain would evict.
func (o *Operation) Drain(provider view.Provider) error {
	if !o.Cordoned || o.Lacks != "" {
		return nil
	}
	v, source := view.New(provider), kube.PodsOn(o.Name).Demanded()
	pods := source.In(v)
	if !pods.Complete("") {
		return unread(v, source.Selection)
	}
	if left := pods.Sorted(func(pod *kube.Pod) bool { return evictions.Evictable(pod) && !pod.Finished() }); len(left) > 0 {
		o.Lacks = fmt.Sprintf("It is cordoned, and has %s left to evict, such as %s.", finding.Count(len(left), "pod"), left[0].Ref().Path())
	}
	return nil
}

// IsLeftOver reports whether a wait that names no kind passes the object over: a pod that
// its controller answers for, or what had failed before the wait began.
func (o *Operation) IsLeftOver(began time.Time) bool {
	if o.Kind == "Pod" && o.controlled && !o.Deleting() {
		return true
	}
	return o.Failed && o.Created.Before(began) && !slices.ContainsFunc(o.Conditions, func(c kube.Condition) bool { return !c.Since.Before(began) })
}

// Finding tells an operation that has not finished, and that no subject explains. began dates what the object does not.
func (o *Operation) Finding(provider view.Provider, began time.Time) *finding.Finding {
	f := describe(view.New(provider), o.Object)
	f.Entry, f.Evidence = &unfinished, slices.Insert(f.Evidence, 0, o.Lacks)
	switch {
	case o.Failed:
		f.Entry, f.State, f.Abnormal = &failed, "Failed", true
		f.Commands = append(f.Commands, f.Object.Kubectl("logs", "--tail=200"))
	case !o.Deleting() && len(failing(o.Object)) == 0:
		f.State, f.Since = "Unfinished", began
	}
	f.Cause = f.Entry.Cause
	return f
}
