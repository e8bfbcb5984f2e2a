// Package cert opens an A1 certificate on this machine, so that a wrong
// password or an expired certificate is found before anything is uploaded.
package cert

import (
	"bytes"
	"crypto"
	"crypto/x509"
	"errors"
	"mime/multipart"
	"slices"
	"strings"
	"time"

	"software.sslmate.com/src/go-pkcs12"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Certificate is what an A1 file says of itself.
type Certificate struct {
	Holder              string
	CNPJ                string // where the holder's name ends in one, as ICP-Brasil writes it
	NotBefore, NotAfter time.Time
}

// Open reads the named PKCS #12 file.
func Open(data []byte, name string, password sign.Secret) (Certificate, error) {
	key, first, chain, err := pkcs12.DecodeChain(data, password.Reveal())
	switch {
	case errors.Is(err, pkcs12.ErrIncorrectPassword):
		return Certificate{}, fault.BadInput.New(msg.CertificateWrongPassword(input.Name(name)))
	case err != nil:
		return Certificate{}, fault.BadInput.New(msg.CertificateUnreadable(input.Name(name)))
	}
	// Some files put the authorities first, so the holder's is found by its key.
	holder := first
	if i := slices.IndexFunc(chain, func(c *x509.Certificate) bool { return belongsTo(c, key) }); i >= 0 {
		holder = chain[i]
	}
	c := Certificate{Holder: holder.Subject.CommonName, NotBefore: holder.NotBefore, NotAfter: holder.NotAfter}
	if at := strings.LastIndexByte(c.Holder, ':'); at >= 0 {
		if cnpj, err := chave.ParseCNPJ(c.Holder[at+1:]); err == nil {
			c.Holder, c.CNPJ = c.Holder[:at], cnpj
		}
	}
	return c, nil
}

func belongsTo(certificate *x509.Certificate, key crypto.PrivateKey) bool {
	signer, isSigner := key.(crypto.Signer)
	public, isComparable := certificate.PublicKey.(interface{ Equal(crypto.PublicKey) bool })
	return isSigner && isComparable && public.Equal(signer.Public())
}

// Check refuses a certificate outside its dates: uploading it would stop the company from issuing.
func (c Certificate) Check(now time.Time) error {
	switch {
	case now.After(c.NotAfter):
		return fault.Invalid.New(msg.CertificateExpired(c.Holder, c.NotAfter))
	case now.Before(c.NotBefore):
		return fault.Invalid.New(msg.CertificateNotYetValid(c.Holder, c.NotBefore))
	}
	return nil
}

// Form writes the upload, whose field names are inferred.
func Form(data []byte, password sign.Secret) (body []byte, contentType string) {
	var out bytes.Buffer
	form := multipart.NewWriter(&out)
	// Writes to a buffer do not fail.
	file, _ := form.CreateFormFile("arquivo", "certificado.pfx")
	_, _ = file.Write(data)
	_ = form.WriteField("senha", password.Reveal())
	_ = form.Close()
	return out.Bytes(), form.FormDataContentType()
}
