package sign

import (
	"net/http"
	"slices"
	"strings"
	"time"
)

// A Scheme is a way of carrying a webhook's signature in its headers. Both
// sign the same message: the timestamp, a dot and the raw body.
//
// The zero Scheme is [TFFiscal]. Under any other name that is not below, nothing verifies.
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

// A carrier is how one scheme's headers are read and written.
type carrier struct {
	read     func(http.Header) Stamp
	write    func(http.Header, Stamp)
	hasToken bool
}

func (s Scheme) carrier() (c carrier, known bool) {
	switch s {
	case TFFiscal, "":
		return carrier{read: readTwoHeaders, write: writeTwoHeaders, hasToken: true}, true
	case Emissao:
		return carrier{read: readOneHeader, write: writeOneHeader}, true
	}
	return carrier{}, false
}

// Verify returns nil if a delivery is authentic and was signed within
// [Tolerance] of now. The body must be the bytes as received, never re-encoded.
// A [Verifier] checks the token too.
func (s Scheme) Verify(secret Secret, header http.Header, body []byte, now time.Time) error {
	return Verifier{Scheme: s, Secrets: []Secret{secret}}.Verify(header, body, now)
}

// Stamp reads the timestamp and signatures from a delivery's headers. An unknown scheme finds none.
func (s Scheme) Stamp(header http.Header) Stamp {
	c, known := s.carrier()
	if !known {
		return Stamp{}
	}
	return c.read(header)
}

// SetStamp writes stamp into a delivery's headers, in place of any that was there. An unknown scheme writes nothing.
func (s Scheme) SetStamp(header http.Header, stamp Stamp) {
	if c, known := s.carrier(); known {
		c.write(header, stamp)
	}
}

func readTwoHeaders(header http.Header) Stamp {
	return Stamp{Timestamp: header.Get(timestampHeader), Signatures: slices.Clone(header.Values(signatureHeader))}
}

func writeTwoHeaders(header http.Header, stamp Stamp) {
	header.Set(timestampHeader, stamp.Timestamp)
	header.Del(signatureHeader)
	for _, signature := range stamp.Signatures {
		header.Add(signatureHeader, signature)
	}
}

func readOneHeader(header http.Header) Stamp {
	var stamp Stamp
	for part := range strings.SplitSeq(strings.Join(header.Values(emissaoHeader), ","), ",") {
		name, value, _ := strings.Cut(strings.TrimSpace(part), "=")
		switch name {
		case "t":
			stamp.Timestamp = value
		case "v1":
			stamp.Signatures = append(stamp.Signatures, value)
		}
	}
	return stamp
}

func writeOneHeader(header http.Header, stamp Stamp) {
	parts := append([]string{"t=" + stamp.Timestamp}, stamp.Signatures...)
	header.Set(emissaoHeader, strings.Join(parts, ",v1="))
}
