package sign

import (
	"bytes"
	"crypto/md5"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Recipe says how an API call is signed.
type Recipe struct {
	Algorithm Algorithm

	// Message is the text that is hashed. It may hold {secret}, {token},
	// {method}, {path}, {query} (with its "?"), {query_bare} (without it),
	// {query_sorted} and {query_sorted_bare} (the same, with the pairs sorted by
	// name), {body}, {body_one_line} (without CR or LF), {timestamp} and {nonce}.
	// A digest of the body is {body_md5}, {body_sha1}, {body_sha256} or {body_sha512}
	// in hex, and as in {body_md5_upper} or {body_md5_base64} in the other encodings.
	Message string

	TokenHeader     string
	TimestampHeader string
	SignatureHeader string

	Encoding     Encoding // of the signature; lower-case hex if zero
	Milliseconds bool     // the timestamp counts them, and not seconds
	NonceHeader  string   // if set, each attempt carries a new random value in it
}

// DefaultRecipe returns our best reading of how TF Fiscal signs calls. It is
// inferred from a public client of the vendor's older API and has not been
// confirmed against the live service, so a later release may correct it.
func DefaultRecipe() Recipe {
	return Recipe{
		Algorithm:       MD5,
		Message:         "{secret}{path}{query}{body}{timestamp}",
		TokenHeader:     "token",
		TimestampHeader: "timestamp",
		SignatureHeader: "sign",
	}
}

// A Call is what a [Recipe] may cover, each part exactly as it is sent.
type Call struct {
	Secret    Secret
	Token     Secret
	Method    string
	Target    string // the escaped path, then the query with its "?"
	Body      []byte
	Timestamp string
	Nonce     string
}

// Timestamp returns the value of the timestamp header for a call made at t.
func (r Recipe) Timestamp(t time.Time) string {
	if r.Milliseconds {
		return strconv.FormatInt(t.UnixMilli(), 10)
	}
	return strconv.FormatInt(t.Unix(), 10)
}

// Time is the reverse of [Recipe.Timestamp]. Anything but digits is [ErrTimestamp].
func (r Recipe) Time(timestamp string) (time.Time, error) {
	count, err := strconv.ParseUint(timestamp, 10, 62)
	if err != nil {
		return time.Time{}, ErrTimestamp
	}
	if r.Milliseconds {
		return time.UnixMilli(int64(count)).UTC(), nil
	}
	return time.Unix(int64(count), 0).UTC(), nil
}

// Sign returns the call's signature. The recipe must pass [Recipe.Validate].
func (r Recipe) Sign(call Call) string {
	digest := r.Algorithm.New(call.Secret)
	if digest == nil {
		digest = md5.New() // programs that set only a Message rely on this
	}
	digest.Write(r.fill(call, call.Secret.Reveal(), call.Token.Reveal()))
	return r.Encoding.encode(digest.Sum(nil))
}

// Covered returns the text that [Recipe.Sign] hashes, except that {secret} and
// {token} are left standing, so that it is safe to show.
func (r Recipe) Covered(call Call) string { return string(r.fill(call, "{secret}", "{token}")) }

// A RecipeError names the part of a [Recipe] that cannot work.
type RecipeError struct {
	Field string // algorithm, encoding, message, token_header, timestamp_header, signature_header or nonce_header
}

func (e *RecipeError) Error() string { return "sign: the recipe's " + e.Field + " is not valid" }

// Validate returns a [*RecipeError] for an unknown algorithm, encoding or placeholder,
// a signature that would not depend on the secret, or a bad, missing or repeated header name.
func (r Recipe) Validate() error {
	if r.Algorithm.New(Secret{}) == nil {
		return &RecipeError{"algorithm"}
	}
	if r.Encoding < Hex || r.Encoding > Base64 {
		return &RecipeError{"encoding"}
	}
	keyed := r.Algorithm.keyed() || strings.Contains(r.Message, "{secret}") || strings.Contains(r.Message, "{token}")
	if r.Message == "" || !keyed || bytes.ContainsAny(r.fill(Call{}, "", ""), "{}") {
		return &RecipeError{"message"}
	}
	type header struct{ field, name string }
	headers := []header{
		{"token_header", r.TokenHeader}, {"timestamp_header", r.TimestampHeader}, {"signature_header", r.SignatureHeader},
	}
	if r.NonceHeader != "" || strings.Contains(r.Message, "{nonce}") {
		headers = append(headers, header{"nonce_header", r.NonceHeader})
	}
	var seen []string
	for _, header := range headers {
		name := strings.ToLower(header.name)
		if !isHeaderName(header.name) || slices.Contains(seen, name) {
			return &RecipeError{header.field}
		}
		seen = append(seen, name)
	}
	return nil
}

func isHeaderName(name string) bool {
	return name != "" && strings.Trim(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.") == ""
}
