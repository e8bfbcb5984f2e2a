package fiscalxml

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// An Unsupported is the name of a fiscal document that is recognized, and not judged.
type Unsupported string

// The names. A document of any other model has that model's name.
const (
	CFe       Unsupported = "CF-e"
	Municipal Unsupported = "municipal NFS-e"
	DPS       Unsupported = "DPS"
)

// Name words it.
func (u Unsupported) Name() msg.Message {
	switch u {
	case Municipal:
		return msg.XMLMunicipal()
	case DPS:
		return msg.XMLRequestAlone()
	}
	return msg.Verbatim(string(u))
}

func (p *part) noteUnsupported(e xmldoc.Element) {
	if e.IsLeaf() {
		return
	}
	switch name := e.Name(); {
	case strings.HasPrefix(name, "inf") && e.Attr("Id") != "" && e.Child("ide").Exists():
		d := otherDocument(e)
		p.others, p.unsupported = append(p.others, d), cmp.Or(p.unsupported, Unsupported(d.layout.Name))
	case p.unsupported != "":
	case name == "infDPS" && isNational(e):
		p.unsupported = DPS
	case isMunicipal(e):
		p.unsupported = Municipal
	}
}

// otherDocument takes a model that has no layout to be laid out as the rest are.
func otherDocument(e xmldoc.Element) *Document {
	tag := strings.TrimPrefix(e.Name(), "inf")
	layout := doctype.Layout{Name: keep(tag), IDPrefix: tag, Number: "nNF", Code: "cNF"}
	if tag == "CFe" {
		layout.Name, layout.Number = string(CFe), "nCFe"
	}
	return newDocument(kind{layout: layout}, e)
}

// isMunicipal knows ABRASF's layout, which most cities vary, and São Paulo's.
func isMunicipal(e xmldoc.Element) bool {
	names := []string{"InfNfse", "InfRps", "PrestadorServico", "Prestador", "ChaveNFe"}
	return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(e.Name(), name) })
}
