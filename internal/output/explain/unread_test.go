package explain

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

func TestOnlyWhatCouldChangeTheAnswerIsTold(t *testing.T) {
	report := reportOf()
	report.Sections = []engine.Section{{Reads: map[string]bool{"persistentvolumeclaims": true, "nodes": true, "csinodes.storage.k8s.io": true}}}
	for _, resource := range []string{"certificatesigningrequests.certificates.k8s.io", "csinodes.storage.k8s.io", "jobs.batch", "nodes"} {
		report.Inputs = append(report.Inputs, view.Status{Resource: resource, State: view.Forbidden})
	}
	report.Inputs = append(report.Inputs, view.Status{Resource: "pods", State: view.Synced, Partial: true})
	target := func(group, plural string) *Target {
		return &Target{Name: "a", Kinds: []view.Kind{{GroupKind: schema.GroupKind{Group: group}, Plural: plural, Namespaced: true}}}
	}
	for want, query := range map[string]Query{
		"Forbidden: certificatesigningrequests, jobs, nodes. Perhaps not read in every namespace: pods.\n\nNo stalls in what could be read.\n": {},
		"Forbidden: jobs, nodes.\n\nNo stalls in what could be read.\n":                                                                        {Namespace: "app"},
		"Forbidden: nodes.\n\nNo stalls in what could be read.\n":                                                                              {Namespace: "app", Target: target("", "persistentvolumeclaims")},
		"Forbidden: certificatesigningrequests, csinodes, jobs, nodes.\n\nNo stalls in what could be read.\n":                                  {Namespace: "app", Mode: finding.Risk},
		"No stalls.\n": {Namespace: "app", Target: target("apps", "deployments")},
	} {
		account := Tell(report, noon, query)
		if got := textOf(t, account, false); got != want || len(account.Gaps[0].Resources) != 4 {
			t.Errorf("got %q with the gaps %v, want %q", got, account.Gaps, want)
		}
	}
}

func TestTheRightsThatACommandNeeds(t *testing.T) {
	for command, want := range map[string]string{
		"kubectl --context=a -n app describe persistentvolumeclaim/data": "[get persistentvolumeclaims in app]",
		"kubectl get storageclass.storage.k8s.io/fast -o yaml":           "[get storageclasses]",
		"kubectl get -A -o yaml nodes,pods":                              "[list nodes list pods]",
		"kubectl -n app get secrets,configmaps":                          "[list secrets in app list configmaps in app]",
		"kubectl -n app rollout restart deployment.apps/web":             "[patch deployments in app]",
		"kubectl -n app logs deployment.apps/web --tail=200":             "[get pods/log in app]",
		"kubectl -n app delete pod/web":                                  "[delete pods in app]",
		"findmnt":                                                        "[]",
	} {
		if got := fmt.Sprint(AccessOf(strings.Fields(command))); got != want {
			t.Errorf("%s needs %s, want %s", command, got, want)
		}
	}
}
