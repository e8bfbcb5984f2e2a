package capture

import (
	"bytes"
	"net/http"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

// The few headers that matter, however they were saved.

// headerNames are in their canonical form.
type headerNames []string

func vendorHeaders() headerNames {
	var names headerNames
	for _, scheme := range delivery.Schemes() {
		names = append(names, scheme.Headers()...)
	}
	return names
}

func (n headerNames) has(name string) bool {
	return slices.ContainsFunc(n, func(known string) bool { return strings.EqualFold(known, name) })
}

// starts reports whether a line is one of these headers.
func (n headerNames) starts(line []byte) bool {
	name, _, found := bytes.Cut(line, []byte(":"))
	return found && n.has(shared(name))
}

func (n headerNames) anyIn(header http.Header) bool {
	return slices.ContainsFunc(n, func(name string) bool { return len(header[name]) > 0 })
}

func (n headerNames) mentionedIn(text []byte) bool {
	text = bytes.ToLower(text)
	return slices.ContainsFunc(n, func(name string) bool { return bytes.Contains(text, []byte(strings.ToLower(name))) })
}

// dropRepeats keeps one of each header that matters, and names one whose copies disagree.
func dropRepeats(header http.Header) (conflict string) {
	for _, name := range append(vendorHeaders(), delivery.TokenHeaders()...) {
		values := slices.Compact(header[name])
		if len(values) > 1 {
			return name
		}
		if values != nil {
			header[name] = values
		}
	}
	return ""
}

// dropRedactedToken takes a token that someone blanked out for no token.
func dropRedactedToken(header http.Header) {
	for _, name := range delivery.TokenHeaders() {
		kept := slices.DeleteFunc(header[name], isRedacted)
		delete(header, name)
		if len(kept) > 0 {
			header[name] = kept
		}
	}
}

func isRedacted(token string) bool {
	token = strings.ToLower(token)
	words := []string{"redacted", "removed", "hidden", "filtered", "masked", "oculto", "omitido"}
	return strings.Trim(token, "x*•.…- ") == "" || strings.Contains(token, "***") ||
		slices.Contains(words, strings.Trim(token, "<>[]{}*_ ")) ||
		token[0] == '<' && token[len(token)-1] == '>'
}
