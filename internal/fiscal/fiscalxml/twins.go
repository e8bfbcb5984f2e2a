package fiscalxml

import (
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
)

// A signature covers one element, and most programs take the first element with
// the name that they want. These rules find what could make the two differ.

// isPiece knows the parts of a document that a reader would search a whole file for.
func isPiece(e xmldoc.Element) bool {
	// The summaries that SEFAZ sends along with documents have a total.
	return isGroupName(e.Name()) && !e.IsLeaf() || isTotalName(e.Name()) && e.Parent().Name() != "resNFe"
}

func isGroupName(name string) bool {
	switch name {
	case "ide", "emit", "dest", "rem", "det", "prod", "imposto", "total", "ICMSTot", "vPrest", "tot",
		"transp", "cobr", "dup", "pag", "detPag", "infAdic", "detEvento", "infDPS", "infPedReg", "prest", "toma":
		return true
	}
	return false
}

func isTotalName(name string) bool {
	return name == "vNF" || name == "vTPrest" || name == "vServ" || name == "vLiq"
}

// countIDs counts the elements that have each document's Id. A reply is not
// counted, since some states give the protocol the Id of its document.
func (p *part) countIDs() map[string]int {
	counts, first := make(map[string]int, len(p.documents)), map[string]string{}
	for _, d := range p.documents {
		switch text, seen := first[d.id]; {
		case !seen:
			counts[d.id], first[d.id] = 0, d.signed.Source()
		case p.pasted && text == d.signed.Source(): // the same file, pasted twice
			counts[d.id]--
		}
	}
	delete(counts, "")
	for e := range p.root.All() {
		for _, a := range e.Attrs() {
			if _, wanted := counts[a.Value]; wanted && isID(a) && !isReply(e) {
				counts[a.Value]++
			}
		}
	}
	return counts
}

// isID takes in ID, wsu:Id and xml:id, since other verifiers look an element up by those.
func isID(a xmldoc.Attr) bool {
	return strings.EqualFold(a.Name[strings.IndexByte(a.Name, ':')+1:], "id")
}

func isReply(e xmldoc.Element) bool {
	_, answers := replyFamily(e)
	return answers && e.Child("cStat").Exists()
}

// isCrowded reports whether any envelope holds a second document. The one
// exception is common: events appended to the document that they are about.
func (p *part) isCrowded() bool {
	var earlier [families]*Document
	for _, d := range p.documents {
		for f, other := range earlier {
			if other == nil {
				continue
			}
			appended := family(f) == invoices && d.family == events && !other.holder.Contains(d.signed)
			if d.envelope.Contains(other.signed) || other.envelope.Contains(d.signed) && !appended {
				return true
			}
		}
		earlier[d.family] = d
	}
	return false
}

// isBatch reports whether the documents of each family stand side by side, so
// that a reader who takes one takes them all, and none is hidden.
func (p *part) isBatch() bool {
	var first [families]*Document
	for _, d := range p.documents {
		if first[d.family] == nil {
			first[d.family] = d
		}
		if d.id == "" || !samePath(first[d.family].envelope.Parent(), d.envelope.Parent()) {
			return false
		}
	}
	return true
}

func samePath(a, b xmldoc.Element) bool {
	for a != b {
		if a.Name() != b.Name() {
			return false
		}
		a, b = a.Parent(), b.Parent()
	}
	return true
}

// hasStray reports whether the envelope holds something unsigned that could pass
// for the document's own. Beside the signed element, that is anything unknown.
func (d *Document) hasStray(signature xmldoc.Element) bool {
	var ownNames map[string]bool
	var skipped xmldoc.Element
	for e := range d.envelope.All() {
		if skipped.Contains(e) {
			continue
		}
		_, answers := replyFamily(e)
		switch _, isDocument := kindOf(e); {
		case isDocument && !answers: // this document, or an appended one that is judged by itself
			skipped = e
		case e == d.envelope, e == d.holder, answers, isReplyField(e), isSupplement(e):
		case signature.Contains(e) && slices.Contains(signatureNames, e.Name()):
		case d.holder.Contains(e):
			return true
		default:
			if ownNames == nil {
				ownNames = namesIn(d.signed)
			}
			if ownNames[e.Name()] {
				return true
			}
		}
	}
	return false
}

func namesIn(e xmldoc.Element) map[string]bool {
	names := map[string]bool{}
	for inner := range e.All() {
		names[inner.Name()] = true
	}
	return names
}

// isReplyField knows what wraps a reply, and the fields that it shares with a document.
func isReplyField(e xmldoc.Element) bool {
	f, inReply := replyFamily(e.Parent())
	if !inReply {
		return isNamed(e, "prot")
	}
	return slices.Contains(replyNames, e.Name()) || isNamed(e, "ch") ||
		f == voidings && slices.Contains(voidingFields, e.Name())
}

// isSupplement knows the QR code, which follows the signed element and is not signed.
func isSupplement(e xmldoc.Element) bool {
	isGroup := func(name string) bool { return strings.HasPrefix(name, "inf") && strings.HasSuffix(name, "Supl") }
	isLink := strings.HasPrefix(e.Name(), "qrCod") || e.Name() == "urlChave" || e.Name() == "boardPassBPe"
	return isGroup(e.Name()) || isLink && isGroup(e.Parent().Name())
}

var (
	replyNames = []string{
		"tpAmb", "verAplic", "dhRecbto", "nProt", "digVal", "cStat", "xMotivo", "cMsg", "xMsg",
		"cOrgao", "cOrgaoAutor", "tpEvento", "xEvento", "nSeqEvento", "dhRegEvento", "CNPJDest", "CPFDest",
	}
	signatureNames = []string{
		"Signature", "SignedInfo", "CanonicalizationMethod", "SignatureMethod", "Reference", "Transforms",
		"Transform", "DigestMethod", "DigestValue", "SignatureValue", "KeyInfo", "X509Data", "X509Certificate",
		"X509SubjectName", "X509IssuerSerial", "X509IssuerName", "X509SerialNumber",
		"KeyValue", "RSAKeyValue", "Modulus", "Exponent",
	}
)
