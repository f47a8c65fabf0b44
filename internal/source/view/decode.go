package view

import (
	"fmt"
	"reflect"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubestall/kube-stall-exporter/internal/source/parsed"
)

// Shared is a parsed object for several resources to trim. Those of one shape on the wire decode it once.
type Shared struct {
	Parsed parsed.Value
	Recent *Recent

	decoded []any
	loose   *unstructured.Unstructured
}

// GetObjectKind implements runtime.Object.
func (s *Shared) GetObjectKind() schema.ObjectKind { return s.unstructured() }

// DeepCopyObject implements runtime.Object.
func (s *Shared) DeepCopyObject() runtime.Object { return s.unstructured().DeepCopy() }

func (s *Shared) unstructured() *unstructured.Unstructured {
	if s.loose == nil {
		fields, _ := s.Parsed.Loose().(map[string]any)
		s.loose = &unstructured.Unstructured{Object: fields}
	}
	return s.loose
}

// decoder gives any form of an object as a pointer to one type. It is not generic, or the binary would have a copy for each kind.
type decoder struct {
	pointer reflect.Type
	tame    func() tamer
	fill    func() filler
}

func decoderOf(wire reflect.Type) *decoder {
	return &decoder{
		pointer: reflect.PointerTo(wire),
		tame:    sync.OnceValue(func() tamer { return tamerFor(wire) }),
		fill:    sync.OnceValue(func() filler { return fillerFor(wire) }),
	}
}

// Decode returns an object as a pointer to a type. Like a trim, it bounds the quantities that would take minutes to parse.
func Decode(wire reflect.Type, object runtime.Object) (any, error) {
	return decoderOf(wire).decode(object)
}

func (d *decoder) decode(object runtime.Object) (any, error) {
	shared, ok := object.(*Shared)
	if !ok {
		return d.convert(object)
	}
	if d.pointer == reflect.TypeFor[*unstructured.Unstructured]() {
		return shared.unstructured(), nil
	}
	for _, earlier := range shared.decoded {
		if reflect.TypeOf(earlier) == d.pointer {
			return earlier, nil
		}
	}
	target := reflect.New(d.pointer.Elem())
	wire := target.Interface()
	if !d.fill()(target.Elem(), shared.Parsed, shared.Recent) {
		// What is malformed, and in which words, is the same for a dump as for a cluster.
		var err error
		if wire, err = d.convert(shared.unstructured()); err != nil {
			return nil, err
		}
	}
	shared.decoded = append(shared.decoded, wire)
	return wire, nil
}

func (d *decoder) convert(object runtime.Object) (any, error) {
	if reflect.TypeOf(object) == d.pointer {
		return object, nil
	}
	loose, ok := object.(runtime.Unstructured)
	if !ok {
		return nil, fmt.Errorf("unexpected %T", object)
	}
	if tame := d.tame(); tame != nil {
		tame(loose.UnstructuredContent())
	}
	wire := reflect.New(d.pointer.Elem()).Interface()
	return wire, runtime.DefaultUnstructuredConverter.FromUnstructured(loose.UnstructuredContent(), wire)
}
