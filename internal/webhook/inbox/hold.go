package inbox

import (
	"context"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Hold is why an authentic event is kept from the application.
type Hold string

// The holds.
const (
	AfterCancellation Hold = "after_cancellation" // it says that a document stands, and would be the last word on a cancelled one
	Repeat            Hold = "repeat"             // another event tells the same result, as one that reconcile rebuilt does
)

// isCancellation is the condition of the index "cancellations".
const isCancellation = `event IN ('invoice.canceled', 'cte.canceled', 'dce.canceled')`

// kin are the events of the same key that could hold one back.
type kin struct{ cancellations, repeats []Record }

// kinOf takes a few of each kind: a document has a handful of events, and a flood under one key must stay cheap.
func kinOf(ctx context.Context, from source, r Record, secrets []sign.Secret) (k kin, err error) {
	entry, _ := payload.LookupEvent(r.Event)
	if r.Chave == "" || entry.Kind != payload.KindResult && r.Event != "invoice.canceled" {
		return k, nil
	}
	find := func(index, rest string) ([]Record, error) {
		var query clause
		query.add(`SELECT `+columns(true)+` FROM events INDEXED BY `+index+` WHERE chave = ? AND id <> ? AND scheme = ?
			AND state <> 'refused' `+rest+` LIMIT 16`, r.Chave, r.ID, string(r.Scheme))
		return readRecords(ctx, from, query, true)
	}
	if entry.Status == payload.Autorizada || entry.Status == payload.CancelamentoNegado {
		if k.cancellations, err = find("cancellations", `AND `+isCancellation); err != nil {
			return k, err
		}
	}
	latest, err := find("by_chave", `ORDER BY id DESC`)
	k.repeats = slices.DeleteFunc(latest, func(other Record) bool { return !r.repeats(other) || !other.isOwn(secrets) })
	if isRefusal(entry.Status) && !r.mayBeRebuilt() {
		k.repeats = standIns(r, k.repeats)
	}
	return k, err
}

// repeats reports whether two events of one key tell the same result. Two with
// one event id are a conflict, which the application can see for itself.
func (r Record) repeats(other Record) bool {
	if r.Event != other.Event || r.DocumentID != other.DocumentID || !agree(r.Empresa, other.Empresa) || same(r.EventID, other.EventID) {
		return false
	}
	ours, _ := payload.Parse(r.Body) // both gave a key, so they are JSON
	theirs, _ := payload.Parse(other.Body)
	return !isRefusal(ours.Status) || agree(ours.CStat, theirs.CStat) && ours.Reason == theirs.Reason
}

func isRefusal(status payload.Status) bool {
	return status == payload.Negada || status == payload.CancelamentoNegado
}

// standIns returns the rebuilt events that stand for one of the vendor's refusals, among those that say the same.
// They stand only for its first: a later one answers another attempt, which the application is waiting to hear of.
func standIns(r Record, alike []Record) (rebuilt []Record) {
	for _, other := range alike {
		if other.mayBeRebuilt() {
			rebuilt = append(rebuilt, other)
		} else if other.ID < r.ID {
			return nil
		}
	}
	return rebuilt
}

// mayBeRebuilt tells a refusal that reconcile rebuilt by its id, which cannot be worked out without SEFAZ's code.
func (r Record) mayBeRebuilt() bool {
	p, _ := payload.Parse(r.Body)
	return p.CStat == "" || r.EventID == event.RebuiltID(p.Empresa, r.Event, p)
}

// hold returns why an event is held back, if it is, given which others reach the application first.
func (k kin) hold(isAhead func(Record) bool) Hold {
	switch {
	case slices.ContainsFunc(k.cancellations, isAhead):
		return AfterCancellation
	case slices.ContainsFunc(k.repeats, isAhead):
		return Repeat
	}
	return ""
}

// aheadOf tells the events that would reach the application before a pending one, as things stand.
func aheadOf(r Record, secrets []sign.Secret) func(Record) bool {
	return func(other Record) bool {
		if other.State == Pending {
			return other.ID < r.ID && other.isOwn(secrets)
		}
		return other.State == Forwarded || other.State == pruned // which keeps its key only if it was forwarded
	}
}

// holdOf returns why a pending event must not be forwarded, if it must not.
func holdOf(ctx context.Context, from source, r Record, secrets []sign.Secret) (Hold, error) {
	if r.State != Pending || r.overruled == AfterCancellation {
		return "", nil
	}
	k, err := kinOf(ctx, from, r, secrets)
	if hold := k.hold(aheadOf(r, secrets)); hold != r.overruled {
		return hold, err
	}
	return "", err
}

// holdBack drops an event for its Hold, unless a retry has overruled that since it was read.
func (w *writer) holdBack(r Record) error {
	_, err := w.exec(`UPDATE events SET state = 'dropped', hold = ?
		WHERE id = ? AND state IN ('stored', 'pending', 'dropped') AND hold = ?`, string(r.Hold), r.ID, string(r.overruled))
	if err != nil {
		return err
	}
	return w.wakeNext(r.ID)
}
