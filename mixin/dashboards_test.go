package mixin_test

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/grafana/grafana-foundation-sdk/go/cog/plugins"
	"github.com/grafana/grafana-foundation-sdk/go/dashboard"

	"github.com/kubestall/kube-stall-exporter/internal/testing/mixintest"
)

type datasource struct{ Type, UID string }

var chosenSource = datasource{"prometheus", "${datasource}"}

type variable struct {
	Name, Label, Type, Query, AllValue string
	Multi                              bool
	Refresh                            int
	Datasource                         datasource
}

type board struct {
	UID, Title, Description string
	Editable                *bool
	Templating              struct{ List []variable }
	Panels                  []struct {
		Type, Title, Description string
		Datasource               datasource
		Targets                  []struct{ Datasource datasource }
		FieldConfig              struct{ Defaults struct{ Unit string } }
	}
}

func readBoards(t *testing.T) []board {
	t.Helper()
	var boards []board
	for _, path := range mixintest.Glob(t, "../dashboards/*.json") {
		var b board
		if err := json.Unmarshal(mixintest.Read(t, path), &b); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		boards = append(boards, b)
	}
	return boards
}

// variableQueries rewrites each label_values as the PromQL that finds the same values.
func variableQueries(t *testing.T) (queries []mixintest.Query) {
	t.Helper()
	labelValues := regexp.MustCompile(`^label_values\((.+), (\w+)\)$`)
	for _, b := range readBoards(t) {
		for _, v := range b.Templating.List {
			if v.Type == "query" {
				queries = append(queries, mixintest.Query{Name: b.UID + ": $" + v.Name, Expr: labelValues.ReplaceAllString(v.Query, "group by (cluster, $2) ($1)")})
			}
		}
	}
	return queries
}

func validate(content []byte) error {
	var decoded dashboard.Dashboard //nolint:staticcheck // Grafana's file provisioning and sidecars take this schema.
	// The decoder can report success as an empty list of errors.
	if err := decoded.UnmarshalJSONStrict(content); err != nil && err.Error() != "" {
		return err
	}
	return decoded.Validate()
}

func TestDashboardsMatchGrafanasSchema(t *testing.T) {
	plugins.RegisterDefaultPlugins()
	for _, path := range mixintest.Glob(t, "../dashboards/*.json") {
		content := mixintest.Read(t, path)
		if err := validate(content); err != nil {
			t.Errorf("%s: %v", path, err)
		}
		for _, key := range []string{"schemaVersion", "showHeader", "legendFormat"} {
			if validate(bytes.ReplaceAll(content, []byte(key), []byte(key+"x"))) == nil {
				t.Errorf("%s passes with %s misspelt", path, key)
			}
		}
	}
}

func TestDashboardsFollowTheConventions(t *testing.T) {
	for _, b := range readBoards(t) {
		if b.UID == "" || b.Title == "" || b.Description == "" || b.Editable == nil || *b.Editable {
			t.Errorf("%s needs a UID, a title and a description, and must not be editable", b.Title)
		}
		// There is no instance variable, because every query merges the replicas.
		want := []variable{
			{Name: "datasource", Label: "Data source", Type: "datasource"},
			{Name: "cluster", Label: "Cluster", Type: "query", AllValue: ".*", Multi: true, Refresh: 2, Datasource: chosenSource},
			{Name: "job", Label: "Job", Type: "query", AllValue: ".+", Multi: true, Refresh: 2, Datasource: chosenSource},
			{Name: "namespace", Label: "Namespace", Type: "query", AllValue: ".*", Multi: true, Refresh: 2, Datasource: chosenSource},
		}
		if !slices.EqualFunc(b.Templating.List, want, func(got, want variable) bool { got.Query = ""; return got == want }) {
			t.Errorf("%s has the variables %+v", b.UID, b.Templating.List)
		}
		for _, panel := range b.Panels {
			if panel.Type == "row" {
				continue
			}
			known := slices.Contains([]string{"stat", "table", "timeseries"}, panel.Type) &&
				slices.Contains([]string{"short", "s", "bytes", "percentunit", "string"}, panel.FieldConfig.Defaults.Unit)
			if !known || panel.Title == "" || panel.Description == "" || len(panel.Targets) == 0 || panel.Datasource != chosenSource {
				t.Errorf("%s: %q needs a known type and unit, a title, a description, a query and the chosen data source", b.UID, panel.Title)
			}
			if (panel.Type == "table") != (panel.FieldConfig.Defaults.Unit == "string") {
				t.Errorf("%s: %q has the default unit %s; a table's reaches its label columns", b.UID, panel.Title, panel.FieldConfig.Defaults.Unit)
			}
			for _, target := range panel.Targets {
				if target.Datasource != chosenSource {
					t.Errorf("%s: %q has a query with another data source", b.UID, panel.Title)
				}
			}
		}
	}
}

func TestEverySelectorFollowsTheVariables(t *testing.T) {
	selector := regexp.MustCompile(`([\w:]+)\{[^}]*\}`)
	for _, query := range mixintest.Queries(t, "..") {
		for _, match := range selector.FindAllStringSubmatch(query.Expr, -1) {
			// Rules merge the jobs away.
			scraped := !strings.Contains(match[1], ":") && match[1] != "ALERTS"
			if !strings.Contains(match[0], `cluster=~"$cluster"`) || scraped != strings.Contains(match[0], `job=~"$job"`) {
				t.Errorf("%s: %s ignores $cluster or $job", query.Name, match[0])
			}
		}
	}
}

func TestDashboardsLinkToRunbooksThatExist(t *testing.T) {
	link := regexp.MustCompile(`docs/runbooks/(\w+)\.md`)
	for _, path := range mixintest.Glob(t, "../dashboards/*.json") {
		matches := link.FindAllStringSubmatch(string(mixintest.Read(t, path)), -1)
		// A runbook is an alert's, and risks have none.
		if len(matches) == 0 && !strings.HasSuffix(path, "-risks.json") {
			t.Errorf("%s links to no runbook", path)
		}
		for _, match := range matches {
			runbook(t, match[1])
		}
	}
}
