package fiscalxml

import (
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
)

// A Tax is one of those that the books add up. A range over [TaxCount] gives each.
type Tax int

// The taxes.
const (
	ICMS Tax = iota
	ICMSST
	DIFAL // the ICMS that is due to the buyer's state
	IPI
	PIS
	COFINS
	ISS
	IBS
	CBS
	IS
	TaxCount
)

// String returns the tax's name, which is the same in every language.
func (t Tax) String() string {
	return [...]string{"ICMS", "ICMS ST", "DIFAL", "IPI", "PIS", "COFINS", "ISS", "IBS", "CBS", "IS"}[t]
}

// A Levy is one tax on one item. Its code is the CST, the CSOSN, or the service's for the ISS.
type Levy struct {
	Tax                Tax
	Code, Base, Amount string
}

// Levy returns the zero Levy for a tax that the item does not state.
func (item *Item) Levy(tax Tax) Levy {
	for _, levy := range item.Levies {
		if levy.Tax == tax {
			return levy
		}
	}
	return Levy{}
}

func (item *Item) charge(tax Tax, code, base, amount string) {
	if code != "" || base != "" || amount != "" {
		item.Levies = append(item.Levies, Levy{tax, code, base, amount})
	}
}

// regime returns the group that a tax's fields are in, such as ICMS00 in ICMS, or IPITrib in IPI.
func regime(tax xmldoc.Element) xmldoc.Element {
	for e := range tax.Children() {
		if strings.HasPrefix(e.Name(), tax.Name()) || strings.HasPrefix(e.Name(), "CST") {
			return e
		}
	}
	return xmldoc.Element{}
}

// reformTaxes reads an IBSCBS group. The first layout had only the state's and the city's parts of the IBS.
func (c *Content) reformTaxes(group xmldoc.Element) (base, ibs, cbs string) {
	levied := group.Child("gIBSCBS")
	if ibs = c.stated(levied, "vIBS"); ibs == "" {
		ibs = c.sum(field(levied.Child("gIBSUF"), "vIBSUF"), field(levied.Child("gIBSMun"), "vIBSMun"))
	}
	return c.stated(levied, "vBC"), ibs, c.stated(levied.Child("gCBS"), "vCBS")
}
