package capture

import (
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// A dialect is what the tool that wrote a command meant by its quoting.
type dialect int

const (
	asShell   dialect = iota
	asFirefox         // in $'…', \xe3 is a character and not a byte
	asWritten         // backslashes are the body's own, as from webhook.site and mitmproxy, and "" is a quote
)

func (s script) words(args []*syntax.Word, d dialect) []word {
	words := make([]word, len(args))
	for i, arg := range args {
		var out strings.Builder
		words[i].substituted = !s.unquote(&out, arg.Parts, d, false)
		words[i].text = out.String()
	}
	return words
}

// unquote writes the parts of a word without their quoting. It stops at a substitution, and reports false.
func (s script) unquote(out *strings.Builder, parts []syntax.WordPart, d dialect, quoted bool) bool {
	afterQuotes := false
	for _, part := range parts {
		source := string(s[part.Pos().Offset():part.End().Offset()])
		switch part := part.(type) {
		case *syntax.Lit:
			unescape(out, strings.TrimSuffix(source, "\r"), quoted)
		case *syntax.SglQuoted:
			out.WriteString(d.singleQuoted(inside(source), part.Dollar))
		case *syntax.DblQuoted:
			if afterQuotes && d == asWritten {
				out.WriteByte('"')
			}
			if !s.unquoteDouble(out, part, inside(source), d) {
				return false
			}
		case *syntax.CmdSubst:
			format, isPrintf := s.printfFormat(part)
			if !isPrintf || !quoted {
				return false
			}
			out.WriteString(d.printed(format))
		default:
			return false
		}
		_, afterQuotes = part.(*syntax.DblQuoted)
	}
	return true
}

// unquoteDouble takes plain text from the source: the parser's own parts lose a CR.
func (s script) unquoteDouble(out *strings.Builder, quotes *syntax.DblQuoted, source string, d dialect) bool {
	for _, part := range quotes.Parts {
		if _, plain := part.(*syntax.Lit); !plain {
			return s.unquote(out, quotes.Parts, d, true)
		}
	}
	unescape(out, source, true)
	return true
}

func inside(quoted string) string {
	quoted = strings.TrimPrefix(quoted, "$")
	return quoted[1 : len(quoted)-1]
}

// unescape drops the backslashes that the shell would: within double quotes, only some.
func unescape(out *strings.Builder, text string, quoted bool) {
	for i := 0; i < len(text); i++ {
		rest := text[i:]
		switch {
		case strings.HasPrefix(rest, "\\\n"), strings.HasPrefix(rest, "\\\r\n"): // the line goes on
			i += strings.IndexByte(rest, '\n')
		case len(rest) > 1 && rest[0] == '\\' && (!quoted || strings.IndexByte("\"\\$`", rest[1]) >= 0):
			i++
			out.WriteByte(rest[1])
		default:
			out.WriteByte(rest[0])
		}
	}
}

func (d dialect) singleQuoted(text string, dollar bool) string {
	switch {
	case !dollar || d == asWritten:
		return text
	case d == asFirefox: // respelt as a JSON string, whose escapes are UTF-16 as Firefox's are
		asJSON := strings.NewReplacer(`\\`, `\\`, `\x`, `\u00`, `\'`, "'", `\041`, "!", `"`, `\"`).Replace(text)
		return gjson.Parse(`"` + asJSON + `"`).Str
	}
	return unbackslash(text)
}

func unbackslash(text string) string {
	text, _, _ = expand.Format(nil, text, nil) // with no arguments, it leaves % alone and cannot fail
	return text
}

// printfFormat recognizes $(printf '…'), in which mitmproxy puts a body that has control characters.
func (s script) printfFormat(substitution *syntax.CmdSubst) (string, bool) {
	if len(substitution.Stmts) != 1 || len(substitution.Stmts[0].Redirs) > 0 {
		return "", false
	}
	call, _ := substitution.Stmts[0].Cmd.(*syntax.CallExpr)
	if call == nil || len(call.Args) != 2 || call.Args[0].Lit() != "printf" {
		return "", false
	}
	format := s.words(call.Args[1:], asShell)[0]
	return format.text, !format.substituted
}

// printed is what $(printf FORMAT) stands for. mitmproxy escapes control characters and nothing else.
func (d dialect) printed(format string) string {
	if d != asWritten {
		text := unbackslash(strings.ReplaceAll(format, "%%", "%"))
		return strings.TrimRight(text, "\n")
	}
	var out strings.Builder
	for rest := format; rest != ""; {
		control, isControl := controlEscape(rest)
		if isControl {
			out.WriteByte(control)
			rest = rest[len(`\x00`):]
			continue
		}
		out.WriteByte(rest[0])
		rest = rest[1:]
	}
	return out.String()
}

func controlEscape(text string) (byte, bool) {
	if len(text) < len(`\x00`) || !strings.HasPrefix(text, `\x`) {
		return 0, false
	}
	code, err := strconv.ParseUint(text[2:4], 16, 8)
	return byte(code), err == nil && code < ' '
}
