package cert

import (
	"encoding/asn1"
	"errors"
)

var errNotBER = errors.New("not BER")

// An element is one ASN.1 value. Go reads only DER, while NSS and Bouncy Castle
// write BER: lengths left open, and strings in pieces.
type element struct {
	class, tag int
	compound   bool
	content    []byte    // unless it is compound
	children   []element // if it is
}

// parseBER reads the value at the start of data. An octet string comes back in one piece.
func parseBER(data []byte) (e element, rest []byte, err error) { return parseElement(data, 0) }

func parseElement(data []byte, depth int) (e element, rest []byte, err error) {
	const deepest, longTag = 32, 0x1f // PKCS #12 needs neither
	if len(data) < 2 || depth > deepest || data[0]&longTag == longTag || data[0] == 0 {
		return e, nil, errNotBER
	}
	e = element{class: int(data[0] >> 6), tag: int(data[0] & longTag), compound: data[0]&0x20 != 0}
	length, rest, err := parseLength(data[1:])
	switch {
	case err != nil || length == openLength && !e.compound:
		return e, nil, errNotBER
	case !e.compound:
		e.content = rest[:length]
		return e, rest[length:], nil
	case length == openLength:
		e.children, rest, err = parseChildren(rest, depth, true)
	default:
		e.children, _, err = parseChildren(rest[:length], depth, false)
		rest = rest[length:]
	}
	if err == nil && e.is(asn1.TagOctetString) {
		err = e.join()
	}
	return e, rest, err
}

// openLength is that of a value which ends at two zero bytes.
const openLength = -1

// parseLength returns a length that rest is long enough for.
func parseLength(data []byte) (length int, rest []byte, err error) {
	const long = 0x80
	length = int(data[0])
	rest = data[1:]
	if length == long {
		return openLength, rest, nil
	}
	if length > long {
		size := length - long
		length = 0
		for range size {
			if len(rest) == 0 || length > len(data)>>8 {
				return 0, nil, errNotBER
			}
			length = length<<8 | int(rest[0])
			rest = rest[1:]
		}
	}
	if length > len(rest) {
		return 0, nil, errNotBER
	}
	return length, rest, nil
}

func parseChildren(data []byte, depth int, open bool) (children []element, rest []byte, err error) {
	for open || len(data) > 0 {
		if open && len(data) >= 2 && data[0] == 0 && data[1] == 0 {
			return children, data[2:], nil
		}
		var child element
		child, data, err = parseElement(data, depth+1)
		if err != nil {
			return nil, nil, err
		}
		children = append(children, child)
	}
	return children, nil, nil
}

func (e *element) is(tag int) bool {
	return e != nil && e.class == asn1.ClassUniversal && e.tag == tag
}

// at returns the descendant at these positions, or nil.
func (e *element) at(path ...int) *element {
	for _, i := range path {
		if i >= len(e.children) {
			return nil
		}
		e = &e.children[i]
	}
	return e
}

// join makes one string of a string's pieces.
func (e *element) join() error {
	if !e.compound {
		return nil
	}
	for i := range e.children {
		piece := &e.children[i]
		if !piece.is(asn1.TagOctetString) {
			return errNotBER
		}
		e.content = append(e.content, piece.content...)
	}
	e.compound = false
	e.children = nil
	return nil
}

// der writes the value with every length stated.
func (e *element) der() []byte {
	raw := asn1.RawValue{Class: e.class, Tag: e.tag, IsCompound: e.compound, Bytes: e.content}
	for i := range e.children {
		raw.Bytes = append(raw.Bytes, e.children[i].der()...)
	}
	data, _ := asn1.Marshal(raw) // a raw value always has an encoding
	return data
}
