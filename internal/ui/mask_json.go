package ui

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

func isJSON(text string) bool {
	start := strings.TrimSpace(text)
	return (strings.HasPrefix(start, "{") || strings.HasPrefix(start, "[")) && gjson.Valid(text)
}

// maskValues masks each string and number of valid JSON on its own. Scripts
// rely on the keys, and a secret may well be a word that one of them holds.
func maskValues(text string, secrets []string) string {
	var out strings.Builder
	for {
		start := strings.IndexAny(text, `"-0123456789`)
		if start < 0 {
			out.WriteString(text)
			return out.String()
		}
		out.WriteString(text[:start])
		token := gjson.Parse(text[start:]).Raw
		text = text[start+len(token):]
		if !strings.HasPrefix(strings.TrimLeft(text, " \t\r\n"), ":") {
			token = maskValue(token, secrets)
		}
		out.WriteString(token)
	}
}

func maskValue(token string, secrets []string) string {
	value := gjson.Parse(token)
	if value.Type == gjson.Number {
		value.Str = token
	}
	if !slices.ContainsFunc(secrets, func(secret string) bool { return strings.Contains(value.Str, secret) }) {
		return token
	}
	masked := maskText(value.Str, secrets)
	if masked == value.Str {
		return token
	}
	return compact(masked)
}
