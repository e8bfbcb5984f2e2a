package cert_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/base64"
	"encoding/pem"
	"errors"
	"os"
	"testing"
	"time"

	"software.sslmate.com/src/go-pkcs12"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/cert"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

const password = "example-password"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func messageKey(err error) string {
	if described, ok := errors.AsType[*fault.Error](err); ok {
		return described.Message.Key()
	}
	return ""
}

func TestFilesFromOpenSSL(t *testing.T) {
	want := cert.Certificate{
		Holder: "EMPRESA DE TESTE LTDA", CNPJ: "11222333000181",
		NotBefore: time.Date(2025, 1, 1, 0, 0, 0, 0, time.UTC), NotAfter: time.Date(2075, 1, 1, 0, 0, 0, 0, time.UTC),
	}
	for _, name := range []string{"testdata/modern.pfx", "testdata/legacy.pfx"} {
		data := must(os.ReadFile(name))
		c, err := cert.Open(data, name, sign.NewSecret(password))
		if err != nil || c != want {
			t.Errorf("%s: got %+v, %v", name, c, err)
		}
		for _, wrong := range []string{"", "Example-password", password + "\n", "senha-ç"} {
			if _, err := cert.Open(data, name, sign.NewSecret(wrong)); messageKey(err) != "certificate.wrong_password" {
				t.Errorf("%s with %q: got %v", name, wrong, err)
			}
		}
		for _, broken := range [][]byte{nil, data[:len(data)/2], []byte("hello\n")} {
			if _, err := cert.Open(broken, name, sign.NewSecret(password)); messageKey(err) != "certificate.unreadable" {
				t.Errorf("%.20q: got %v", broken, err)
			}
		}
	}
}

func TestBase64IsNamed(t *testing.T) {
	data := must(os.ReadFile("testdata/modern.pfx"))
	text := base64.StdEncoding.EncodeToString(data)
	certutil := string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: data}))
	for saved, want := range map[string]string{
		text: "is_base64",
		"\ufeff" + text[:76] + "\r\n" + text[76:] + "\r\n": "is_base64",
		`"` + text + `"`: "is_base64",
		"data:application/x-pkcs12;base64," + text: "is_base64",
		certutil: "is_base64",
		base64.StdEncoding.EncodeToString(must(os.ReadFile("testdata/public.cer"))): "is_public",
		"aGVsbG8=": "unreadable",
	} {
		if err := cert.CheckKind([]byte(saved), "a.pfx"); messageKey(err) != "certificate."+want {
			t.Errorf("%.40q: got %v", saved, err)
		}
	}
}

func selfSigned(name string) (*ecdsa.PrivateKey, *x509.Certificate) {
	key, template := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader)), &x509.Certificate{Subject: pkix.Name{CommonName: name}}
	return key, must(x509.ParseCertificate(must(x509.CreateCertificate(rand.Reader, template, template, key.Public(), key))))
}

func TestHolderComesAfterItsAuthority(t *testing.T) {
	_, authority := selfSigned("AC DE TESTE")
	key, holder := selfSigned("LOJA: FILIAL 2")
	data := must(pkcs12.Modern.Encode(key, authority, []*x509.Certificate{holder}, "senha-ç"))
	if c, err := cert.Open(data, "a.pfx", sign.NewSecret("senha-ç")); err != nil || c.Holder != "LOJA: FILIAL 2" || c.CNPJ != "" {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestDates(t *testing.T) {
	start := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	c := cert.Certificate{NotBefore: start, NotAfter: start.AddDate(1, 0, 0)}
	for now, want := range map[time.Time]string{
		start.Add(-time.Second): "certificate.not_yet_valid", start: "", c.NotAfter: "", c.NotAfter.Add(time.Second): "certificate.expired",
	} {
		if err := c.Check(now); messageKey(err) != want {
			t.Errorf("at %v: got %v", now, err)
		}
	}
}
