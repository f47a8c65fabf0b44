package kube

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// DeliberateAnnotation says that an object is meant to be as it is, and so is no risk. Its value is for the reason.
const DeliberateAnnotation = "kubestall/deliberate"

// IsDeliberate reports whether an object has that annotation, with any value but "false".
func IsDeliberate(m *metav1.ObjectMeta) bool {
	value, annotated := m.Annotations[DeliberateAnnotation]
	return annotated && value != "false"
}
