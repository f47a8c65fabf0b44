package kube

import (
	"math"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/utils/ptr"
)

// Amounts is CPU, memory and the like, in thousandths. They are floats because exact
// sums take seconds for a quantity such as 1e10000000, which the API server accepts.
type Amounts map[corev1.ResourceName]float64

const largestAmount = 1e21

// AmountOf returns a quantity in thousandths.
func AmountOf(quantity resource.Quantity) float64 {
	if quantity.Sign() <= 0 {
		return 0
	}
	return min(math.Round(quantity.AsApproximateFloat64()*1000), largestAmount)
}

func amountsOf(list corev1.ResourceList) Amounts {
	var amounts Amounts
	for name, quantity := range list {
		if quantity.Sign() > 0 {
			if amounts == nil {
				amounts = Amounts{}
			}
			amounts[Intern(name)] = AmountOf(quantity)
		}
	}
	return amounts
}

// RequestsOf returns what a pod asks of its node.
func RequestsOf(spec *corev1.PodSpec) Amounts {
	return totalOf(spec, func(r corev1.ResourceRequirements) Amounts { return amountsOf(r.Requests) })
}

// LimitsOf returns the limits that a quota counts for a pod.
func LimitsOf(spec *corev1.PodSpec) Amounts {
	return totalOf(spec, func(r corev1.ResourceRequirements) Amounts { return amountsOf(r.Limits) })
}

// totalOf counts as the scheduler does: sidecars run beside every later container, and other init containers one by one.
func totalOf(spec *corev1.PodSpec, of func(corev1.ResourceRequirements) Amounts) Amounts {
	total, peak := Amounts{}, Amounts{}
	for _, c := range spec.InitContainers {
		for name, amount := range of(c.Resources) {
			if peak[name] = max(peak[name], total[name]+amount); ptr.Deref(c.RestartPolicy, "") == corev1.ContainerRestartPolicyAlways {
				total[name] += amount
			}
		}
	}
	for _, c := range spec.Containers {
		for name, amount := range of(c.Resources) {
			total[name] += amount
		}
	}
	for name, amount := range peak {
		total[name] = max(total[name], amount)
	}
	for name, amount := range of(ptr.Deref(spec.Resources, corev1.ResourceRequirements{})) {
		total[name] = amount
	}
	for name, amount := range amountsOf(spec.Overhead) {
		total[name] += amount
	}
	return total
}

// Spell gives one amount as a manifest would.
func (a Amounts) Spell(name corev1.ResourceName) string {
	switch milli := a[name]; {
	case milli >= 1e18:
		return strconv.FormatFloat(milli/1000, 'g', 3, 64)
	case strings.HasSuffix(string(name), "memory") || strings.HasSuffix(string(name), "storage") || strings.Contains(string(name), corev1.ResourceHugePagesPrefix):
		return resource.NewQuantity(int64(milli/1000), resource.BinarySI).String()
	default:
		return resource.NewMilliQuantity(int64(milli), resource.DecimalSI).String()
	}
}
