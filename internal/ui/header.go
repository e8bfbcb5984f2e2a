package ui

import (
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
)

// HeaderLines writes headers as HTTP does, sorted, with a prefix on each line.
func HeaderLines(prefix string, header http.Header) string {
	var out strings.Builder
	for _, name := range slices.Sorted(maps.Keys(header)) {
		for _, value := range header[name] {
			out.WriteString(prefix + locale.Printable(name+": "+value) + "\n")
		}
	}
	return out.String()
}

// FlatHeader joins the values of each header, for JSON.
func FlatHeader(header http.Header) map[string]string {
	flat := map[string]string{}
	for name, values := range header {
		flat[name] = strings.Join(values, ", ")
	}
	return flat
}
