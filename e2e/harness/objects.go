//go:build e2e || bench

package harness

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/dynamic"
)

// Ref names one object.
type Ref struct {
	APIVersion, Kind, Namespace, Name string
}

func (r Ref) String() string { return fmt.Sprintf("%s %s/%s", r.Kind, r.Namespace, r.Name) }

func (c *Cluster) resource(r Ref) dynamic.ResourceInterface {
	resource, _ := meta.UnsafeGuessKindToResource(schema.FromAPIVersionAndKind(r.APIVersion, r.Kind))
	return c.Dynamic.Resource(resource).Namespace(r.Namespace)
}

// Apply formats a manifest of YAML or JSON documents as fmt.Sprintf does, and
// applies each on the server. A status is written too, as a controller would.
// It returns the objects' names in order.
func (c *Cluster) Apply(t testing.TB, format string, args ...any) []Ref {
	t.Helper()
	var refs []Ref
	decoder := yaml.NewYAMLOrJSONDecoder(strings.NewReader(fmt.Sprintf(format, args...)), 4096)
	for {
		var object unstructured.Unstructured
		err := decoder.Decode(&object.Object)
		if errors.Is(err, io.EOF) {
			return refs
		}
		Check(t, err)
		if len(object.Object) == 0 {
			continue
		}
		ref := Ref{object.GetAPIVersion(), object.GetKind(), object.GetNamespace(), object.GetName()}
		if err := c.apply(t.Context(), ref, &object); err != nil {
			t.Fatalf("applying %s: %v", ref, err)
		}
		refs = append(refs, ref)
	}
}

func (c *Cluster) apply(ctx context.Context, ref Ref, object *unstructured.Unstructured) error {
	status, hasStatus := object.Object["status"]
	delete(object.Object, "status")
	_, err := c.resource(ref).Apply(ctx, ref.Name, object, metav1.ApplyOptions{FieldManager: "test", Force: true})
	if err != nil || !hasStatus {
		return err
	}
	patch, err := json.Marshal(map[string]any{"status": status})
	if err != nil {
		return err
	}
	_, err = c.resource(ref).Patch(ctx, ref.Name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: "controller"}, "status")
	return err
}

// Get waits until the object exists, and returns it.
func (c *Cluster) Get(t testing.TB, ref Ref) (object *unstructured.Unstructured) {
	t.Helper()
	Eventually(t, ref.String(), func() (err error) {
		object, err = c.resource(ref).Get(t.Context(), ref.Name, metav1.GetOptions{})
		return err
	})
	return object
}

// Patch applies a merge patch, given as YAML or JSON, to the object or to a subresource such as "status".
func (c *Cluster) Patch(t testing.TB, ref Ref, patch string, subresource ...string) {
	t.Helper()
	// ToJSON passes anything that opens with a brace through, YAML's flow style included.
	body, err := yaml.ToJSON([]byte("---\n" + patch))
	Check(t, err)
	if _, err := c.resource(ref).Patch(t.Context(), ref.Name, types.MergePatchType, body, metav1.PatchOptions{}, subresource...); err != nil {
		t.Fatalf("patching %s: %v", ref, err)
	}
}

// Delete deletes the objects with no grace period. Finalizers still hold them.
func (c *Cluster) Delete(t testing.TB, refs ...Ref) {
	t.Helper()
	for _, ref := range refs {
		if err := c.resource(ref).Delete(t.Context(), ref.Name, *metav1.NewDeleteOptions(0)); err != nil && !apierrors.IsNotFound(err) {
			t.Fatalf("deleting %s: %v", ref, err)
		}
	}
}

// Namespace makes a namespace, unless it exists.
func (c *Cluster) Namespace(t testing.TB, name string) {
	t.Helper()
	c.Apply(t, "apiVersion: v1\nkind: Namespace\nmetadata: {name: %s}", name)
}

// Node makes a Ready node with room for pods. Labels are YAML pairs, such as "pool: new".
func (c *Cluster) Node(t testing.TB, name string, labels ...string) Ref {
	t.Helper()
	return c.Apply(t, `
apiVersion: v1
kind: Node
metadata:
  name: %[1]s
  labels: {kubernetes.io/hostname: %[1]s, kubernetes.io/os: linux, %[2]s}
status:
  capacity: {cpu: "8", memory: 32Gi, pods: "250"}
  allocatable: {cpu: "8", memory: 32Gi, pods: "250"}
  conditions: [{type: Ready, status: "True", reason: KubeletReady, lastTransitionTime: %[3]q}]
`, name, strings.Join(labels, ", "), Now())[0]
}
