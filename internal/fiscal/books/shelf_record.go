package books

import (
	"encoding/binary"
	"reflect"
)

// A record is a value's strings and numbers, one after another, for this process alone to read back.
// encoding/gob would do, but every command would pay for its set-up when the program starts.

func encode[T any](value *T) []byte {
	return appendValue(make([]byte, 0, 1<<10), reflect.ValueOf(value).Elem())
}

func appendValue(out []byte, v reflect.Value) []byte {
	switch v.Kind() {
	case reflect.String:
		return append(binary.AppendUvarint(out, uint64(v.Len())), v.String()...)
	case reflect.Bool:
		if v.Bool() {
			return append(out, 1)
		}
		return append(out, 0)
	case reflect.Int:
		return binary.AppendUvarint(out, uint64(v.Int()))
	case reflect.Uint64:
		return binary.AppendUvarint(out, v.Uint())
	case reflect.Struct:
		for i := range v.NumField() { //nolint:modernize // v.Fields also describes each field, which costs more than copying it
			out = appendValue(out, v.Field(i))
		}
		return out
	case reflect.Slice:
		out = binary.AppendUvarint(out, uint64(v.Len()))
	}
	for i := range v.Len() {
		out = appendValue(out, v.Index(i))
	}
	return out
}

// decode returns a value whose strings are parts of the record.
func decode[T any](record string) *T {
	value, rest := new(T), unread(record)
	rest.into(reflect.ValueOf(value).Elem())
	return value
}

// unread is the part of a record that is still to be decoded.
type unread string

func (u *unread) into(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		size := u.number()
		v.SetString(string((*u)[:size]))
		*u = (*u)[size:]
	case reflect.Bool:
		v.SetBool(u.number() == 1)
	case reflect.Int:
		v.SetInt(int64(u.number()))
	case reflect.Uint64:
		v.SetUint(u.number())
	case reflect.Struct:
		for i := range v.NumField() { //nolint:modernize // v.Fields also describes each field, which costs more than copying it
			u.into(v.Field(i))
		}
	case reflect.Slice:
		size := int(u.number())
		v.Grow(size)
		v.SetLen(size)
		fallthrough
	default:
		for i := range v.Len() {
			u.into(v.Index(i))
		}
	}
}

func (u *unread) number() uint64 {
	n, size := binary.Uvarint([]byte((*u)[:min(len(*u), binary.MaxVarintLen64)]))
	*u = (*u)[size:]
	return n
}
