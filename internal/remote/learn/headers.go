package learn

import (
	"encoding/base64"
	"encoding/hex"
	"maps"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// headersWhere names, in lower case, the headers whose value fits in every request.
// The name in force comes first, as it is spelt there, and then any with a hint in it.
func headersWhere(requests []Request, inForce string, hints []string, fits func(value string) bool) []string {
	var known, hinted, rest []string
	for _, name := range slices.Sorted(maps.Keys(requests[0].Header)) {
		if slices.ContainsFunc(requests, func(r Request) bool { return !fits(r.header(name)) }) {
			continue
		}
		switch {
		case strings.EqualFold(name, inForce):
			known = []string{inForce}
		case mentions(name, hints):
			hinted = append(hinted, strings.ToLower(name))
		default:
			rest = append(rest, strings.ToLower(name))
		}
	}
	return slices.Concat(known, hinted, rest)
}

func mentions(name string, words []string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
}

// A clock is a header that holds the time of every request.
type clock struct {
	header       string
	milliseconds bool
}

func timestampHeaders(requests []Request, inForce sign.Recipe) []clock {
	hints := []string{"time", "stamp", "-ts", "date", "hora"}
	var clocks []clock
	for _, name := range headersWhere(requests, inForce.TimestampHeader, hints, isTimestamp) {
		unit := inMilliseconds(requests[0].header(name))
		if !slices.ContainsFunc(requests, func(r Request) bool { return inMilliseconds(r.header(name)) != unit }) {
			clocks = append(clocks, clock{name, unit})
		}
	}
	return clocks
}

// isTimestamp accepts Unix seconds or milliseconds, from 2001 to 2096.
func isTimestamp(value string) bool {
	return isDigits(value) && (len(value) == 10 || len(value) == 13) && value[0] >= '1' && value[0] <= '3'
}

func inMilliseconds(timestamp string) bool { return len(timestamp) == 13 }

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// nonceHeaders names the headers that may hold a nonce: those named as one, and any other whose value
// is new in each of several requests. One request cannot tell an unnamed nonce from a constant.
func nonceHeaders(requests []Request) []string {
	const most = 2
	hints := []string{"nonce", "nounce", "noise", "rand", "salt", "uuid", "request-id", "requestid", "request_id"}
	isOther := func(name string) bool {
		return mentions(name, []string{"content", "date", "cookie", "postman", "trace", "sig", "assina"})
	}
	names := slices.DeleteFunc(headersWhere(requests, "", hints, func(value string) bool { return value != "" }), func(name string) bool {
		values := map[string]bool{}
		for _, r := range requests {
			values[r.header(name)] = true
		}
		isNew := len(requests) > 1 && len(values) == len(requests) && !isTimestamp(requests[0].header(name))
		return !mentions(name, hints) && (!isNew || isOther(name))
	})
	return names[:min(len(names), most)]
}

// A digestHeader may hold the signature: its length gives away the hash, and its letters the encoding.
type digestHeader struct {
	name     string
	encoding sign.Encoding
	size     int
}

func digestHeaders(requests []Request, account Account, inForce sign.Recipe) []digestHeader {
	var found []digestHeader
	for _, encoding := range encodings() {
		for _, family := range families() {
			fits := func(value string) bool {
				isCredential := value == account.Secret.Reveal() || value == account.Token.Reveal()
				return len(decode(value, encoding)) == family.size && !isCredential
			}
			for _, name := range headersWhere(requests, inForce.SignatureHeader, []string{"sig", "assina"}, fits) {
				found = append(found, digestHeader{name, encoding, family.size})
			}
		}
	}
	return found
}

func encodings() []sign.Encoding { return []sign.Encoding{sign.Hex, sign.UpperHex, sign.Base64} }

// decode returns nil for text that the encoding would not have written.
func decode(text string, encoding sign.Encoding) []byte {
	var digest []byte
	var err error
	switch {
	case encoding == sign.Base64:
		digest, err = base64.StdEncoding.Strict().DecodeString(text)
	case encoding == sign.Hex && text == strings.ToLower(text), encoding == sign.UpperHex && text == strings.ToUpper(text):
		digest, err = hex.DecodeString(text)
	}
	if err != nil {
		return nil
	}
	return digest
}

// tokenHeaders names the headers that hold the configured token.
func tokenHeaders(requests []Request, account Account, inForce sign.Recipe) []string {
	return headersWhere(requests, inForce.TokenHeader, []string{"token"}, account.token().Matches)
}

// otherTokenHeaders names the headers that may hold a token that is not the configured one, likeliest first.
func otherTokenHeaders(requests []Request, account Account, inForce sign.Recipe) []string {
	wrapping := headersWhere(requests, inForce.TokenHeader, nil, func(value string) bool {
		return strings.Contains(value, account.Secret.Reveal()) || strings.Contains(value, account.token().Reveal())
	})
	for _, name := range headersWhere(requests, inForce.TokenHeader, nil, func(value string) bool { return value != "" }) {
		named := name == inForce.TokenHeader || mentions(name, []string{"token", "key", "auth", "app", "client"})
		// Postman adds a token of its own, and HTTP/2 calls the host its authority.
		if named && !mentions(name, []string{"postman", ":"}) && !slices.Contains(wrapping, name) {
			wrapping = append(wrapping, name)
		}
	}
	return wrapping
}
