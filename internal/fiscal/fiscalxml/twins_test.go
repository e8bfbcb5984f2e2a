package fiscalxml

import (
	"strings"
	"testing"
)

// Each file keeps a good signature, and shows a reader something else.
func TestWrappingAttacks(t *testing.T) {
	nfe := fixture(t, "nfe")
	bare, signed, signature := element(nfe, "NFe"), element(nfe, "infNFe"), element(nfe, "Signature")
	forged := edit(t, signed, "<vNF>1250", "<vNF>9250")
	nameless := edit(t, forged, ` Id="NFe`+mainKey+`"`, "")
	branch := fixture(t, "branch")
	unsigned := edit(t, branch, element(branch, "Signature"), "")
	const twin = "valid unsigned_twin"
	expect(t, []verdictCase{
		{"a copy before it", edit(t, nfe, signed, forged+signed),
			"invalid duplicate_id unsigned_twin | valid duplicate_id unsigned_twin"},
		{"a copy with no Id after it", edit(t, bare, signed, signed+nameless),
			twin + " | invalid wrong_reference unsigned_twin invalid_key"},
		{"the original moved into the signature",
			edit(t, bare, signed, forged, "</KeyInfo>", "</KeyInfo><Object>"+signed+"</Object>"),
			"invalid duplicate_id unsigned_twin | missing duplicate_id unsigned_twin"},
		{"the original moved into the copy", edit(t, bare, signed, edit(t, forged, "</infNFe>", signed+"</infNFe>")),
			"invalid duplicate_id unsigned_twin"},
		{"the original in a header",
			"<soap><Header>" + bare + "</Header><Body>" + unsigned + "</Body></soap>", twin + " | missing"},
		{"an unsigned one in its envelope", edit(t, nfe, bare, unsigned+bare), "missing unsigned_twin | " + twin},
		{"a signed one in its envelope",
			edit(t, nfe, bare, bare+branch), twin + " | valid unsigned_twin protocol_mismatch"},
		{"the same one twice", "<lote>" + bare + bare + "</lote>", "valid duplicate_id | valid duplicate_id"},
		{"its Id on another element", `<a><b id="NFe` + mainKey + `"/>` + nfe + "</a>", "valid duplicate_id"},
		{"a copy under another name",
			"<lote>" + edit(t, nameless, "<infNFe", "<InfNFe", "</infNFe", "</InfNFe") + nfe + "</lote>", twin},
		{"a copy around a packed one", "<lote><emit><CNPJ>1</CNPJ></emit>" + docZip(nfe) + "</lote>", twin},
		{"a total in the wrapper", "<lote><vNF>1.00</vNF>" + nfe + "</lote>", twin},
		{"a field in the envelope", edit(t, nfe, "<NFe ", "<xNome>Outra</xNome><NFe "), twin},
		{"a new field beside it", edit(t, nfe, "<infNFe ", "<vDesc>9.00</vDesc><infNFe "), twin},
		{"a field in the signature", edit(t, nfe, "<KeyInfo>", "<KeyInfo><xNome>Outra</xNome>"), twin},
		{"a field in the protocol", edit(t, nfe, "<infProt>", "<infProt><CNPJ>1</CNPJ>"), twin},
		{"a field in a false reply",
			edit(t, nfe, "<NFe ", "<retEvento><infEvento><CNPJ>1</CNPJ></infEvento></retEvento><NFe "), twin},
		{"a field in the QR code's group", edit(t, fixture(t, "nfce"), "<qrCode>", "<nNF>9</nNF><qrCode>"), twin},
		{"a copy in a comment", "<!--" + forged + "-->" + nfe, twin},
		{"a total in a comment of the signed part", edit(t, nfe, "<vNF>", "<!--<vNF>1.00</vNF>--><vNF>"), twin},
		{"a start tag alone in a comment", "<!--<vNF>1.00-->" + nfe, twin},
		{"a renamed copy as text", "<lote><x><![CDATA[" + strings.ReplaceAll(forged, "infNFe", "x") + "]]></x>" + nfe + "</lote>", twin},
		{"a copy in an instruction", "<?x " + forged + "?>" + nfe, twin},
		{"a copy in CDATA", "<lote><![CDATA[" + forged + "]]>" + nfe + "</lote>", twin},
		{"a copy as text, after a BOM", "<lote><x><![CDATA[\ufeff" + forged + "]]></x>" + nfe + "</lote>",
			twin + " | missing unsigned_twin"},
		{"a second signature", edit(t, nfe, signature, signature+signature), twin},
	})
}

func TestHonestWrappers(t *testing.T) {
	nfe, branch, event := fixture(t, "nfe"), fixture(t, "branch"), fixture(t, "confirmation")
	unsigned := edit(t, branch, element(branch, "Signature"), "")
	summary := "<resNFe><chNFe>" + branchKey + "</chNFe><vNF>1.00</vNF></resNFe>"
	expect(t, []verdictCase{
		{"a batch",
			"<enviNFe><idLote>1</idLote>" + branch + nfe + fixture(t, "cte") + "</enviNFe>", "valid | valid | valid"},
		{"a batch with one unsigned",
			"<lote><nota>" + unsigned + "</nota><nota>" + nfe + "</nota></lote>", "missing | valid"},
		{"SOAP", `<Envelope xmlns="urn:soap"><Body>` + nfe + "</Body></Envelope>", "valid"},
		{"an event appended", edit(t, nfe, "</nfeProc>", event+"</nfeProc>"), "valid | valid"},
		{"a reply appended", edit(t, nfe, "</nfeProc>", element(event, "retEvento")+"</nfeProc>"), "valid"},
		{"an ERP's own fields", edit(t, nfe, "</nfeProc>", "<pedido>7</pedido></nfeProc>"), "valid"},
		{"a summary beside it", "<lote>" + summary + nfe + "</lote>", "valid"},
		{"compressed", "<lote>" + docZip(summary) + docZip(declaration+nfe) + docZip(event) + "</lote>", "valid | valid"},
		{"escaped", "<result><![CDATA[" + declaration + nfe + "]]></result>", "valid"},
		{"a comment and some HTML", "<!-- exported! --><mail><![CDATA[<p>Paid?</p>]]>" + nfe + "</mail>", "valid"},
		{"one that starts as HTML does", "<body>" + nfe + "</body>", "valid"},
	})
}
