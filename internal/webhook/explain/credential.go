package explain

import (
	"encoding/hex"
	"os"
	"regexp"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// Moves on everything but the body: the key, the timestamp and the formula.

func offerKey(c candidate, cause Cause, key string, offer func(Cause, candidate)) {
	if key != "" && key != c.key {
		c.key = key
		offer(cause, c)
	}
}

func cleanSecret(c candidate, offer func(Cause, candidate)) {
	offerKey(c, SecretWhitespace, strings.TrimSpace(c.key), offer)
	if last := len(c.key) - 1; last > 0 && c.key[0] == c.key[last] && strings.ContainsAny(c.key[:1], "\"'`") {
		offerKey(c, SecretQuotes, c.key[1:last], offer)
	}
	if text := string(input.Decode([]byte(c.key))); text != c.key { // UTF-16 also hides the final line ending
		offerKey(c, SecretEncoding, strings.TrimRight(text, "\r\n"), offer)
	}
}

func toSeconds(c candidate, offer func(Cause, candidate)) {
	if len(c.prefix) == len("1700000000000.") {
		c.prefix = c.prefix[:len("1700000000")] + "."
		offer(Milliseconds, c)
	}
}

func misjoin(c candidate, offer func(Cause, candidate)) {
	timestamp := strings.TrimSuffix(c.prefix, ".")
	for _, wrong := range []struct {
		cause  Cause
		prefix string
	}{
		{NoTimestamp, ""}, {NoDot, timestamp}, {Milliseconds, timestamp + "000."},
		{NoTimestamp, "."}, {NoTimestamp, "undefined."}, // the header was looked up under another name
	} {
		c.prefix = wrong.prefix
		offer(wrong.cause, c)
	}
}

func miskey(token sign.Secret) move {
	return func(c candidate, offer func(Cause, candidate)) {
		offerKey(c, TokenAsKey, token.Reveal(), offer)
		if decoded, err := hex.DecodeString(c.key); err == nil {
			offerKey(c, HexKey, string(decoded), offer)
		}
		offerKey(c, Base64Key, string(fromBase64([]byte(c.key))), offer)
		padSecret(c, offer)
	}
}

func padSecret(c candidate, offer func(Cause, candidate)) {
	for _, padded := range []string{c.key + "\n", c.key + "\r\n", c.key + "\r", c.key + " ", " " + c.key, " " + c.key + " ", c.key + "\t"} {
		offerKey(c, SecretWhitespace, padded, offer)
	}
	offerKey(c, SecretQuotes, `"`+c.key+`"`, offer)
	offerKey(c, SecretQuotes, "'"+c.key+"'", offer)
	offerKey(c, SecretEncoding, bom+c.key, offer)
}

// expandSecret offers what is left of a key once its $words are taken for variables that are not set.
func expandSecret(c candidate, offer func(Cause, candidate)) {
	if !strings.Contains(c.key, "$") {
		return
	}
	byShell := os.Expand(c.key, func(string) string { return "" }) // to which $1a is $1, and then an a
	byLoader := regexp.MustCompile(`\$\w+`).ReplaceAllString(c.key, "")
	byCompose := os.Expand(c.key, func(name string) string {
		if name == "$" {
			return name
		}
		return ""
	})
	for _, key := range []string{byShell, byLoader, byCompose} {
		changed := c
		changed.key = key // even if nothing is left
		offer(SecretExpanded, changed)
	}
}

func mixUp(secrets []sign.Secret) move {
	return func(c candidate, offer func(Cause, candidate)) {
		for i, secret := range secrets {
			c.secret = i
			offerKey(c, OtherSecret, secret.Reveal(), offer)
		}
	}
}

func misapply(c candidate, offer func(Cause, candidate)) {
	c.formula = swapped
	offer(Swapped, c)
	for _, c.formula = range []formula{unkeyed, keyFirst, keyLast} {
		offer(PlainSHA256, c)
	}
}
