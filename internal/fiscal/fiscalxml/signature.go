package fiscalxml

import (
	"bytes"
	"crypto"
	"crypto/rsa"
	"crypto/sha1"
	"crypto/x509"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
)

// The fiscal profile of XMLDSig, which SEFAZ's schemas fix.
const (
	dsig      = "http://www.w3.org/2000/09/xmldsig#"
	c14n      = "http://www.w3.org/TR/2001/REC-xml-c14n-20010315"
	enveloped = dsig + "enveloped-signature"
	rsaSHA1   = dsig + "rsa-sha1"
	plainSHA1 = dsig + "sha1"
)

// A seal is a Signature element, read. What it says is true only of a document that it [seal.covers].
type seal struct {
	element     xmldoc.Element
	uri         string
	digest      []byte
	certificate *x509.Certificate
	flaw        Problem // why it cannot be checked
	holds       bool    // the certificate's key signed the reference and its digest
}

// sealIn reads the first Signature of a holder. A second is a stray.
func sealIn(holder xmldoc.Element) *seal {
	for e := range holder.Children() {
		if e.Name() == "Signature" {
			return readSeal(e)
		}
	}
	return &seal{}
}

func readSeal(e xmldoc.Element) *seal {
	info := e.Child("SignedInfo")
	reference := info.Child("Reference")
	encoded := e.Child("KeyInfo").Child("X509Data").Child("X509Certificate")
	s := &seal{element: e, uri: reference.Attr("URI"), digest: fromBase64(reference.Child("DigestValue").Text())}
	s.certificate, _ = parseCertificate(fromBase64(encoded.Text()))
	value := e.Child("SignatureValue")
	if !inNamespace(e, info, value, e.Child("KeyInfo"), encoded.Parent(), encoded) || !inProfile(info) {
		s.flaw = OutsideProfile
		return s
	}
	key := signingKey(s.certificate)
	if key == nil {
		s.flaw = BadCertificate
		return s
	}
	s.holds = rsa.VerifyPKCS1v15(key, crypto.SHA1, digestOf(info), fromBase64(value.Text())) == nil
	return s
}

// inNamespace is false for an element that is missing or repeated, too.
func inNamespace(elements ...xmldoc.Element) bool {
	return !slices.ContainsFunc(elements, func(e xmldoc.Element) bool { return e.Namespace() != dsig })
}

// inProfile compares a SignedInfo with the only one that is allowed, element by element.
func inProfile(info xmldoc.Element) bool {
	want := []struct{ parent, name, algorithm string }{
		{"Signature", "SignedInfo", ""},
		{"SignedInfo", "CanonicalizationMethod", c14n},
		{"SignedInfo", "SignatureMethod", rsaSHA1},
		{"SignedInfo", "Reference", ""},
		{"Reference", "Transforms", ""},
		{"Transforms", "Transform", enveloped},
		{"Transforms", "Transform", c14n},
		{"Reference", "DigestMethod", plainSHA1},
		{"Reference", "DigestValue", ""},
	}
	for e := range info.All() {
		if len(want) == 0 {
			return false
		}
		if e.Parent().Name() != want[0].parent || e.Name() != want[0].name || e.Attr("Algorithm") != want[0].algorithm {
			return false
		}
		want = want[1:]
	}
	return len(want) == 0
}

// signingKey refuses a key so long that checking with it would stall a run.
func signingKey(c *x509.Certificate) *rsa.PublicKey {
	const longest = 8192
	if c == nil {
		return nil
	}
	key, isRSA := c.PublicKey.(*rsa.PublicKey)
	if !isRSA || key.N.BitLen() > longest {
		return nil
	}
	return key
}

func (s *seal) refersTo(d *document) bool { return d.id != "" && s.uri == "#"+d.id }

// covers is the one test of a signature. The element is the Signature's sibling, and is never looked up by its Id.
func (s *seal) covers(d *document) bool {
	return s.holds && s.refersTo(d) && bytes.Equal(s.digest, digestOf(d.signed))
}

func digestOf(e xmldoc.Element) []byte {
	hash := sha1.New()
	_ = e.WriteCanonical(hash) // a hash takes every write
	return hash.Sum(nil)
}
