package fiscalxml

import (
	"slices"
	"testing"
)

func TestProtocols(t *testing.T) {
	nfe, event, voiding := fixture(t, "nfe"), fixture(t, "cancellation"), fixture(t, "voiding")
	bare, protocol := element(nfe, "NFe"), element(nfe, "protNFe")
	denied := edit(t, protocol, "<cStat>100", "<cStat>302")
	rejected := edit(t, protocol, "<cStat>100", "<cStat>539", element(nfe, "digVal"), "")
	replied := func(text, reply string, oldAndNew ...string) string {
		return edit(t, text, element(text, reply), edit(t, element(text, reply), oldAndNew...))
	}
	expect(t, []verdictCase{
		{"authorized late", edit(t, nfe, "<cStat>100", "<cStat>150"), "valid"},
		{"authorized with an alert", edit(t, nfe, "<cStat>100", "<cStat>120"), "valid"},
		{"after a rejection", "<lote>" + rejected + nfe + "</lote>", "valid"},
		{"a rejection alone", edit(t, nfe, protocol, rejected), "valid not_authorized"},
		{"a reply with no wrapper", unwrapped(t, event), "valid"},
		{"with its document's Id", edit(t, nfe, "<infProt>", `<infProt Id="NFe`+mainKey+`">`), "valid"},
		{"another key", replied(nfe, "protNFe", mainKey, branchKey), "valid protocol_mismatch"},
		{"another digest", edit(t, nfe, element(nfe, "digVal"), "<digVal>AAAA</digVal>"), "valid protocol_mismatch"},
		{"another environment", replied(nfe, "protNFe", "<tpAmb>1", "<tpAmb>2"), "valid protocol_mismatch"},
		{"denied", edit(t, nfe, protocol, denied), "valid not_authorized"},
		{"no cStat", edit(t, nfe, "<cStat>100</cStat>", ""), "valid not_authorized"},
		{"two cStat", edit(t, nfe, "</infProt>", "<cStat>302</cStat></infProt>"), "valid not_authorized"},
		{"a second protocol", edit(t, nfe, protocol, protocol+denied), "valid not_authorized"},
		{"apart, in a batch", "<lote>" + fixture(t, "branch") + bare + denied + "</lote>", "valid | valid not_authorized"},
		{"apart, for another key", "<lote>" + fixture(t, "branch") + protocol + "</lote>", "valid protocol_mismatch"},
		{"an event refused", edit(t, event, "<cStat>135", "<cStat>501"), "valid not_authorized"},
		{"another event's", replied(event, "retEvento", "110111", "110110"), "valid protocol_mismatch"},
		{"another range's", replied(voiding, "retInutNFe", "<nNFFin>25", "<nNFFin>26"), "valid protocol_mismatch"},
		{"a voiding answered too late", edit(t, voiding, "<dhRecbto>2025", "<dhRecbto>2030"), "valid certificate_dates"},
	})
}

func TestAlerts(t *testing.T) {
	const first, second = "<cMsg>172</cMsg><xMsg>Um</xMsg>", "<cMsg>9</cMsg><xMsg>Dois</xMsg>"
	for _, text := range []string{
		edit(t, fixture(t, "nfe"), "<cStat>100", "<cStat>120", "</infProt>", first+second+"</infProt>"),
		edit(t, fixture(t, "cte"), "</infProt>", first+"</infProt><infFisco>"+second+"</infFisco>"),
	} {
		if r := verify(t, Verifier{}, text)[0]; !r.OK() || !slices.Equal(r.Alerts, []Alert{{"172", "Um"}, {"9", "Dois"}}) {
			t.Errorf("got %v with %v", r.Alerts, r.Problems)
		}
	}
}
