package explain

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// Moves on everything but the body: the key, the timestamp, the formula and the signature's spelling.

// A digest is a signature as bytes, with what had to be undone to read it.
type digest struct {
	sum    []byte
	causes []Cause
}

func readDigest(text string) (digest, bool) {
	var d digest
	if bare := strings.Trim(text, " \t\r\n\"'"); bare != text {
		text, d.causes = bare, append(d.causes, SignaturePadded)
	}
	for _, prefix := range []string{"hmac-sha256=", "sha256=", "sha256:", "v1="} {
		if len(text) > len(prefix) && strings.EqualFold(text[:len(prefix)], prefix) {
			text, d.causes = text[len(prefix):], append(d.causes, SignaturePrefix)
		}
	}
	sum, err := hex.DecodeString(text)
	if err != nil {
		sum, d.causes = fromBase64([]byte(text)), append(d.causes, SignatureBase64)
		if inner, err := hex.DecodeString(string(sum)); err == nil { // the hex itself was encoded
			sum = inner
		}
	}
	d.sum = sum
	return d, len(sum) == sha256.Size
}

// IsDigest reports whether text is a SHA-256 digest in a spelling that [Receiver] reads.
func IsDigest(text string) bool {
	_, ok := readDigest(text)
	return ok
}

func isAboutSignature(c Cause) bool {
	return c == SignaturePadded || c == SignaturePrefix || c == SignatureBase64
}

func offerKey(c candidate, cause Cause, key string, offer func(Cause, candidate)) {
	if key != "" && key != c.key {
		c.key = key
		offer(cause, c)
	}
}

func cleanSecret(c candidate, offer func(Cause, candidate)) {
	offerKey(c, SecretWhitespace, strings.TrimSpace(c.key), offer)
	if last := len(c.key) - 1; last > 0 && c.key[0] == c.key[last] && strings.Contains("\"'`", c.key[:1]) {
		offerKey(c, SecretQuotes, c.key[1:last], offer)
	}
	if !isASCII([]byte(c.key[:1])) { // a byte order mark; UTF-16 also hides the final line ending
		offerKey(c, SecretEncoding, strings.TrimRight(string(input.Decode([]byte(c.key))), "\r\n"), offer)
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
		for _, padded := range []string{c.key + "\n", c.key + "\r\n", c.key + "\r", c.key + " ", " " + c.key} {
			offerKey(c, SecretWhitespace, padded, offer)
		}
		offerKey(c, SecretQuotes, `"`+c.key+`"`, offer)
		offerKey(c, SecretQuotes, "'"+c.key+"'", offer)
		offerKey(c, SecretEncoding, bom+c.key, offer)
	}
}

func misapply(c candidate, offer func(Cause, candidate)) {
	c.formula = swapped
	offer(Swapped, c)
	for _, c.formula = range []formula{unkeyed, keyFirst, keyLast} {
		offer(PlainSHA256, c)
	}
}
