//go:build e2e || bench

package harness

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
	"github.com/prometheus/prometheus/model/labels"
	"github.com/prometheus/prometheus/promql/parser"
)

// Metrics are the samples of one scrape.
type Metrics []*model.Sample

// ParseMetrics reads Prometheus's text format, and fails the test if it is not valid.
func ParseMetrics(t testing.TB, text string) Metrics {
	t.Helper()
	textParser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := textParser.TextToMetricFamilies(strings.NewReader(text))
	Check(t, err)
	var metrics Metrics
	for _, family := range families {
		samples, err := expfmt.ExtractSamples(&expfmt.DecodeOptions{}, family)
		Check(t, err)
		metrics = append(metrics, samples...)
	}
	return metrics
}

// Select returns the samples that a PromQL selector matches, such as
// `kubestall_findings{signal="drain"}`. It panics on a malformed selector.
func (m Metrics) Select(selector string) Metrics {
	matchers, err := parser.NewParser(parser.Options{}).ParseMetricSelector(selector)
	if err != nil {
		panic(fmt.Sprintf("selector %s: %v", selector, err))
	}
	return slices.DeleteFunc(slices.Clone(m), func(sample *model.Sample) bool {
		return slices.ContainsFunc(matchers, func(matcher *labels.Matcher) bool {
			return !matcher.Matches(string(sample.Metric[model.LabelName(matcher.Name)]))
		})
	})
}

// Sum adds up the samples that a selector matches.
func (m Metrics) Sum(selector string) (sum float64) {
	for _, sample := range m.Select(selector) {
		sum += float64(sample.Value)
	}
	return sum
}

// Values maps each series, written without its empty labels, to its value.
func (m Metrics) Values() map[string]float64 {
	values := make(map[string]float64, len(m))
	for _, sample := range m {
		series := sample.Metric.Clone()
		for name, value := range series {
			if value == "" {
				delete(series, name)
			}
		}
		values[series.String()] = float64(sample.Value)
	}
	return values
}

func (m Metrics) String() string {
	var lines []string
	for series, value := range m.Values() {
		lines = append(lines, fmt.Sprintf("\n  %s %g", series, value))
	}
	slices.Sort(lines)
	return strings.Join(lines[:min(len(lines), 40)], "")
}

// Condition says what is wrong with a scrape, or nil.
type Condition func(Metrics) error

// Meets returns every condition's complaint.
func (m Metrics) Meets(conditions ...Condition) error {
	var errs []error
	for _, condition := range conditions {
		errs = append(errs, condition(m))
	}
	return errors.Join(errs...)
}

// Where holds when the selector matches a series, and the value of each one passes the test.
func Where(selector, description string, test func(float64) bool) Condition {
	return func(m Metrics) error {
		samples := m.Select(selector)
		if len(samples) == 0 {
			name, _, _ := strings.Cut(selector, "{")
			return fmt.Errorf("no %s among:%s", selector, m.Select(fmt.Sprintf("{__name__=%q}", name)))
		}
		if wrong := slices.DeleteFunc(samples, func(s *model.Sample) bool { return test(float64(s.Value)) }); len(wrong) > 0 {
			return fmt.Errorf("want %s %s, got:%s", selector, description, wrong)
		}
		return nil
	}
}

// Has holds when the selector matches a series.
func Has(selector string) Condition {
	return Where(selector, "", func(float64) bool { return true })
}

// Equals holds when the selector matches a series, and all that it matches have that value.
func Equals(selector string, want float64) Condition {
	return Where(selector, fmt.Sprint("= ", want), func(got float64) bool { return got == want })
}

// Above holds when the selector matches a series, and all that it matches are above the limit.
func Above(selector string, limit float64) Condition {
	return Where(selector, fmt.Sprint("> ", limit), func(got float64) bool { return got > limit })
}

// Below holds when the selector matches a series, and all that it matches are below the limit.
func Below(selector string, limit float64) Condition {
	return Where(selector, fmt.Sprint("< ", limit), func(got float64) bool { return got < limit })
}

// Lacks holds when the selector matches no series.
func Lacks(selector string) Condition {
	return func(m Metrics) error {
		if samples := m.Select(selector); len(samples) > 0 {
			return fmt.Errorf("want no %s, got:%s", selector, samples)
		}
		return nil
	}
}

// State holds when kubestall_resource_state gives the resource that state.
func State(resource, state string) Condition {
	return Equals(fmt.Sprintf("kubestall_resource_state{resource=%q,state=%q}", resource, state), 1)
}

// Healthy holds when every collector succeeds, and every resource is synced or absent.
func Healthy(m Metrics) error {
	err := m.Meets(Equals("kubestall_collector_success", 1))
	unhealthy := slices.DeleteFunc(m.Select(`kubestall_resource_state{state!~"synced|absent"}`), func(s *model.Sample) bool { return s.Value == 0 })
	if len(unhealthy) > 0 {
		return errors.Join(err, fmt.Errorf("resources out of view:%s", unhealthy))
	}
	return err
}
