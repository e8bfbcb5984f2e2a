package inbox

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// keep returns the headers that are stored: the vendor's, with a digest for the
// token. Any other could be a proxy's credential.
func (s *Store) keep(scheme sign.Scheme, header http.Header) http.Header {
	kept := http.Header{}
	for _, name := range append(delivery.SchemeOf(scheme).Headers(), "Content-Type") {
		if values := header[name]; values != nil {
			kept[name] = values
		}
	}
	for _, name := range delivery.TokenHeaders() {
		for _, token := range header[name] {
			kept[name] = append(kept[name], s.tokenDigest(token))
		}
	}
	return kept
}

func (s *Store) tokenDigest(token string) string {
	mac := hmac.New(sha256.New, s.salt)
	mac.Write([]byte(token))
	return hex.EncodeToString(mac.Sum(nil))
}

func encodeHeader(header http.Header) string {
	text := make([]byte, 0, 512)
	for name, values := range header {
		for _, value := range values {
			text = append(text, name+": "...)
			text = append(append(text, value...), '\n')
		}
	}
	return string(text)
}

func decodeHeader(text string) http.Header {
	header := http.Header{}
	for line := range strings.Lines(text) {
		name, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), ": ")
		header.Add(name, value)
	}
	return header
}

func (r Record) token() string {
	return cmp.Or(r.Header.Get(delivery.TokenHeader), r.Header.Get(delivery.AltTokenHeader))
}
