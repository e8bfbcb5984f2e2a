package sign

import (
	"crypto/md5"
	"io"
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
	// {body}, {body_one_line} (without CR or LF) and {timestamp}.
	Message string

	TokenHeader     string
	TimestampHeader string
	SignatureHeader string

	Encoding     Encoding // of the signature; lower-case hex if zero
	Milliseconds bool     // the timestamp counts them, and not seconds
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
	_, _ = io.WriteString(digest, r.fill(call, call.Secret.Reveal(), call.Token.Reveal()))
	return r.Encoding.encode(digest.Sum(nil))
}

// Covered returns the text that [Recipe.Sign] hashes, except that {secret} and
// {token} are left standing, so that it is safe to show.
func (r Recipe) Covered(call Call) string { return r.fill(call, "{secret}", "{token}") }

// fill makes one pass, so a body that holds "{secret}" stays as it is.
func (r Recipe) fill(call Call, secret, token string) string {
	path, bareQuery, _ := strings.Cut(call.Target, "?")
	body := string(call.Body)
	oneLine := ""
	if strings.Contains(r.Message, "{body_one_line}") {
		oneLine = strings.NewReplacer("\r", "", "\n", "").Replace(body)
	}
	return strings.NewReplacer(
		"{secret}", secret,
		"{token}", token,
		"{method}", call.Method,
		"{path}", path,
		"{query}", call.Target[len(path):],
		"{query_bare}", bareQuery,
		"{body}", body,
		"{body_one_line}", oneLine,
		"{timestamp}", call.Timestamp,
	).Replace(r.Message)
}

// A RecipeError names the part of a [Recipe] that cannot work.
type RecipeError struct {
	Field string // algorithm, encoding, message, token_header, timestamp_header or signature_header
}

func (e *RecipeError) Error() string { return "sign: the recipe's " + e.Field + " is not valid" }

// Validate returns a [*RecipeError] for an unknown algorithm, encoding or placeholder,
// a signature that would not depend on the secret, or a bad or repeated header name.
func (r Recipe) Validate() error {
	if r.Algorithm.New(Secret{}) == nil {
		return &RecipeError{"algorithm"}
	}
	if r.Encoding < Hex || r.Encoding > Base64 {
		return &RecipeError{"encoding"}
	}
	keyed := r.Algorithm.keyed() || strings.Contains(r.Message, "{secret}") || strings.Contains(r.Message, "{token}")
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
