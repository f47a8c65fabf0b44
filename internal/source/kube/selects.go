package kube

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// Selects applies an optional selector: an absent one matches everything, and an invalid one nothing.
func Selects(selector *metav1.LabelSelector, set labels.Set) bool {
	compiled, err := metav1.LabelSelectorAsSelector(selector)
	return selector == nil || err == nil && compiled.Matches(set)
}
