package keyscan

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// ideOfA agrees with keyA.
const ideOfA = "<cUF>35</cUF><cNF>48291304</cNF><mod>55</mod><serie>1</serie><nNF>1234</nNF>" +
	"<dhEmi>2026-11-30T23:00:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>7</cDV>"

func invoice(key, ide string) string {
	return `<NFe><infNFe Id="NFe` + key + `"><ide>` + ide + `</ide></infNFe></NFe>`
}

func protocol(key string) string {
	return `<protNFe><infProt Id="ID135260000000001"><chNFe>` + key + `</chNFe></infProt></protNFe>`
}

func event(id, key string) string {
	return `<evento><infEvento Id="ID110111` + id + `"><chNFe>` + key + `</chNFe></infEvento></evento>`
}

func lines(elements ...string) string { return "<r>" + strings.Join(elements, "\n") + "</r>" }

func TestOwnKeys(t *testing.T) {
	const cites, answer = "<NFref><refNFe>$B</refNFe></NFref>", "<retEvento><infEvento><chNFe>$A</chNFe></infEvento></retEvento>"
	runCases(t, Scanner{}, []fileCase{
		{"authorized invoice", lines(invoice("$A", ideOfA+cites), protocol("$A")), "1:$A"},
		{"CT-e", `<CTe><infCte Id="CTe$A"><infNFe><chave>$B</chave></infNFe></infCte></CTe>`, "1:$A"},
		{"event and its answer", lines(event("$A01", "$A"), answer), "1:$A"},
		{"event with a long sequence", event("$A001", "$A"), "1:$A"},
		{"invoice and its event", lines(invoice("$A", ""), event("$A01", "$A")), "1:$A"},
		{"the same invoice twice", lines(invoice("$A", ""), invoice("$A", "")), "1:$A 2:$A"},
		{"status reply", lines("<chNFe>$A</chNFe>", protocol("$A")), "1:$A"},
		{"summary beside an invoice", lines(invoice("$A", ""), "<resNFe><chNFe>$B</chNFe></resNFe>"), "1:$A 2:$B"},
		{"invoice with no Id", "<NFe><infNFe><ide><mod>55</mod>" + cites + "</ide></infNFe></NFe>", "1:+empty"},
		{"voided numbers", `<inutNFe><infInut Id="ID35261122233300018155001000000001000000009"/></inutNFe>`, "keys.none_in_file"},
		{"protocol for another key", lines(invoice("$A", ""), protocol("$B")), "1:$A+protocol_mismatch"},
		{"one protocol too many", lines(invoice("$A", ""), protocol("$A"), protocol("$B")), "1:$A 3:$B"},
		{"event for another key", event("$A01", "$B"), "1:$A+ide_mismatch"},
		{"cut short", strings.TrimSuffix(invoice("$A", ""), "Fe>"), "xml.truncated"},
		{"escaped", `<r><xml><![CDATA[<infNFe Id="NFe$BAD"/>]]></xml></r>`, "1:$BAD+check_digit"},
		{"after other text", zipped(t, "a.xml", expand("200 OK\n"+`<?xml version="1.0"?>`+invoice("$A", ""))), "2:$A"},
		{"one after another", invoice("$A", "") + "\n" + invoice("$B", ""), "1:$A 2:$B"},
	})
}

func TestIdeMustAgree(t *testing.T) {
	for from, to := range map[string]string{
		">35<": ">33<", "304<": "305<", ">55<": ">65<", "ie>1": "ie>2", "1234": "1235", "-11-": "-12-", "is>1": "is>9", ">7<": ">8<",
	} {
		content := lines(invoice("$A", strings.Replace(ideOfA, from, to, 1)), invoice("$B", ""))
		runCases(t, Scanner{}, []fileCase{{to, content, "1:$A+ide_mismatch 2:$B"}})
	}
}

