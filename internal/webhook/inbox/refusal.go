package inbox

import (
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Refusal is why a delivery was not accepted.
type Refusal string

// The refusals.
const (
	Unsigned     Refusal = "unsigned"
	BadSignature Refusal = "signature"
	BadToken     Refusal = "token"
	BadTimestamp Refusal = "timestamp"
)

func refusalOf(j delivery.Judgement) Refusal {
	switch {
	case j.Has(delivery.SignatureMissing) || j.Has(delivery.SignatureMalformed):
		return Unsigned
	case j.Signature == delivery.Invalid:
		return BadSignature
	case j.Token == delivery.Invalid:
		return BadToken
	}
	return BadTimestamp
}

// What is kept of refused deliveries.
const (
	maxRefused      = 1000
	maxRefusedBytes = 32 << 20
	minRefusedBytes = 2 << 20 // however little room the disk has
)

// What a stranger cannot imitate outweighs all that one can.
const (
	tokenCredit     = 16
	signatureCredit = 32
)

// signs scores how likely it is that the vendor sent a refused delivery after all.
func (r Record) signs(j delivery.Judgement) int {
	if r.Refusal == Unsigned {
		return 0
	}
	var body payload.Payload
	small := len(r.Body) <= SmallBody
	if small { // anyone can send one, so a large body stays unread
		body, _ = payload.Parse(r.Body)
	}
	event, known := payload.LookupEvent(body.Event)
	hasHeaders := true
	for _, name := range delivery.SchemeOf(r.Scheme).Headers() {
		hasHeaders = hasHeaders && r.Header.Get(name) != ""
	}

	credit := 1
	add := func(points int, found bool) {
		if found {
			credit += points
		}
	}
	add(1, small)
	add(1, j.Age == delivery.Fresh)
	add(1, hasHeaders)
	add(1, r.HasToken())
	add(2, known && event.Scheme == r.Scheme)
	add(1, known && body.Event == r.Event)
	add(1, known && len(delivery.Oddities(body)) == 0)
	add(1, body.ID != "" || body.Chave != "")
	add(tokenCredit, j.Token == delivery.Valid)
	add(signatureCredit, j.Signature == delivery.Valid)
	return credit
}

const (
	fromRefused = ` FROM events INDEXED BY by_credit WHERE state = 'refused' `
	refusedSize = `length(body) + octet_length(headers)`
)

// evict removes refused deliveries until the rest are within their limits: the
// least credible first, and of those the oldest.
func (w *writer) evict() error {
	room := min(max(w.free/8, minRefusedBytes), maxRefusedBytes)
	var count, total int64
	if err := w.scan(`SELECT count(*), sum(`+refusedSize+`)`+fromRefused, nil, &count, &total); err != nil {
		return err
	}
	for ; count > maxRefused || total > room; count-- {
		var freed int64
		const evictOne = `DELETE FROM events WHERE id = (SELECT id` + fromRefused + `ORDER BY credit, id LIMIT 1)`
		if err := w.scan(evictOne+` RETURNING `+refusedSize, nil, &freed); err != nil {
			return err
		}
		total -= freed
	}
	return nil
}

// shed removes a few of the refusals that have less than some credit, and reports whether there were any.
func (w *writer) shed(credit int) bool {
	var removed int64
	err := w.commit(func(w *writer) (err error) {
		removed, err = w.exec(`DELETE FROM events WHERE id IN
			(SELECT id`+fromRefused+`AND credit < ? ORDER BY credit, id LIMIT 4)`, credit)
		return err
	})
	return err == nil && removed > 0
}

// A run is how one transaction changes a listener's count of refusals in a row.
type run struct {
	scheme  sign.Scheme
	broken  bool // by an authentic delivery
	refused int  // since then
}

func (n *run) add(r Record) {
	n.scheme = r.Scheme
	n.refused++
	if r.State != Refused {
		n.broken, n.refused = true, 0
	}
}

func (n run) save(w *writer) error {
	if n.scheme == "" {
		return nil
	}
	_, err := w.exec(`UPDATE listeners SET refused_in_a_row = iif(?1, 0, refused_in_a_row) + ?2
		WHERE scheme = ?3 AND (refused_in_a_row > 0 OR ?2 > 0)`, n.broken, n.refused, string(n.scheme))
	return err
}
