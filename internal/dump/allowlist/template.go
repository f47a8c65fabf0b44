package allowlist

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

// abridgedAnnotation marks a dump's pod templates. A manifest that is compared with one would otherwise always look changed.
const abridgedAnnotation = "kubestall/abridged"

func markTemplates(object map[string]any) {
	for _, path := range [][]string{{"spec", "template"}, {"spec", "jobTemplate", "spec", "template"}} {
		found, _, _ := unstructured.NestedFieldNoCopy(object, path...)
		if template, ok := found.(map[string]any); ok {
			_ = unstructured.SetNestedField(template, "true", "metadata", "annotations", abridgedAnnotation) // A malformed one is never compared.
		}
	}
}

// IsAbridged reports whether a pod template is from a dump, and so lacks its variables, arguments and more.
func IsAbridged(template *corev1.PodTemplateSpec) bool {
	return template.Annotations[abridgedAnnotation] != ""
}

// Abridged returns what a dump would have of a pod template.
func Abridged(template *corev1.PodTemplateSpec) *corev1.PodTemplateSpec {
	var kept corev1.PodTemplateSpec
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(template)
	if err == nil {
		err = runtime.DefaultUnstructuredConverter.FromUnstructured(NewFilter().object(content, podTemplate), &kept)
	}
	if err != nil {
		panic(err) // API types always convert, and the rules keep each value's type.
	}
	return &kept
}
