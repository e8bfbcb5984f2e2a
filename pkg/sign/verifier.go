package sign

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"net/http"
	"slices"
	"time"
)

// maxBody is the most that [Verifier.Middleware] reads. The vendors' payloads are about a kilobyte.
const maxBody = 1 << 20

// A Verifier checks all that makes a delivery the vendor's: its signature, its age and its token.
type Verifier struct {
	Scheme  Scheme
	Secrets []Secret // any one may have signed it; with none, nothing verifies

	// Token is the one that was registered with TF Fiscal. It is not checked if
	// it is zero, or under a scheme whose deliveries carry none.
	Token Secret

	// Tolerance is how far from now the timestamp may be. It is [Tolerance] if zero.
	Tolerance time.Duration
}

// A Report has the result of each check: nil, or one of this package's errors.
type Report struct {
	Signature error
	Age       error
	Token     error
	Secret    int // the index of the secret that matched, if one did
}

// Verify returns nil if a delivery passes every check, and otherwise why it does
// not. The body must be the bytes as received, never re-encoded.
func (v Verifier) Verify(header http.Header, body []byte, now time.Time) error {
	report := v.Check(header, body, now)
	return cmp.Or(report.Signature, report.Token, report.Age)
}

// Check makes each check on its own, for a caller that explains a failure. To decide, use [Verifier.Verify].
func (v Verifier) Check(header http.Header, body []byte, now time.Time) Report {
	carrier, known := v.Scheme.carrier()
	if !known {
		return Report{Signature: ErrScheme, Age: ErrScheme, Token: ErrScheme}
	}
	stamp := carrier.read(header)
	report := Report{Signature: ErrMismatch, Age: stamp.CheckAge(now, cmp.Or(v.Tolerance, Tolerance))}
	for i, secret := range v.Secrets {
		report.Signature = stamp.CheckSignature(secret, body)
		if report.Signature == nil {
			report.Secret = i
			break
		}
	}
	if carrier.hasToken && !v.Token.IsZero() && !v.hasToken(header) {
		report.Token = ErrToken
	}
	return report
}

// hasToken takes either of the two headers that the vendor sends it in.
func (v Verifier) hasToken(header http.Header) bool {
	return slices.ContainsFunc(header.Values("Token"), v.Token.Matches) ||
		slices.ContainsFunc(header.Values("X-Token"), v.Token.Matches)
}

// Middleware passes on to next only the requests that verify now, with their bodies
// still to be read. It answers the others 401, or 413 for a body over 1 MiB, and never says why.
func (v Verifier) Middleware(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
		_, tooLarge := errors.AsType[*http.MaxBytesError](err)
		switch {
		case tooLarge:
			w.WriteHeader(http.StatusRequestEntityTooLarge)
		case err != nil:
			w.WriteHeader(http.StatusBadRequest)
		case v.Verify(r.Header, body, time.Now()) != nil:
			w.WriteHeader(http.StatusUnauthorized)
		default:
			verified := *r
			verified.Body = io.NopCloser(bytes.NewReader(body))
			next.ServeHTTP(w, &verified)
		}
	})
}
