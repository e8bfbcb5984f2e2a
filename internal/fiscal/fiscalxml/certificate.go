package fiscalxml

import (
	"bytes"
	"crypto/x509"
	"encoding/asn1"
	"encoding/pem"
	"iter"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// parseCertificate is x509.ParseCertificate, but for one thing: old certificates
// have negative serial numbers, which Go refuses and which mean nothing here.
func parseCertificate(der []byte) (*x509.Certificate, error) {
	c, err := x509.ParseCertificate(der)
	if err == nil {
		return c, nil
	}
	// These values are parts of the copy, so writing to one changes it.
	patched := slices.Clone(der)
	var outer struct {
		Signed struct {
			Version int `asn1:"optional,explicit,default:0,tag:0"`
			Serial  asn1.RawValue
		}
	}
	if _, broken := asn1.Unmarshal(patched, &outer); broken != nil || len(outer.Signed.Serial.Bytes) == 0 {
		return nil, err
	}
	outer.Signed.Serial.Bytes[0] = 1
	c, err = x509.ParseCertificate(patched)
	if err != nil {
		return nil, err
	}
	copy(patched, der) // so that Raw and RawTBSCertificate are again what the authority signed
	return c, nil
}

// Authorities are the certificates that the user trusts. A document carries its
// signer's alone, so the authority that issued that one must itself be among them.
type Authorities struct {
	certificates []*x509.Certificate
}

// ReadAuthorities takes every certificate in the files. One that cannot be read is an
// error, as no certificate at all is: either would pass for an untrusted signer.
func ReadAuthorities(files iter.Seq2[input.File, error]) (*Authorities, error) {
	a := &Authorities{}
	for file, err := range files {
		if err != nil {
			return nil, err
		}
		data, err := file.ReadAll(input.MaxBody)
		if err != nil {
			return nil, err
		}
		if err := a.add(file.Name, data); err != nil {
			return nil, err
		}
	}
	if len(a.certificates) == 0 {
		return nil, fault.NoInput.New(msg.XMLNoAuthorities())
	}
	return a, nil
}

// add reads PEM or DER.
func (a *Authorities) add(name string, data []byte) error {
	var encoded [][]byte
	for block, rest := pem.Decode(input.Decode(data)); block != nil; block, rest = pem.Decode(rest) {
		if block.Type == "CERTIFICATE" {
			encoded = append(encoded, block.Bytes)
		}
	}
	if len(encoded) == 0 {
		encoded = append(encoded, data)
	}
	for _, der := range encoded {
		c, err := parseCertificate(der)
		if err != nil {
			return fault.BadInput.New(msg.XMLNotCertificate(input.Name(name)))
		}
		a.certificates = append(a.certificates, c)
	}
	return nil
}

// vouchFor does not use x509's Verify, which refuses the SHA-1 that old authorities signed with.
func (a *Authorities) vouchFor(c *x509.Certificate, when period) bool {
	return slices.ContainsFunc(a.certificates, func(authority *x509.Certificate) bool {
		if authority.Equal(c) {
			return true
		}
		mayIssue := authority.IsCA && (authority.KeyUsage == 0 || authority.KeyUsage&x509.KeyUsageCertSign != 0)
		return mayIssue && bytes.Equal(authority.RawSubject, c.RawIssuer) && when.within(authority) &&
			authority.CheckSignature(c.SignatureAlgorithm, c.RawTBSCertificate, c.Signature) == nil
	})
}
