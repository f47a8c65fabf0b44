package manifest

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	kubeyaml "sigs.k8s.io/yaml"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

var (
	errorLine  = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)
	anchorName = regexp.MustCompile(`anchor '.*'`)
)

// parser takes lines from one YAML library, and values from the one that kubectl uses, which reads "yes" and a repeated key its own way.
type parser struct {
	file    string
	lines   [][]byte
	objects []*Object
	// left is how much the file may still expand to.
	left int
}

func parse(file string, text []byte) ([]*Object, error) {
	p := &parser{file: file, lines: bytes.Split(text, []byte("\n")), left: maxBytes}
	for decoder, line := yaml.NewDecoder(bytes.NewReader(text)), 1; ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return p.objects, nil
		} else if err != nil {
			named, _ := strconv.Atoi(append(errorLine.FindStringSubmatch(err.Error()), "", "")[1]) // Zero if the library names none.
			// A password that begins with * would be quoted as an anchor's name.
			return nil, p.errorAt(cmp.Or(named, line), anchorName.ReplaceAllString(errorLine.ReplaceAllString(err.Error(), "it is not YAML: "), "anchor"))
		}
		root := document.Content[0]
		if line = root.Line; !p.fits(root) {
			return nil, p.errorAt(line, "with its YAML aliases expanded, "+errTooBig.Error())
		}
		if err := p.document(root); err != nil {
			return nil, err
		}
	}
}

func (p *parser) errorAt(line int, problem string) error {
	return fmt.Errorf("%s: %s", finding.Place{File: p.file, Line: line}, problem)
}

// fits charges a node as if its aliases were written out. The libraries bound their number, but not their size.
func (p *parser) fits(root *yaml.Node) bool {
	for open := []*yaml.Node{root}; len(open) > 0 && p.left >= 0; {
		node := open[len(open)-1]
		if open = append(open[:len(open)-1], node.Content...); node.Alias != nil {
			open = append(open, node.Alias)
		}
		p.left -= len(node.Value) + 2*len(node.Content)
	}
	return p.left >= 0
}

func (p *parser) document(root *yaml.Node) error {
	if root.ShortTag() == "!!null" {
		return nil
	}
	if kinds := keysOf(root, "kind"); len(kinds) > 1 {
		return p.errorAt(kinds[1].Line, "kind appears twice; put a line with --- between objects")
	}
	value, err := valueOf(root)
	if err != nil {
		// The library's message can quote the value, which may be a Secret's.
		return p.errorAt(root.Line, "it has a key or value that JSON cannot hold, such as a template's {{ }} that was not rendered")
	}
	return p.take(value, root, p.templateAbove(root.Line))
}

// templateAbove reads the comment that Helm puts after a document's marker. The library loses some comments, so this goes by the text.
func (p *parser) templateAbove(line int) string {
	for _, text := range slices.Backward(p.lines[:min(line, len(p.lines))]) {
		if template, found := bytes.CutPrefix(text, []byte("# Source: ")); found {
			return string(bytes.TrimSpace(template))
		} else if bytes.HasPrefix(text, []byte("---")) {
			break
		}
	}
	return ""
}

func valueOf(node *yaml.Node) (value any, err error) {
	text, err := yaml.Marshal(node)
	if err == nil {
		text, err = kubeyaml.YAMLToJSON(text)
	}
	if err == nil {
		err = utiljson.Unmarshal(text, &value)
	}
	return value, err
}

func (p *parser) take(value any, node *yaml.Node, template string) error {
	content, _ := value.(map[string]any)
	object := &unstructured.Unstructured{Object: content}
	items, hasItems := content["items"].([]any)
	switch {
	case object.GetKind() == "" || object.GetAPIVersion() == "":
		return p.errorAt(node.Line, "this is no Kubernetes object: it needs an apiVersion and a kind")
	case strings.HasSuffix(object.GetKind(), "List") && (hasItems || object.GetName() == ""):
		list := childOf(node, "items")
		for i, item := range items {
			at := node
			if list != nil && i < len(list.Content) {
				at = list.Content[i]
			}
			if err := p.take(item, at, template); err != nil {
				return err
			}
		}
		return nil
	case object.GetName() == "" && object.GetGenerateName() == "":
		return p.errorAt(node.Line, fmt.Sprintf("the %.60s has no metadata.name", object.GetKind()))
	}
	name := cmp.Or(object.GetName(), fmt.Sprint(object.GetGenerateName(), len(p.objects)))
	if object.GetKind() == "Secret" {
		object.Object, node = map[string]any{"apiVersion": content["apiVersion"], "kind": content["kind"]}, &yaml.Node{Line: node.Line}
	}
	object.SetName(name)
	p.objects = append(p.objects, &Object{Unstructured: object, At: finding.Place{File: p.file, Line: node.Line}, Template: template, lines: fieldLines{node}})
	return nil
}
