package web

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/subjects"
	"github.com/kubestall/kube-stall-exporter/internal/testing/testtool"
)

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// mixinAlerts has the generated rules' alerts under "SIGNAL CAUSE LEVEL".
func mixinAlerts(t *testing.T) map[string]alert {
	selector := regexp.MustCompile(`kubestall:stall:alert\{signal="(\w+)", level="(\d)"(?:, cause=~?"([^"]+)")?\}`)
	alerts := map[string]alert{}
	paths, _ := filepath.Glob(filepath.Join(testtool.Root(t), "rules", "*.yaml"))
	for _, path := range paths {
		var file struct {
			Groups []struct {
				Rules []struct {
					Alert, Expr string
					Annotations map[string]string
				}
			}
		}
		if err := yaml.Unmarshal(read(t, path), &file); err != nil {
			t.Fatal(err)
		}
		for _, group := range file.Groups {
			for _, rule := range group.Rules {
				match := selector.FindStringSubmatch(rule.Expr)
				if rule.Alert == "" || match == nil {
					continue
				}
				_, runbook, _ := strings.Cut(rule.Annotations["runbook_url"], "}}/")
				for _, entry := range subjects.Catalogue().Section(catalogue.Signal(match[1])).Entries {
					if match[3] == "" || slices.Contains(strings.Split(match[3], "|"), string(entry.Cause)) {
						alerts[fmt.Sprint(match[1], " ", entry.Cause, " ", match[2])] = alert{Name: rule.Alert, Runbook: runbook + "#" + string(entry.Cause)}
					}
				}
			}
		}
	}
	return alerts
}

func TestAlertsAreTheMixins(t *testing.T) {
	alerts := mixinAlerts(t)
	for _, section := range subjects.Catalogue() {
		for _, entry := range section.Entries {
			// The page derives only some of what the rules do.
			if _, told := rules[fmt.Sprint(section.Signal, "/", entry.Cause)]; section.RulesOnly && !told {
				continue
			}
			for _, severity := range catalogue.Severities {
				key := fmt.Sprint(section.Signal, " ", entry.Cause, " ", severity.Rank())
				if got := alertFor(section.Signal, entry.Cause, severity); got.Name != alerts[key].Name || got.Runbook != alerts[key].Runbook {
					t.Errorf("%s: the page has %v, and the mixin %v", key, got, alerts[key])
				}
			}
		}
	}
}

func TestEtcdThresholdsAreTheMixins(t *testing.T) {
	wantAll(t, string(read(t, filepath.Join(testtool.Root(t), "mixin", "config.libsonnet"))),
		fmt.Sprint(" nearlyFull: ", nearlyFull, ","), fmt.Sprint(" critical: ", criticallyFull, ","), fmt.Sprint(" worthDefragmenting: ", worthDefragmenting, ","))
}
