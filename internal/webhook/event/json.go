package event

import (
	"bytes"
	"encoding/json"
	"time"
)

// Date writes a time as the platform does. The zero time has no value.
func Date(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.RFC3339)
}

// A Nullable is a string that is null in JSON when it is empty.
type Nullable string

// MarshalJSON implements [json.Marshaler].
func (n Nullable) MarshalJSON() ([]byte, error) {
	if n == "" {
		return []byte("null"), nil
	}
	return Marshal(string(n)), nil
}

// Marshal writes compact JSON with no escapes for HTML. It is for types that always encode.
func Marshal[T any](value T) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err)
	}
	return bytes.TrimSuffix(out.Bytes(), []byte("\n"))
}
