package paper

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"crypto/sha1"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/asn1"
	"encoding/base64"
	"encoding/pem"
	"sync"
	"time"
)

const (
	xmldsig      = "http://www.w3.org/2000/09/xmldsig#"
	canonicalXML = "http://www.w3.org/TR/2001/REC-xml-c14n-20010315"

	// signerBits is half of ICP-Brasil's. The key protects nothing, and each download pays for a signature.
	signerBits = 1024
)

// An authority certifies the sandbox's companies. They share one key, since making
// one is slow, and the authority's own is on a curve for the same reason.
type authority struct {
	certificate *x509.Certificate
	key         *ecdsa.PrivateKey
	signersKey  *rsa.PrivateKey

	mu      sync.Mutex
	signers map[string]string // certificates in base64, by their common name
}

// template is valid for every date that an access key can have, wherever the sandbox's clock is set.
func template(commonName string) *x509.Certificate {
	return &x509.Certificate{
		Subject:   pkix.Name{Organization: []string{program}, CommonName: commonName},
		NotBefore: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC), NotAfter: time.Date(2100, 1, 1, 0, 0, 0, 0, time.UTC),
		BasicConstraintsValid: true,
	}
}

func newAuthority() *authority {
	a := &authority{
		key: must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader)), signersKey: must(rsa.GenerateKey(rand.Reader, signerBits)),
		signers: map[string]string{},
	}
	own := template("AC tffiscal sandbox - SEM VALOR FISCAL")
	own.IsCA, own.KeyUsage = true, x509.KeyUsageCertSign
	a.certificate = must(x509.ParseCertificate(must(x509.CreateCertificate(rand.Reader, own, own, a.key.Public(), a.key))))
	return a
}

// Authority returns, in PEM, the certificate that vouches for every signer.
func (p *Press) Authority() string {
	return string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: p.authority().certificate.Raw}))
}

// certify names a company as ICP-Brasil does: in the common name, and in an alternative one.
func (a *authority) certify(company party) string {
	const longestCommonName = 64
	commonName := text(company.name, 1, longestCommonName-len(":"+company.cnpj)) + ":" + company.cnpj
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.signers[commonName] == "" {
		type otherName struct {
			Type  asn1.ObjectIdentifier
			Value []byte `asn1:"explicit,tag:0"`
		}
		names := must(asn1.Marshal(struct {
			Company otherName `asn1:"tag:0"`
		}{otherName{asn1.ObjectIdentifier{2, 16, 76, 1, 3, 3}, []byte(company.cnpj)}}))
		signer := template(commonName)
		signer.KeyUsage = x509.KeyUsageDigitalSignature | x509.KeyUsageContentCommitment
		signer.ExtraExtensions = []pkix.Extension{{Id: asn1.ObjectIdentifier{2, 5, 29, 17}, Value: names}}
		der := must(x509.CreateCertificate(rand.Reader, signer, a.certificate, a.signersKey.Public(), a.key))
		a.signers[commonName] = base64.StdEncoding.EncodeToString(der)
	}
	return a.signers[commonName]
}

// signature is in SEFAZ's profile: inclusive C14N, SHA-1 and RSA.
func (a *authority) signature(company party, id, digest string) element {
	method := func(name, algorithm string) element { return tagged(name, `Algorithm="`+algorithm+`"`) }
	const namespace = `xmlns="` + xmldsig + `"`
	info := join(
		method("CanonicalizationMethod", canonicalXML), method("SignatureMethod", xmldsig+"rsa-sha1"),
		tagged("Reference", `URI="#`+id+`"`,
			group("Transforms", method("Transform", xmldsig+"enveloped-signature"), method("Transform", canonicalXML)),
			method("DigestMethod", xmldsig+"sha1"), field("DigestValue", digest),
		),
	)
	sum := sha1.Sum([]byte(tagged("SignedInfo", namespace, info)))
	value := must(rsa.SignPKCS1v15(nil, a.signersKey, crypto.SHA1, sum[:]))
	return tagged("Signature", namespace,
		group("SignedInfo", info), field("SignatureValue", base64.StdEncoding.EncodeToString(value)),
		group("KeyInfo", group("X509Data", field("X509Certificate", a.certify(company)))),
	)
}

// must is for what fails only with arguments other than ours.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
