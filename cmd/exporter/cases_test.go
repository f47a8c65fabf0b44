package main

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/prometheus/prometheus/model/labels"
	"github.com/prometheus/prometheus/promql/parser"
)

// selectorAndValue splits a line of metrics, or of a want file.
var selectorAndValue = regexp.MustCompile(`^(\w+(?:\{.*\})?)(?: (\S+))?$`)

// valuesOf returns the value of each series that a PromQL selector matches.
func valuesOf(t *testing.T, metrics, selector string) (values []float64) {
	t.Helper()
	promQL := parser.NewParser(parser.Options{})
	matchers, err := promQL.ParseMetricSelector(selector)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(metrics) {
		sample := selectorAndValue.FindStringSubmatch(strings.TrimSpace(line))
		if sample == nil {
			continue
		}
		series, err := promQL.ParseMetric(sample[1])
		if err != nil {
			t.Fatal(err)
		}
		if !slices.ContainsFunc(matchers, func(m *labels.Matcher) bool { return !m.Matches(series.Get(m.Name)) }) {
			value, _ := strconv.ParseFloat(sample[2], 64)
			values = append(values, value)
		}
	}
	return values
}

func checkStatements(t *testing.T, metrics, statements string) {
	t.Helper()
	for line := range strings.Lines(statements) {
		sign, statement, _ := strings.Cut(strings.TrimSpace(line), " ")
		if sign != "+" && sign != "-" {
			continue
		}
		parts := selectorAndValue.FindStringSubmatch(statement)
		got := valuesOf(t, metrics, parts[1])
		holds := len(got) == 0
		if sign == "+" {
			holds = len(got) == 1 && (parts[2] == "" || parts[2] == strconv.FormatFloat(got[0], 'f', -1, 64))
		}
		if !holds {
			t.Errorf("want %s %s, got %v in:\n%s", sign, statement, got, statusLines.ReplaceAllString(metrics, ""))
		}
	}
}

func TestCases(t *testing.T) {
	moment := regexp.MustCompile(`(?m)^at (\S+)`)
	for _, path := range glob(t, "testdata/cases/*/*/want") {
		folder, want := filepath.Dir(path), read(t, path)
		t.Run(filepath.Base(folder), func(t *testing.T) {
			got := execute(t, "", "--once", "--snapshot="+folder, "--snapshot.time="+moment.FindStringSubmatch(want)[1])
			if got.code != exitClear {
				t.Fatal(got.stderr)
			}
			checkStatements(t, got.stdout, want)
		})
	}
}
