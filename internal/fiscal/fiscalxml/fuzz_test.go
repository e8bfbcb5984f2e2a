package fiscalxml

import (
	"slices"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
)

// signedForms returns the canonical form of each document, which is all that its signature vouches for.
func signedForms(text string) (forms []string) {
	_ = read("nota.xml", []byte(text), xmldoc.Leeway{}, func(p *part) {
		for _, d := range p.documents {
			var form strings.Builder
			_ = d.signed.WriteForm(&form, xmldoc.Form{Exclusive: d.national})
			forms = append(forms, form.String())
		}
	})
	return forms
}

// FuzzVerify cannot sign, so whatever it gets a valid signature for must say what a fixture says.
func FuzzVerify(f *testing.F) {
	var signed []string
	for _, name := range []string{"nfe", "nfce", "cte", "cancellation", "voiding", "awkward", "old", "nfse", "nfse-cancellation", "nfse-awkward"} {
		text := fixture(f, name)
		signed = append(signed, signedForms(text)...)
		f.Add(text)
	}
	nfe := fixture(f, "nfe")
	f.Add(indent(misread(nfe)))
	f.Add(prefixed(nfe))
	f.Add("<br>junk" + declaration + nfe + declared("latin1") + "<retEnviNFe><cStat>104</cStat></retEnviNFe><!-- -->")
	f.Add(declared("ISO-8859-1") + `<s:a xmlns:s="u">` + nfe + fixture(f, "cancellation") + "</s:a>")
	f.Add("<lote>" + docZip(nfe) + "<x>&lt;infNFe Id='NFe" + mainKey + "'/></x></lote>")
	f.Add(`<nfeProc><NFe><infNFe Id="a"><ide/></infNFe><Signature/></NFe><protNFe><infProt/></protNFe></nfeProc>`)
	f.Add(`x<?xml version="1.0"?><CFe><infCFe Id="a"><ide/></infCFe></CFe><p:n xmlns:p="u"><?xml version="1.0"?></p:n>`)

	f.Fuzz(func(t *testing.T, text string) {
		results, forms := Verifier{Recover: true}.Verify("nota.xml", []byte(text)).Results, signedForms(text)
		if listed, _ := Survey("nota.xml", []byte(text)); len(results) != len(forms) || len(listed.Documents) < len(forms) {
			t.Fatalf("judged %d documents, read %d and listed %d", len(results), len(forms), len(listed.Documents))
		}
		for i, r := range results {
			if r.Signature == Valid && !slices.Contains(signed, forms[i]) {
				t.Fatalf("a valid signature over %s", forms[i])
			}
			if r.Recovered == "" {
				continue
			}
			passes := func(again Result) bool { return again.Signature == Valid }
			if !slices.ContainsFunc(Verifier{}.Verify("nota.xml", []byte(r.Recovered)).Results, passes) {
				t.Fatalf("%v were named, and the recovered XML fails", r.Causes)
			}
		}
	})
}

func BenchmarkVerify(b *testing.B) {
	data := []byte(fixture(b, "nfe"))
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		Verifier{}.Verify("nota.xml", data)
	}
}
