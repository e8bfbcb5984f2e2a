package capture

import (
	"bytes"
	"errors"
	"net/http"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/tffiscal-cli/tffiscal/internal/msg"
)

func isCurlLine(line []byte) bool {
	name, _, _ := bytes.Cut(bytes.TrimLeft(line, "$>% \t"), []byte(" "))
	return isCurl(string(name))
}

func isCurl(name string) bool { return name == "curl" || name == "curl.exe" }

// readCurl parses shell text and reads each curl command in it. Nothing is run or expanded.
func readCurl(text []byte, found func(Request) bool) (missing msg.Message) {
	source := script(bytes.TrimLeft(text, "$>% \t"))
	// Not a range loop, which would panic: the parser reports its error even after it is told to stop.
	syntax.NewParser().StmtsSeq(shallow{source.masked()})(func(statement *syntax.Stmt, err error) bool {
		if err != nil {
			at, _ := errors.AsType[syntax.ParseError](err)
			missing = msg.CaptureMissingShell(int(max(at.Pos.Line(), 1)))
			return false
		}
		for _, args := range commands(statement) {
			at := slices.IndexFunc(args, func(w *syntax.Word) bool { return isCurl(w.Lit()) })
			if at >= 0 && !found(source.request(args[at+1:])) {
				return false
			}
		}
		return true
	})
	return missing
}

func (s script) request(args []*syntax.Word) Request {
	request := Request{Format: Curl}
	request.Header = http.Header{}
	var parts []string
	for i := 0; i < len(args); i++ {
		option, exact := s.literal(args[i])
		value := ""
		if name, joined, ok := strings.Cut(option, "="); ok && strings.HasPrefix(name, "--") {
			option, value = name, joined
		} else if len(option) > 2 && (option[:2] == "-H" || option[:2] == "-d") {
			option, value = option[:2], option[2:]
		} else if (isHeaderOption(option) || isDataOption(option)) && i+1 < len(args) {
			i++
			value, exact = s.literal(args[i])
		}

		name, headerValue, isHeader := strings.Cut(value, ":")
		switch {
		case isHeaderOption(option) && !exact && !isVendorHeader(name):
			// Such as a token kept in a variable: as good as redacted.
		case (isHeaderOption(option) || isDataOption(option)) && !exact:
			request.flaw, request.opaque = msg.CaptureFlawSubstitution(), true
		case (isHeaderOption(option) || isDataOption(option) && option != "--data-raw") && strings.HasPrefix(value, "@"):
			request.flaw, request.opaque = msg.CaptureFlawAtFile(value), true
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
