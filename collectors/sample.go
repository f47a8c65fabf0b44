package collectors

import (
	"hash/maphash"
	"slices"
	"strings"

	"github.com/prometheus/client_golang/prometheus"
	dto "github.com/prometheus/client_model/go"
)

// described is a family that is ready to give samples.
type described struct {
	Family
	desc *prometheus.Desc
	// byName has the places of its labels, in the order of their names.
	byName []int
	// blank has, for each label, the pair that all series without it share. It is nil where they leave it out.
	blank []*dto.LabelPair
}

func describe(family Family) *described {
	d := &described{Family: family, desc: family.desc()}
	for i := range d.Labels {
		if d.byName = append(d.byName, i); !family.omitsBlanks {
			d.blank = append(d.blank, &dto.LabelPair{Name: &d.Labels[i], Value: new("")})
		}
	}
	slices.SortFunc(d.byName, func(a, b int) int { return strings.Compare(d.Labels[a], d.Labels[b]) })
	return d
}

func (d *described) labelValues(valueOf func(name string) string) []string {
	values := make([]string, len(d.Labels))
	for i, name := range d.Labels {
		values[i] = valueOf(name)
	}
	return cleanLabels(values)
}

// sample is a constant gauge. client_golang's own sorts the labels of each series, and allocates three times for each.
type sample struct {
	family *described
	value  float64
	labels []string
}

func (s *sample) Desc() *prometheus.Desc { return s.family.desc }

func (s *sample) Write(out *dto.Metric) error {
	out.Gauge, out.Label = &dto.Gauge{Value: &s.value}, make([]*dto.LabelPair, 0, len(s.labels))
	for _, i := range s.family.byName {
		if s.labels[i] != "" {
			out.Label = append(out.Label, &dto.LabelPair{Name: &s.family.Labels[i], Value: &s.labels[i]})
		} else if s.family.blank != nil {
			out.Label = append(out.Label, s.family.blank[i])
		}
	}
	return nil
}

// distinct drops a series that repeats another's labels, which would fail the
// whole scrape. Two odd names can clean up to the same value.
type distinct struct {
	out  chan<- prometheus.Metric
	seen map[seriesKey]bool
}

type seriesKey struct {
	family *described
	// labels is a hash of their values.
	labels uint64
}

// add takes the labels as labelValues has cleaned them.
func (d distinct) add(family *described, value float64, labels []string) {
	key := seriesKey{family: family}
	for _, value := range labels {
		key.labels = maphash.Comparable(seed, [2]uint64{key.labels, maphash.String(seed, value)})
	}
	if !d.seen[key] {
		d.seen[key] = true
		d.out <- &sample{family, value, labels}
	}
}
