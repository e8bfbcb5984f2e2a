package cert

import (
	"bytes"
	"crypto/sha256"
	"crypto/x509"
	"encoding/asn1"
	"encoding/hex"
	"encoding/pem"
	"iter"
	"slices"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// Authorities are the certificates that the user trusts. A document carries its
// signer's alone, so the authority that issued that one must itself be among them.
type Authorities struct {
	Date     time.Time // of the installed list; zero for those that the user named
	Unusable int       // certificates that were passed over

	certificates []*x509.Certificate
}

// AuthorityExtensions are those of the files that are read from a folder or a zip.
func AuthorityExtensions() []string { return []string{".crt", ".cer", ".pem", ".der"} }

// ReadAuthorities takes every certificate in the files. A file that has none is an
// error, as no usable one at all is: either would pass for an untrusted signer.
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
		if !a.Add(data) {
			return nil, fault.BadInput.New(msg.XMLNotCertificate(input.Name(file.Name)))
		}
	}
	if a.Len() == 0 {
		return nil, fault.NoInput.New(msg.XMLNoAuthorities())
	}
	return a, nil
}

// Add reads PEM or DER, and reports whether all of it was certificates. Some of
// ICP-Brasil's are on curves that Go lacks, and are only counted.
func (a *Authorities) Add(data []byte) (ok bool) {
	var encoded [][]byte
	for block, rest := pem.Decode(input.Decode(data)); block != nil; block, rest = pem.Decode(rest) {
		if block.Type == "CERTIFICATE" {
			encoded = append(encoded, block.Bytes)
		}
	}
	if len(encoded) == 0 {
		encoded = append(encoded, data)
	}
	ok = true
	for _, der := range encoded {
		if c, err := ParseDER(der); err == nil {
			a.certificates = append(a.certificates, c)
		} else {
			a.Unusable++
			ok = ok && serialIn(der) != nil
		}
	}
	return ok
}

// Len returns how many there are.
func (a *Authorities) Len() int { return len(a.certificates) }

// PEM writes them as [Authorities.Add] reads them.
func (a *Authorities) PEM() []byte {
	var text []byte
	for _, c := range a.certificates {
		text = append(text, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: c.Raw})...)
	}
	return text
}

// Vouching returns the authorities that issued a certificate, and the certificate
// itself if it is among them. Their dates are for the caller to judge.
func (a *Authorities) Vouching(c *x509.Certificate) []*x509.Certificate {
	var found []*x509.Certificate
	for _, authority := range a.certificates {
		if authority.Equal(c) || issued(authority, c) {
			found = append(found, authority)
		}
	}
	return found
}

// Under returns, once each, the roots with these SHA-256 fingerprints and all that
// chains to them. The rest count as unusable.
func (a *Authorities) Under(fingerprints []string) *Authorities {
	var kept []*x509.Certificate
	byIssuer, seen := map[string][]*x509.Certificate{}, map[string]bool{}
	for _, c := range a.certificates {
		sum := sha256.Sum256(c.Raw)
		switch fingerprint := hex.EncodeToString(sum[:]); {
		case seen[fingerprint]:
		case slices.Contains(fingerprints, fingerprint):
			seen[fingerprint], kept = true, append(kept, c)
		default:
			seen[fingerprint], byIssuer[string(c.RawIssuer)] = true, append(byIssuer[string(c.RawIssuer)], c)
		}
	}
	for i := 0; i < len(kept); i++ {
		parent, name := kept[i], string(kept[i].RawSubject)
		var others []*x509.Certificate
		for _, c := range byIssuer[name] {
			if issued(parent, c) {
				kept = append(kept, c)
			} else {
				others = append(others, c)
			}
		}
		byIssuer[name] = others
	}
	return &Authorities{certificates: kept, Unusable: a.Unusable + len(seen) - len(kept)}
}

// issued does not use x509's Verify, which refuses the SHA-1 that old authorities signed with.
func issued(authority, c *x509.Certificate) bool {
	mayIssue := authority.IsCA && (authority.KeyUsage == 0 || authority.KeyUsage&x509.KeyUsageCertSign != 0)
	return mayIssue && bytes.Equal(authority.RawSubject, c.RawIssuer) &&
		authority.CheckSignature(c.SignatureAlgorithm, c.RawTBSCertificate, c.Signature) == nil
}

// ParseDER is x509.ParseCertificate, but for one thing: old certificates
// have negative serial numbers, which Go refuses and which mean nothing here.
func ParseDER(der []byte) (*x509.Certificate, error) {
	c, err := x509.ParseCertificate(der)
	if err == nil {
		return c, nil
	}
	patched := slices.Clone(der)
	serial := serialIn(patched)
	if serial == nil {
		return nil, err
	}
	serial[0] = 1
	c, err = x509.ParseCertificate(patched)
	if err != nil {
		return nil, err
	}
	copy(patched, der) // so that Raw and RawTBSCertificate are again what the authority signed
	return c, nil
}

// serialIn returns the part of der that is the serial number, or nil if it is no certificate.
func serialIn(der []byte) []byte {
	var outer struct {
		Signed struct {
			Version int `asn1:"optional,explicit,default:0,tag:0"`
			Serial  asn1.RawValue
		}
	}
	_, err := asn1.Unmarshal(der, &outer)
	if serial := outer.Signed.Serial; err == nil && serial.Tag == asn1.TagInteger && len(serial.Bytes) > 0 {
		return serial.Bytes
	}
	return nil
}
