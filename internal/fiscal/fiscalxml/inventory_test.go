package fiscalxml

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestSurvey(t *testing.T) {
	cte, summary := fixture(t, "cte"), "<resNFe><chNFe>"+branchKey+"</chNFe><cSitNFe>3</cSitNFe></resNFe>"
	oneLine := func(text string) string { return strings.ReplaceAll(text, "\n", "") }
	text := strings.Join([]string{
		"<lote>", oneLine(cte), docZip(summary), oneLine(fixture(t, "voiding")), oneLine(fixture(t, "other-number")),
		docZip(fixture(t, "cancellation")), "<nota>veja a chave " + branchKey + "</nota></lote>",
	}, "\n")
	found, err := Survey("lote.xml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, e := range found.Documents {
		got = append(got, fmt.Sprintf("%d %s %s %t %d-%d", e.Line, e.Document, e.Standing, e.Disagrees, e.Voided.First, e.Voided.Last))
	}
	want := []string{"2 CT-e accepted false 0-0", "4 voiding accepted false 20-25", "5 NF-e  true 0-0", "6 event accepted false 0-0"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if len(found.Answers) != 1 || !found.Answers[0].Cancels() || found.Stray {
		t.Errorf("got %+v", found.Answers)
	}
	mentions := slices.Concat(found.Cited, found.Named, found.Texts)
	if !slices.Equal(mentions, []Mention{{mainKey, 2}, {branchKey, 3}, {"veja a chave " + branchKey, 7}}) {
		t.Errorf("got %v", mentions)
	}
	if _, err := Survey("lote.xml", []byte(cte[:900])); !errors.Is(err, ErrCutShort) {
		t.Errorf("got %v", err)
	}
}

func TestOtherDocumentsAreNamed(t *testing.T) {
	for text, want := range map[string]Unsupported{
		`<CFe><infCFe Id="CFe1"><ide><mod>59</mod></ide></infCFe></CFe>`:          CFe,
		`<NFAg><infNFAg Id="NFAg1"><ide><mod>75</mod></ide></infNFAg></NFAg>`:     "NFAg",
		`<CompNfse><Nfse><InfNfse><Numero>1</Numero></InfNfse></Nfse></CompNfse>`: Municipal,
		`<NFS-e><infNFSe><Id><nNFS-e>1</nNFS-e></Id></infNFSe></NFS-e>`:           Municipal,
		`<NFe><ChaveNFe><NumeroNFe>1</NumeroNFe></ChaveNFe></NFe>`:                Municipal,
		element(fixture(t, "nfse"), "DPS"):                                        DPS,
		"<nfse>" + fixture(t, "nfse") + "</nfse>":                                 "",
		"<nfse><n>" + fixture(t, "nfse") + "</n></nfse>":                          "",
		`<pedido><nfse>1</nfse></pedido>`:                                         "",
	} {
		if file := (Verifier{}).Verify("nota.xml", []byte(text)); file.Unsupported != want || file.Err != nil {
			t.Errorf("%.60s: got %q, %v", text, file.Unsupported, file.Err)
		}
	}
}
