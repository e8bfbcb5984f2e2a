package doctype

import (
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// A Layout is the XML of one or more models, whether the platform issues them or not.
type Layout struct {
	Name     string // on paper; a key may give a more exact one, such as NFC-e
	Element  string // the one that is signed
	Tag      string // in the names of other elements, as in chNFe and protNFe
	IDPrefix string // before the key, in the signed element's Id
	Models   string // in its keys, with spaces between
	Number   string // the field of its ide that has its number
	Code     string // the one that has its key's random code
	Repeated string // the cStat of an event that was already registered
	Deniable bool   // SEFAZ may deny it, and not just reject it
}

// layouts holds only constants, which cost nothing at start-up.
var layouts = []Layout{
	{Name: "NF-e", Element: "infNFe", Tag: "NFe", IDPrefix: "NFe", Models: "55 65", Number: "nNF", Code: "cNF", Repeated: "573", Deniable: true},
	{Name: "CT-e", Element: "infCte", Tag: "CTe", IDPrefix: "CTe", Models: "57 64 67", Number: "nCT", Code: "cCT", Repeated: "631", Deniable: true},
	{Name: "MDF-e", Element: "infMDFe", Tag: "MDFe", IDPrefix: "MDFe", Models: "58", Number: "nMDF", Code: "cMDF", Repeated: "573 631"},
	{Name: "DC-e", Element: "infDCe", Tag: "DCe", IDPrefix: "DCe", Models: "99", Number: "nDC", Code: "cDC", Repeated: "573 631"},
	{Name: "NFCom", Element: "infNFCom", Tag: "NFCom", IDPrefix: "NFCom", Models: "62", Number: "nNF", Code: "cNF", Repeated: "573 631"},
	{Name: "NF3e", Element: "infNF3e", Tag: "NF3e", IDPrefix: "NF3e", Models: "66", Number: "nNF", Code: "cNF", Repeated: "573 631"},
	{Name: "BP-e", Element: "infBPe", Tag: "BPe", IDPrefix: "BPe", Models: "63", Number: "nBP", Code: "cBP", Repeated: "573 631"},
	{Name: NFSe, Element: "infNFSe", Tag: "NFSe", IDPrefix: "NFS", Number: "nNFSe"},
}

// NFSe names the national service invoice, whose key has no model.
const NFSe = "NFS-e"

// FindLayout returns the first layout that matches, or the zero Layout.
func FindLayout(matches func(*Layout) bool) Layout {
	for i := range layouts {
		if matches(&layouts[i]) {
			return layouts[i]
		}
	}
	return Layout{}
}

// LayoutOfKey goes by the model's place in a key, valid or not.
func LayoutOfKey(key string) Layout {
	const start, end = 20, 22
	return FindLayout(func(l *Layout) bool { return len(key) == chave.Size && l.HasModel(key[start:end]) })
}

// Layout returns the type's XML.
func (t Type) Layout() Layout {
	return FindLayout(func(l *Layout) bool { return l.HasModel(t.Model) })
}

// HasModel reports whether a model's documents have this layout.
func (l Layout) HasModel(model string) bool { return slices.Contains(strings.Fields(l.Models), model) }

// SaysRepeated is true of the refusal of an event that SEFAZ already has.
func (l Layout) SaysRepeated(cStat string) bool {
	return slices.Contains(strings.Fields(l.Repeated), cStat)
}

// The events that only a document's issuer may send.
const (
	Correction   = "110110"
	Cancellation = "110111"
	Replacement  = "110112" // of an NFC-e, which it cancels; for an MDF-e it is the end of the trip
)
