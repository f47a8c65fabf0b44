package snapshot

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"

	utiljson "k8s.io/apimachinery/pkg/util/json"
)

type jsonParser struct {
	decoder *json.Decoder
	piece   *jsonMeter
	docs    *documents
}

// parseJSON reads any number of objects, lists and bare arrays.
func parseJSON(text io.Reader, docs *documents) error {
	var lines lineCounter
	piece := &jsonMeter{Reader: io.TeeReader(text, &lines)}
	parser := jsonParser{decoder: json.NewDecoder(piece), piece: piece, docs: docs}
	parser.decoder.UseNumber()
	for {
		piece.left = wholePiece
		opening, err := parser.decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = parser.document(opening)
		}
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return atLine(int(lines)+1, errCutOff)
		}
		if err != nil {
			var unread lineCounter
			_, _ = io.Copy(&unread, parser.decoder.Buffered()) // Neither side can fail.
			return atLine(int(lines-unread)+1, err)
		}
	}
}

func (p jsonParser) document(opening json.Token) error {
	switch opening {
	case json.Delim('{'):
		return p.object()
	case json.Delim('['):
		if err := p.items(nil); err != nil {
			return err
		}
		return p.docs.end([]any{})
	}
	return errNotObject
}

func (p jsonParser) object() error {
	content := map[string]any{}
	for p.decoder.More() {
		token, err := p.decoder.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		if content[key], err = p.field(key, content); err != nil {
			return err
		}
	}
	if _, err := p.decoder.Token(); err != nil {
		return err
	}
	return p.docs.end(content)
}

// field returns a top-level field's value, but hands a list's items over one by one.
func (p jsonParser) field(key string, header map[string]any) (any, error) {
	if key != "items" {
		return p.value()
	}
	opening, err := p.decoder.Token()
	if err != nil || opening == nil {
		return nil, err
	}
	if opening != json.Delim('[') {
		return nil, errNotObject
	}
	return nil, p.items(header)
}

// items reads up to and including the end of an array.
func (p jsonParser) items(header map[string]any) error {
	defer func(header allowance) { p.piece.left = header }(p.piece.left)
	for p.decoder.More() {
		p.piece.left = wholePiece
		item, err := p.value()
		if err != nil {
			return err
		}
		if err := p.docs.item(item, header); err != nil {
			return err
		}
	}
	_, err := p.decoder.Token()
	return err
}

func (p jsonParser) value() (any, error) {
	var value any
	if err := p.decoder.Decode(&value); err != nil {
		if isParserDepthLimit(err) {
			return nil, errTooDeep
		}
		return nil, err
	}
	return value, utiljson.ConvertInterfaceNumbers(&value, 0)
}

type lineCounter int

func (c *lineCounter) Write(p []byte) (int, error) {
	*c += lineCounter(bytes.Count(p, []byte("\n")))
	return len(p), nil
}
