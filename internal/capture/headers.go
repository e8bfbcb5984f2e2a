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
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func vendorHeaders() []string {
	return slices.Concat(delivery.Headers(sign.TFFiscal), delivery.Headers(sign.Emissao))
}

func isVendorHeader(name string) bool {
	return slices.Contains(vendorHeaders(), http.CanonicalHeaderKey(name))
}

// dropRepeats keeps one of each header that matters, and names one whose copies disagree.
func dropRepeats(header http.Header) (conflict string) {
	for _, name := range append(vendorHeaders(), delivery.TokenHeaders()...) {
		if values := slices.Compact(header[name]); len(values) > 1 {
			return name
		} else if values != nil {
			header[name] = values
		}
	}
	return ""
}

// Headers finds a delivery's headers in the named text, however a program
// logged them: as lines, as JSON, as a dictionary or map in Node, Python, Go or
// PHP, or as CGI variables. It looks for the few names that matter and reads
// the value after each, and so needs no parser for any of those languages.
func Headers(name string, data []byte) (http.Header, error) {
	text := string(input.Decode(data))
	if strings.Contains(text, `\":`) { // JSON inside a JSON log line
		text = strings.ReplaceAll(text, `\"`, `"`)
	}
	words := regexp.MustCompile(`(?i)[?&]?[\w-]*(?:tffiscal|emissao|token)[\w-]*`)
	header := http.Header{}
	for offset := 0; ; {
		at := words.FindStringIndex(text[offset:])
		if at == nil {
			break
		}
		start := offset + at[0]
		offset += at[1]
		key := http.CanonicalHeaderKey(strings.TrimPrefix(strings.ToLower(strings.ReplaceAll(text[start:offset], "_", "-")), "http-"))
		if !isVendorHeader(key) && !slices.Contains(delivery.TokenHeaders(), key) || isCookie(text[:start], text[offset:]) {
			continue
		}
		if values, rest, ok := valuesAfter(text[:start], text[offset:]); ok {
			header[key], offset = append(header[key], values...), len(text)-len(rest)
		}
	}
	if conflict := dropRepeats(header); conflict != "" {
		return nil, fault.BadInput.New("capture.conflict", "file", input.Name(name), "name", conflict)
	}
	return header, nil
}

func isCookie(before, after string) bool {
	return strings.HasPrefix(after, "=") && (strings.HasSuffix(before, "; ") || strings.HasSuffix(strings.ToLower(before[max(0, len(before)-8):]), "cookie: "))
}

// valuesAfter reads what follows a header's name, given the text on either side of it.
func valuesAfter(before, after string) (values []string, rest string, ok bool) {
	quotedName := strings.HasPrefix(after, `"`) || strings.HasPrefix(after, "'")
	if quote := before[max(0, len(before)-1):]; !quotedName && (quote == `"` || quote == "'") && strings.HasPrefix(after, ":") {
		line, rest := quoted(quote + after[1:]) // the whole line is quoted, as after curl's -H
		return []string{strings.TrimSpace(line)}, rest, true
	}
	rest = strings.TrimLeft(after, "\"'] \t")
	switch {
	case strings.HasPrefix(rest, "=>"):
		rest, quotedName = phpValue(rest[2:]), false
	case strings.HasPrefix(rest, ":"), strings.HasPrefix(rest, "="):
		rest = rest[1:]
	case strings.HasPrefix(rest, ",") && quotedName: // a pair, or {"name": …, "value": …}
		rest = strings.TrimPrefix(strings.TrimSpace(rest[1:]), `"value":`)
	case strings.HasPrefix(after, "\t"): // a table copied from a browser
	default:
		return nil, "", false
	}
	if rest = strings.TrimLeft(rest, " \t"); quotedName {
		rest = strings.TrimLeft(rest, " \t\r\n")
	}
	values, rest = readValues(rest, quotedName)
	return values, rest, true
}

// phpValue skips what print_r and var_dump put before a value.
func phpValue(text string) string {
	for {
		rest := strings.TrimLeft(text, " \t\r\n")
		opening, after, _ := strings.Cut(rest[:min(len(rest), 200)], "=>")
		switch {
		case strings.HasPrefix(rest, "string("):
			_, text, _ = strings.Cut(rest, ")")
		case strings.HasPrefix(strings.ToLower(rest[:min(len(rest), 5)]), "array") && after != "":
			text = rest[len(opening)+2:]
		default:
			return text
		}
	}
}

func readValues(text string, quotedName bool) (values []string, rest string) {
	list := strings.TrimPrefix(text, "[]string")
	if strings.HasPrefix(list, "[") || list != text {
		if text = strings.TrimLeft(list[min(1, len(list)):], " \t\r\n"); !startsQuoted(text) {
			value, rest, _ := strings.Cut(text, "]") // as Go prints a slice
			return []string{value}, rest
		}
		for startsQuoted(text) {
			value, after := quoted(strings.TrimPrefix(text, "b"))
			values, text = append(values, value), strings.TrimLeft(after, ", \t\r\n")
		}
		return values, text
	}
	if startsQuoted(text) {
		value, rest := quoted(strings.TrimPrefix(text, "b"))
		return []string{value}, rest
	}

	end := len(text)
	stops := "\r\n"
	if quotedName { // a number in JSON
		stops += ",}"
	}
	if i := strings.IndexAny(text, stops); i >= 0 {
		end = i
	}
	if i := strings.Index(text[:end], " HTTP_"); i >= 0 { // variables, several to a line
		end = i
	}
	return []string{strings.TrimSpace(text[:end])}, text[end:]
}

// startsQuoted allows for the b before Python's bytes.
func startsQuoted(text string) bool {
	text = strings.TrimPrefix(text, "b")
	return strings.HasPrefix(text, `"`) || strings.HasPrefix(text, "'")
}

// quoted reads the string that text opens with.
func quoted(text string) (value, rest string) {
	end := 1
	for ; end < len(text) && text[end] != text[0] && text[end] != '\n'; end++ {
		if text[end] == '\\' {
			end++
		}
	}
	end = min(end, len(text))
	if value, rest = text[1:end], text[min(end+1, len(text)):]; text[0] == '"' {
		return gjson.Parse(`"` + value + `"`).Str, rest
	}
	return strings.NewReplacer(`\'`, "'", `\\`, `\`).Replace(value), rest
}
