package sign

import (
	"crypto/hmac"
	"crypto/md5"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
)

// An Algorithm is the hash of a [Recipe].
type Algorithm string

// The algorithms.
const (
	MD5        Algorithm = "md5"
	HMACSHA256 Algorithm = "hmac-sha256" // keyed by the secret
)

// A Recipe says how an API call is signed.
type Recipe struct {
	Algorithm Algorithm

	// Message is the text that is hashed. It may hold {secret}, {token},
	// {method}, {path}, {query}, {body}, {body_one_line} (the body without CR
	// or LF) and {timestamp}.
	Message string

	TokenHeader     string
	TimestampHeader string
	SignatureHeader string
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
}

// Sign returns the call's signature in lower-case hex. The recipe must pass [Recipe.Validate].
func (r Recipe) Sign(call Call) string {
	digest := md5.New()
	if r.Algorithm == HMACSHA256 {
		digest = hmac.New(sha256.New, []byte(call.Secret.Reveal()))
	}
	digest.Write([]byte(r.fill(call, call.Secret.Reveal(), call.Token.Reveal())))
	return hex.EncodeToString(digest.Sum(nil))
}

// Covered returns the text that [Recipe.Sign] hashes, except that {secret} and
// {token} are left standing, so that it is safe to show.
func (r Recipe) Covered(call Call) string { return r.fill(call, "{secret}", "{token}") }

// fill makes one pass, so a body that holds "{secret}" stays as it is.
func (r Recipe) fill(call Call, secret, token string) string {
	path, _, _ := strings.Cut(call.Target, "?")
	body, oneLine := string(call.Body), ""
	if strings.Contains(r.Message, "{body_one_line}") {
		oneLine = strings.NewReplacer("\r", "", "\n", "").Replace(body)
	}
	return strings.NewReplacer(
		"{secret}", secret, "{token}", token, "{method}", call.Method, "{path}", path, "{query}", call.Target[len(path):],
		"{body}", body, "{body_one_line}", oneLine, "{timestamp}", call.Timestamp,
	).Replace(r.Message)
}

// A RecipeError names the part of a [Recipe] that cannot work.
type RecipeError struct {
	Field string // algorithm, message, token_header, timestamp_header or signature_header
}

func (e *RecipeError) Error() string { return "sign: the recipe's " + e.Field + " is not valid" }

// Validate returns a [*RecipeError] for an unknown algorithm or placeholder, a
// signature that would not depend on the secret, or a bad or repeated header name.
func (r Recipe) Validate() error {
	if r.Algorithm != MD5 && r.Algorithm != HMACSHA256 {
		return &RecipeError{"algorithm"}
	}
	keyed := r.Algorithm == HMACSHA256 || strings.Contains(r.Message, "{secret}") || strings.Contains(r.Message, "{token}")
	if r.Message == "" || !keyed || strings.ContainsAny(r.fill(Call{}, "", ""), "{}") {
		return &RecipeError{"message"}
	}
	var seen []string
	for _, header := range []struct{ field, name string }{
		{"token_header", r.TokenHeader}, {"timestamp_header", r.TimestampHeader}, {"signature_header", r.SignatureHeader},
	} {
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
