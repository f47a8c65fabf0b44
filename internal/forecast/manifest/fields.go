package manifest

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// Decode returns an object as its API type, or says which field is wrong and where.
func Decode[W any](o *Object) (*W, error) {
	kept, problem := view.Decode(reflect.TypeFor[W](), o.Unstructured)
	if problem == nil {
		return kept.(*W), nil
	}
	at := o.At
	text, _ := json.Marshal(o.Object) // It came from JSON.
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](json.Unmarshal(text, new(W))); ok {
		at.Line, problem = o.lines.of(strings.Split(wrong.Field, ".")), fmt.Errorf("%s cannot be of the type %s", wrong.Field, wrong.Value)
	}
	return nil, fmt.Errorf("%s: %s %s: %w", at, o.GetKind(), o.GetName(), problem)
}

type fieldLines struct{ root *yaml.Node }

// of follows a path as far as it is sure: a path names no position in a list.
func (f fieldLines) of(path []string) int {
	node, line := f.root, f.root.Line
	for _, name := range path {
		if node.Kind == yaml.SequenceNode && len(node.Content) == 1 {
			node = node.Content[0]
		}
		// A path also has the names of embedded Go types.
		if keys := keysOf(node, name); len(keys) > 0 {
			node, line = childOf(node, name), keys[0].Line
		}
	}
	return line
}

func keysOf(node *yaml.Node, name string) (keys []*yaml.Node) {
	for i := 0; node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
		if node.Content[i].Value == name {
			keys = append(keys, node.Content[i])
		}
	}
	return keys
}

func childOf(node *yaml.Node, name string) *yaml.Node {
	for i := 0; node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
		if node.Content[i].Value == name {
			return node.Content[i+1]
		}
	}
	return nil
}