func TestReferences(t *testing.T) {
	runCases(t, Scanner{References: true, Duplicates: true}, []fileCase{
		{"once each", invoice("$A", "<NFref>\n<refNFe>$BAD</refNFe><refNFe>$BAD</refNFe></NFref>"), "1:$A 2:$BAD+check_digit+cited"},
		{"cargo", `<infMDFe Id="MDFe$A"><infCTe><chCTe>$B</chCTe></infCTe><chassi>9BW</chassi></infMDFe>`, "1:$A 1:$B+cited"},
		{"is no repeat", zipped(t, "a.txt", keyB, "b.xml", invoice(keyA, "<refNFe>"+keyB+"</refNFe>")), "1:$B 1:$A 1:$B+cited"},
	})
}

func TestXMLEncodings(t *testing.T) {
	declared := func(encoding, text string) string {
		return `<?xml version="1.0" encoding="` + encoding + `"?>` + invoice("$A", "<natOp>"+text+"</natOp>")
	}
	runCases(t, Scanner{}, []fileCase{
		{"Latin-1", declared("ISO-8859-1", "\xe7"), "1:$A"},
		{"UTF-8 that claims to be UTF-16", declared("utf-16", "ç"), "1:$A"},
		{"UTF-16", "\xfe\xff\x00" + strings.Join(strings.Split(expand(declared("UTF-16", "c")), ""), "\x00"), "1:$A"},
		{"Latin-1 that claims to be UTF-8", declared("UTF-8", "\xe7"), "1:$A"},
		{"unknown", declared("klingon", "c"), "xml.unknown_encoding"},
	})
}

func TestOwnKey(t *testing.T) {
	for content, want := range map[string]string{
		"\ufeff" + lines(invoice("$A", ""), protocol("$A")): keyA,
		lines(invoice("$A", ""), invoice("$B", "")):         "keys.many_documents",
		invoice("$BAD", ""):                                 "keys.refused",
		"<html/>":                                           "keys.none_in_file",
		"$A":                                                "keys.not_xml",
	} {
		got, err := OwnKey(t.Context(), "nota.xml", []byte(expand(content)))
		if err != nil {
			got = fault.From(err).Message.Key()
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", content, got, want)
		}
	}
}

func packed(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = io.WriteString(w, expand(text))
	_ = w.Close()
	return "<docZip>\n" + base64.StdEncoding.EncodeToString(out.Bytes()) + "\n</docZip>"
}

func TestPackedDocuments(t *testing.T) {
	summary := packed("<resNFe><chNFe>$BAD</chNFe></resNFe>")
	runCases(t, Scanner{}, []fileCase{
		{"of each kind", lines(packed(invoice("$A", "")), summary, packed(event("$A01", "$A"))), "1:$A 4:$BAD+check_digit"},
		{"not packed", lines(summary, "<docZip>abcd</docZip>"), "xml.bad_packing"},
		{"cut short", lines(summary[:60] + "</docZip>"), "xml.bad_packing"},
	})
}

func TestIssuerMustAgree(t *testing.T) {
	issuedBy := func(key, element string) string {
		return `<NFe><infNFe Id="NFe` + key + `"><emit>` + element + `</emit><dest><CNPJ>1</CNPJ></dest></infNFe></NFe>`
	}
	const other = "<CNPJ>11444777000161</CNPJ>"
	const ofPerson = "51261100012345678909559200000012341482913066"
	ofTaxOffice := made(t, chave.Fields{Series: "890", Number: "1"})
	runCases(t, Scanner{}, []fileCase{
		{"the same", issuedBy("$A", "<CNPJ>11222333000181</CNPJ>"), "1:$A"},
		{"with letters", issuedBy("$B", "<CNPJ>12ABC34501DE35</CNPJ>"), "1:$B"},
		{"a person", issuedBy(ofPerson, "<CPF>12345678909</CPF>"), "1:" + ofPerson},
		{"another", issuedBy("$A", other), "1:$A+ide_mismatch"},
		{"by the tax office", issuedBy(ofTaxOffice, other), "1:" + ofTaxOffice},
	})
}
