package delivery

import (
	"crypto/tls"
	"crypto/x509"
	"net/http"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
)

// Trust makes the sender trust some certificates, in PEM or DER, besides the
// system's. It reports whether there were any.
func (s *Sender) Trust(certificates []byte) bool {
	roots, err := x509.SystemCertPool()
	if err != nil {
		roots = x509.NewCertPool()
	}
	if certificate, err := x509.ParseCertificate(certificates); err == nil {
		roots.AddCert(certificate)
	} else if !roots.AppendCertsFromPEM(input.Decode(certificates)) {
		return false
	}
	if usual, ok := s.Transport.(*http.Transport); ok {
		trusting := usual.Clone()
		trusting.TLSClientConfig = &tls.Config{RootCAs: roots}
		s.Transport = trusting
	}
	return true
}
