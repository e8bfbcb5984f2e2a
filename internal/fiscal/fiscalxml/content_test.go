package fiscalxml

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
)

// contentOf reads one document, written with name=value for each of its fields.
func contentOf(t *testing.T, text string) (c *Content) {
	t.Helper()
	text = regexp.MustCompile(`(\w+)=([\w.,]+) ?`).ReplaceAllString(text, "<$1>$2</$1>")
	err := read("nota.xml", []byte(text), xmldoc.Leeway{}, func(p *part) { c = p.documents[0].Content() })
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAnItemsShareFollowsTheRuleForVNF(t *testing.T) {
	icms := func(fields string) string { return "<imposto><ICMS><ICMS70>" + fields + "</ICMS70></ICMS></imposto>" }
	const returned = "<impostoDevol><IPI>vIPIDevol=4</IPI></impostoDevol>"
	for _, c := range []struct{ name, prod, rest, total, share, goods string }{
		{"charges", "vFrete=1 vSeg=2 vOutro=4 vDesc=8", "", "", "99.00", "100.00"},
		{"outside the total", "indTot=0 vFrete=1", "", "", "1.00", "0.00"},
		{"a service", "", "<imposto><ISSQN>vISSQN=5</ISSQN></imposto>", "", "100.00", "0.00"},
		{"taxes on top", "", "<imposto><IPI>cEnq=999<IPITrib>vIPI=1</IPITrib></IPI><II>vII=2</II></imposto>" + returned, "", "107.00", "100.00"},
		{"substitution", "", icms("vICMS=18 vICMSST=1 vFCPST=2 vICMSMonoReten=4 vICMSSTRet=8"), "", "107.00", "100.00"},
		{"a new vehicle", "<veicProd>tpOp=2</veicProd>", icms("vICMSST=1 vFCPST=2") + returned, "", "100.00", "100.00"},
		{"PIS that is added", "", "<imposto><PISST>vPIS=1 indSomaPISST=1</PISST><COFINSST>vCOFINS=2 indSomaCOFINSST=0</COFINSST></imposto>", "", "101.00", "100.00"},
		{"a relief that says so", "", icms("vICMSDeson=7 indDeduzDeson=1"), "93.01", "93.00", "100.00"},
		{"a relief that the total shows", "", icms("vICMSDeson=7"), "93", "93.00", "100.00"},
		{"a relief that it does not", "", icms("vICMSDeson=7"), "100", "100.00", "100.00"},
	} {
		got := contentOf(t, "<NFe><infNFe><det><prod>vProd=100 "+c.prod+"</prod>"+c.rest+"</det><total><ICMSTot><vNF>"+c.total+"</vNF></ICMSTot></total></infNFe></NFe>")
		if item := got.Items[0]; item.Share.String() != c.share || item.Goods.String() != c.goods || got.BadAmount {
			t.Errorf("%s: a share of %s and goods of %s, want %s and %s", c.name, item.Share, item.Goods, c.share, c.goods)
		}
	}
}

func TestEachTaxIsReadFromItsOwnGroup(t *testing.T) {
	got := contentOf(t, `<NFe><infNFe><det><prod>vProd=1,5</prod><imposto>
		<ICMS><ICMSSN201>CSOSN=201 vBCST=2 vICMSST=3</ICMSSN201></ICMS><PIS><PISNT>CST=07</PISNT></PIS>
		<COFINS><COFINSAliq>CST=01 vBC=4 vCOFINS=5</COFINSAliq></COFINS><ICMSUFDest>vBCUFDest=6 vICMSUFDest=7</ICMSUFDest>
		<IS>CSTIS=001 vBCIS=8 vIS=9</IS>
		<IBSCBS>CST=000<gIBSCBS>vBC=10<gIBSUF>vIBSUF=0.10</gIBSUF><gIBSMun>vIBSMun=0.05</gIBSMun><gCBS>vCBS=0.90</gCBS></gIBSCBS></IBSCBS>
		</imposto></det><total><ICMSTot>vICMS=1 vST=2 vICMSUFDest=3 vIPI=4 vPIS=5 vCOFINS=6</ICMSTot><ISSQNtot>vISS=7 vPIS=0.50</ISSQNtot>
		<ISTot>vIS=10</ISTot><IBSCBSTot><gIBS>vIBS=8</gIBS><gCBS>vCBS=9</gCBS></IBSCBSTot></total></infNFe></NFe>`)
	want := []Levy{
		{ICMS, "201", "", ""}, {ICMSST, "", "2", "3"}, {PIS, "07", "", ""}, {COFINS, "01", "4", "5"}, {DIFAL, "", "6", "7"},
		{IS, "001", "8", "9"}, {IBS, "000", "10", "0.15"}, {CBS, "000", "10", "0.90"},
	}
	if !slices.Equal(got.Items[0].Levies, want) {
		t.Errorf("got  %v\nwant %v", got.Items[0].Levies, want)
	}
	if totals := strings.Join(got.Amounts.Taxes[:], " "); totals != "1 2 3 4 5.50 6 7 8 9 10" {
		t.Errorf("the totals are %s", totals)
	}
	if !got.BadAmount {
		t.Error("1,5 was taken for an amount")
	}
}

func TestAServiceThatItsTakerIssuedIsStillTheProviders(t *testing.T) {
	got := contentOf(t, `<NFSe><infNFSe><emit>CNPJ=1 xNome=buyer</emit><valores>vLiq=9</valores>
		<DPS><infDPS>tpEmit=2<prest>CNPJ=2 xNome=seller</prest><toma>CNPJ=1</toma></infDPS></DPS></infNFSe></NFSe>`)
	if got.Issuer.Name != "seller" || got.Taker.Name != "buyer" || got.Recipient != got.Taker || got.Amounts.Total != "9" {
		t.Errorf("got %+v", got)
	}
}

func TestAFreightsTakerInEveryForm(t *testing.T) {
	const parties = "<rem>xNome=sender</rem><exped>xNome=shipper</exped><receb>xNome=receiver</receb><dest>xNome=recipient</dest>"
	for form, want := range map[string]string{
		"<ide><toma3>toma=0</toma3></ide>":                    "sender",
		"<ide><toma03>toma=1</toma03></ide>":                  "shipper",
		"<ide><toma3>toma=2</toma3></ide>":                    "receiver",
		"<ide><toma3>toma=3</toma3></ide>":                    "recipient",
		"<ide><toma4>toma=4 CNPJ=1 xNome=third</toma4></ide>": "third",
		"<ide/><toma>toma=0 CNPJ=1 xNome=simplified</toma>":   "simplified",
	} {
		if got := contentOf(t, "<CTe><infCte>"+form+parties+"</infCte></CTe>").Taker.Name; got != want {
			t.Errorf("%s: got %q, want %q", form, got, want)
		}
	}
}
