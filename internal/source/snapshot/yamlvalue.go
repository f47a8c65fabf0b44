package snapshot

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"strings"

	"go.yaml.in/yaml/v3"
)

// nodeBytes is what a node counts for, beside its text, when an alias repeats it.
const nodeBytes = 16

// valueBuilder turns YAML into the values that JSON would give. The library's
// own decoder bounds how many nodes aliases repeat, but not how large they are.
type valueBuilder struct {
	anchors map[*yaml.Node]built
	// aliasBytes is what aliases have expanded to so far in this file.
	aliasBytes int
	// masked is set where redaction may have made two keys the same.
	masked bool
}

type built struct {
	value any
	bytes int
}

type piece struct {
	value    any
	line     int
	anchored bool
}

// parse reads YAML text that starts at firstLine of its file. That is one
// document, unless YAML breaks a line where we do not, as at a lone CR.
func (b *valueBuilder) parse(text []byte, firstLine int) ([]piece, error) {
	roots, err := rootsOf(text)
	if err != nil {
		// Parse again at the true offset, so that the library names the file's line.
		_, err = rootsOf(append(bytes.Repeat([]byte("\n"), firstLine-1), text...))
		return nil, syntaxError(err, firstLine)
	}
	var pieces []piece
	for _, root := range roots {
		line := firstLine + root.Line - 1
		b.anchors = map[*yaml.Node]built{}
		result, err := b.build(root, 0)
		if err != nil {
			return nil, atLine(line, err)
		}
		if result.value != nil {
			pieces = append(pieces, piece{value: result.value, line: line, anchored: len(b.anchors) > 0})
		}
	}
	return pieces, nil
}

func rootsOf(text []byte) (roots []*yaml.Node, err error) {
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return roots, nil
		} else if err != nil {
			return nil, err
		}
		roots = append(roots, document.Content...)
	}
}

func syntaxError(err error, firstLine int) error {
	problem := strings.TrimPrefix(fmt.Sprint(err), "yaml: ")
	if isParserDepthLimit(err) {
		return atLine(firstLine, errTooDeep)
	}
	if !strings.HasPrefix(problem, "line ") {
		problem = fmt.Sprintf("line %d: %s", firstLine, problem)
	}
	return fmt.Errorf("%s, so it is not YAML or it was cut off", problem)
}

func (b *valueBuilder) build(node *yaml.Node, depth int) (result built, err error) {
	if depth > maxDepth {
		return built{}, errTooDeep
	}
	switch node.Kind {
	case yaml.AliasNode:
		return b.alias(node)
	case yaml.MappingNode:
		result, err = b.mapping(node, depth)
	case yaml.SequenceNode:
		result, err = b.sequence(node, depth)
	default:
		result = built{scalar(node), len(node.Value)}
	}
	result.bytes += nodeBytes
	if node.Anchor != "" {
		b.anchors[node] = result
	}
	return result, err
}

func (b *valueBuilder) alias(node *yaml.Node) (built, error) {
	target, ok := b.anchors[node.Alias]
	if !ok {
		return built{}, errors.New("a YAML alias refers to a key, or to the value that holds it")
	}
	if b.aliasBytes += target.bytes; b.aliasBytes > maxAliasBytes {
		return built{}, errAliases
	}
	return target, nil
}

func (b *valueBuilder) sequence(node *yaml.Node, depth int) (built, error) {
	values, size := make([]any, len(node.Content)), 0
	for i, child := range node.Content {
		element, err := b.build(child, depth+1)
		if err != nil {
			return built{}, err
		}
		values[i], size = element.value, size+element.bytes
	}
	return built{values, size}, nil
}

func (b *valueBuilder) mapping(node *yaml.Node, depth int) (built, error) {
	values, size := make(map[string]any, len(node.Content)/2), 0
	var merged []any
	for i := 0; i+1 < len(node.Content); i += 2 {
		key := node.Content[i]
		field, err := b.build(node.Content[i+1], depth+1)
		if err != nil {
			return built{}, err
		}
		size += len(key.Value) + field.bytes
		if key.Tag == "!!merge" {
			several, _ := field.value.([]any)
			merged = append(append(merged, field.value), several...)
			continue
		}
		if _, repeated := values[key.Value]; repeated && !b.masked {
			return built{}, fmt.Errorf("the key %.60q appears twice; put a line with --- between objects", key.Value)
		}
		values[key.Value] = field.value
	}
	// Own keys win over merged ones, and earlier merges over later ones.
	for _, source := range merged {
		if defaults, ok := source.(map[string]any); ok {
			defaults = maps.Clone(defaults)
			maps.Copy(defaults, values)
			values = defaults
		}
	}
	return built{values, size}, nil
}

// scalar keeps timestamps as text, as kubectl does.
func scalar(node *yaml.Node) any {
	var value any = node.Value
	switch node.ShortTag() {
	case "!!null", "!!bool", "!!int", "!!float":
		if node.Decode(&value) != nil {
			return node.Value
		}
	}
	if small, ok := value.(int); ok {
		return int64(small)
	}
	return value
}
