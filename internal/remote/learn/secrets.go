package learn

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const redacted = "[redacted]"

// credentialWords mark the name of a header, a parameter or a member whose value must not be shown.
func credentialWords() []string {
	return []string{"token", "key", "secret", "segredo", "senha", "pass", "pwd", "auth", "cookie", "credent", "sess", "jwt"}
}

// credentials lists the account's secrets, and what the request's headers seem to hold of others.
func (r Request) credentials(account Account) []string {
	const shortest = 4 // a shorter one would be found everywhere
	found := []string{account.Secret.Reveal(), account.Token.Reveal()}
	for name, values := range r.Header {
		if !mentions(name, credentialWords()) || strings.HasPrefix(name, ":") {
			continue
		}
		for _, value := range values {
			found = append(found, value)
			for piece := range strings.SplitSeq(value, ";") {
				// What follows "Bearer " or a cookie's name.
				piece = strings.TrimSpace(piece)
				found = append(found, piece[strings.IndexAny(piece, " =")+1:])
			}
		}
	}
	return slices.DeleteFunc(found, func(text string) bool { return len(text) < shortest })
}

// maskValues hides each credential, whichever of its characters a URL or JSON has escaped.
func maskValues(text string, credentials []string) string {
	// Longest first, or one that starts another would leave the rest of it showing.
	slices.SortFunc(credentials, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	var out strings.Builder
	for text != "" {
		shown, length := text[:1], 1
		for _, credential := range credentials {
			if spelt := speltLength(text, credential); spelt > 0 {
				shown, length = redacted, spelt
				break
			}
		}
		out.WriteString(shown)
		text = text[length:]
	}
	return out.String()
}

// speltLength is how much of the start of text spells the credential, or 0 if it does not.
func speltLength(text, credential string) int {
	if strings.HasPrefix(text, credential) {
		return len(credential)
	}
	rest := text
	for credential != "" {
		plain, length := unescapeFirst(rest)
		if length == 0 || !strings.HasPrefix(credential, plain) && (plain != "+" || credential[0] != ' ') {
			return 0
		}
		credential = credential[len(plain):]
		rest = rest[length:]
	}
	return len(text) - len(rest)
}

// unescapeFirst reads one escape of a URL or of JSON, or else one byte.
func unescapeFirst(text string) (plain string, length int) {
	if len(text) >= len("%2F") && text[0] == '%' {
		if plain, err := url.PathUnescape(text[:3]); err == nil {
			return plain, 3
		}
	}
	if strings.HasPrefix(text, `\/`) {
		return "/", 2
	}
	if strings.HasPrefix(text, `\`) {
		if r, _, rest, err := strconv.UnquoteChar(text, '"'); err == nil {
			return string(r), len(text) - len(rest)
		}
	}
	length = min(len(text), 1)
	return text[:length], length
}

// maskTarget hides each parameter that is named as a credential.
func maskTarget(target string) string {
	named := regexp.MustCompile(`(?i)((?:^|[?&;])[\w.%-]*(?:` + strings.Join(credentialWords(), "|") + `)[\w.%-]*=)[^&]+`)
	return named.ReplaceAllString(target, "${1}"+redacted)
}

// maskBody hides each JSON member, XML element and form field that is named as a credential.
func maskBody(body string) string {
	name := `(?i:[\w:-]*(?:` + strings.Join(credentialWords(), "|") + `)[\w-]*)`
	switch {
	case strings.HasPrefix(strings.TrimSpace(body), "<"):
		named := regexp.MustCompile(`(<` + name + `>\s*|\s` + name + `=["'])[^<"'\s][^<"']*`)
		return named.ReplaceAllString(body, "${1}"+redacted)
	case strings.ContainsAny(body, `{"`):
		named := regexp.MustCompile(`("` + name + `"\s*:\s*)(?:"(?:[^"\\]|\\.)+"|\d+)`)
		return named.ReplaceAllString(body, `${1}"`+redacted+`"`)
	}
	return maskTarget(body)
}
