package cert

import (
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/asn1"
	"encoding/hex"
	"testing"
)

// Alternative names as "openssl req -addext subjectAltName=otherName:..." encodes them.
const (
	emailAgentAndCompany = "304A810D61406578616D706C652E636F6DA01E0605604C010304A015041330313031313938303532" +
		"393938323234373235A0190605604C010303A010040E3131323232333333303030313831"
	printableCompany = "301BA0190605604C010303A010130E3131323232333333303030313831"
	lettersCompany   = "301BA0190605604C010303A0100C0E3132414243333435303144453335"
	bmpCompany       = "3029A0270605604C010303A01E1E1C00310031003200320032003300330033003000300030003100380031"
	octetPerson      = "302BA0290605604C010301A020041E303130313139383035323939383232343732353030303030303030303030"
	zeroCompany      = "301BA0190605604C010303A0100C0E3030303030303030303030303030"
	shortPerson      = "3011A00F0605604C010301A0060C0430313031"
)

func TestHolderOf(t *testing.T) {
	company := Holder{Name: "LOJA", CNPJ: "11222333000181"}
	person := Holder{Name: "ANA", CPF: "52998224725"}
	for _, c := range []struct {
		name, commonName, alternative string
		want                          Holder
	}{
		{"a company, and not its agent", "LOJA", emailAgentAndCompany, company},
		{"a printable string", "LOJA", printableCompany, company},
		{"a BMP string", "LOJA", bmpCompany, company},
		{"letters in the CNPJ", "LOJA", lettersCompany, Holder{Name: "LOJA", CNPJ: "12ABC34501DE35"}},
		{"a person", "ANA", octetPerson, person},
		{"the alternative name wins", "LOJA:11444777000161", printableCompany, company},
		{"a person named as a company", "ANA:11444777000161", octetPerson, person},
		{"zeros for a CNPJ", "LOJA:11222333000181", zeroCompany, company},
		{"a CPF cut short", "ANA", shortPerson, Holder{Name: "ANA"}},
		{"a broken extension", "ANA:52998224725", "3005A0", person},
		{"two colons", "A:B:11222333000181", "", Holder{Name: "A:B", CNPJ: "11222333000181"}},
		{"a wrong check digit", "LOJA:11222333000182", "", Holder{Name: "LOJA:11222333000182"}},
	} {
		value, err := hex.DecodeString(c.alternative)
		if err != nil {
			t.Fatal(err)
		}
		certificate := &x509.Certificate{
			Subject:    pkix.Name{CommonName: c.commonName},
			Extensions: []pkix.Extension{{Id: asn1.ObjectIdentifier{2, 5, 29, 17}, Value: value}},
		}
		if got := HolderOf(certificate); got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.name, got, c.want)
		}
	}
}
