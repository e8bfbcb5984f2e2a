package fiscalxml

import (
	"bytes"
	"cmp"
	"crypto"
	"crypto/rsa"
	"crypto/sha1"
	"crypto/sha256"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
)

// The algorithms of XMLDSig that fiscal documents use.
const (
	dsig        = "http://www.w3.org/2000/09/xmldsig#"
	enveloped   = dsig + "enveloped-signature"
	c14n        = "http://www.w3.org/TR/2001/REC-xml-c14n-20010315"
	exclusive   = "http://www.w3.org/2001/10/xml-exc-c14n#"
	rsaSHA1     = dsig + "rsa-sha1"
	plainSHA1   = dsig + "sha1"
	rsaSHA256   = "http://www.w3.org/2001/04/xmldsig-more#rsa-sha256"
	plainSHA256 = "http://www.w3.org/2001/04/xmlenc#sha256"
)

// A method is how an element is digested.
type method struct {
	form xmldoc.Form
	hash crypto.Hash
}

// fiscalMethod is the only one that SEFAZ's schemas allow. The NFS-e's leave it open.
func fiscalMethod() method { return method{hash: crypto.SHA1} }

func (m method) digest(e xmldoc.Element) []byte {
	hash := sha1.New()
	if m.hash == crypto.SHA256 {
		hash = sha256.New()
	}
	_ = e.WriteForm(hash, m.form) // a hash takes every write
	return hash.Sum(nil)
}

// methodOf returns the zero method if it does not know an algorithm.
func methodOf(form, hash xmldoc.Element, sha1Name, sha256Name string) (m method) {
	switch form.Attr("Algorithm") {
	case c14n:
	case exclusive:
		m.form = xmldoc.Form{Exclusive: true}
	case exclusive + "WithComments":
		m.form = xmldoc.Form{Exclusive: true, Comments: true}
	default:
		return method{}
	}
	switch hash.Attr("Algorithm") {
	case sha1Name:
		m.hash = crypto.SHA1
	case sha256Name:
		m.hash = crypto.SHA256
	}
	return m
}

// A seal is a Signature element, read. What it says is true only of a document that it [seal.covers].
type seal struct {
	element     xmldoc.Element
	uri         string
	digest      []byte
	method      method // of that digest
	certificate *credential
	flaw        Problem // why it cannot be checked
	holds       bool    // the certificate's key signed the reference and its digest
}

// sealIn reads the first Signature of a holder. A second is a stray.
func (cs *credentials) sealIn(holder xmldoc.Element, national bool) *seal {
	for e := range holder.Children() {
		if e.Name() == "Signature" {
			return cs.readSeal(e, national)
		}
	}
	return &seal{method: fiscalMethod()}
}

func (cs *credentials) readSeal(e xmldoc.Element, national bool) *seal {
	info, value := e.Child("SignedInfo"), e.Child("SignatureValue")
	reference := info.Child("Reference")
	encoded := e.Child("KeyInfo").Child("X509Data").Child("X509Certificate")
	s := &seal{
		element: e, uri: reference.Attr("URI"), digest: fromBase64(reference.Child("DigestValue").Text()),
		method: fiscalMethod(), certificate: cs.of(encoded.Text()),
	}
	ofInfo, ofDocument := methodsIn(info)
	allowed := func(m method) bool { return m == fiscalMethod() || national && m.hash != 0 }
	if !inNamespace(e, info, value, e.Child("KeyInfo"), encoded.Parent(), encoded) || !allowed(ofInfo) || !allowed(ofDocument) {
		s.flaw = OutsideProfile
		return s
	}
	s.method = ofDocument
	s.method.form.Comments = false // a reference to an Id leaves them out, whatever the transform
	key := signingKey(s.certificate)
	if key == nil {
		s.flaw = BadCertificate
		return s
	}
	s.holds = rsa.VerifyPKCS1v15(key, ofInfo.hash, ofInfo.digest(info), fromBase64(value.Text())) == nil
	return s
}

// inNamespace is false for an element that is missing or repeated, too.
func inNamespace(elements ...xmldoc.Element) bool {
	return !slices.ContainsFunc(elements, func(e xmldoc.Element) bool { return e.Namespace() != dsig })
}

// methodsIn compares a SignedInfo with the only shape that is allowed, element by element.
func methodsIn(info xmldoc.Element) (ofInfo, ofDocument method) {
	want := [...]struct{ parent, name string }{
		{"Signature", "SignedInfo"},
		{"SignedInfo", "CanonicalizationMethod"},
		{"SignedInfo", "SignatureMethod"},
		{"SignedInfo", "Reference"},
		{"Reference", "Transforms"},
		{"Transforms", "Transform"},
		{"Transforms", "Transform"},
		{"Reference", "DigestMethod"},
		{"Reference", "DigestValue"},
	}
	got := make([]xmldoc.Element, 0, len(want))
	for e := range info.All() {
		if i := len(got); i == len(want) || e.Parent().Name() != want[i].parent || e.Name() != want[i].name {
			return method{}, method{}
		}
		got = append(got, e)
	}
	if len(got) < len(want) || got[5].Attr("Algorithm") != enveloped {
		return method{}, method{}
	}
	return methodOf(got[1], got[2], rsaSHA1, rsaSHA256), methodOf(got[6], got[7], plainSHA1, plainSHA256)
}

// signingKey refuses a key so long that checking with it would stall a run.
func signingKey(c *credential) *rsa.PublicKey {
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

// faultFor returns why the seal cannot be the signature of the element with an Id.
func (s *seal) faultFor(id string) Problem {
	if s.flaw == "" && (id == "" || s.uri != "#"+id) {
		return WrongReference
	}
	return s.flaw
}

// covers is the one test of a signature. The element is the Signature's sibling, and is never looked up by its Id.
func (s *seal) covers(signed xmldoc.Element) bool {
	return s.holds && s.faultFor(signed.Attr("Id")) == "" && bytes.Equal(s.digest, s.method.digest(signed))
}

// check reports whether every signature of a document verifies, and any reason why one never could.
func (cs *credentials) check(d *Document, s *seal) (bool, Problem) {
	verifies, problem := s.covers(d.signed), s.faultFor(d.id)
	if !d.national {
		return verifies, problem
	}
	request := d.request()
	if inner := cs.sealIn(request.Parent(), true); inner.element.Exists() {
		return verifies && inner.covers(request), cmp.Or(problem, inner.faultFor(request.Attr("Id")))
	}
	return verifies, problem
}
