package namespaces

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/aggregation"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// client-go lists each failing API as "GROUP/VERSION: why".
var failingAPI = regexp.MustCompile(`(?:server APIs:|,) ([a-z0-9.-]+)/(v[a-z0-9]+): `)

func explainDiscovery(f *finding.Finding, v *view.View, discovery kube.Condition) {
	f.Cause = APIUnavailable
	var names, remedies []string
	for _, match := range failingAPI.FindAllStringSubmatch(discovery.Message, -1) {
		if name := match[2] + "." + match[1]; !slices.Contains(names, name) {
			names, remedies = append(names, name), append(remedies, explainAPI(f, v, name))
		}
	}
	if len(names) == 0 {
		f.Sayf("The namespace controller says %s.", f.Hear("the "+discovery.Type+" condition", discovery.Message))
		f.Commands = append(f.Commands, finding.Command{"kubectl", "get", "apiservices.apiregistration.k8s.io"})
	}
	f.Shared, f.Next = strings.Join(names, ","), strings.Join(remedies, " ")
	f.Careful = aggregation.KeepIfWanted + " " + neverForce
}

// explainAPI returns the remedy for one APIService.
func explainAPI(f *finding.Finding, v *view.View, name string) string {
	ref := kube.RefOf(kube.APIServices, view.Key{Name: name})
	f.Sayf("No namespace can be emptied while %s does not answer.", ref)
	table := kube.APIServices.In(v)
	api := table.Get("", name)
	if table.Missing("", name) || api != nil && api.Available.IsTrue() {
		f.Sayf("It has been mended or removed since, and the namespace controller backs off between tries.")
		return "Wait for the next try. If none succeeds, restart the pods behind " + ref.String() + ", or else kube-controller-manager."
	}
	f.Commands = append(f.Commands, ref.Kubectl("describe"))
	if api == nil {
		return fmt.Sprintf("Get the pods behind %s running, or delete the APIService if its add-on was uninstalled.", ref)
	}
	if api.Available.Type != "" {
		f.Sayf("That has %s.", api.Available.HeardBy(f))
	}
	return aggregation.Remedy(ref, api)
}
