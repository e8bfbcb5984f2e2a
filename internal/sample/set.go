package sample

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
)

// Set changes one field of a body. With path=value the value is text, as the
// vendor's ids and numbers are, unless it is null or the field already holds
// another type. With path:=value it is JSON.
func Set(body []byte, assignment string) ([]byte, error) {
	const longestList = 1000 // sjson fills a list up to the index that it is given
	path, value, found := strings.Cut(assignment, "=")
	path, asJSON := strings.CutSuffix(path, ":")
	if old := gjson.GetBytes(body, path); value == "null" || old.Type != gjson.Null && old.Type != gjson.String && json.Valid([]byte(value)) {
		asJSON = true
	}
	raw := []byte(value)
	if !asJSON {
		raw = Marshal(value)
	}
	valid := found && json.Valid(raw) && !strings.ContainsAny(path, "*?#@|")
	for part := range strings.SplitSeq(path, ".") {
		index, err := strconv.ParseUint(part, 10, 64)
		valid = valid && part != "" && index < longestList && !errors.Is(err, strconv.ErrRange)
	}
	if valid {
		if changed, err := sjson.SetRawBytes(body, path, raw); err == nil {
			return changed, nil
		}
	}
	return nil, fault.Usage.New(msg.SendBadSet(assignment))
}
