package ui

import (
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
)

// Columns are the header of a report: the JSON keys of a command's records, spelled as --field takes them.
type Columns []string

// ColumnsOf lists the keys of these records' types, each once, whether or not a record fills it.
func ColumnsOf(records ...any) Columns {
	var columns Columns
	for _, record := range records {
		for _, key := range keysOf(reflect.TypeOf(record), "") {
			if !slices.Contains(columns, key) && !isRaw(key) {
				columns = append(columns, key)
			}
		}
	}
	return columns
}

// isRaw reports whether a key holds the vendor's whole reply, which is no cell of a table.
func isRaw(key string) bool { return key == "raw" || strings.HasSuffix(key, ".raw") }

// keysOf returns the dotted paths at which a type's JSON has something other than a struct.
func keysOf(t reflect.Type, path string) []string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct || marshalsItself(t) {
		return []string{path}
	}
	var keys []string
	for field := range t.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case field.Anonymous && name == "":
			keys = append(keys, keysOf(field.Type, path)...)
		case name != "" && name != "-":
			keys = append(keys, keysOf(field.Type, joinPath(path, name))...)
		}
	}
	return keys
}

func marshalsItself(t reflect.Type) bool {
	return t.Implements(reflect.TypeFor[json.Marshaler]()) || t.Implements(reflect.TypeFor[encoding.TextMarshaler]())
}

func joinPath(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}

type (
	// FileFailure has the columns that [Printer.Failure] fills in a command whose inputs are files.
	FileFailure struct {
		File string `json:"file"`
		failed
	}
	// IDFailure has those of a command whose inputs are ids.
	IDFailure struct {
		ID      string `json:"id"`
		Empresa string `json:"empresa_id"`
		failed
	}
)
