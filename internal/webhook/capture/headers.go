package capture

import (
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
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
	conflict := dropRepeats(header)
	if conflict != "" {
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
	if inOneString(text) {
		text = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\r`, "\r", `\n`, "\n").Replace(text)
	}
	if strings.Contains(text, "Headers ") { // Zapier's editor spells a name as words
		text = regexp.MustCompile(`\bHeaders(?: [A-Z][a-z]*\b)+`).ReplaceAllStringFunc(text, func(label string) string {
			return strings.ReplaceAll(label, " ", "_")
		})
	}
	return &scanner{
		text: text, rest: text,
		word: regexp.MustCompile(`(?i)[?&]?[\w-]*(?:tffiscal|emissao|token)[\w-]*`),
		separator: regexp.MustCompile(`^(?:` +
			`["'\]]* *=>(?:\s*[Aa]rray[\s\d(){]*\[?0\]? *=>)?(?:\s*string\(\d+\))?` + // PHP, and Node's Map
			`|["']\s*(?:,(?:\s*["']?[Vv]alue["']?\s*[:=])?|:)\s*` + // a pair, {"name": …, "value": …}, or a dictionary
			`|[,;]?\s+Value\s*[:=]` + // .NET's Key: …, Value: …
			`|["'\]]*[ \t]*[:=]` +
			`)[ \t]*`),
		valueEnd: regexp.MustCompile(`[ \t][\w-]{3,} ?[:=]|,"|[\r\n]|$`), // longer than Emissao's v1=
	}
}

// inOneString reports whether the headers were escaped to fit one string of a log's line.
func inOneString(text string) bool {
	return strings.Contains(text, `\`) && regexp.MustCompile(`\\":|\\n(?i:x-tffiscal|emissao)-`).MatchString(text)
}

// nextName moves past the next name that matters, and returns it with the text before it.
// At the end of the log the name is empty.
func (s *scanner) nextName() (name, before string) {
	for {
		at := s.word.FindStringIndex(s.rest)
		if at == nil {
			return "", ""
		}
		name = headerName(s.rest[at[0]:at[1]])
		before = s.text[:len(s.text)-len(s.rest)+at[0]]
		s.rest = s.rest[at[1]:]
		if vendorHeaders().has(name) || slices.Contains(delivery.TokenHeaders(), name) && !isCookie(before, s.rest) {
			return name, before
		}
	}
}

// headerName takes off what CGI and Zapier put before a name, and only that:
// a receiver's own expected_x_tffiscal_signature is not what arrived.
func headerName(word string) string {
	name := strings.ToLower(strings.ReplaceAll(word, "_", "-"))
	for _, prefix := range []string{"redirect-", "headers-", "http-"} {
		if rest, found := strings.CutPrefix(name, prefix); found {
			name = strings.TrimLeft(rest, "-")
		}
	}
	return http.CanonicalHeaderKey(name)
}

func isCookie(before, after string) bool {
	const header = "cookie: "
	isFirst := strings.EqualFold(before[max(0, len(before)-len(header)):], header)
	return strings.HasPrefix(after, "=") && (isFirst || strings.HasSuffix(before, "; "))
}

// values reads what follows a name. It returns nil if the name was only mentioned.
func (s *scanner) values(before string) []string {
	if quote := before[max(0, len(before)-1):]; startsQuoted(quote) && strings.HasPrefix(s.rest, ":") {
		return []string{strings.TrimSpace(s.skip(":").upTo(quote[0]))} // the whole line is quoted, as after curl's -H
	}
	margin := strings.TrimRight(before, " \t<>")
	startsLine := margin == "" || strings.HasSuffix(margin, "\n") || strings.HasSuffix(margin, "\r")
	separator := s.separator.FindString(s.rest)
	s.skip(separator)
	switch {
	case separator == "" && strings.HasSuffix(before, "[") && strings.HasPrefix(s.rest, ", "): // .NET's [name, value]
		return []string{strings.Trim(s.skip(", ").upTo(']'), "{}")}
	case separator == "" && startsLine:
		return s.cell()
	case separator == "":
		return nil
	case startsQuoted(s.rest):
		return []string{s.quoted()}
	case strings.HasPrefix(s.rest, "["):
		return s.list()
	case strings.HasPrefix(s.rest, "{"): // .NET's list of values, as PowerShell and the debugger show it
		return []string{s.skip("{").upTo('}')}
	case strings.Contains(separator, "=>"), startsLine && strings.HasPrefix(separator, ":"):
		return []string{strings.TrimSpace(s.line())}
	}
	end := s.valueEnd.FindStringIndex(s.rest)[0]
	if closing := strings.IndexAny(s.rest[:end], `]})"`); closing >= 0 && !startsLine {
		end = closing // of the map that it is in
	}
	return []string{strings.TrimRight(s.take(end), ",; \t")}
}
