package platform

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

// A reply is a 2xx answer that is JSON, or empty.
type reply struct {
	*api.Response
	text []byte
}

func replyOf(response *api.Response) reply {
	return reply{Response: response, text: bytes.TrimSpace(input.Decode(response.Body))}
}

// A Receipt is the reply to a call that was carried out, whose shape is not documented.
type Receipt struct {
	ID  string // of what was made or found, if the reply gives it
	Raw []byte
}

// Weight is the bytes that it holds.
func (r Receipt) Weight() int { return len(r.Raw) }

// A wrongReply is a 2xx that does not answer what was asked.
type wrongReply struct {
	field string
	got   string // empty if the field is missing
	want  string // empty if the field tells of a failure
}

func (w wrongReply) Error() string { return "platform: wrong reply, at " + w.field }

// values returns each value of the fields with these names, in any letter case, at
// the top or in an envelope's data. A field that is null or "" has been left out.
func (r reply) values(names ...string) []string {
	var found []string
	var search func(object gjson.Result, top bool)
	search = func(object gjson.Result, top bool) {
		if !object.IsObject() {
			return
		}
		object.ForEach(func(key, value gjson.Result) bool {
			named := slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, key.Str) })
			switch {
			case named && value.Type == gjson.Number:
				found = append(found, value.Raw) // ids exceed 2^53
			case named && value.String() != "":
				found = append(found, value.String())
			case top && key.Str == "data":
				search(value, false)
			}
			return true
		})
	}
	search(gjson.ParseBytes(r.text), true)
	return found
}

// value returns the first of the named fields that the reply has, or "".
func (r reply) value(names ...string) string {
	for _, name := range names {
		if values := r.values(name); len(values) > 0 {
			return values[0]
		}
	}
	return ""
}

// part returns a member of the reply, to be checked as a reply is.
func (r reply) part(name string) reply {
	r.text = []byte(gjson.GetBytes(r.text, name).Raw)
	return r
}

// saysNothing reports an answer with no content, which is all that some routes may give.
func (r reply) saysNothing() bool {
	return len(bytes.Trim(r.text, "{} \t\r\n")) == 0
}

func (r reply) has(names ...string) bool { return len(r.values(names...)) > 0 }

// expect refuses a reply that has none of these fields, since any web server can
// answer 200. An error may have an id or a status too, so it refuses a complaint as well.
func (r reply) expect(names ...string) error {
	if err := r.complaint(); err != nil {
		return err
	}
	if !r.has(names...) {
		return wrongReply{field: names[0]}
	}
	return nil
}

// about refuses a reply in which one of these fields names something other than
// what was asked. A reply may leave them out, and nothing is compared with an empty want.
func (r reply) about(want string, same func(got, want string) bool, names ...string) error {
	for _, name := range names {
		for _, got := range r.values(name) {
			if want != "" && !same(got, want) {
				return wrongReply{field: name, got: got, want: want}
			}
		}
	}
	return nil
}

func exactly(got, want string) bool { return got == want }

// loosely ignores case and punctuation, so that NF-e is NFe and a key may be in groups.
func loosely(got, want string) bool { return bare(got) == bare(want) }

// sameNumber compares a CNPJ or a CPF, which may have lost its first zeros as a
// number, or have some digits hidden for privacy.
func sameNumber(got, want string) bool {
	if strings.Contains(got, "*") {
		return true
	}
	return strings.TrimLeft(bare(got), "0") == strings.TrimLeft(bare(want), "0")
}

func bare(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, text)
}

// encode writes a request's body, with no escapes for HTML. It is for types that always encode.
func encode[T any](body T) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(body)
	return bytes.TrimSpace(out.Bytes())
}
