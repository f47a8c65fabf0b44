package main

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/common/model"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/collectors"
	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
	"github.com/kubestall/kube-stall-exporter/internal/subjects"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/mounts"
)

func indented(value any) ([]byte, error) {
	text, err := json.MarshalIndent(value, "", "  ")
	return append(text, '\n'), err
}

// promDuration spells a duration as Prometheus does, and zero as nothing.
func promDuration(d time.Duration) string {
	if d == 0 {
		return ""
	}
	return model.Duration(d).String()
}

// catalogueJSON gives the mixin its defaults.
func catalogueJSON() ([]byte, error) {
	type cause struct {
		Refines       catalogue.Cause    `json:"refines,omitempty"`
		Owners        []catalogue.Owner  `json:"owners"`
		Delay         string             `json:"delay,omitempty"`
		Severity      catalogue.Severity `json:"severity,omitempty"`
		CriticalAfter string             `json:"criticalAfter,omitempty"`
		Summary       string             `json:"summary"`
		Next          string             `json:"next"`
		Careful       string             `json:"careful,omitempty"`
	}
	type signal struct {
		Collector catalogue.Collector       `json:"collector"`
		Causes    map[catalogue.Cause]cause `json:"causes"`
	}
	signals := map[catalogue.Signal]signal{}
	for _, section := range subjects.Catalogue().Alerting() {
		causes := map[catalogue.Cause]cause{}
		for _, e := range section.Entries {
			causes[e.Cause] = cause{
				e.Refines, append([]catalogue.Owner{}, e.Owners...), promDuration(e.Delay), e.Severity, promDuration(e.CriticalAfter),
				e.Summary, e.Next, e.Careful,
			}
		}
		signals[section.Signal] = signal{section.Collector, causes}
	}
	return indented(map[string]any{"owners": catalogue.Owners, "signals": signals})
}

// permissionsJSON tells the chart what each collector of serve lists and watches.
func permissionsJSON() ([]byte, error) {
	type permission struct {
		Group    string `json:"group"`
		Resource string `json:"resource"`
	}
	permissions := map[catalogue.Collector][]permission{}
	for _, subject := range collectors.ClusterSubjects() {
		for _, resource := range resourcesOf(subject) {
			permissions[subject.Collector()] = append(permissions[subject.Collector()], permission{resource.Group, resource.Resource})
		}
	}
	return indented(permissions)
}

// resourcesOf lists what a subject reads. A general family counts with the kinds that the subject names.
func resourcesOf(subject diagnosis.Subject) (resources []schema.GroupResource) {
	for _, resource := range diagnosis.Resources(subject) {
		if !resource.General {
			resources = append(resources, schema.GroupResource{Group: resource.Group, Resource: resource.Plural})
		}
	}
	for _, selection := range slices.Concat(subject.Needs, subject.MayAsk) {
		if selection.Resource.General {
			resources = append(resources, schema.ParseGroupResource(selection.ResourceName()))
		}
	}
	slices.SortFunc(resources, func(a, b schema.GroupResource) int { return strings.Compare(a.String(), b.String()) })
	return slices.Compact(resources)
}

// agentRoleJSON is the rules of the agent's role. It watches what it needs, and reads the rest
// by name, so that no node can list the cluster's volumes.
func agentRoleJSON() ([]byte, error) {
	var rules []rbacv1.PolicyRule
	allow := func(resource *view.Resource, verbs ...string) {
		rules = append(rules, rbacv1.PolicyRule{APIGroups: []string{resource.Group}, Resources: []string{resource.Plural}, Verbs: verbs})
	}
	agent := mounts.NodeSubject("any", nil)
	for _, selection := range agent.Needs {
		allow(selection.Resource, "list", "watch")
	}
	for _, resource := range agent.MayRead {
		allow(resource, "get")
	}
	return indented(rules)
}
