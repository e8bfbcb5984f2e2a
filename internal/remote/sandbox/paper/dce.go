package paper

// dce is a company's own declaration. The request's names are assumed.
func (f form) dce() element {
	receiver := f.party("destinatario")
	var details []element
	var total amount
	for i, it := range f.items() {
		details = append(details, numbered(i+1, group("prod",
			field("xProd", it.description()), field("NCM", it.ncm()),
			precise("qCom", it.quantity), field("vUnCom", it.unitPrice.format(8)), money("vProd", it.products),
		)))
		total = total.plus(it.products)
	}
	return join(
		group("ide",
			field("cUF", f.key.State), field("cDC", f.key.Code), field("mod", f.key.Model),
			field("serie", plain(f.key.Series)), field("nDC", plain(f.key.Number)), field("dhEmi", f.issuedAt),
			field("tpEmis", f.key.Emission), field("tpEmit", f.key.Emitter), field("nSiteAutoriz", f.key.Site),
			field("cDV", f.key.Digit), field("tpAmb", testEnvironment), field("verProc", program),
		),
		group("emit", field("CNPJ", f.issuer.cnpj), field("xNome", f.issuer.name), f.issuer.address("enderEmit")),
		group("dest", receiver.taxID("idOutros"), field("xNome", receiver.name), receiver.address("enderDest")),
		join(details...),
		group("total", money("vDC", total)),
		group("transp", field("modTrans", "1")),
		group("infAdic", field("infCpl", noFiscalValue)),
	)
}
