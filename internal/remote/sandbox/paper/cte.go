package paper

import "cmp"

// cte is a freight by road, which its sender pays for. The request's names are assumed.
func (f form) cte() element {
	sender, receiver := f.party("remetente"), f.party("destinatario")
	price := moneyOf(f.request.Get("valorTotal"))
	var invoices []element
	for _, invoice := range objects(f.request.Get("documentos")) {
		invoices = append(invoices, group("infNFe", field("chave", keyOf(invoice))))
	}
	cfop := "5353"
	if sender.uf != receiver.uf {
		cfop = "6353"
	}
	return join(
		group("ide",
			field("cUF", f.key.State), field("cCT", f.key.Code), field("CFOP", cfop), field("natOp", name(f.request.Get("naturezaOperacao"))),
			field("mod", f.key.Model), field("serie", plain(f.key.Series)), field("nCT", plain(f.key.Number)), field("dhEmi", f.issuedAt),
			field("tpImp", "1"), field("tpEmis", f.key.Emission), field("cDV", f.key.Digit), field("tpAmb", testEnvironment),
			field("tpCTe", "0"), field("procEmi", "0"), field("verProc", program), f.issuer.place("Env"),
			field("modal", "01"), field("tpServ", "0"), sender.place("Ini"), receiver.place("Fim"),
			field("retira", "1"), field("indIEToma", "9"), group("toma3", field("toma", "0")),
		),
		group("compl", field("xObs", noFiscalValue)),
		f.issuer.inFreight("emit", "enderEmit", f.issuer.regime(true)),
		sender.inFreight("rem", "enderReme", ""),
		receiver.inFreight("dest", "enderDest", ""),
		group("vPrest", money("vTPrest", price), money("vRec", price), group("Comp", field("xNome", "Frete"), money("vComp", price))),
		group("imp", group("ICMS", group("ICMS45", field("CST", "41")))),
		group("infCTeNorm",
			group("infCarga",
				field("proPred", unstated), group("infQ", field("cUnid", "03"), field("tpMed", "Volumes"), precise("qCarga", whole(1))),
			),
			group("infDoc", invoices...),
			tagged("infModal", `versaoModal="4.00"`, group("rodo", field("RNTRC", "ISENTO"))),
		),
	)
}

// place writes where a freight is issued, starts or ends.
func (p party) place(role string) element {
	return join(field("cMun"+role, p.city.Code), field("xMun"+role, p.city.Name), field("UF"+role, p.uf))
}

func (p party) inFreight(tag, address string, ending element) element {
	if cmp.Or(p.cnpj, p.Raw) == "" {
		return ""
	}
	return group(tag,
		p.taxID("CNPJ"), field("IE", p.registration), field("xNome", p.name),
		group(address, p.street(), p.postcode(), field("UF", p.uf)), ending,
	)
}
