package capture

import (
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
)

// Headers finds a delivery's headers in the named text, however a program
// logged them: as lines, as JSON, as a dictionary or map in Node, Python, Go or
// PHP, or as CGI variables. It looks for the few names that matter and reads
// the value after each, and so needs no parser for any of those languages.
func Headers(name string, data []byte) (http.Header, error) {
	header := http.Header{}
	s := newScanner(string(input.Decode(data)))
	for key, before := s.nextName(); key != ""; key, before = s.nextName() {
		if values := s.values(before); values != nil {
			header[key] = append(header[key], values...)
		}
	}
	if conflict := dropRepeats(header); conflict != "" {
		return nil, fault.BadInput.New(msg.CaptureConflict(input.Name(name), conflict))
	}
	return header, nil
}

// A scanner moves forward through a log.
type scanner struct {
	text, rest string

	word      *regexp.Regexp // one that may be a name; with ? or & it is a query's
	separator *regexp.Regexp // all that stands between a name and its value
	valueEnd  *regexp.Regexp // of a value that has no quotes, and may share its line
}

func newScanner(text string) *scanner {
	if regexp.MustCompile(`\\":|\\n(?i:x-tffiscal|emissao)-`).MatchString(text) { // the headers are inside one string of a log line
		text = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\r`, "\r", `\n`, "\n").Replace(text)
	}
	return &scanner{
		text: text, rest: text,
		word: regexp.MustCompile(`(?i)[?&]?[\w-]*(?:tffiscal|emissao|token)[\w-]*`),
		separator: regexp.MustCompile(`^(?:` +
			`["'\]]* *=>(?:\s*[Aa]rray[\s\d(){]*\[?0\]? *=>)?(?:\s*string\(\d+\))?` + // PHP, and Node's Map
			`|["']\s*(?:,(?:\s*["']value["']\s*:)?|:)\s*` + // a pair, {"name": …, "value": …}, or a dictionary
			`|["'\]]*[ \t]*[:=]` +
			`)[ \t]*`),
		valueEnd: regexp.MustCompile(`[ \t][\w-]{3,}[:=]|,"|[\r\n]|$`), // longer than Emissao's v1=
	}
}

// nextName moves past the next name that matters, and returns it with the text before it.
// At the end of the log the name is empty.
func (s *scanner) nextName() (name, before string) {
	for {
		at := s.word.FindStringIndex(s.rest)
		if at == nil {
			return "", ""
		}
		name = strings.ToLower(strings.ReplaceAll(s.rest[at[0]:at[1]], "_", "-"))
		name = http.CanonicalHeaderKey(strings.TrimPrefix(name, "http-"))
		before, s.rest = s.text[:len(s.text)-len(s.rest)+at[0]], s.rest[at[1]:]
		if isVendorHeader(name) || slices.Contains(delivery.TokenHeaders(), name) && !isCookie(before, s.rest) {
			return name, before
		}
	}
}

func isCookie(before, after string) bool {
	const header = "cookie: "
	return strings.HasPrefix(after, "=") && (strings.HasSuffix(before, "; ") || strings.EqualFold(before[max(0, len(before)-len(header)):], header))
}

// values reads what follows a name. It returns nil if the name was only mentioned.
func (s *scanner) values(before string) []string {
	if quote := before[max(0, len(before)-1):]; startsQuoted(quote) && strings.HasPrefix(s.rest, ":") {
		return []string{strings.TrimSpace(s.skip(":").upTo(quote[0]))} // the whole line is quoted, as after curl's -H
	}
	margin := strings.TrimRight(before, " \t<>")
	startsLine := margin == "" || strings.HasSuffix(margin, "\n") || strings.HasSuffix(margin, "\r")
	separator := s.separator.FindString(s.rest)
	switch s.skip(separator); {
	case separator == "" && startsLine:
		return s.cell()
	case separator == "":
		return nil
	case startsQuoted(s.rest):
		return []string{s.quoted()}
	case strings.HasPrefix(s.rest, "["):
		return s.list()
	case strings.Contains(separator, "=>"), startsLine && strings.HasPrefix(separator, ":"):
		return []string{strings.TrimSpace(s.line())}
	}
	value := s.take(s.valueEnd.FindStringIndex(s.rest)[0])
	if closing := strings.IndexAny(value, `]})"`); closing >= 0 && !startsLine {
		value = value[:closing] // of the map that it is in
	}
	return []string{strings.TrimRight(value, ",; \t")}
}

// cell reads a table that was copied from a browser: the value is in the next column, or on the next line.
func (s *scanner) cell() []string {
	start, cell := s.rest, s.line()
	if strings.TrimSpace(cell) == "" {
		s.skip("\r").skip("\n")
		cell = s.line()
	} else if cell[0] != '\t' && !strings.HasPrefix(cell, "  ") {
		s.rest = start // a sentence
		return nil
	}
	return []string{strings.TrimSpace(cell)}
}

// list reads strings in brackets, or a slice as Go prints it.
func (s *scanner) list() (values []string) {
	s.skip("[").skip("]string{")
	if s.rest = strings.TrimLeft(s.rest, " \t\r\n"); !startsQuoted(s.rest) {
		return []string{s.upTo(']')}
	}
	for startsQuoted(s.rest) {
		values = append(values, s.quoted())
		s.rest = strings.TrimLeft(s.rest, ", \t\r\n")
	}
	return values
}

// startsQuoted allows for the b before Python's bytes.
func startsQuoted(text string) bool {
	text = strings.TrimPrefix(text, "b")
	return strings.HasPrefix(text, `"`) || strings.HasPrefix(text, "'")
}

func (s *scanner) quoted() string {
	if s.skip("b").take(1) == `"` {
		return gjson.Parse(`"` + s.upTo('"') + `"`).Str
	}
	return strings.NewReplacer(`\'`, "'", `\\`, `\`).Replace(s.upTo('\''))
}

// upTo reads as far as a closing mark that no backslash escapes, or the line's end, and moves past the mark.
func (s *scanner) upTo(mark byte) string {
	end := 0
	for ; end < len(s.rest) && s.rest[end] != mark && s.rest[end] != '\n'; end++ {
		if s.rest[end] == '\\' {
			end++
		}
	}
	value := s.take(end)
	s.take(1)
	return value
}

func (s *scanner) line() string {
	if end := strings.IndexAny(s.rest, "\r\n"); end >= 0 {
		return s.take(end)
	}
	return s.take(len(s.rest))
}

func (s *scanner) take(n int) string {
	taken := s.rest[:min(n, len(s.rest))]
	s.rest = s.rest[len(taken):]
	return taken
}

func (s *scanner) skip(prefix string) *scanner {
	s.rest = strings.TrimPrefix(s.rest, prefix)
	return s
}
