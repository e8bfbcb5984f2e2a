package learn

import (
	"cmp"
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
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

// masker hides the credentials as they are, and as a URL or JSON would spell them.
func (r Request) masker(account Account) *strings.Replacer {
	var spellings []string
	for _, text := range r.credentials(account) {
		quoted, _ := json.Marshal(text)
		inJSON := string(quoted[1 : len(quoted)-1])
		spellings = append(spellings, text, url.QueryEscape(text), url.PathEscape(text), inJSON)
		spellings = append(spellings, strings.ReplaceAll(inJSON, "/", `\/`))
	}
	// Longest first, or one that starts another would leave the rest of it showing.
	slices.SortFunc(spellings, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	var pairs []string
	for _, spelling := range spellings {
		pairs = append(pairs, spelling, redacted)
	}
	return strings.NewReplacer(pairs...)
}

// maskTarget hides each parameter that is named as a credential.
func maskTarget(target string) string {
	named := regexp.MustCompile(`(?i)((?:^|[?&;])[\w.%-]*(?:` + strings.Join(credentialWords(), "|") + `)[\w.%-]*=)[^&]+`)
	return named.ReplaceAllString(target, "${1}"+redacted)
}

// maskBody hides each JSON member and form field that is named as a credential.
func maskBody(body string) string {
	name := `"[\w-]*(?:` + strings.Join(credentialWords(), "|") + `)[\w-]*"`
	named := regexp.MustCompile(`(?i)(` + name + `\s*:\s*)(?:"(?:[^"\\]|\\.)+"|\d+)`)
	if !strings.ContainsAny(body, `{<"`) {
		return maskTarget(body)
	}
	return named.ReplaceAllString(body, `${1}"`+redacted+`"`)
}
