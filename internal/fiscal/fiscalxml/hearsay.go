package fiscalxml

import (
	"cmp"
	"iter"
	"slices"

	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// hearsay is what inputs say of documents that may be in other inputs. A cancellation or a denial
// needs no signature: believing it refuses a document, and doubting it could accept a void one.
type hearsay struct {
	cancelled map[topic]bool
	denials   map[topic]string // the cStat of each
	protocols map[claim]protocol
}

// A topic is a key in an environment, which is empty if it was not stated.
type topic struct {
	key         string
	environment payload.Environment
}

// A claim is what a protocol is for. Its digest is zero if it was not stated.
type claim struct {
	topic
	digest Digest
}

// A protocol is what a document takes from SEFAZ's reply.
type protocol struct {
	cStat, number string
	alerts        []Alert
	standing      Standing
	digested      bool
}

func newHearsay() hearsay {
	return hearsay{map[topic]bool{}, map[topic]string{}, map[claim]protocol{}}
}

// says returns what a document and its replies tell of others, beyond what its result has.
func (d *Document) says(r *Result) (said []Answer) {
	if key := d.cancelled(); key != "" {
		said = append(said, Answer{Identity: Identity{Chave: keep(key), Environment: r.Environment}, Standing: Withdrawn})
	}
	if len(d.replies) == 1 && d.family == invoices && r.isAuthorized() {
		return said
	}
	for _, reply := range d.replies {
		a := answerOf(reply)
		if a.digest == (Digest{}) && a.subject == r.subject {
			a.digest = r.Digest // it is for this document, and no other of the same key
		}
		said = append(said, a)
	}
	return said
}

func (h hearsay) hear(answers []Answer) {
	for _, a := range answers {
		switch about := (topic{a.Chave, a.Environment}); {
		case a.Chave == "":
		case a.Cancels():
			h.cancelled[about] = true
		case a.Standing == Denied:
			h.denials[about] = a.CStat
		}
		// A rejection with no digest may be that of any attempt.
		if digested := a.digest != (Digest{}); a.subject != "" && (a.Standing == Accepted || digested) {
			h.note(claim{topic{a.subject, a.Environment}, a.digest}, protocol{a.CStat, a.Protocol, a.Alerts, a.Standing, digested})
		}
	}
}

// note lets no rejection take the place of an authorization.
func (h hearsay) note(c claim, p protocol) {
	if h.protocols[c].standing != Accepted {
		h.protocols[c] = p
	}
}

// settle makes the results final.
func (h hearsay) settle(v Verifier, results iter.Seq[*Result]) {
	h.lendProtocols(results)
	for r := range results {
		if r.Protocol == Absent && !r.National && !h.borrowProtocol(r) {
			if v.NeedProtocol {
				r.object(NoProtocol)
			} else {
				r.warn(Unanswered)
			}
		}
		if r.family == invoices {
			h.judgeStanding(r)
		}
	}
	compareCopies(results)
}

// lendProtocols keeps only those that a bare document could want, which in most runs is none.
func (h hearsay) lendProtocols(results iter.Seq[*Result]) {
	bare := map[Digest]bool{}
	for r := range results {
		if r.Protocol == Absent {
			bare[r.Digest] = true
		}
	}
	for r := range results {
		if bare[r.Digest] && r.isAuthorized() {
			own := protocol{r.CStat, r.ProtocolNumber, r.Alerts, Accepted, !slices.Contains(r.Warnings, NoDigest)}
			h.note(claim{topic{r.subject, r.Environment}, r.Digest}, own)
		}
	}
}

func (h hearsay) borrowProtocol(r *Result) bool {
	var best protocol
	for _, digest := range []Digest{r.Digest, {}} {
		for _, environment := range []payload.Environment{r.Environment, ""} {
			if p, ok := h.protocols[claim{topic{r.subject, environment}, digest}]; ok && best.standing != Accepted {
				best = p
			}
		}
	}
	if best.standing != "" {
		r.Protocol = Matches
		r.take(best)
	}
	return best.standing != ""
}

func (h hearsay) judgeStanding(r *Result) {
	environments := []payload.Environment{r.Environment, ""}
	if r.Environment == "" {
		environments = []payload.Environment{payload.Producao, payload.Homologacao, ""}
	}
	for _, environment := range environments {
		about := topic{r.Chave, environment}
		if cStat, denied := h.denials[about]; denied {
			r.CStat = cmp.Or(cStat, r.CStat)
			r.object(NotAuthorized)
		}
		if h.cancelled[about] {
			r.object(Cancelled)
		}
	}
}

// compareCopies finds the same document twice, and different ones that SEFAZ cannot both have authorized.
func compareCopies(results iter.Seq[*Result]) {
	seen, first := map[Digest]bool{}, map[topic]*Result{}
	contested := map[topic]bool{}
	claims := func(r *Result) bool { return r.family == invoices && r.isAuthorized() }
	for r := range results {
		if seen[r.Digest] {
			r.warn(Duplicate)
		}
		seen[r.Digest] = true
		switch about := (topic{r.Chave, r.Environment}); {
		case !claims(r):
		case first[about] == nil:
			first[about] = r
		case first[about].Digest != r.Digest:
			contested[about] = true
		}
	}
	for r := range results {
		if claims(r) && contested[topic{r.Chave, r.Environment}] {
			r.object(ConflictingCopy)
		}
	}
}
