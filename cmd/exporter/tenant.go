package main

import (
	"fmt"
	"slices"

	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/output/explain"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/live"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// homeNamespace is what is read where the whole cluster may not be. A gate must not pass on one that nobody named.
func (s *settings) homeNamespace() string {
	if e := s.explain; e.namespace != "" || s.command != explainCommand || e.allNamespaces || e.risks || e.node != "" || e.forecast.asked() {
		return e.namespace
	}
	return s.contextNamespace()
}

// confinement returns a test for the namespaces of a user who may read pods or claims in only some. It is nil for any other.
func confinement(provider view.Provider, report *engine.Report) func(namespace string) bool {
	if !slices.ContainsFunc(report.Inputs, func(input view.Status) bool { return input.State == view.Forbidden }) {
		return nil
	}
	v := view.New(provider)
	for _, covers := range []func(string) bool{kube.PendingPods.In(v).Covers, kube.Claims.In(v).Covers} {
		if covers("") {
			return nil
		}
	}
	if pods := kube.PendingPods.In(v); pods.InView() {
		return pods.Covers
	}
	if claims := kube.Claims.In(v); claims.InView() {
		return claims.Covers
	}
	return nil
}

// confine makes a tenant's question one about their own namespace, unless that would hide something that they can see.
func (q *question) confine(report *engine.Report, home string) {
	outside := func(f *finding.Finding) bool { return f.Object.Home() != home }
	if q.Namespace != "" || q.FromSnapshot || slices.ContainsFunc(report.Sections, func(s engine.Section) bool { return slices.ContainsFunc(s.Findings, outside) }) {
		return
	}
	q.Namespace = home
	report.Notes = append(slices.Clip(report.Notes), fmt.Sprintf("You may not read all namespaces, so this is of %s alone, which is your context's. -n names another.", home))
}

// rightsOf tells what the user may do. Beyond their own namespace it goes by what was forbidden.
func rightsOf(source engine.Source, report *engine.Report, isHome func(string) bool) func(explain.Access) bool {
	reviewed := map[string]live.Rights{}
	return func(need explain.Access) bool {
		if isHome != nil && need.Namespace != "" && isHome(need.Namespace) {
			cluster, isLive := source.(*live.Once)
			if _, asked := reviewed[need.Namespace]; isLive && !asked {
				reviewed[need.Namespace] = cluster.RightsIn(need.Namespace)
			}
			return !reviewed[need.Namespace].Denies(need.Verb, need.Resource, need.Name)
		}
		i := slices.IndexFunc(report.Inputs, func(input view.Status) bool { return input.Resource == need.Resource.String() })
		if isHome == nil {
			return i < 0 || report.Inputs[i].State != view.Forbidden
		}
		return i >= 0 && report.Inputs[i].State == view.Synced && !report.Inputs[i].Partial && (need.Verb == "get" || need.Verb == "list")
	}
}
