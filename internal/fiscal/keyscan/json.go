package keyscan

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"strconv"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// isJSON looks past the bracket, with which a log's line or a column's name may also start.
func isJSON(head []byte) bool {
	head = bytes.TrimSpace(head)
	if !hasPrefix(head, "{") && !hasPrefix(head, "[") {
		return false
	}
	decoder := json.NewDecoder(bytes.NewReader(head))
	open := jsonStack{{}}
	for range 4 {
		token, err := decoder.Token()
		if err != nil {
			return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
		}
		if _, isBracket := token.(json.Delim); !isBracket && len(open) == 1 {
			return false // a cell, after one such as [1]
		}
		open.step(token)
	}
	return true
}

// readJSON checks the keys in one JSON value or many. If the file is not known to be
// about keys, a member's name alone does not make its value one, nor is a flaw in it news.
func (s *Scanner) readJSON(ctx context.Context, file string, r io.Reader, aboutKeys bool) error {
	keys := jsonKeys{scanner: s, file: file, byName: aboutKeys, fields: map[string]*jsonField{}}
	before := s.Totals.Keys
	err := walkJSON(ctx, file, r, keys.take)
	if err != nil && !aboutKeys && s.Totals.Keys == before {
		return noKeys{err}
	}
	return err
}

// A jsonText is a member's name, a value that is neither an object nor an array, or an object's end.
type jsonText struct {
	path   string // the names above it, with a dot before each
	text   string // empty for null and {}
	isName bool
	isEnd  bool
	object int        // the depth of the object that it is directly in, or 0
	line   func() int // valid until the next
}

// A jsonLevel is an object or an array that is open.
type jsonLevel struct {
	path     string
	isObject bool
	isRow    bool // an array in an array, whose places are like columns
	count    int  // of the names and values so far
	name     string
}

func (l *jsonLevel) atName() bool { return l.isObject && l.count%2 == 0 }

func (l *jsonLevel) pathOfValue() string {
	const longestName = 100
	switch {
	case l.isObject:
		return l.path + "." + l.name[:min(len(l.name), longestName)]
	case l.isRow:
		return l.path + "." + strconv.Itoa(l.count)
	}
	return l.path
}

// A jsonStack is the levels that are open. The first is the file itself.
type jsonStack []jsonLevel

// step moves past a token, and returns the text that it completes, if any.
func (open *jsonStack) step(token json.Token) (found jsonText, ok bool) {
	depth := len(*open)
	level := &(*open)[depth-1]
	switch token {
	case json.Delim('}'), json.Delim(']'):
		*open = (*open)[:depth-1]
		if level.count == 0 { // as XML turned into JSON spells an empty element
			return jsonText{path: level.path}, level.isObject
		}
		return jsonText{isEnd: true, object: depth}, level.isObject
	case json.Delim('{'), json.Delim('['):
		inner := jsonLevel{path: level.pathOfValue(), isObject: token == json.Delim('{')}
		inner.isRow = !inner.isObject && !level.isObject && depth > 1
		level.count++
		*open = append(*open, inner)
		return jsonText{}, false
	}
	found = jsonText{text: textOf(token), isName: level.atName()}
	if found.isName {
		level.name = found.text
	} else {
		found.path = level.pathOfValue()
	}
	if level.isObject {
		found.object = depth
	}
	level.count++
	return found, true
}

func walkJSON(ctx context.Context, file string, r io.Reader, take func(context.Context, jsonText) error) error {
	const maxDepth = 100
	tokens := newJSONTokens(r)
	line := tokens.line
	open := jsonStack{{}}
	for ctx.Err() == nil {
		token, err := tokens.next()
		if errors.Is(err, io.EOF) && len(open) == 1 {
			return nil
		}
		if err != nil {
			return tokens.describe(file, err)
		}
		found, ok := open.step(token)
		if len(open)-1 > maxDepth {
			return fault.TooLarge.New(msg.InputTooDeep(input.Name(file)))
		}
		if !ok {
			continue
		}
		found.line = line
		if err := take(ctx, found); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func textOf(token json.Token) string {
	switch value := token.(type) {
	case string:
		return value
	case json.Number:
		return value.String()
	case bool:
		return strconv.FormatBool(value)
	}
	return ""
}
