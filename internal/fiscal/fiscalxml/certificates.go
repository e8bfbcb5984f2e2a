package fiscalxml

import (
	"crypto/x509"
	"slices"
	"strings"
	"sync"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/cert"
)

// A credential is a signer's certificate, with all that is true of it whatever it signed.
type credential struct {
	*x509.Certificate
	signer   *Signer
	vouching []*x509.Certificate
}

// credentials remembers those that were met lately. A month's documents have few
// signers, and checking a certificate costs more than checking a document.
type credentials struct {
	authorities *cert.Authorities

	mu    sync.Mutex
	known map[string]*credential
}

// of reads a certificate in base64, and returns nil if it is none.
func (cs *credentials) of(encoded string) *credential {
	const most, longest = 1024, 8 << 10
	cs.mu.Lock()
	c := cs.known[encoded]
	cs.mu.Unlock()
	if c != nil {
		return c
	}
	if c = cs.read(encoded); c == nil || len(encoded) > longest {
		return c
	}
	cs.mu.Lock()
	defer cs.mu.Unlock()
	if cs.known == nil || len(cs.known) == most {
		cs.known = map[string]*credential{}
	}
	cs.known[strings.Clone(encoded)] = c
	return c
}

func (cs *credentials) read(encoded string) *credential {
	parsed, err := cert.ParseDER(fromBase64(encoded))
	if err != nil {
		return nil
	}
	c := &credential{Certificate: parsed, signer: &Signer{
		Holder: cert.HolderOf(parsed), Authority: parsed.Issuer.CommonName, NotBefore: parsed.NotBefore, NotAfter: parsed.NotAfter,
	}}
	if cs.authorities != nil {
		c.vouching = cs.authorities.Vouching(parsed)
	}
	return c
}

// isTrusted reports whether an authority vouches for it, as the signer of this document.
func (c *credential) isTrusted(d *Document) bool {
	return c != nil && slices.ContainsFunc(c.vouching, func(authority *x509.Certificate) bool {
		// Every company has a certificate of ICP-Brasil, and with it could issue an NFS-e as any other.
		forCompanies := slices.Contains(authority.Subject.Organization, "ICP-Brasil")
		return authority.Equal(c.Certificate) || d.made().within(authority) && (!d.national || !forCompanies)
	})
}
