package ui

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// Redacted stands where a secret was.
const Redacted = "[redacted]"

// Conceal keeps a secret out of text and JSON from here on, should a server
// repeat it. A very short one is left alone: it would match ordinary words.
func (p *Printer) Conceal(secret sign.Secret) {
	const shortest = 8
	text := strings.TrimSpace(secret.Reveal())
	if len(text) < shortest {
		return
	}
	inJSON := compact(text)
	inJSON = inJSON[1 : len(inJSON)-1]
	p.mu.Lock()
	defer p.mu.Unlock()
	p.secrets = slices.Concat(p.secrets, slices.Compact([]string{strings.ReplaceAll(inJSON, "/", `\/`), inJSON, text}))
}

// Mask returns text without the secrets that were concealed. JSON stays JSON, with the same keys.
func (p *Printer) Mask(text string) string {
	p.mu.Lock()
	secrets := p.secrets
	p.mu.Unlock()
	if len(secrets) > 0 && isJSON(text) {
		return maskValues(text, secrets)
	}
	return maskText(text, secrets)
}

func maskText(text string, secrets []string) string {
	for _, secret := range secrets {
		if !strings.Contains(text, secret) {
			continue
		}
		if strings.Trim(secret, "0123456789") == "" { // such as a password of 12345678, which many a CNPJ starts with
			text = regexp.MustCompile(`\b`+secret+`\b`).ReplaceAllLiteralString(text, Redacted)
		} else {
			text = strings.ReplaceAll(text, secret, Redacted)
		}
	}
	return text
}

// MaskCredentials blanks the members of JSON, at any depth, that hold a token, a password or a secret.
func MaskCredentials(body []byte) []byte {
	return regexp.MustCompile(`("(?:token|senha|segredo)"\s*:\s*)"(?:[^"\\]|\\.)+"`).ReplaceAll(body, []byte(`$1"`+Redacted+`"`))
}

// MaskLinks hides the token of each download link, which works as a password.
func (p *Printer) MaskLinks(text string) string {
	return p.ReplaceTokens(text, func(string) string { return "***" })
}

// ReplaceTokens rewrites the token of each download link, unless they are to be revealed.
func (p *Printer) ReplaceTokens(text string, mask func(token string) string) string {
	if p.Reveal || !strings.Contains(text, "token") {
		return text
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, "token")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		out.WriteString("token")
		text = after
		inQuery := strings.HasSuffix(before, "?") || strings.HasSuffix(before, "&") || strings.HasSuffix(before, `\u0026`)
		for _, equals := range []string{"=", `\u003d`, `\u003D`} {
			if value, ok := strings.CutPrefix(after, equals); ok && inQuery {
				text = strings.TrimLeftFunc(value, func(r rune) bool { return r > ' ' && r < 0x7f && !strings.ContainsRune(`&"'<>`, r) })
				// A backslash before the closing quote belongs to the JSON around the link.
				token := strings.TrimRight(value[:len(value)-len(text)], `\`)
				out.WriteString(equals + mask(token))
				text = value[len(token):]
			}
		}
	}
}
