package fiscalxml

import (
	"bytes"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
)

// subject spells out what a document is, or what a reply answers, so that the two compare.
func (f family) subject(e xmldoc.Element) string {
	switch f {
	case events:
		return field(e, keyNames...) + " " + field(e, "tpEvento") + " " + plainNumber(field(e, "nSeqEvento"))
	case voidings:
		var numbers strings.Builder
		for _, name := range voidingFields {
			numbers.WriteString(plainNumber(field(e, name)) + " ")
		}
		return numbers.String()
	}
	return field(e, keyNames...)
}

func (d *document) subject() string {
	if d.family == invoices {
		return d.chave()
	}
	return d.family.subject(d.signed)
}

// pairReplies gives each reply to the document whose envelope it is in, or else to the one
// that it names. A lone document with no reply gets the rest, which are then a mismatch.
func (p *part) pairReplies() {
	for f := range families {
		if len(p.replies[f]) > 0 {
			p.pairFamily(f)
		}
	}
}

func (p *part) pairFamily(f family) {
	var all []*document
	byEnvelope, bySubject := map[xmldoc.Element]*document{}, map[string]*document{}
	for _, d := range p.documents {
		if d.family == f {
			all = append(all, d)
			byEnvelope[d.envelope] = d
			bySubject[d.subject()] = d
		}
	}
	for _, reply := range p.replies[f] {
		var owner *document
		for above := reply.Parent(); above.Exists() && owner == nil; above = above.Parent() {
			owner = byEnvelope[above]
		}
		if owner == nil {
			owner = bySubject[f.subject(reply)]
		}
		if owner != nil {
			owner.replies = append(owner.replies, reply)
		}
	}
	if len(all) == 1 && len(all[0].replies) == 0 {
		all[0].replies = p.replies[f]
	}
}

// judgeProtocol wants every reply to match and to accept, since a reader may take any of them.
func (r *Result) judgeProtocol(d *document, s *seal) {
	if len(d.replies) == 0 {
		r.Protocol = Absent
		r.warn(NoProtocol)
		return
	}
	r.Protocol, r.CStat = Matches, kept(d.replies[0], "cStat")
	subject, tpAmb := d.subject(), d.tpAmb()
	for _, reply := range d.replies {
		same := d.family.subject(reply) == subject
		for e := range reply.Children() {
			switch e.Name() {
			case "tpAmb":
				same = same && strings.TrimSpace(e.Text()) == tpAmb
			case "digVal":
				same = same && bytes.Equal(fromBase64(e.Text()), s.digest)
			}
		}
		if !same {
			r.Protocol = Mismatch
			r.object(ProtocolMismatch)
		}
		if cStat := kept(reply, "cStat"); !d.family.accepts(cStat) {
			r.CStat = cStat
			r.object(NotAuthorized)
		} else if d.family == invoices && field(reply, "digVal") == "" {
			r.warn(NoDigest)
		}
	}
}

// cancels reports whether this is a cancellation that no reply refuses. Its signature
// is not asked for: a re-indented cancellation must still stop the goods.
func (d *document) cancels() bool {
	if d.family != events || !cancels(field(d.signed, "tpEvento"), d.chave()) {
		return false
	}
	const alreadyRegistered = "573"
	for _, reply := range d.replies {
		if cStat := field(reply, "cStat"); events.accepts(cStat) || cStat == alreadyRegistered {
			return true
		}
	}
	return len(d.replies) == 0
}
