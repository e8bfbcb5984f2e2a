package keyscan

import (
	"context"
	"strings"
)

// jsonKeys treats the values at one path as a column: if its name says that it holds keys,
// or one of them is a key, then all are checked.
type jsonKeys struct {
	scanner *Scanner
	file    string
	byName  bool
	fields  map[string]*jsonField
	held    int
	objects []jsonObject // those that are open, by their depth
}

type jsonField struct {
	hasKeys bool
	cited   bool // its keys are of other documents, and so may be absent
	barcode bool // a bank slip's has 44 digits too
	bears   field
	earlier []Entry // its first values, while it is not known to hold keys
}

// The bounds keep a file of many paths, or of many values that are no keys, from filling memory.
const (
	mostJSONFields = 10_000
	mostHeld       = 50_000
	mostHeldEach   = 500
	longestHeld    = 100
)

func (j *jsonKeys) take(ctx context.Context, found jsonText) error {
	if found.isEnd {
		return j.endObject(ctx, found)
	}
	if found.isName {
		if !isBareKey(found.text) {
			return nil
		}
		return j.scanner.check(ctx, new(j.entry(found, false)))
	}
	field := j.field(found.path)
	if o := j.object(found); o != nil {
		o.values.set(field.bears, found.text)
	}
	if field.barcode && !new(judge([]byte(found.text), 0)).Valid() || field.cited && found.text == "" {
		return nil
	}
	if !field.hasKeys && !isKeyField(found.text) {
		if mayHoldKey(found.text) { // asked first, since a line takes time to find
			j.scanner.strays.look(found.text, found.line())
		}
		j.hold(field, found)
		return nil
	}
	entries := field.earlier
	j.held -= len(entries)
	field.earlier = nil
	field.hasKeys = true
	for i := range entries {
		if i == 0 && isPlainName(string(entries[0].Input)) {
			continue // the header of an array of rows
		}
		if err := j.scanner.check(ctx, &entries[i]); err != nil {
			return err
		}
	}
	return j.check(ctx, found, new(j.entry(found, field.cited)))
}

func (j *jsonKeys) entry(found jsonText, cited bool) Entry {
	return Entry{Place: Place{File: j.file, Row: found.line()}, Input: []byte(found.text), Reference: cited}
}

func (j *jsonKeys) hold(field *jsonField, found jsonText) {
	if j.held == mostHeld || len(field.earlier) == mostHeldEach {
		return
	}
	found.text = found.text[:min(len(found.text), longestHeld)]
	field.earlier = append(field.earlier, j.entry(found, field.cited))
	j.held++
}

func (j *jsonKeys) field(path string) *jsonField {
	if field := j.fields[path]; field != nil {
		return field
	}
	lower := strings.ToLower(path)
	name := lower[strings.LastIndexByte(lower, '.')+1:]
	field := &jsonField{
		cited:   strings.HasPrefix(name, "ref") || strings.Contains(lower, "referenc"),
		barcode: strings.Contains(name, "barras") || strings.Contains(name, "barcode"),
		bears:   fieldNamed(name),
	}
	// "key" is any map's word, and Pix has its "chave" too.
	isOtherKey := name == "key" || name == "keys" || strings.Contains(lower, "pix")
	field.hasKeys = j.byName && !isOtherKey && isKeyName(name)
	if len(j.fields) < mostJSONFields {
		j.fields[path] = field
	}
	return field
}
