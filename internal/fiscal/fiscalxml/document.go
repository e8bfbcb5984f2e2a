package fiscalxml

import (
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Document is an element that should be signed, and what stands around it:
//
//	<nfeProc>              the envelope, or else the holder is
//	  <NFe>                the holder
//	    <infNFe Id="…"/>   signed
//	    <Signature/>
//	  </NFe>
//	  <protNFe><infProt/></protNFe>   a reply
//	</nfeProc>
type Document struct {
	kind
	id                       string
	signed, holder, envelope xmldoc.Element
	replies                  []xmldoc.Element
	decoding                 decoding
	nests                    bool // another document is inside the signed element
}

func newDocument(k kind, signed xmldoc.Element) *Document {
	d := &Document{kind: k, id: signed.Attr("Id"), signed: signed, holder: signed.Parent()}
	switch {
	case !d.holder.Exists():
		d.envelope = signed
	case k.family.isEnvelope(d.holder.Parent().Name()):
		d.envelope = d.holder.Parent()
	default:
		d.envelope = d.holder
	}
	return d
}

// heading returns the element whose fields say which document this is.
func (d *Document) heading() xmldoc.Element {
	switch {
	case d.national:
		return d.request()
	case d.family == invoices:
		return d.signed.Child("ide")
	}
	return d.signed
}

// chave returns the key as the signed element states it, valid or not.
func (d *Document) chave() string {
	switch d.family {
	case invoices:
		return strings.TrimPrefix(d.id, d.layout.IDPrefix)
	case events:
		return keyIn(d.heading())
	}
	return ""
}

func (d *Document) tpAmb() string { return field(d.heading(), "tpAmb") }

func (d *Document) eventType() string {
	switch {
	case d.family != events:
		return ""
	case d.national:
		return nationalEventType(d.request())
	}
	return field(d.signed, "tpEvento")
}

func (d *Document) identity() Identity {
	id := Identity{Document: d.layout.Name, Chave: keep(d.chave()), EventType: keep(d.eventType())}
	if key := validKey(id.Chave).Fields(); d.layout.HasModel(key.Model) {
		id.Document = key.Document
	}
	id.Environment = environmentOf(d.tpAmb())
	return id
}

func environmentOf(tpAmb string) payload.Environment {
	switch tpAmb {
	case "1":
		return payload.Producao
	case "2":
		return payload.Homologacao
	}
	return ""
}

// taker returns who pays for a service: a CT-e's, in each of its forms, or an NFS-e's.
func (d *Document) taker() xmldoc.Element {
	if d.national {
		return d.request().Child("toma")
	}
	if own := d.signed.Child("toma"); own.Exists() {
		return own
	}
	stated := d.heading().Child("toma3", "toma03", "toma", "toma4", "toma04", "tomaTerceiro")
	if stated.Child("CNPJ", "CPF").Exists() {
		return stated
	}
	roles := map[string]string{"0": "rem", "1": "exped", "2": "receb", "3": "dest"}
	if stated.Name() == "toma" { // a GTV-e has only two
		roles["1"] = "dest"
	}
	return d.signed.Child(roles[field(stated, "toma")])
}

// isAddressedTo reports whether one of these CNPJs or CPFs is the recipient's, the taker's or a ticket's buyer's.
func (d *Document) isAddressedTo(numbers []string) bool {
	return slices.ContainsFunc([]xmldoc.Element{d.signed.Child("dest"), d.taker(), d.signed.Child("comp")},
		func(party xmldoc.Element) bool { return slices.Contains(numbers, field(party, "CNPJ", "CPF")) })
}

// field returns the text of the one child with any of these names.
func field(e xmldoc.Element, names ...string) string {
	return strings.Trim(e.Child(names...).Text(), xmldoc.Spaces)
}

// kept is [field] for a value that outlives the file, and so must not hold it in memory.
func kept(e xmldoc.Element, names ...string) string { return keep(field(e, names...)) }

// keep cuts what is far too long for a code or a key, which leaves it as wrong as it was.
func keep(text string) string { return keepUpTo(100, text) }

func keepUpTo(longest int, text string) string {
	return strings.Clone(strings.ToValidUTF8(text[:min(len(text), longest)], ""))
}
