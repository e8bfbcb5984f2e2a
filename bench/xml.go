//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

const issuerCNPJ = "11222333000181"

// xml checks the chain too, and races one xmlsec1 process, which checks the signatures alone. Then it takes ten times the files.
func (b bench) xml() {
	const count, times = 2000, 10
	folder := filepath.Join(b.folder, "xml")
	files := b.signInvoices(filepath.Join(folder, "0"), count)
	ours := []string{b.tool, "xml", "verify", "--ca", b.authority(), "--json", filepath.Join(folder, "0")}
	// Its report on each file goes to standard error, which is dropped as our output is.
	const script = `exec xmlsec1 --verify --insecure --id-attr:Id infNFe "$@" 2>/dev/null`
	theirs := slices.Concat([]string{"sh", "-c", script, "sh"}, files)
	race("2,000 signed invoices, with their chain", ours, baseline{"one `xmlsec1` process", 4, 5, theirs})

	for i := 1; i < times; i++ {
		check(os.CopyFS(filepath.Join(folder, strconv.Itoa(i)), os.DirFS(filepath.Join(folder, "0"))))
	}
	all := []string{b.tool, "xml", "verify", "--ca", b.authority(), "--json", folder}
	var few, many []time.Duration
	for range 3 {
		few, many = append(few, timed(ours...)), append(many, timed(all...))
	}
	scaled, took := times*median(few), median(many)
	result{
		work: "20,000 signed invoices", against: "ten times our 2,000",
		ours: milliseconds(took), theirs: milliseconds(scaled),
		ratio: float64(scaled) / float64(took), target: 0.9, peakKB: peakMemory(all),
	}.print()
}

func (b bench) authority() string { return filepath.Join(b.folder, "xml-ca.crt") }

// signInvoices has xmlsec1 sign them, under an authority that is made for this run. Its key is as long as ICP-Brasil's.
func (b bench) signInvoices(folder string, count int) (files []string) {
	key, certificate := filepath.Join(b.folder, "xml.key"), filepath.Join(b.folder, "xml.crt")
	authorityKey := filepath.Join(b.folder, "xml-ca.key")
	check(exec.Command("openssl", "req", "-x509", "-newkey", "rsa:4096", "-noenc", "-keyout", authorityKey, "-out", b.authority(),
		"-subj", "/CN=AC DE TESTE").Run())
	check(exec.Command("openssl", "req", "-x509", "-newkey", "rsa:2048", "-noenc", "-keyout", key, "-out", certificate,
		"-CA", b.authority(), "-CAkey", authorityKey, "-addext", "basicConstraints=CA:false",
		"-subj", "/CN=LOJA DE TESTE LTDA:"+issuerCNPJ).Run())
	return b.signFrom(folder, 1, count)
}

func invoiceTemplate(number int, at time.Time) string {
	key := must(chave.Make(chave.Fields{
		UF: "SP", Year: at.Year(), Month: int(at.Month()), CNPJ: issuerCNPJ, Model: "55", Series: "1",
		Number: strconv.Itoa(number), Emission: "1", Code: "48291304",
	}))
	var items strings.Builder
	for i := range 10 {
		fmt.Fprintf(&items, itemXML, i+1)
	}
	return fmt.Sprintf(invoiceXML, key, number, at.Format(time.RFC3339), key.Fields().Digit, items.String())
}

const itemXML = `<det nItem="%[1]d"><prod><cProd>SKU-%[1]d</cProd><cEAN>SEM GTIN</cEAN>` +
	`<xProd>Café torrado, lote %[1]d</xProd><NCM>09012100</NCM><CFOP>5102</CFOP><uCom>UN</uCom><qCom>2.0000</qCom>` +
	`<vUnCom>50.0000000000</vUnCom><vProd>100.00</vProd><cEANTrib>SEM GTIN</cEANTrib><uTrib>UN</uTrib>` +
	`<qTrib>2.0000</qTrib><vUnTrib>50.0000000000</vUnTrib><indTot>1</indTot></prod><imposto><ICMS><ICMS00>` +
	`<orig>0</orig><CST>00</CST><modBC>3</modBC><vBC>100.00</vBC><pICMS>18.00</pICMS>` +
	`<vICMS>18.00</vICMS></ICMS00></ICMS><PIS><PISAliq><CST>01</CST><vBC>100.00</vBC><pPIS>1.65</pPIS>` +
	`<vPIS>1.65</vPIS></PISAliq></PIS><COFINS><COFINSAliq><CST>01</CST><vBC>100.00</vBC><pCOFINS>7.60</pCOFINS>` +
	`<vCOFINS>7.60</vCOFINS></COFINSAliq></COFINS></imposto></det>`

const addressXML = `<xLgr>Rua de Teste</xLgr><nro>10</nro><xBairro>Centro</xBairro><cMun>3550308</cMun>` +
	`<xMun>São Paulo</xMun><UF>SP</UF><CEP>01001000</CEP>`

const invoiceXML = `<?xml version="1.0" encoding="UTF-8"?>` +
	`<nfeProc xmlns="http://www.portalfiscal.inf.br/nfe" versao="4.00"><NFe><infNFe versao="4.00" Id="NFe%[1]s"><ide>` +
	`<cUF>35</cUF><cNF>48291304</cNF><natOp>Venda</natOp><mod>55</mod><serie>1</serie><nNF>%[2]d</nNF>` +
	`<dhEmi>%[3]s</dhEmi><tpNF>1</tpNF><idDest>1</idDest><cMunFG>3550308</cMunFG><tpImp>1</tpImp><tpEmis>1</tpEmis>` +
	`<cDV>%[4]s</cDV><tpAmb>1</tpAmb><finNFe>1</finNFe><procEmi>0</procEmi></ide><emit>` +
	`<CNPJ>` + issuerCNPJ + `</CNPJ><xNome>Loja de Teste Ltda</xNome><enderEmit>` + addressXML + `</enderEmit>` +
	`<CRT>3</CRT></emit><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome>` +
	`<enderDest>` + addressXML + `</enderDest></dest>%[5]s<total><ICMSTot><vBC>1000.00</vBC><vICMS>180.00</vICMS>` +
	`<vProd>1000.00</vProd><vFrete>0.00</vFrete><vDesc>0.00</vDesc><vIPI>0.00</vIPI><vPIS>16.50</vPIS>` +
	`<vCOFINS>76.00</vCOFINS><vNF>1000.00</vNF></ICMSTot></total><transp><modFrete>9</modFrete></transp><pag><detPag>` +
	`<tPag>01</tPag><vPag>1000.00</vPag></detPag></pag></infNFe>` +
	`<Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo>` +
	`<CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/>` +
	`<SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#NFe%[1]s"><Transforms>` +
	`<Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/>` +
	`<Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms>` +
	`<DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue/></Reference></SignedInfo>` +
	`<SignatureValue/><KeyInfo><X509Data><X509Certificate/></X509Data></KeyInfo></Signature></NFe>` +
	`<protNFe versao="4.00"><infProt><tpAmb>1</tpAmb><chNFe>%[1]s</chNFe><dhRecbto>%[3]s</dhRecbto>` +
	`<nProt>135250000000001</nProt><digVal>DIGEST</digVal><cStat>100</cStat>` +
	`<xMotivo>Autorizado</xMotivo></infProt></protNFe></nfeProc>`
