// Package sign computes and checks the signatures of TF Fiscal: the one on
// each webhook delivery, in both of its schemes, and the one on each API call.
//
// The webhook schemes are documented by their vendors. The API signature is
// not: see [DefaultRecipe].
package sign

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"io"
)

const redacted = "[redacted]"

// A Secret is a credential that prints, logs and marshals as "[redacted]".
// The zero value is no secret. Compare with [Secret.Matches], never with ==.
type Secret struct {
	// A pointer, because fmt cannot call the methods of an unexported field and
	// would print a string found there.
	value *string
}

// NewSecret wraps value. The empty string gives the zero Secret.
func NewSecret(value string) Secret {
	if value == "" {
		return Secret{}
	}
	return Secret{&value}
}

// Reveal returns the credential itself.
func (s Secret) Reveal() string {
	if s.value == nil {
		return ""
	}
	return *s.value
}

// IsZero reports whether s holds no credential.
func (s Secret) IsZero() bool { return s.value == nil }

// Matches reports whether text is the credential, in time that depends on
// neither's content. The zero Secret matches nothing.
func (s Secret) Matches(text string) bool {
	want, got := sha256.Sum256([]byte(s.Reveal())), sha256.Sum256([]byte(text))
	return subtle.ConstantTimeCompare(want[:], got[:]) == 1 && !s.IsZero()
}

// String returns "[redacted]".
func (Secret) String() string { return redacted }

// Format writes "[redacted]" for every verb.
func (Secret) Format(f fmt.State, _ rune) { _, _ = io.WriteString(f, redacted) }

// MarshalText returns "[redacted]".
func (Secret) MarshalText() ([]byte, error) { return []byte(redacted), nil }
