package fiscalxml

import (
	"encoding/pem"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/cert"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

func authorities(t *testing.T, names ...string) *cert.Authorities {
	t.Helper()
	a, err := cert.ReadAuthorities(new(input.Walk).Files(t.Context(), names...))
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestEveryFixture(t *testing.T) {
	want := map[string]string{
		"valid": "nfe nfce cte mdfe dce cancellation confirmation voiding branch person tax-office tax-office-900 " +
			"marketplace old awkward dash signed-indented signed-with-xsi nfcom nf3e bpe cte-cancellation " +
			"provider event-by-provider nff-event closing-by-owner " +
			"nfse nfse-unsigned-request nfse-replacement nfse-cancellation nfse-confirmation nfse-awkward",
		"valid signer_mismatch": "stranger stranger-890 stranger-900 " +
			"office-out-of-series confirmation-by-stranger other-provider " +
			"nff-event-by-stranger nff-event-of-buyer event-by-office nfse-by-provider",
		"valid key_mismatch": "other-number other-month other-issuer other-model " +
			"other-sequence cancellation-by-stranger closing-by-stranger cancellation-by-owner nfse-other-number",
		"valid key_mismatch signer_mismatch": "two-issuers",
		"valid invalid_key":                  "bad-digit nfse-bad-digit",
		"valid not_authorized":               "nfse-not-issued",
		"invalid":                            "nfse-altered-request",
		"valid certificate_dates":            "expired",
		"valid undated":                      "undated",
		// From a namesake of the authority, one that had expired, and a company that is none; and an NFS-e by a company.
		"valid untrusted_chain":                 "forged orphan minted nfse-by-company",
		"invalid outside_profile":               "sha256 exclusive",
		"invalid outside_profile unsigned_twin": "xpath",
		"invalid wrong_reference":               "whole-file",
	}
	v, tried := Verifier{Authorities: authorities(t, "testdata/ca")}, 0
	for verdict, names := range want {
		for name := range strings.FieldsSeq(names) {
			results := verify(t, v, fixture(t, name))
			if got := verdicts(results); got != verdict || results[0].OK() != (verdict == "valid") {
				t.Errorf("%s: got %q, want %q", name, got, verdict)
			}
			tried++
		}
	}
	if files, _ := os.ReadDir("testdata/signed"); len(files) != tried {
		t.Errorf("tried %d of %d fixtures", tried, len(files))
	}
}

func TestWhatIsReported(t *testing.T) {
	r := verify(t, Verifier{}, fixture(t, "nfe"))[0]
	if want := (Identity{Document: "NF-e", Chave: mainKey, Environment: payload.Producao}); r.Identity != want {
		t.Errorf("got %+v", r.Identity)
	}
	if want := (cert.Holder{Name: "LOJA DE TESTE LTDA", CNPJ: "11222333000181"}); r.Signer.Holder != want {
		t.Errorf("got %+v", r.Signer)
	}
	if r.Chain != Unchecked || r.Protocol != Matches || r.CStat != "100" {
		t.Errorf("got %+v", r)
	}
	for name, want := range map[string]string{
		"nfce": "NFC-e", "cte": "CT-e", "mdfe": "MDF-e", "dce": "DC-e", "cancellation": "event", "voiding": "voiding",
		"nfcom": "NFCom", "nf3e": "NF3e", "bpe": "BP-e", "nfse": "NFS-e", "nfse-cancellation": "event",
	} {
		if got := verify(t, Verifier{}, fixture(t, name))[0].Document; got != want {
			t.Errorf("%s is %s", name, got)
		}
	}
}

func TestWarnings(t *testing.T) {
	nfe := fixture(t, "nfe")
	for _, c := range []struct {
		text string
		want []Warning
	}{
		{nfe, nil},
		{fixture(t, "nfce"), []Warning{TestDocument, Unanswered}},
		{fixture(t, "tax-office"), []Warning{SignedForIssuer, Unanswered}},
		{fixture(t, "provider"), []Warning{SignedForIssuer, Unanswered}},
		{fixture(t, "event-by-provider"), []Warning{SignedForIssuer}},
		{fixture(t, "nff-event"), []Warning{SignedForIssuer}},
		{fixture(t, "closing-by-owner"), nil},
		{fixture(t, "nfse"), nil},
		{edit(t, nfe, element(nfe, "digVal"), ""), []Warning{NoDigest}},
		{edit(t, nfe, "<vNF>1", "<vNF>1<!---->"), []Warning{UnsignedComment}},
		{edit(t, fixture(t, "voiding"), "<dhRecbto>", "<dhRecbto>?"), []Warning{DatesUnchecked}},
	} {
		if r := verify(t, Verifier{}, c.text)[0]; !r.OK() || !slices.Equal(r.Warnings, c.want) {
			t.Errorf("got %v and %v, want only %v", r.Problems, r.Warnings, c.want)
		}
	}
}

func TestProduction(t *testing.T) {
	both := "<lote>" + fixture(t, "nfe") + fixture(t, "nfce") + "</lote>"
	if got := verdicts(verify(t, Verifier{Production: true}, both)); got != "valid | valid not_production" {
		t.Error(got)
	}
}

func TestAuthorities(t *testing.T) {
	text, err := os.ReadFile("testdata/ca/issuing.crt")
	if err != nil {
		t.Fatal(err)
	}
	root, _ := os.ReadFile("testdata/ca/root.crt")
	block, _ := pem.Decode(text)
	for name, c := range map[string]struct {
		data []byte
		want Chain
	}{
		"DER":                 {block.Bytes, Trusted},
		"a bundle with a BOM": {slices.Concat([]byte("\ufeff"), text, root), Trusted},
		"the root alone":      {root, Untrusted},
	} {
		var a cert.Authorities
		if !a.Add(c.data) {
			t.Fatal(name)
		}
		if got := verify(t, Verifier{Authorities: &a}, fixture(t, "nfe"))[0].Chain; got != c.want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestChangedDocuments(t *testing.T) {
	nfe, other := fixture(t, "nfe"), fixture(t, "forged")
	changed := edit(t, nfe, "<vNF>1250", "<vNF>9250")
	branch := fixture(t, "branch")
	expect(t, []verdictCase{
		{"a value", changed, "invalid"},
		{"a value, and the layout", indent(changed), "invalid"},
		{"a space inside a value", edit(t, nfe, "Pedido 7", "Pedido  7"), "invalid"},
		{"an attribute", edit(t, nfe, `nItem="1"`, `nItem="2"`), "invalid"},
		{"an instruction", edit(t, nfe, "<vNF>1", "<vNF>1<?x?>"), "invalid"},
		{"another signature value",
			edit(t, nfe, element(nfe, "SignatureValue"), element(other, "SignatureValue")), "invalid"},
		{"another certificate", edit(t, nfe, element(nfe, "KeyInfo"), element(other, "KeyInfo")), "invalid"},
		{"a right digest that nobody signed", edit(t, fixture(t, "dash"),
			element(fixture(t, "dash"), "infNFe"), element(other, "infNFe"),
			element(fixture(t, "dash"), "DigestValue"), element(other, "DigestValue")), "invalid"},
		{"another document's signature",
			edit(t, branch, element(branch, "Signature"), element(nfe, "Signature")), "invalid wrong_reference"},
		{"a second certificate",
			edit(t, nfe, "<X509Data>", "<X509Data>"+element(other, "X509Certificate")), "invalid outside_profile"},
		{"a second reference",
			edit(t, nfe, "</SignedInfo>", element(nfe, "Reference")+"</SignedInfo>"), "invalid outside_profile protocol_mismatch"},
		{"a part in another namespace", edit(t, nfe, "<X509Data>", `<X509Data xmlns="">`), "invalid outside_profile"},
		{"a broken certificate", edit(t, nfe, "<X509Certificate>MII", "<X509Certificate>AAA"), "invalid bad_certificate"},
		{"no signature", edit(t, branch, element(branch, "Signature"), ""), "missing"},
		{"the element alone", element(branch, "infNFe"), "missing"},
	})
}

func TestRecipients(t *testing.T) {
	const buyer, branch, farmer = "11444777000161", "11444777000242", "52998224725"
	cte := fixture(t, "cte")
	for _, c := range []struct {
		name, text, recipient string
		accepted              bool
	}{
		{"the buyer", fixture(t, "nfe"), buyer, true},
		{"its branch", fixture(t, "nfe"), branch, false},
		{"a service's taker", fixture(t, "nfse"), buyer, true},
		{"another taker", fixture(t, "nfse"), branch, false},
		{"nobody", fixture(t, "dce"), buyer, false},
		{"an event", fixture(t, "confirmation"), branch, true},
		{"a sender who does not pay", cte, farmer, false},
		{"a sender who pays", edit(t, cte, "</ide>", "<toma3><toma>0</toma></toma3></ide>"), farmer, true},
		{"a third party who pays", edit(t, cte, "</ide>", "<toma4><toma>4</toma><CNPJ>"+branch+"</CNPJ></toma4></ide>"), branch, true},
		{"the taker of a simplified one", edit(t, cte, "</emit>", "</emit><toma><CNPJ>"+branch+"</CNPJ></toma>"), branch, true},
	} {
		if r := verify(t, Verifier{Recipients: []string{c.recipient}}, c.text)[0]; r.Has(OtherRecipient) == c.accepted {
			t.Errorf("%s: got %v", c.name, r.Problems)
		}
	}
}

func TestTheNationalProfileIsForTheNFSeAlone(t *testing.T) {
	nfse := fixture(t, "nfse")
	expect(t, []verdictCase{
		{"the authority's part changed", edit(t, nfse, "<vLiq>500", "<vLiq>900"), "invalid"},
		{"the request changed", edit(t, nfse, "<vServ>500", "<vServ>900"), "invalid"},
		{"only the request signed", nfse[:strings.LastIndex(nfse, "<Signature ")] + "</NFSe>", "missing"},
		{"a signed comment changed", edit(t, fixture(t, "nfse-awkward"), "<!-- signed", "<!-- other"), "invalid"},
		{"an unknown algorithm", edit(t, nfse, "xmlenc#sha256", "xmlenc#sha512"), "invalid outside_profile"},
		{"a value beside it", "<lote><vServ>9.00</vServ>" + nfse + "</lote>", "valid unsigned_twin"},
		{"an NF-e with its digest", edit(t, fixture(t, "branch"), plainSHA1, plainSHA256), "invalid outside_profile"},
	})
}

func TestOnlyATreasuryIsATaxOffice(t *testing.T) {
	for name, want := range map[string]bool{
		"SECRETARIA DE ESTADO DA FAZENDA": true,
		"Secretaria da Economia":          true,
		"SEFAZ-XX":                        true,
		"SECRETARIA DE ESTADO DA SAUDE":   false,
		"SECRETARIA MUNICIPAL DA FAZENDA": false,
		"SECRETARIA REMOTA LTDA":          false,
		"SEFA TRANSPORTES LTDA":           false,
		"FAZENDA BOA VISTA":               false,
	} {
		if got := isTaxOffice(cert.Holder{Name: name, CNPJ: "45997418000153"}); got != want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}
