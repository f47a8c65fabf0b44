package snapshot

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
)

var (
	errEmpty     = errors.New("it is empty")
	errNotObject = errors.New("this is not a Kubernetes object; table and describe output cannot be read")
	errCutOff    = errors.New("the file ends inside an object or a list, so it was cut off")
	errKindless  = errors.New("an object has no apiVersion and no kind, and no list around it gives them")
)

func atLine(line int, err error) error { return fmt.Errorf("line %d: %w", line, err) }

// documents turns what a parser finds into objects. Parsers hand over a list's
// items as they come and the rest of the document afterwards, so that a list of
// any length is never in memory whole.
type documents struct {
	emit func(*unstructured.Unstructured) error
	// listed, if set, is given each list's own fields after its items, and how many those were.
	listed func(list map[string]any, items int) error
	// opened, if set, is given each document's own fields, as far as they are known, before any of its objects.
	opened func(fields map[string]any) error
	// complete, if set, fills in what the place of a file says of its objects.
	complete func(object map[string]any)
	// masked is set where the text may have been redacted with no regard for YAML.
	masked bool
	// closed is set for JSON, in which a document that parses is whole.
	closed bool

	// waiting holds, as JSON, the items that take their kind from a list that has yet to give it.
	waiting []byte
	// taken counts the items of the current document, and count the documents.
	taken, count int
}

// decode calls emit for each object in YAML or JSON text.
func (d *documents) decode(input io.Reader) error {
	text := bufio.NewReader(input)
	parse := parseYAML
	if start, _ := text.Peek(text.Size()); looksLikeJSON(start) {
		parse, d.closed = parseJSON, true
	}
	if err := parse(text, d); err != nil {
		return err
	}
	if d.count == 0 {
		return errEmpty
	}
	return nil
}

// asUTF8 follows a byte-order mark, such as the one on PowerShell's UTF-16.
func asUTF8(input io.Reader) io.Reader {
	return transform.NewReader(input, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}

func looksLikeJSON(start []byte) bool {
	return utilyaml.IsJSONBuffer(start) || strings.HasPrefix(strings.TrimSpace(string(start)), "[")
}

// item takes one element of the current document's list. header is what is
// known of the document so far.
func (d *documents) item(value any, header map[string]any) error {
	if err := d.open(header); err != nil {
		return err
	}
	d.taken++
	content, ok := value.(map[string]any)
	if !ok {
		return errNotObject
	}
	if inheritKind(content, header); content["kind"] == nil && d.complete == nil {
		return d.hold(content)
	}
	if _, nested := content["items"]; nested && isList(content) && nameOf(content) == "" {
		return (&documents{emit: d.emit, listed: d.listed, closed: d.closed}).end(content)
	}
	return d.object(content)
}

func (d *documents) open(fields map[string]any) error {
	if d.taken > 0 || d.opened == nil {
		return nil
	}
	return d.opened(fields)
}

func (d *documents) hold(item map[string]any) error {
	encoded, err := json.Marshal(item)
	if d.waiting = append(append(d.waiting, encoded...), '\n'); len(d.waiting) > maxWaitingBytes {
		return errTooManyWaiting
	}
	return err
}

func (d *documents) items(values []any, header map[string]any) error {
	for _, value := range values {
		if err := d.item(value, header); err != nil {
			return err
		}
	}
	return nil
}

// end takes the rest of the current document.
func (d *documents) end(value any) error {
	defer func() { d.waiting, d.taken = nil, 0 }()
	d.count++
	if bare, ok := value.([]any); ok { // As `jq .items` prints it.
		return d.endList(map[string]any{"items": bare})
	}
	content, ok := value.(map[string]any)
	if !ok {
		return errNotObject
	}
	if err := d.open(content); err != nil {
		return err
	}
	if _, hasItems := content["items"]; d.taken == 0 && (!hasItems || nameOf(content) != "") {
		return d.object(content)
	}
	// kubectl prints a list's kind after its items.
	if !isList(content) && !d.closed {
		return errCutOff
	}
	if err := d.endList(content); err != nil || d.listed == nil {
		return err
	}
	return d.listed(content, d.taken)
}

func (d *documents) endList(list map[string]any) error {
	rest, ok := list["items"].([]any)
	if !ok && list["items"] != nil {
		return errNotObject
	}
	if err := d.items(rest, list); err != nil {
		return err
	}
	for encoded := range bytes.Lines(d.waiting) {
		var item map[string]any
		if err := utiljson.Unmarshal(encoded, &item); err != nil {
			return err
		}
		inheritKind(item, list)
		if err := d.object(item); err != nil {
			return err
		}
	}
	return nil
}

func (d *documents) object(content map[string]any) error {
	if d.complete != nil {
		d.complete(content)
	}
	object := &unstructured.Unstructured{Object: content}
	untyped, halfTyped := object.GetAPIVersion() == "" && object.GetKind() == "", object.GetAPIVersion() == "" || object.GetKind() == ""
	switch {
	case untyped && object.GetName() != "":
		return errKindless
	// Such as an API's discovery, which names every kind and holds none.
	case untyped, d.closed && content["metadata"] == nil && (halfTyped || d.taken == 0):
		return errNotObject
	case halfTyped:
		return d.lacks("an object lacks its apiVersion or its kind")
	case object.GetName() == "" && d.taken == 0:
		return d.lacks(fmt.Sprintf("a %q has no metadata.name", object.GetKind()))
	}
	return d.emit(object)
}

func (d *documents) lacks(what string) error {
	if d.closed {
		return errors.New(what)
	}
	return errors.New(what + "; was the file cut off?")
}

func nameOf(content map[string]any) string {
	name, _, _ := unstructured.NestedString(content, "metadata", "name")
	return name
}

func isList(content map[string]any) bool {
	kind, _ := content["kind"].(string)
	return strings.HasSuffix(kind, "List")
}

func inheritKind(item, list map[string]any) {
	listKind, _ := list["kind"].(string)
	if kind, ok := strings.CutSuffix(listKind, "List"); ok && kind != "" && item["kind"] == nil && list["apiVersion"] != nil {
		item["kind"], item["apiVersion"] = kind, list["apiVersion"]
	}
}
