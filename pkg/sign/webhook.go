package sign

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"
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
)

// A Scheme is a way of carrying a webhook's signature in its headers. Both
// sign the same message: the timestamp, a dot and the raw body.
type Scheme string

// The two schemes.
const (
	TFFiscal Scheme = "tffiscal" // X-Tffiscal-Timestamp and X-Tffiscal-Signature
	Emissao  Scheme = "emissao"  // Emissao-Signature: t=…,v1=…
)

const (
	timestampHeader = "X-Tffiscal-Timestamp"
	signatureHeader = "X-Tffiscal-Signature"
	emissaoHeader   = "Emissao-Signature"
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

// Verify returns nil if a delivery is authentic and was signed within
// [Tolerance] of now. The body must be the bytes as received, never re-encoded.
func (s Scheme) Verify(secret Secret, header http.Header, body []byte, now time.Time) error {
	stamp := s.Stamp(header)
	if err := stamp.CheckSignature(secret, body); err != nil {
		return err
	}
	return stamp.CheckAge(now, Tolerance)
}

// A Stamp is what a delivery's headers claim, as written there.
type Stamp struct {
	Timestamp  string
	Signatures []string // Emissao may send several; one match is enough
}

// Stamp reads the timestamp and signatures from a delivery's headers.
func (s Scheme) Stamp(header http.Header) Stamp {
	if s != Emissao {
		return Stamp{header.Get(timestampHeader), slices.Clone(header.Values(signatureHeader))}
	}
	var stamp Stamp
	for part := range strings.SplitSeq(strings.Join(header.Values(emissaoHeader), ","), ",") {
		switch name, value, _ := strings.Cut(strings.TrimSpace(part), "="); name {
		case "t":
			stamp.Timestamp = value
		case "v1":
			stamp.Signatures = append(stamp.Signatures, value)
		}
	}
	return stamp
}

// SetStamp writes stamp into a delivery's headers, in place of any that was there.
func (s Scheme) SetStamp(header http.Header, stamp Stamp) {
	if s != Emissao {
		header.Set(timestampHeader, stamp.Timestamp)
		header.Del(signatureHeader)
		for _, signature := range stamp.Signatures {
			header.Add(signatureHeader, signature)
		}
		return
	}
	header.Set(emissaoHeader, strings.Join(append([]string{"t=" + stamp.Timestamp}, stamp.Signatures...), ",v1="))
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
	switch age := now.Truncate(time.Second).Sub(signed); {
	case age > tolerance:
		return ErrStale
	case age < -tolerance:
		return ErrFuture
	}
	return nil
}
