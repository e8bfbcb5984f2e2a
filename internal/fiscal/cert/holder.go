package cert

import (
	"crypto/x509"
	"encoding/asn1"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// A Holder is the company or person that a certificate names. It has a CNPJ
// or a CPF, never both, and neither if the certificate states no valid one.
type Holder struct {
	Name string // the common name, without the number that ends it
	CNPJ string
	CPF  string
}

// The object identifiers of the alternative name, and of ICP-Brasil's entries in it.
const (
	oidAlternativeName = "2.5.29.17"
	oidPerson          = "2.16.76.1.3.1" // a birth date of 8 digits, the CPF, and more
	oidCompany         = "2.16.76.1.3.3" // the CNPJ
)

// HolderOf reads whom a certificate was issued to. The alternative name is what
// SEFAZ goes by, so the common name counts only where that has no number.
func HolderOf(c *x509.Certificate) Holder {
	named := holderInName(c.Subject.CommonName)
	company, person := icpNames(c)
	if cnpj, err := chave.ParseCNPJ(company); err == nil {
		return Holder{Name: named.Name, CNPJ: cnpj}
	}
	const cpfStart, cpfEnd = 8, 19
	if len(person) >= cpfEnd {
		if cpf, err := chave.ParseCPF(person[cpfStart:cpfEnd]); err == nil {
			return Holder{Name: named.Name, CPF: cpf}
		}
	}
	return named
}

// holderInName reads a common name such as "EMPRESA LTDA:11222333000181".
func holderInName(commonName string) Holder {
	colon := strings.LastIndexByte(commonName, ':')
	if colon < 0 {
		return Holder{Name: commonName}
	}
	name, number := commonName[:colon], commonName[colon+1:]
	if cnpj, err := chave.ParseCNPJ(number); err == nil {
		return Holder{Name: name, CNPJ: cnpj}
	}
	if cpf, err := chave.ParseCPF(number); err == nil {
		return Holder{Name: name, CPF: cpf}
	}
	return Holder{Name: commonName}
}

// An otherName is the kind of alternative name that crypto/x509 passes over.
type otherName struct {
	Type    asn1.ObjectIdentifier
	Wrapped asn1.RawValue `asn1:"tag:0"`
}

// icpNames returns the text of the two entries, whichever string type holds it.
func icpNames(c *x509.Certificate) (company, person string) {
	for _, entry := range alternativeNames(c) {
		var name otherName
		if _, err := asn1.UnmarshalWithParams(entry.FullBytes, &name, "tag:0"); err != nil {
			continue // an e-mail address, or another kind of name
		}
		var value asn1.RawValue
		if _, err := asn1.Unmarshal(name.Wrapped.Bytes, &value); err != nil {
			continue
		}
		// A BMPString has a zero byte before each digit.
		text := strings.ReplaceAll(string(value.Bytes), "\x00", "")
		switch name.Type.String() {
		case oidCompany:
			company = text
		case oidPerson:
			person = text
		}
	}
	return company, person
}

func alternativeNames(c *x509.Certificate) []asn1.RawValue {
	for _, extension := range c.Extensions {
		if extension.Id.String() != oidAlternativeName {
			continue
		}
		var names []asn1.RawValue
		if _, err := asn1.Unmarshal(extension.Value, &names); err == nil {
			return names
		}
	}
	return nil
}
