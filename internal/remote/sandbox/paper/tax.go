package paper

import (
	"cmp"

	"github.com/tidwall/gjson"
)

// The codes that each tax takes. The first stands in for any other.
const (
	icmsCodes         = "102 101 103 201 202 203 300 400 500 900 00 02 10 15 20 30 40 41 50 51 53 60 61 70 90"
	ipiCodes          = "99 00 49 50 01 02 03 04 05 51 52 53 54 55"
	contributionCodes = "99 01 02 03 04 05 06 07 08 09 49 50 51 52 53 54 55 56 60 61 62 63 64 65 66 67 70 71 72 73 74 75 98"
)

func (it *item) taxes() element {
	stated := it.Get("impostos")
	ipi := it.ipiGroup(stated.Get("ipi")) // first, since the base of a substitution includes it
	return group("imposto",
		group("ICMS", it.icmsGroup(stated.Get("icms"))), ipi,
		it.contribution("PIS", stated.Get("pis"), &it.pis), it.contribution("COFINS", stated.Get("cofins"), &it.cofins),
		reform(stated.Get("ibsCbs")),
	)
}

func (it *item) icmsCode() string { return code(it.Get("impostos.icms.situacaoTributaria"), icmsCodes) }

// isSimple reports a CSOSN, which the Simples Nacional has in place of a CST.
func (it *item) isSimple() bool { return len(it.icmsCode()) == 3 }

func (it *item) icmsGroup(tax gjson.Result) element {
	situation := it.icmsCode()
	with := func(name string, fields ...element) element {
		kind := "CST"
		if it.isSimple() {
			kind = "CSOSN"
		}
		return group("ICMS"+name, field("orig", code(tax.Get("origem"), "0 1 2 3 4 5 6 7 8")), field(kind, situation), join(fields...))
	}
	// A request has no field for a credit or for a rate by quantity, which some groups demand.
	zero := func(rate, value string) element { return precise(rate, amount{}) + money(value, amount{}) }
	switch situation {
	case "00", "51", "90":
		return with(situation, it.ownICMS(tax, false))
	case "10":
		return with(situation, it.ownICMS(tax, false), it.substitution(tax))
	case "20":
		return with(situation, it.ownICMS(tax, true))
	case "30":
		return with(situation, it.substitution(tax))
	case "70":
		return with(situation, it.ownICMS(tax, true), it.substitution(tax))
	case "40", "41", "50":
		return with("40")
	case "53", "60":
		return with(situation)
	case "02":
		return with(situation, zero("adRemICMS", "vICMSMono"))
	case "15":
		return with(situation, zero("adRemICMS", "vICMSMono"), zero("adRemICMSReten", "vICMSMonoReten"))
	case "61":
		return with(situation, zero("adRemICMSRet", "vICMSMonoRet"))
	case "101":
		return with("SN101", zero("pCredSN", "vCredICMSSN"))
	case "201":
		return with("SN201", it.substitution(tax), zero("pCredSN", "vCredICMSSN"))
	case "202", "203":
		return with("SN202", it.substitution(tax))
	case "500":
		return with("SN500")
	case "900":
		return with("SN900", it.ownICMS(tax, false))
	}
	return with("SN102")
}

// ownICMS works out whatever the request does not state.
func (it *item) ownICMS(tax gjson.Result, statesReduction bool) element {
	rate, reduction := rateOf(tax.Get("aliquota")), rateOf(tax.Get("percentualReducaoBaseCalculo"))
	it.icmsBase = moneyOf(tax.Get("baseCalculo")).or(it.price().percent(whole(100).minus(reduction)))
	it.icms = moneyOf(tax.Get("valor")).or(it.icmsBase.percent(rate))
	mode := field("modBC", code(tax.Get("modalidadeBaseCalculo"), "3 0 1 2"))
	if statesReduction {
		mode += precise("pRedBC", reduction)
	}
	return join(mode, money("vBC", it.icmsBase), precise("pICMS", rate), money("vICMS", it.icms))
}

func (it *item) substitution(tax gjson.Result) element {
	rate, margin := rateOf(tax.Get("aliquotaST")), rateOf(tax.Get("percentualMargemValorAdicionadoST"))
	reduction := rateOf(tax.Get("percentualReducaoBaseCalculoST"))
	resale := it.price().plus(it.ipi).percent(whole(100).plus(margin))
	it.stBase = moneyOf(tax.Get("baseCalculoST")).or(resale.percent(whole(100).minus(reduction)))
	it.st = it.stBase.percent(rate).minus(it.icms)
	return join(
		field("modBCST", code(tax.Get("modalidadeBaseCalculoST"), "4 0 1 2 3 5 6")),
		money("vBCST", it.stBase), precise("pICMSST", rate), money("vICMSST", it.st),
	)
}

// byRate writes a federal tax on the item's price, and leaves its amount in due.
func (it *item) byRate(name string, tax gjson.Result, due *amount) element {
	rate := rateOf(tax.Get("porAliquota.aliquota"))
	*due = it.price().percent(rate)
	return join(money("vBC", it.price()), precise("p"+name, rate), money("v"+name, *due))
}

// byUnit does so for a tax on its quantity. Each tax has its own names for the two factors.
func (it *item) byUnit(name, quantity, perUnit string, tax gjson.Result, due *amount) element {
	each := amountOf(tax.Get("porValor.valorPorUnidade")).round(4)
	*due = it.quantity.times(each)
	return join(precise(quantity, it.quantity), precise(perUnit, each), money("v"+name, *due))
}

func (it *item) ipiGroup(tax gjson.Result) element {
	if !tax.IsObject() {
		return ""
	}
	situation := code(tax.Get("situacaoTributaria"), ipiCodes)
	cst := field("CST", situation)
	var levy element
	switch {
	case situation != "00" && situation != "49" && situation != "50" && situation != "99":
		levy = group("IPINT", cst)
	case tax.Get("porValor").Exists():
		levy = group("IPITrib", cst, it.byUnit("IPI", "qUnid", "vUnid", tax, &it.ipi))
	default:
		levy = group("IPITrib", cst, it.byRate("IPI", tax, &it.ipi))
	}
	return group("IPI", field("cEnq", cmp.Or(text(tax.Get("codigoEnquadramento").String(), 1, 3), "999")), levy)
}

// contribution writes PIS or COFINS, which have one layout.
func (it *item) contribution(name string, tax gjson.Result, due *amount) element {
	if !tax.IsObject() {
		return ""
	}
	situation := code(tax.Get("situacaoTributaria"), contributionCodes)
	with := func(kind string, fields element) element {
		return group(name, group(name+kind, field("CST", situation), fields))
	}
	switch {
	case situation <= "02":
		return with("Aliq", it.byRate(name, tax, due))
	case situation == "03":
		return with("Qtde", it.byUnit(name, "qBCProd", "vAliqProd", tax, due))
	case situation <= "09":
		return with("NT", "")
	case tax.Get("porValor").Exists():
		return with("Outr", it.byUnit(name, "qBCProd", "vAliqProd", tax, due))
	}
	return with("Outr", it.byRate(name, tax, due))
}

// reform writes the codes of IBS and CBS. A request has no rates for them.
func reform(tax gjson.Result) element {
	situation, class := digits(tax.Get("situacaoTributaria"), 3, 3), digits(tax.Get("classificacaoTributaria"), 6, 6)
	if situation == "" || class == "" {
		return ""
	}
	return group("IBSCBS", field("CST", situation), field("cClassTrib", class))
}
