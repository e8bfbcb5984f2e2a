package keyscan

import "context"

// A jsonObject holds its keys back until it ends, since their status may come after them.
type jsonObject struct {
	values fieldValues
	keys   []Entry
}

// mostInObject is more keys than one document's record has.
const mostInObject = 100

// object returns the one that a text is a member of, or nil if nothing is asked of it.
func (j *jsonKeys) object(found jsonText) *jsonObject {
	if j.scanner.numbering == nil || found.object == 0 {
		return nil
	}
	for len(j.objects) < found.object {
		j.objects = append(j.objects, jsonObject{})
	}
	return &j.objects[found.object-1]
}

// check checks a key at once, or with the rest of its object.
func (j *jsonKeys) check(ctx context.Context, found jsonText, e *Entry) error {
	o := j.object(found)
	if o == nil || len(o.keys) == mostInObject {
		return j.scanner.check(ctx, e)
	}
	o.keys = append(o.keys, *e)
	return nil
}

func (j *jsonKeys) endObject(ctx context.Context, end jsonText) error {
	o := j.object(end)
	if o == nil {
		return nil
	}
	keys, values := o.keys, o.values
	isOurs := values[okField] != ""
	*o = jsonObject{}
	if len(keys) == 0 && isOurs && values.statement("").standsForKey() {
		keys = append(keys, Entry{Place: Place{File: j.file, Row: end.line()}})
	}
	for i := range keys {
		e := &keys[i]
		e.Verdict = judge(e.Input, j.scanner.Year)
		e.statement = values.statement(e.Chave())
		if err := j.scanner.count(ctx, e); err != nil {
			return err
		}
	}
	return nil
}
