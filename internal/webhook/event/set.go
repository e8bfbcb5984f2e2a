package event

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/typo"
)

// An assignment is path=value, or path:=value.
type assignment struct {
	path, value string
	asJSON      bool
}

func parseAssignment(text string) (a assignment, valid bool) {
	const longestList = 1000 // sjson fills a list up to the index that it is given
	a.path, a.value, valid = strings.Cut(text, "=")
	a.path, a.asJSON = strings.CutSuffix(a.path, ":")
	for part := range strings.SplitSeq(a.path, ".") {
		index, err := strconv.ParseUint(part, 10, 64)
		if part == "" || index >= longestList || errors.Is(err, strconv.ErrRange) {
			return a, false
		}
	}
	return a, valid && !strings.ContainsAny(a.path, "*?#@|")
}

// raw is the value as JSON, given what the field holds now.
func (a assignment) raw(old gjson.Result) []byte {
	value := []byte(a.value)
	isText := old.Type == gjson.Null || old.Type == gjson.String
	if a.asJSON || a.value == "null" || !isText && json.Valid(value) {
		return value
	}
	return Marshal(a.value)
}

// Set changes one field of a body. With path=value the value is text, as the
// vendor's ids and numbers are, unless it is null or the field already holds
// another type. With path:=value it is JSON.
func Set(body []byte, text string) ([]byte, error) {
	refusal := fault.Usage.New(msg.SendBadSet(text))
	a, valid := parseAssignment(text)
	if !valid {
		return nil, refusal
	}
	raw := a.raw(gjson.GetBytes(body, a.path))
	if !json.Valid(raw) {
		return nil, refusal
	}
	changed, err := sjson.SetRawBytes(body, a.path, raw)
	if err != nil {
		return nil, refusal
	}
	return changed, nil
}

// Doubt warns of an assignment that would add a field whose name is nearly that of one in the body.
func Doubt(body []byte, text string) msg.Message {
	a, valid := parseAssignment(text)
	near, mistyped := typo.Path(a.path, string(body), nil)
	if !valid || !mistyped {
		return msg.Message{}
	}
	return msg.ReportSetTypo(a.path, near)
}
