package cert_test

import (
	"bytes"
	"crypto/x509"
	"encoding/pem"
	"os"
	"slices"
	"testing"
	"time"

	"software.sslmate.com/src/go-pkcs12"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/cert"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func fixture(name string) []byte { return must(os.ReadFile("testdata/" + name)) }

func TestFilesInBEROrWithNoMAC(t *testing.T) {
	want := must(cert.Open(fixture("modern.pfx"), "", sign.NewSecret(password)))
	for name, refusal := range map[string]string{
		"nss.pfx":           "certificate.wrong_password",
		"bouncy-castle.pfx": "certificate.wrong_password",
		"no-mac.pfx":        "certificate.unchecked",
	} {
		data := fixture(name)
		got, err := cert.Open(data, name, sign.NewSecret(password))
		if err != nil || got != want {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
		if !bytes.Equal(data, fixture(name)) {
			t.Errorf("%s was changed", name)
		}
		_, err = cert.Open(data, name, sign.NewSecret("senha-ç"))
		if messageKey(err) != refusal || !cert.IsWrongPassword(err) {
			t.Errorf("%s with a wrong password: got %v", name, err)
		}
	}
}

// The key's name is covered by the MAC alone, so only the MAC can show that it was changed.
func TestTheMACOfBERIsChecked(t *testing.T) {
	data := bytes.Replace(fixture("bouncy-castle.pfx"), []byte("\x00t\x00e\x00s\x00t"), []byte("\x00b\x00e\x00s\x00t"), 1)
	if _, err := cert.Open(data, "", sign.NewSecret(password)); messageKey(err) != "certificate.wrong_password" {
		t.Errorf("got %v", err)
	}

	// With the digest's tag spoilt too, the library takes the file for one with no MAC.
	digest := bytes.LastIndex(data, []byte("\x05\x00\x04\x14")) + 2
	data[digest] = 0x0c
	if _, err := cert.Open(data, "", sign.NewSecret(password)); messageKey(err) != "certificate.unreadable" {
		t.Errorf("got %v", err)
	}
}

func TestOtherFilesAreNamed(t *testing.T) {
	key, _ := selfSigned("A")
	_, stranger := selfSigned("B")
	nss := fixture("nss.pfx")
	for i, c := range []struct {
		data []byte
		want string
	}{
		{fixture("public.cer"), "is_public"},
		{pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: fixture("public.cer")}), "is_pem"},
		{fixture("no-key.pfx"), "no_key"},
		{must(pkcs12.Modern.EncodeTrustStore([]*x509.Certificate{stranger}, password)), "no_key"},
		{must(pkcs12.Modern.Encode(key, stranger, nil, password)), "other_key"},
		{bytes.Replace(nss, []byte("\x02\x03\x09\x27\xc0"), []byte("\x02\x03\xff\x27\xc0"), 1), "too_many_rounds"},
		{nss[:len(nss)-2], "unreadable"},
		{bytes.Repeat([]byte{0x30, 0x80}, 1<<19), "unreadable"},
		{[]byte("\x30\x88\xff\xff\xff\xff\xff\xff\xff\xff"), "unreadable"},
	} {
		_, err := cert.Open(c.data, "", sign.NewSecret(password))
		if messageKey(err) != "certificate."+c.want || cert.IsWrongPassword(err) {
			t.Errorf("case %d: got %v, want %s", i, err, c.want)
		}
	}
}

func TestDaysLeft(t *testing.T) {
	now := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	c := cert.Certificate{NotAfter: time.Date(2026, 1, 31, 0, 0, 0, 0, time.UTC)}
	if err := c.CheckLasts(now, 30); err != nil {
		t.Error(err)
	}
	for _, err := range []error{c.CheckLasts(now.Add(time.Second), 30), c.CheckLasts(now, 1<<31-1)} {
		if messageKey(err) != "certificate.expires_soon" {
			t.Errorf("got %v", err)
		}
	}
}

func TestAHeadOfficeSignsForItsBranches(t *testing.T) {
	c := cert.Certificate{CNPJ: "11222333000181"}
	signs := slices.DeleteFunc([]string{"11222333000262", "11222334000126", ""}, func(cnpj string) bool {
		return !c.SignsFor(cnpj)
	})
	if !slices.Equal(signs, []string{"11222333000262"}) {
		t.Errorf("it signs for %q", signs)
	}
}
