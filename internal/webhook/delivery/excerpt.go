package delivery

import (
	"encoding/base64"
	"encoding/json"
	"net/url"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// Excerpt is what may be stored or shown of a receiver's answer: its start, without the
// credentials that an error page may repeat from the request or from its settings.
func (a Answer) Excerpt(target *url.URL, secrets ...sign.Secret) string {
	const longest = 1024
	body := a.Body
	for _, credential := range credentials(target, secrets) {
		quoted, _ := json.Marshal(credential)
		inJSON := string(quoted[1 : len(quoted)-1])
		for _, spelling := range []string{credential, inJSON, strings.ReplaceAll(inJSON, "/", `\/`)} {
			body = strings.ReplaceAll(body, spelling, "[redacted]")
		}
	}
	return strings.TrimSpace(strings.ToValidUTF8(body[:min(len(body), longest)], "\ufffd"))
}

// credentials leaves out a short part of the address, which would match ordinary words.
func credentials(target *url.URL, secrets []sign.Secret) []string {
	const shortest = 8
	password, _ := target.User.Password()
	basic := base64.StdEncoding.EncodeToString([]byte(target.User.Username() + ":" + password))
	parts := []string{target.RawQuery, target.EscapedPath(), password, basic}
	for _, values := range target.Query() {
		parts = append(parts, values...)
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return len(part) < shortest })
	for _, secret := range secrets {
		if !secret.IsZero() {
			parts = append(parts, secret.Reveal())
		}
	}
	return parts
}
