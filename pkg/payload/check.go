package payload

import (
	"encoding/json"
	"errors"

	"github.com/tidwall/gjson"
)

const maxDepth = 100

// ErrTooDeep is returned for JSON that is nested more than 100 levels deep.
var ErrTooDeep = errors.New("payload: JSON is nested more than 100 levels deep")

// Check returns the error that [Parse] would: [ErrTooDeep], a *json.SyntaxError, or nil.
func Check(data []byte) error {
	depth, inString := 0, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case inString && c == '\\':
			i++
		case c == '"':
			inString = !inString
		case inString:
		case c == '{' || c == '[':
			if depth++; depth > maxDepth {
				return ErrTooDeep
			}
		case c == '}' || c == ']':
			depth--
		}
	}
	if gjson.ValidBytes(data) {
		return nil
	}
	// The slower parser says where the fault is.
	return json.Unmarshal(data, new(json.RawMessage))
}
