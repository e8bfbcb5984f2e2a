// Package cert opens an A1 certificate on this machine, so that a wrong
// password or an expired certificate is found before anything is uploaded.
package cert

import (
	"bytes"
	"crypto"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"errors"
	"slices"
	"strings"
	"time"

	"software.sslmate.com/src/go-pkcs12"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Certificate is what an A1 file says of itself.
type Certificate struct {
	Holder              string
	CNPJ                string // empty if it states none, as a person's does
	NotBefore, NotAfter time.Time
}

// CheckKind refuses a file that no password would open, and says what it is.
func CheckKind(data []byte, name string) error {
	_, err := parse(data, name)
	return err
}

func parse(data []byte, name string) (*pfx, error) {
	file, err := parsePFX(data)
	switch {
	case err == nil:
		return file, nil
	case errors.Is(err, errTooManyRounds):
		return nil, fault.TooLarge.New(msg.CertificateTooManyRounds(input.Name(name), maxRounds))
	case isBase64(data):
		return nil, fault.BadInput.New(msg.CertificateIsBase64(input.Name(name)))
	case bytes.Contains(input.Decode(data), []byte("-----BEGIN ")):
		return nil, fault.BadInput.New(msg.CertificateIsPem(input.Name(name)))
	case isPublic(data) || isPublic(fromBase64(data)):
		return nil, fault.BadInput.New(msg.CertificateIsPublic(input.Name(name)))
	}
	return nil, fault.BadInput.New(msg.CertificateUnreadable(input.Name(name)))
}

func isBase64(data []byte) bool {
	_, err := parsePFX(fromBase64(data))
	return err == nil || errors.Is(err, errTooManyRounds)
}

// fromBase64 reads base64 as a vault, a data: address or certutil's -encode leaves it. Other text gives nil.
func fromBase64(data []byte) []byte {
	text := input.Decode(data)
	if block, _ := pem.Decode(text); block != nil {
		return block.Bytes
	}
	text = text[bytes.IndexByte(text, ',')+1:]
	text = bytes.Trim(bytes.Join(bytes.Fields(text), nil), `"'=`)
	decoded, err := base64.RawStdEncoding.AppendDecode(nil, text)
	if err != nil {
		return nil
	}
	return decoded
}

func isPublic(data []byte) bool {
	certificates, err := x509.ParseCertificates(data)
	return err == nil && len(certificates) > 0
}

// Open reads the named PKCS #12 file.
func Open(data []byte, name string, password sign.Secret) (Certificate, error) {
	file, err := parse(data, name)
	if err != nil {
		return Certificate{}, err
	}
	key, chain, err := file.open(password.Reveal())
	if err != nil {
		refusal := fault.BadInput.New(whyClosed(err, input.Name(name)))
		if opensTrimmed(file, password.Reveal()) {
			refusal.Hint = msg.CertificatePasswordPadded()
		}
		return Certificate{}, refusal
	}
	// Some files put the authorities first, so the holder's is found by its key.
	i := slices.IndexFunc(chain, func(c *x509.Certificate) bool { return belongsTo(c, key) })
	if i < 0 {
		return Certificate{}, fault.BadInput.New(msg.CertificateOtherKey(input.Name(name)))
	}
	own := chain[i]
	holder := HolderOf(own)
	return Certificate{Holder: holder.Name, CNPJ: holder.CNPJ, NotBefore: own.NotBefore, NotAfter: own.NotAfter}, nil
}

// IsWrongPassword reports whether [Open] failed for its password, as far as the file can tell.
func IsWrongPassword(err error) bool {
	described, ok := errors.AsType[*fault.Error](err)
	if !ok {
		return false
	}
	key := described.Message.Key()
	var anyFile msg.Message
	return key == msg.CertificateWrongPassword(anyFile).Key() || key == msg.CertificateUnchecked(anyFile).Key()
}

// opensTrimmed proves a common cause. It is not put right unasked, since the password is uploaded too.
func opensTrimmed(file *pfx, password string) bool {
	trimmed := strings.TrimSpace(password)
	if trimmed == password {
		return false
	}
	_, _, err := file.open(trimmed)
	return err == nil
}

func whyClosed(err error, file msg.Message) msg.Message {
	switch {
	case errors.Is(err, pkcs12.ErrIncorrectPassword):
		return msg.CertificateWrongPassword(file)
	case errors.Is(err, errUnchecked):
		return msg.CertificateUnchecked(file)
	case isKeyless(err):
		return msg.CertificateNoKey(file)
	}
	return msg.CertificateUnreadable(file)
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

// CheckLasts refuses a certificate that expires in fewer days than these.
func (c Certificate) CheckLasts(now time.Time, days int) error {
	const day = 24 * 60 * 60 // in seconds, since a Duration ends at 292 years
	if c.NotAfter.Unix()-now.Unix() < int64(days)*day {
		return fault.Invalid.New(msg.CertificateExpiresSoon(c.Holder, c.NotAfter, days))
	}
	return nil
}

// SignsFor reports whether SEFAZ would take the certificate for a company. It
// compares the roots of the two CNPJs, so a head office signs for its branches.
func (c Certificate) SignsFor(cnpj string) bool {
	const root = 8
	return len(c.CNPJ) >= root && len(cnpj) >= root && c.CNPJ[:root] == cnpj[:root]
}
