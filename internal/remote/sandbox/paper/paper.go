// Package paper makes the files of a sandbox's documents: XML in SEFAZ's layouts,
// from the request and signed, and a token PDF. Each is a test document, whatever
// was asked. Where a request lacks what the layout demands, a stand-in takes its place.
package paper

import (
	"crypto/sha1"
	"encoding/base64"
	"strings"
	"sync"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lint"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

const (
	noFiscalValue   = "SEM VALOR FISCAL - NO FISCAL VALUE - tffiscal sandbox"
	program         = "tffiscal sandbox"
	testEnvironment = "2"
)

// A Document is one that was authorized.
type Document struct {
	Key                    chave.Key
	Request                []byte // as it was sent
	Company                []byte // the request that registered its issuer
	IssuedAt, AuthorizedAt time.Time
	Protocol               string
}

// A Press makes files. What it needs for that is made when first needed, and is
// kept only in memory. It is safe for concurrent use.
type Press struct {
	cities    func() lint.Gazetteer
	authority func() *authority
}

// NewPress returns at once.
func NewPress() *Press {
	return &Press{cities: sync.OnceValue(lint.NewGazetteer), authority: sync.OnceValue(newAuthority)}
}

// A layout is the names that one type of document goes by, and how its content is written.
type layout struct {
	root, signed, version string
	content               func(form) element
}

func layoutOf(key chave.Key) layout {
	switch key.Fields().Model {
	case "57":
		return layout{"CTe", "infCte", "4.00", form.cte}
	case "99":
		return layout{"DCe", "infDCe", "1.00", form.dce}
	}
	return layout{"NFe", "infNFe", "4.00", form.nfe}
}

func (l layout) namespace() string {
	return `xmlns="http://www.portalfiscal.inf.br/` + strings.ToLower(l.root) + `"`
}

// A form is what a layout is filled in from.
type form struct {
	key      chave.Fields
	issuedAt string
	request  gjson.Result
	issuer   party
	cities   lint.Gazetteer
}

func (p *Press) formOf(d Document) form {
	f := form{key: d.Key.Fields(), issuedAt: date(d.IssuedAt), request: gjson.ParseBytes(d.Request), cities: p.cities()}
	f.issuer = f.company(gjson.ParseBytes(d.Company))
	return f
}

// signedPart returns the element that is signed, and its digest. In the canonical
// form it also declares the namespace that it inherits.
func (l layout) signedPart(f form, key chave.Key) (signed element, digest string) {
	attributes, content := `Id="`+l.root+key.String()+`" versao="`+l.version+`"`, l.content(f)
	sum := sha1.Sum([]byte(tagged(l.signed, l.namespace()+" "+attributes, content)))
	return tagged(l.signed, attributes, content), base64.StdEncoding.EncodeToString(sum[:])
}

// Digest returns the digest that the document's signature and protocol have.
func (p *Press) Digest(d Document) string {
	_, digest := layoutOf(d.Key).signedPart(p.formOf(d), d.Key)
	return digest
}

// XML returns the signed document with its protocol, in the same bytes each time.
func (p *Press) XML(d Document) []byte {
	l, f := layoutOf(d.Key), p.formOf(d)
	signed, digest := l.signedPart(f, d.Key)
	version := `versao="` + l.version + `"`
	file := tagged(strings.ToLower(l.root)+"Proc", l.namespace()+" "+version,
		tagged(l.root, l.namespace(), signed, p.authority().signature(f.issuer, l.root+d.Key.String(), digest)),
		tagged("prot"+l.root, version, group("infProt",
			field("tpAmb", testEnvironment), field("verAplic", program), field("ch"+l.root, d.Key.String()),
			field("dhRecbto", date(d.AuthorizedAt)), field("nProt", d.Protocol), field("digVal", digest),
			field("cStat", "100"), field("xMotivo", "Autorização simulada, sem valor fiscal"),
		)),
	)
	return []byte(`<?xml version="1.0" encoding="UTF-8"?>` + file)
}

// date is in UTC, as a key's month and a status's dates are. The layouts take no Z.
func date(t time.Time) string { return t.UTC().Format("2006-01-02T15:04:05-07:00") }
