package capture

import (
	"bytes"
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"
	"unicode/utf8"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// A script is shell text. The parser only finds its words: it refuses bytes
// that are not UTF-8 and turns CRLF into LF, so their values are read from here.
type script []byte

// masked is the script in ASCII, with every byte in its place.
func (s script) masked() io.Reader {
	ascii := bytes.Clone(s)
	for i, b := range ascii {
		if b >= utf8.RuneSelf {
			ascii[i] = '~'
		}
	}
	return bytes.NewReader(ascii)
}

// shallow stops a recursive parser that is nested too deep, before it can overflow its stack.
type shallow struct{ io.Reader }

func (s shallow) Read(p []byte) (int, error) {
	const frames = 2000
	if runtime.Callers(frames, make([]uintptr, 1)) > 0 {
		return 0, errors.New("nested too deep")
	}
	return s.Reader.Read(p)
}

// commands lists the simple commands in a pipeline or an && list.
func commands(statement *syntax.Stmt) [][]*syntax.Word {
	var all [][]*syntax.Word
	for pending := []*syntax.Stmt{statement}; len(pending) > 0; {
		next := pending[len(pending)-1]
		switch pending = pending[:len(pending)-1]; command := next.Cmd.(type) {
		case *syntax.CallExpr:
			all = append(all, command.Args)
		case *syntax.BinaryCmd:
			pending = append(pending, command.Y, command.X)
		}
	}
	return all
}

// literal returns a word without its quoting. It is not exact if it holds a substitution.
func (s script) literal(word *syntax.Word) (text string, exact bool) {
	var out strings.Builder
	for _, part := range word.Parts {
		source := string(s[part.Pos().Offset():part.End().Offset()])
		switch part := part.(type) {
		case *syntax.Lit:
			unescape(&out, strings.TrimSuffix(source, "\r"), false)
		case *syntax.SglQuoted:
			if source = inside(source); part.Dollar {
				source, _, _ = expand.Format(nil, source, nil)
			}
			out.WriteString(source)
		case *syntax.DblQuoted:
			if unescape(&out, inside(source), true); slices.ContainsFunc(part.Parts, isSubstitution) {
				return out.String(), false
			}
		default:
			return out.String(), false
		}
	}
	return out.String(), true
}

func inside(quoted string) string {
	quoted = strings.TrimPrefix(quoted, "$")
	return quoted[1 : len(quoted)-1]
}

func isSubstitution(part syntax.WordPart) bool {
	_, plain := part.(*syntax.Lit)
	return !plain
}

// unescape drops the backslashes that the shell would: within double quotes, only some.
func unescape(out *strings.Builder, text string, inQuotes bool) {
	for i := 0; i < len(text); i++ {
		switch rest := text[i:]; {
		case strings.HasPrefix(rest, "\\\n"), strings.HasPrefix(rest, "\\\r\n"): // the line goes on
			i += strings.IndexByte(rest, '\n')
		case len(rest) > 1 && rest[0] == '\\' && (!inQuotes || strings.IndexByte("\"\\$`", rest[1]) >= 0):
			i++
			out.WriteByte(rest[1])
		default:
			out.WriteByte(rest[0])
		}
	}
}
