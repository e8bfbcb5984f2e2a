package payload

import (
	"bytes"
	"encoding/json"
	"errors"

	"github.com/tidwall/gjson"
)

const maxDepth = 100

// ErrTooDeep is returned for JSON that is nested more than 100 levels deep.
var ErrTooDeep = errors.New("payload: JSON is nested more than 100 levels deep")

// Check returns the error that [Parse] would: [ErrTooDeep], a *json.SyntaxError, or nil.
func Check(data []byte) error {
	if isTooDeep(data) {
		return ErrTooDeep
	}
	if gjson.ValidBytes(data) {
		return nil
	}
	// The slower parser says where the fault is.
	return json.Unmarshal(data, new(json.RawMessage))
}

func isTooDeep(data []byte) bool {
	if bytes.Count(data, []byte("{"))+bytes.Count(data, []byte("[")) <= maxDepth { // as in most, and far quicker
		return false
	}
	depth, inString := 0, false
	for i := 0; i < len(data) && depth <= maxDepth; i++ {
		c := data[i]
		switch {
		case inString && c == '\\':
			i++
		case c == '"':
			inString = !inString
		case inString:
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			depth--
		}
	}
	return depth > maxDepth
}
