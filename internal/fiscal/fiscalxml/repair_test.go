package fiscalxml

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func declared(label string) string { return `<?xml version="1.0" encoding="` + label + `"?>` }

func encoded(t testing.TB, e encoding.Encoding, text string) string {
	t.Helper()
	raw, err := e.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return raw
}

func misread(text string) string {
	garbled, _ := charmap.Windows1252.NewDecoder().String(text)
	return garbled
}

func TestHarmlessRewriting(t *testing.T) {
	nfe := fixture(t, "nfe")
	expect(t, []verdictCase{
		{"a BOM", "\ufeff" + declaration + nfe, "valid"},
		{"Latin-1", declared("ISO-8859-1") + encoded(t, charmap.ISO8859_1, nfe), "valid"},
		{"Windows-1252", declared("windows-1252") + encoded(t, charmap.Windows1252, fixture(t, "dash")), "valid"},
		{"UTF-16", encoded(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), declared("UTF-16")+nfe), "valid"},
		{"PowerShell's redirection",
			encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), declaration+nfe), "valid"},
		{"CRLF", strings.ReplaceAll(fixture(t, "signed-indented"), "\n", "\r\n"), "valid"},
		{"padding", nfe + "\r\n\x00\x00", "valid"},
		{"references and quotes", edit(t, nfe, "Café", "Caf&#233;", `nItem="1"`, `nItem = '1'`), "valid"},
		{"lines outside the signed parts", edit(t, nfe, "<infNFe", "\n<infNFe", "<KeyInfo>", "\n<KeyInfo>"), "valid"},
	})
}

func TestCauses(t *testing.T) {
	nfe, indented := fixture(t, "nfe"), fixture(t, "signed-indented")
	const xsi = ` xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"`
	onlySignature := edit(t, element(prefixed(nfe), "ns1:Signature"), ">", ` xmlns:ns1="`+dsig+`">`)
	soap := func(text string) string {
		return `<s:Envelope xmlns:s="urn:soap"><s:Body>` + text + `</s:Body></s:Envelope>`
	}
	for _, c := range []verdictCase{
		{"indented", indent(nfe), "indentation"},
		{"one line break", edit(t, nfe, "<dest>", "\n<dest>"), "indentation"},
		{"escaped line breaks", strings.ReplaceAll(nfe, "><", ">&#13;\n<"), "indentation"},
		{"values on their own lines", edit(t, indent(nfe), "Pedido 7", "\n  Pedido 7\n"), "indentation"},
		{"the signature alone", edit(t, nfe, "<Reference", "\n<Reference"), "indentation"},
		{"a line before the declaration", "\n" + declaration + nfe, "indentation"},
		{"mojibake", misread(nfe), "mojibake"},
		{"mojibake twice", misread(misread(nfe)), "mojibake"},
		{"mojibake in one value, as references", edit(t, nfe, "Café", "Caf&#195;&#169;"), "mojibake"},
		{"mojibake in what was signed indented", misread(indented), "mojibake"},
		{"Latin-1 called UTF-8", declaration + encoded(t, charmap.ISO8859_1, nfe), "wrong_encoding"},
		{"UTF-8 called Latin-1", declared("ISO-8859-1") + nfe, "wrong_encoding"},
		{"UTF-8 called UTF-16", declared("utf-16") + nfe, "wrong_encoding"},
		{"Latin-1 called ASCII", declared("US-ASCII") + encoded(t, charmap.ISO8859_1, nfe), "wrong_encoding"},
		{"UTF-16 called Latin-1",
			encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), declared("ISO-8859-1")+nfe), "wrong_encoding"},
		{"Windows-1252 called Latin-1",
			declared("ISO-8859-1") + encoded(t, charmap.Windows1252, fixture(t, "dash")), "wrong_encoding"},
		{"SOAP", soap(nfe), "namespace_added"},
		{"a schema's location", edit(t, nfe, "<nfeProc", "<nfeProc"+xsi+` xsi:schemaLocation="a b"`), "namespace_added"},
		{"xsi on the signed element", edit(t, nfe, "<infNFe", "<infNFe"+xsi), "namespace_added"},
		{"xml:lang", `<lote xml:lang="pt">` + nfe + "</lote>", "namespace_added"},
		{"SOAP around what was signed with xsi", soap(fixture(t, "signed-with-xsi")), "namespace_added"},
		{"prefixes", prefixed(nfe), "prefixes_added"},
		{"prefixes on the signature", edit(t, nfe, element(nfe, "Signature"), onlySignature), "prefixes_added"},
		{"prefixes and indentation", indent(prefixed(nfe)), "indentation prefixes_added"},
		{"an event whose reply has no wrapper", indent(unwrapped(t, fixture(t, "cancellation"))), "indentation"},
		{"an NFS-e, indented", indent(fixture(t, "nfse")), "indentation"},
		{"SOAP around an NFS-e's request", soap(fixture(t, "nfse")), "namespace_added"},
		{"all at once", indent(soap(misread(nfe))), "indentation mojibake namespace_added"},
	} {
		t.Run(c.name, func(t *testing.T) {
			results := verify(t, Verifier{Recover: true}, c.text)
			if got := verdicts(results); got != "invalid "+c.want {
				t.Fatalf("got %q, want the causes %q", got, c.want)
			}
			if again := verify(t, Verifier{}, results[0].Recovered)[0]; !again.OK() || again.Protocol != results[0].Protocol {
				t.Errorf("the recovered XML gives %+v", again)
			}
		})
	}
}

func TestRecoveredIsTheOriginal(t *testing.T) {
	nfe := fixture(t, "nfe")
	if got := verify(t, Verifier{Recover: true}, indent(misread(nfe)))[0].Recovered; got != nfe {
		t.Errorf("got %s", got)
	}
}

func TestDamageThatCannotBeUndoneHasNoCause(t *testing.T) {
	changed := edit(t, fixture(t, "nfe"), "Pedido 7", "Pedido 8")
	r := verify(t, Verifier{Recover: true}, encoded(t, charmap.ISO8859_1, indent(changed)))[0]
	if r.Signature != Invalid || r.Causes != nil || r.Recovered != "" || !slices.Equal(r.Warnings, []Warning{NotUTF8}) {
		t.Errorf("got %+v", r)
	}
}

func TestAHugeDocumentIsNotSearched(t *testing.T) {
	r := verify(t, Verifier{}, edit(t, fixture(t, "nfe"), "<dest>", strings.Repeat(" ", 10<<20)+"<dest>"))[0]
	if r.Signature != Invalid || !slices.Equal(r.Warnings, []Warning{SearchCutShort}) {
		t.Errorf("got %s with %v", r.Signature, r.Warnings)
	}
}
