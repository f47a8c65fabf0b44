package dump

import (
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/intstr"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"

	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

var (
	noon      = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	resources = Resources()
)

func objectsOf(t *testing.T, text string) (objects []*unstructured.Unstructured) {
	t.Helper()
	for decoder := utilyaml.NewYAMLOrJSONDecoder(strings.NewReader(text), 100); ; {
		var document runtime.RawExtension
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return objects
		} else if err != nil {
			t.Fatal(err)
		}
		switch decoded, _, _ := unstructured.UnstructuredJSONScheme.Decode(document.Raw, nil, nil); decoded := decoded.(type) {
		case *unstructured.Unstructured:
			objects = append(objects, decoded)
		case *unstructured.UnstructuredList:
			for i := range decoded.Items {
				objects = append(objects, &decoded.Items[i])
			}
		}
	}
}

// fixtures returns every object of the repository's dumps.
func fixtures(t *testing.T) (objects []*unstructured.Unstructured) {
	t.Helper()
	for _, pattern := range []string{"internal/subjects/*/testdata/*/*.yaml", "testdata/chains/*.yaml", "testdata/cases/*/*/objects.yaml", "examples/cluster.yaml"} {
		paths, _ := filepath.Glob("../../" + pattern)
		if len(paths) == 0 {
			t.Fatalf("%s matches nothing", pattern)
		}
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			objects = append(objects, objectsOf(t, string(text))...)
		}
	}
	return objects
}

// typedKinds lists the kinds whose API types are known.
func typedKinds() (kinds []*view.Resource) {
	for _, r := range resources {
		if r.Types != nil && !slices.ContainsFunc(kinds, func(other *view.Resource) bool { return other.Kind == r.Kind }) {
			kinds = append(kinds, r)
		}
	}
	return kinds
}

// filler sets the fields of an API type.
type filler struct {
	// random, if set, leaves some out.
	random *rand.Rand
	text   string
}

func (f filler) object(t *testing.T, r *view.Resource) *unstructured.Unstructured {
	t.Helper()
	scheme, kind := runtime.NewScheme(), schema.GroupVersionKind{Group: r.Group, Version: r.Version, Kind: r.Kind}
	if err := r.Types(scheme); err != nil {
		t.Fatal(err)
	}
	typed, err := scheme.New(kind)
	if err != nil {
		t.Fatal(err)
	}
	f.fill(reflect.ValueOf(typed).Elem())
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(typed)
	if err != nil {
		t.Fatal(err)
	}
	object := &unstructured.Unstructured{Object: content}
	object.SetGroupVersionKind(kind)
	return object
}

var samples = []any{
	resource.MustParse("2"), intstr.FromInt32(2), metav1.NewTime(noon), metav1.NewMicroTime(noon),
	*metav1.NewFieldsV1(`{"f:metadata": {"f:finalizers": {}}, "f:spec": {"f:resources": {"f:requests": {"f:storage": {}}}}}`), runtime.RawExtension{},
}

func (f filler) fill(value reflect.Value) {
	if i := slices.IndexFunc(samples, func(sample any) bool { return reflect.TypeOf(sample) == value.Type() }); i >= 0 {
		value.Set(reflect.ValueOf(samples[i]))
		return
	}
	if f.random != nil && value.Kind() != reflect.Struct && f.random.IntN(3) == 0 {
		return
	}
	switch value.Kind() {
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		f.fill(value.Elem())
	case reflect.Struct:
		for _, field := range value.Fields() {
			f.fill(field)
		}
	case reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 1, 1))
		f.fill(value.Index(0))
	case reflect.Map:
		element := reflect.New(value.Type().Elem()).Elem()
		f.fill(element)
		value.Set(reflect.MakeMap(value.Type()))
		value.SetMapIndex(reflect.ValueOf("*").Convert(value.Type().Key()), element)
	case reflect.String:
		value.SetString(f.text)
	case reflect.Bool:
		value.SetBool(true)
	case reflect.Int32, reflect.Int64:
		value.SetInt(3)
	default:
	}
}

// laidOver returns a value with the fields that it lacks taken from another.
func laidOver(top, below any) any {
	switch top := top.(type) {
	case map[string]any:
		merged, _ := runtime.DeepCopyJSONValue(below).(map[string]any)
		if merged == nil {
			return top
		}
		for name, value := range top {
			merged[name] = laidOver(value, merged[name])
		}
		return merged
	case []any:
		elements, _ := below.([]any)
		if len(elements) == 0 {
			return top
		}
		merged := make([]any, len(top))
		for i := range top {
			merged[i] = laidOver(top[i], elements[0])
		}
		return merged
	}
	return top
}

// eachText visits the strings of a value with their paths.
func eachText(path string, value any, visit func(path, text string)) {
	switch value := value.(type) {
	case string:
		visit(path, value)
	case []any:
		for _, element := range value {
			eachText(path, element, visit)
		}
	case map[string]any:
		for name, field := range value {
			eachText(strings.TrimPrefix(path+"."+name, "."), field, visit)
		}
	}
}
