package fiscalxml

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
)

// An Answer is something that SEFAZ says: a protocol, the result of a batch or a query, or a summary.
// Nearly all are unsigned, so anyone could have written it.
type Answer struct {
	Identity        // of what it is about; a batch's result has no key
	Element  string // its name, such as infProt
	CStat    string
	Reason   string
	Protocol string
	At       string
	Alerts   []Alert
	Standing Standing
	Voided   Range

	subject string // set if it is a document's protocol
	digest  Digest // zero if it states none
}

// An Alert comes with an authorization.
type Alert struct{ Code, Text string }

// A Standing is what SEFAZ made of a document, an event or a voiding. It is empty where nothing says.
type Standing string

// The standings.
const (
	Accepted  Standing = "accepted"
	Rejected  Standing = "rejected"
	Denied    Standing = "denied"
	Withdrawn Standing = "cancelled"
)

// A Range is the numbers of a voiding.
type Range struct {
	State, Year, Issuer, Model, Series string
	First, Last                        int
}

// longestText is more than any schema allows a reason or an alert.
const longestText = 1000

func (f family) standing(cStat, key string) Standing {
	switch {
	case f.accepts(cStat):
		return Accepted
	case f == invoices && doctype.SaysCancelled(cStat):
		return Withdrawn
	case f == invoices && doctype.Denies(cStat) && doctype.LayoutOfKey(key).Deniable:
		return Denied
	case isNumber(cStat):
		return Rejected
	}
	return ""
}

// isAnswer knows all but the replies of [replyFamily].
func isAnswer(e xmldoc.Element) bool {
	name := e.Name()
	return name == "resNFe" || name == "resEvento" ||
		(strings.HasPrefix(name, "ret") || name == "infCanc" || name == "infCons") && e.Child("cStat").Exists()
}

func answerOf(e xmldoc.Element) Answer {
	// The status of a CT-e names the key only in its old protocol.
	key := keep(cmp.Or(keyIn(e), statusKey(e)))
	a := Answer{
		Identity: Identity{Chave: key, EventType: kept(e, "tpEvento"), Environment: environmentOf(field(e, "tpAmb"))},
		Element:  keep(e.Name()), CStat: kept(e, "cStat"), Reason: keepUpTo(longestText, field(e, "xMotivo")),
		Protocol: kept(e, "nProt"), At: kept(e, "dhRecbto", "dhRegEvento"), Alerts: alertsOf(e),
	}
	f, isReply := replyFamily(e)
	switch {
	case f == voidings:
		a.Document, a.Voided = Voiding, rangeOf(e)
	case f == events || a.Element == "resEvento":
		a.Document = Event
	default:
		a.Document = cmp.Or(validKey(key).Fields().Document, layoutAround(e).Name)
	}
	switch standing := f.standing(a.CStat, key); {
	case isReply:
		a.Standing, a.subject = standing, strings.Clone(f.subject(e))
		if stated := e.Child("digVal"); stated.Exists() {
			a.digest = Digest{0xff} // which nothing matches, unless it can be read
			copy(a.digest[:], fromBase64(stated.Text()))
		}
	case a.Element == "resEvento":
		a.Standing = Accepted
	case a.Element == "resNFe":
		a.Standing = map[string]Standing{"1": Accepted, "2": Denied, "3": Withdrawn}[field(e, "cSitNFe")]
	case key != "" && standing != Rejected: // a query that is refused says nothing of the document
		a.Standing = standing
	}
	return a
}

func statusKey(e xmldoc.Element) string {
	if !isNamed(e, "retConsSit") {
		return ""
	}
	return keyIn(childNamed(e, "prot").Child("infProt"))
}

// layoutAround goes by the namespace, which ends in the layout's tag.
func layoutAround(e xmldoc.Element) doctype.Layout {
	tag := path.Base(e.Namespace())
	return doctype.FindLayout(func(l *doctype.Layout) bool { return strings.EqualFold(l.Tag, tag) })
}

// alertsOf reads a protocol's alerts. Those of a CT-e follow it, in infFisco.
func alertsOf(reply xmldoc.Element) (alerts []Alert) {
	const most = 20
	groups := []xmldoc.Element{reply}
	if next := reply.Next(); next.Name() == "infFisco" {
		groups = append(groups, next)
	}
	for _, group := range groups {
		for e := range group.Children() {
			switch name := e.Name(); {
			case len(alerts) > most:
				return alerts[:most]
			case name == "cMsg":
				alerts = append(alerts, Alert{Code: keep(strings.TrimSpace(e.Text()))})
			case name == "xMsg":
				if len(alerts) == 0 || alerts[len(alerts)-1].Text != "" {
					alerts = append(alerts, Alert{})
				}
				alerts[len(alerts)-1].Text = keepUpTo(longestText, strings.TrimSpace(e.Text()))
			}
		}
	}
	return alerts
}

func rangeOf(e xmldoc.Element) Range {
	r := Range{
		State: kept(e, "cUF"), Year: kept(e, "ano"), Issuer: kept(e, "CNPJ", "CPF"),
		Model: kept(e, "mod"), Series: kept(e, "serie"),
	}
	r.First, _ = strconv.Atoi(field(e, "nNFIni", "nCTIni"))
	r.Last, _ = strconv.Atoi(field(e, "nNFFin", "nCTFin"))
	return r
}

// Cancels reports whether it says that the document with its key is cancelled.
func (a *Answer) Cancels() bool {
	if a.Document == Event {
		return cancels(a.EventType, a.Chave) && isRegistered(a.CStat, a.Chave, a.Standing)
	}
	return a.Standing == Withdrawn
}

// isRegistered is also true of an event that is refused because SEFAZ has it already.
func isRegistered(cStat, key string, standing Standing) bool {
	return standing == Accepted || doctype.LayoutOfKey(key).SaysRepeated(cStat)
}

// appendUnpaired appends the answers that belong to no document.
func (p *part) appendUnpaired(answers []Answer) []Answer {
	paired := p.pairedReplies()
	answers = slices.Grow(answers, len(p.answers)-len(paired))
	for _, e := range p.answers {
		if !paired[e] {
			answers = append(answers, answerOf(e))
		}
	}
	return answers
}

func (p *part) pairedReplies() map[xmldoc.Element]bool {
	paired := map[xmldoc.Element]bool{}
	for _, d := range p.documents {
		for _, reply := range d.replies {
			paired[reply] = true
		}
	}
	return paired
}
