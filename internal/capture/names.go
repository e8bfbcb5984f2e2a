package capture

import (
	"net/http"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/delivery"
)

// The few headers that matter, however they were saved.

func vendorHeaders() []string {
	var names []string
	for _, scheme := range delivery.Schemes() {
		names = append(names, scheme.Headers()...)
	}
	return names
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

// dropRedactedToken takes a token that someone blanked out for no token.
func dropRedactedToken(header http.Header) {
	for _, name := range delivery.TokenHeaders() {
		if header[name] = slices.DeleteFunc(header[name], isRedacted); len(header[name]) == 0 {
			delete(header, name)
		}
	}
}

func isRedacted(token string) bool {
	token = strings.ToLower(token)
	return strings.Trim(token, "x*•.…- ") == "" || strings.Contains(token, "***") ||
		slices.Contains([]string{"redacted", "removed", "hidden", "filtered", "masked", "oculto", "omitido"}, strings.Trim(token, "<>[]{}*_ ")) ||
		token[0] == '<' && token[len(token)-1] == '>'
}
