package capture

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"runtime"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"github.com/tffiscal-cli/tffiscal/internal/locale"
)

func isCurlLine(line []byte) bool {
	name, _, _ := bytes.Cut(bytes.TrimLeft(line, "$>% \t"), []byte(" "))
	return isCurl(string(name))
}

func isCurl(name string) bool { return name == "curl" || name == "curl.exe" }

// readCurl parses shell text and reads each curl command in it. Nothing is run or expanded.
func readCurl(text []byte, found func(Request) bool) (missing locale.Message) {
	text = bytes.TrimLeft(text, "$>% \t")
	for statement, err := range syntax.NewParser().StmtsSeq(shallow{bytes.NewReader(text)}) {
		if err != nil {
			line := uint(1)
			if at, ok := errors.AsType[syntax.ParseError](err); ok {
				line = at.Pos.Line()
			}
			return locale.Msg("capture.missing.shell", "line", line)
		}
		for _, args := range commands(statement) {
			if at := slices.IndexFunc(args, func(w *syntax.Word) bool { return isCurl(w.Lit()) }); at >= 0 && !found(curlRequest(args[at+1:])) {
				return missing
			}
		}
	}
	return missing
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

func curlRequest(args []*syntax.Word) Request {
	request := Request{Format: Curl}
	request.Header = http.Header{}
	var parts []string
	for i := 0; i < len(args); i++ {
		option, exact := literal(args[i])
		value := ""
		if name, joined, ok := strings.Cut(option, "="); ok && strings.HasPrefix(name, "--") {
			option, value = name, joined
		} else if len(option) > 2 && (option[:2] == "-H" || option[:2] == "-d") {
			option, value = option[:2], option[2:]
		} else if (isHeaderOption(option) || isDataOption(option)) && i+1 < len(args) {
			i++
			value, exact = literal(args[i])
		}

		name, headerValue, isHeader := strings.Cut(value, ":")
		switch {
		case isHeaderOption(option) && !exact && !isVendorHeader(name):
			// Such as a token kept in a variable: as good as redacted.
		case (isHeaderOption(option) || isDataOption(option)) && !exact:
			request.flaw, request.opaque = locale.Msg("capture.flaw.substitution"), true
		case (isHeaderOption(option) || isDataOption(option) && option != "--data-raw") && strings.HasPrefix(value, "@"):
			request.flaw, request.opaque = locale.Msg("capture.flaw.at_file", "name", value), true
		case isHeaderOption(option) && isHeader:
			request.Header.Add(strings.TrimSpace(name), strings.TrimSpace(headerValue))
		case isDataOption(option):
			parts = append(parts, value)
		}
	}
	request.Body = []byte(strings.Join(parts, "&"))
	return request
}

func isHeaderOption(option string) bool { return option == "-H" || option == "--header" }

func isDataOption(option string) bool {
	return slices.Contains([]string{"-d", "--data", "--data-raw", "--data-binary", "--data-ascii", "--json"}, option)
}

// literal returns a word without its quoting, and false if it holds a substitution.
func literal(word *syntax.Word) (string, bool) {
	var text strings.Builder
	exact := unquote(&text, word.Parts, false)
	return text.String(), exact
}

func unquote(text *strings.Builder, parts []syntax.WordPart, inQuotes bool) (exact bool) {
	for _, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			unescape(text, part.Value, inQuotes)
		case *syntax.SglQuoted:
			value := part.Value
			if part.Dollar {
				value, _, _ = expand.Format(nil, value, nil)
			}
			text.WriteString(value)
		case *syntax.DblQuoted:
			if !unquote(text, part.Parts, true) {
				return false
			}
		default:
			return false
		}
	}
	return true
}

// unescape drops the backslashes that the shell would: within double quotes, only some.
func unescape(text *strings.Builder, value string, inQuotes bool) {
	for i := 0; i < len(value); i++ {
		if value[i] == '\\' && i+1 < len(value) && (!inQuotes || strings.IndexByte("\"\\$`", value[i+1]) >= 0) {
			i++
		}
		text.WriteByte(value[i])
	}
}
