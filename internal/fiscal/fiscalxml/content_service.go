package fiscalxml

import (
	"cmp"
	"strconv"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
)

// readFreight reads a CT-e in any of its forms. A simplified one has its groups at the top, and a price for each delivery.
func (c *Content) readFreight(d *Document) {
	price, total, taxes := d.signed.Child("vPrest"), d.signed.Child("total"), d.signed.Child("imp")
	body := cmp.Or(d.signed.Child("infCTeNorm"), d.signed)
	icms := regime(taxes.Child("ICMS"))
	_, ibs, cbs := c.reformTaxes(taxes.Child("IBSCBS"))
	c.CFOP, c.Taker = field(d.heading(), "CFOP"), party(d.taker())
	c.Amounts = Amounts{
		Total:      cmp.Or(c.stated(price, "vTPrest"), c.stated(total, "vTPrest")),
		GrandTotal: cmp.Or(c.stated(taxes, "vTotDFe"), c.stated(total, "vTotDFe")),
		Cargo:      c.stated(body.Child("infCarga"), "vCarga"),
		Taxes: [TaxCount]string{
			ICMS: c.stated(icms, "vICMS", "vICMSOutraUF"), ICMSST: c.stated(icms, "vICMSSTRet"),
			DIFAL: c.stated(taxes.Child("ICMSUFFim"), "vICMSUFFim"), IBS: ibs, CBS: cbs,
		},
	}
	c.readInstalments(body.Child("cobr"))
	for e := range price.Children() {
		if e.Name() == "Comp" {
			c.addCharge(field(e, "xNome"), c.stated(e, "vComp"))
		}
	}
	for e := range d.signed.Children() {
		if e.Name() == "det" {
			c.addCharge(field(e, "xMunFim"), c.stated(e, "vPrest"))
		}
	}
}

func (c *Content) addCharge(description, amount string) {
	number := strconv.Itoa(len(c.Items) + 1)
	c.Items = append(c.Items, Item{Number: number, Description: description, Total: amount, Share: c.value(amount)})
}

// readService reads a national NFS-e. Its total is the price less a firm discount, and before withholdings, as an NF-e's is.
func (c *Content) readService(d *Document) {
	request := d.request()
	c.Number, c.Series = field(d.signed, d.layout.Number), field(request, "serie")
	c.IssuedAt, c.Operation = cmp.Or(field(request, "dhEmi"), field(d.signed, "dhProc")), field(d.signed, "xTribNac")
	c.Reply.CStat, c.Reply.At = field(d.signed, "cStat"), field(d.signed, "dhProc")
	c.Issuer, c.Taker = party(provider(d)), party(d.taker())
	if named := party(d.signed.Child("emit")); c.Taker.ID() != "" && c.Taker.ID() == named.ID() {
		c.Taker = named
	}
	c.Recipient = cmp.Or(party(request.Child("IBSCBS").Child("dest")), c.Taker)

	item := c.service(d)
	reform := d.signed.Child("IBSCBS").Child("totCIBS")
	c.Amounts = Amounts{Discount: item.Discount, Net: c.stated(d.signed.Child("valores"), "vLiq"), GrandTotal: c.stated(reform, "vTotNF")}
	c.Amounts.Total = c.Amounts.Net
	if item.Total != "" {
		c.Amounts.Total = c.value(item.Total).Minus(c.value(item.Discount)).String()
	}
	item.Share = c.value(c.Amounts.Total)
	for _, levy := range item.Levies {
		c.Amounts.Taxes[levy.Tax] = levy.Amount
	}
	c.Items = []Item{item}
}

// provider is the issuer, whom the authority names in full, unless a taker or a broker issued for it.
func provider(d *Document) xmldoc.Element {
	const byTaker, byBroker = "2", "3"
	if by := field(d.request(), "tpEmit"); by == byTaker || by == byBroker {
		return d.request().Child("prest")
	}
	return d.signed.Child("emit")
}

func (c *Content) service(d *Document) Item {
	request, assessed, reform := d.request(), d.signed.Child("valores"), d.signed.Child("IBSCBS")
	what, prices := request.Child("serv").Child("cServ"), request.Child("valores")
	item := Item{
		Number: "1", Code: field(what, "cTribNac"), Description: field(what, "xDescServ"),
		Total: c.stated(prices.Child("vServPrest"), "vServ"), Discount: c.stated(prices.Child("vDescCondIncond"), "vDescIncond"),
	}
	item.charge(ISS, item.Code, c.stated(assessed, "vBC"), c.stated(assessed, "vISSQN"))

	federal := prices.Child("trib").Child("tribFed").Child("piscofins")
	code, base := field(federal, "CST"), c.stated(federal, "vBCPisCofins")
	item.charge(PIS, code, base, c.stated(federal, "vPis"))
	item.charge(COFINS, code, base, c.stated(federal, "vCofins"))

	code, base = firstField(request.Child("IBSCBS"), "CST"), c.stated(reform.Child("valores"), "vBC")
	item.charge(IBS, code, base, c.stated(reform.Child("totCIBS").Child("gIBS"), "vIBSTot"))
	item.charge(CBS, code, base, c.stated(reform.Child("totCIBS").Child("gCBS"), "vCBS"))
	return item
}
