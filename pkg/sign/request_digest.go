package sign

import (
	"crypto/hmac"
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"encoding/hex"
	"hash"
	"strings"
)

// An Algorithm is the hash of a [Recipe].
type Algorithm string

// The algorithms. Each HMAC is keyed by the secret.
const (
	MD5        Algorithm = "md5"
	SHA1       Algorithm = "sha1"
	SHA256     Algorithm = "sha256"
	SHA512     Algorithm = "sha512"
	HMACMD5    Algorithm = "hmac-md5"
	HMACSHA1   Algorithm = "hmac-sha1"
	HMACSHA256 Algorithm = "hmac-sha256"
	HMACSHA512 Algorithm = "hmac-sha512"
)

// New returns the algorithm's hash, or nil if it is unknown. Only an HMAC uses the secret.
func (a Algorithm) New(secret Secret) hash.Hash {
	var plain func() hash.Hash
	switch a {
	case MD5, HMACMD5:
		plain = md5.New
	case SHA1, HMACSHA1:
		plain = sha1.New
	case SHA256, HMACSHA256:
		plain = sha256.New
	case SHA512, HMACSHA512:
		plain = sha512.New
	default:
		return nil
	}
	if a.keyed() {
		return hmac.New(plain, []byte(secret.Reveal()))
	}
	return plain()
}

func (a Algorithm) keyed() bool { return strings.HasPrefix(string(a), "hmac-") }

// An Encoding is how a [Recipe] writes its digest.
type Encoding int

// The encodings.
const (
	Hex      Encoding = iota // in lower case
	UpperHex                 // in upper case
	Base64                   // the standard alphabet, padded
)

// String returns "hex", "upper-hex" or "base64".
func (e Encoding) String() string {
	switch e {
	case Hex:
		return "hex"
	case UpperHex:
		return "upper-hex"
	case Base64:
		return "base64"
	}
	return "unknown"
}

func (e Encoding) encode(digest []byte) string {
	switch e {
	case UpperHex:
		return strings.ToUpper(hex.EncodeToString(digest))
	case Base64:
		return base64.StdEncoding.EncodeToString(digest)
	}
	return hex.EncodeToString(digest)
}
