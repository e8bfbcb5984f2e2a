package rule

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/typo"
)

func refuse(m msg.Message) error { return fault.BadInput.New(m) }

// fields reads an object's members, and keeps the first complaint. One that is not there has its zero value.
type fields struct {
	members map[string]gjson.Result
	err     error
}

func fieldsOf(object gjson.Result, keys ...string) *fields {
	f := &fields{members: map[string]gjson.Result{}}
	if !object.IsObject() {
		f.err = refuse(msg.SandboxRuleNotObject())
		return f
	}
	object.ForEach(func(key, value gjson.Result) bool {
		switch {
		case !slices.Contains(keys, key.Str):
			f.err = refuse(suggest(msg.SandboxRuleUnknownKey(clip(key.Raw)), key.Str, keys))
		case f.members[key.Str].Exists():
			f.err = refuse(msg.SandboxRuleRepeatedKey(key.Str))
		}
		f.members[key.Str] = value
		return f.err == nil
	})
	return f
}

func suggest(complaint msg.Message, typed string, known []string) msg.Message {
	if near, found := typo.Nearest(clip(typed), known); found {
		return msg.SandboxRuleDidYouMean(complaint, near)
	}
	return complaint
}

func clip(text string) string {
	const longest = 80
	if len(text) > longest {
		return strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return text
}

// given takes false for not given.
func (f *fields) given(key string) bool {
	return f.members[key].Exists() && (f.members[key].Type != gjson.False || key == "body")
}

// demand complains of a member that is there and is not valid.
func (f *fields) demand(valid bool, key string, want msg.Message) {
	if value := f.members[key]; value.Exists() && !valid {
		f.err = cmp.Or(f.err, refuse(msg.SandboxRuleBadValue(key, clip(value.Raw), want)))
	}
}

func (f *fields) text(key string) string {
	f.demand(f.members[key].Str != "", key, msg.SandboxRuleWantText())
	return f.members[key].Str
}

func (f *fields) choice(key string, choices []string, want msg.Message) string {
	chosen := f.members[key].Str
	if !slices.Contains(choices, chosen) {
		f.demand(false, key, suggest(want, chosen, choices))
	}
	return chosen
}

func (f *fields) flag(key string) bool {
	f.demand(f.members[key].IsBool(), key, msg.SandboxRuleWantFlag())
	return f.members[key].Bool()
}

func (f *fields) number(key string, least, most int) int {
	value := f.members[key].Num
	n := int(value)
	f.demand(float64(n) == value && n >= least && n <= most, key, msg.SandboxRuleWantNumber(strconv.Itoa(least), strconv.Itoa(most)))
	return n
}

// body sends a string as its text, so that it need not be JSON.
func (f *fields) body(key string) []byte {
	switch value := f.members[key]; {
	case !value.Exists():
		return nil
	case value.Type == gjson.String:
		return append([]byte{}, value.Str...)
	default:
		return []byte(value.Raw)
	}
}

func (f *fields) cStat(key string) string {
	code := f.members[key].String()
	n, err := strconv.ParseUint(code, 10, 16)
	f.demand(err == nil && n > 100 && len(code) <= 4 && code[0] != '0' && !doctype.Authorizes(code), key, msg.SandboxRuleWantCstat())
	return code
}

// duration adds days to Go's units, as in 8d or 1d12h.
func (f *fields) duration(key string) time.Duration {
	text, days := f.members[key].Str, uint64(0)
	if before, after, found := strings.Cut(text, "d"); found {
		if n, err := strconv.ParseUint(before, 10, 16); err == nil {
			text, days = cmp.Or(after, "0"), n
		}
	}
	rest, err := time.ParseDuration(text)
	total := time.Duration(days)*24*time.Hour + rest
	f.demand(err == nil && rest >= 0 && total >= 0, key, msg.SandboxRuleWantDuration())
	return total
}
