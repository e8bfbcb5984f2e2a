package fiscalxml

import (
	"bytes"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
)

// subject spells out what a document is, or what a reply answers, so that the two compare.
func (f family) subject(e xmldoc.Element) string {
	switch f {
	case events:
		return keyIn(e) + " " + field(e, "tpEvento") + " " + plainNumber(field(e, "nSeqEvento"))
	case voidings:
		var numbers strings.Builder
		for _, name := range voidingFields {
			numbers.WriteString(plainNumber(field(e, name)) + " ")
		}
		return numbers.String()
	}
	return keyIn(e)
}

func (d *Document) subject() string {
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
	var all []*Document
	byEnvelope, bySubject := map[xmldoc.Element]*Document{}, map[string]*Document{}
	for _, d := range p.documents {
		if d.family == f && !d.national {
			all = append(all, d)
			byEnvelope[d.envelope] = d
			bySubject[d.subject()] = d
		}
	}
	for _, reply := range p.replies[f] {
		var owner *Document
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

// counted returns the replies that decide. An authorization outlives the rejection
// of an earlier attempt, but not a denial, nor a reply that cannot be read.
func (d *Document) counted() []xmldoc.Element {
	if len(d.replies) < 2 {
		return d.replies
	}
	key := d.chave()
	has := func(wanted Standing) func(xmldoc.Element) bool {
		return func(reply xmldoc.Element) bool { return d.family.standing(field(reply, "cStat"), key) == wanted }
	}
	if !slices.ContainsFunc(d.replies, has(Accepted)) {
		return d.replies
	}
	return slices.DeleteFunc(slices.Clone(d.replies), has(Rejected))
}

// decisive returns the first of those that does not accept, or else the first.
func (d *Document) decisive() xmldoc.Element {
	replies := d.counted()
	refuses := func(reply xmldoc.Element) bool { return !d.family.accepts(field(reply, "cStat")) }
	if len(replies) == 0 {
		return xmldoc.Element{}
	}
	return replies[max(0, slices.IndexFunc(replies, refuses))]
}

// standing returns what the document's own file says of it.
func (d *Document) standing() (cStat string, _ Standing) {
	if d.national {
		return d.nationalStanding()
	}
	cStat = kept(d.decisive(), "cStat")
	return cStat, d.family.standing(cStat, d.chave())
}

// judgeProtocol wants every reply that counts to match and to accept, since a reader may take any of them.
func (r *Result) judgeProtocol(d *Document, s *seal) {
	if r.Protocol, r.subject = Absent, r.Chave; d.family != invoices {
		r.subject = keepUpTo(longestText, d.subject())
	}
	if len(d.replies) == 0 {
		return
	}
	r.Protocol = Matches
	subject, tpAmb := d.subject(), d.tpAmb()
	for _, reply := range d.counted() {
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
	}
	reply := d.decisive()
	cStat, standing := d.standing()
	r.take(protocol{cStat, kept(reply, "nProt"), alertsOf(reply), standing, field(reply, "digVal") != ""})
}

func (r *Result) take(p protocol) {
	r.CStat, r.ProtocolNumber, r.Alerts, r.accepted = p.cStat, p.number, p.alerts, p.standing == Accepted
	if !r.accepted {
		r.object(NotAuthorized)
	} else if r.family == invoices && !p.digested {
		r.warn(NoDigest)
	}
}

// cancelled returns the key that this document cancels, unless its replies refuse that.
// Its signature is not asked for: a re-indented cancellation must still stop the goods.
func (d *Document) cancelled() string {
	if d.national {
		return d.nationalCancelled()
	}
	key := d.chave()
	registers := func(reply xmldoc.Element) bool {
		cStat := field(reply, "cStat")
		return isRegistered(cStat, key, events.standing(cStat, key))
	}
	if cancels(d.eventType(), key) && (len(d.replies) == 0 || slices.ContainsFunc(d.replies, registers)) {
		return key
	}
	return ""
}
