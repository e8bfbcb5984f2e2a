package sign

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"strconv"
	"time"
)

// Tolerance is how far from the receiver's clock both vendors let a delivery's
// timestamp be.
const Tolerance = 5 * time.Minute

// Why a delivery is refused.
var (
	ErrNoSignature = errors.New("sign: the signature is missing")
	ErrMalformed   = errors.New("sign: the signature is not 64 hexadecimal digits")
	ErrMismatch    = errors.New("sign: the signature does not match")
	ErrTimestamp   = errors.New("sign: the timestamp is not a count of seconds")
	ErrStale       = errors.New("sign: the timestamp is too old")
	ErrFuture      = errors.New("sign: the timestamp is in the future")
	ErrToken       = errors.New("sign: the token is missing, or is not the one that was registered")
	ErrScheme      = errors.New("sign: there is no such scheme")
)

// Webhook returns a delivery's signature: the lower-case hex HMAC-SHA256 of
// timestamp, a dot and body.
func Webhook(secret Secret, timestamp string, body []byte) string {
	return hex.EncodeToString(webhookMAC(secret, timestamp, body))
}

func webhookMAC(secret Secret, timestamp string, body []byte) []byte {
	mac := hmac.New(sha256.New, []byte(secret.Reveal()))
	mac.Write([]byte(timestamp + "."))
	mac.Write(body)
	return mac.Sum(nil)
}

// A Stamp is what a delivery's headers claim, as written there.
type Stamp struct {
	Timestamp  string
	Signatures []string // Emissao may send several; one match is enough
}

// CheckSignature returns nil if one of the signatures is the secret's, for
// this timestamp and body. It compares in constant time. The zero Secret
// matches nothing, since anyone could sign with it.
//
// A match vouches for the body only if [Stamp.Time] accepts the timestamp too.
func (s Stamp) CheckSignature(secret Secret, body []byte) error {
	want := webhookMAC(secret, s.Timestamp, body)
	err := ErrNoSignature
	for _, signature := range s.Signatures {
		got, hexErr := hex.DecodeString(signature)
		switch {
		case hexErr == nil && len(got) == len(want):
			if hmac.Equal(got, want) && !secret.IsZero() {
				return nil
			}
			err = ErrMismatch
		case signature != "" && !errors.Is(err, ErrMismatch):
			err = ErrMalformed
		}
	}
	return err
}

// Time returns the timestamp as a time. Only digits are accepted: a dot there
// would let the start of a signed body pass for the end of its timestamp.
func (s Stamp) Time() (time.Time, error) {
	seconds, err := strconv.ParseUint(s.Timestamp, 10, 62)
	if err != nil {
		return time.Time{}, ErrTimestamp
	}
	return time.Unix(int64(seconds), 0).UTC(), nil
}

// CheckAge returns nil if the timestamp is within tolerance of now, counting
// in whole seconds as the timestamp does.
func (s Stamp) CheckAge(now time.Time, tolerance time.Duration) error {
	signed, err := s.Time()
	if err != nil {
		return err
	}
	age := now.Truncate(time.Second).Sub(signed)
	switch {
	case age > tolerance:
		return ErrStale
	case age < -tolerance:
		return ErrFuture
	}
	return nil
}
