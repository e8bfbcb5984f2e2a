package remoteview

import (
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/remote/reconcile"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

type reconciliationRecord struct {
	OK         bool             `json:"ok"`
	Outcome    reconcile.Fate   `json:"outcome"`
	Document   payload.Document `json:"document"`
	ID         string           `json:"id"`
	Empresa    string           `json:"empresa_id,omitempty"`
	Status     payload.Status   `json:"status"`
	Chave      string           `json:"chave,omitempty"`
	Event      string           `json:"event,omitempty"`
	EventID    string           `json:"event_id,omitempty"`
	HTTPStatus int              `json:"http_status,omitempty"`
	Reason     string           `json:"reason,omitempty"`
}

// ReconciliationRows are the columns of a report of reconciliations.
func ReconciliationRows() ui.Columns { return ui.ColumnsOf(reconciliationRecord{}, ui.IDFailure{}) }

// Reconciliation prints what became of the event for one document's status.
func (p Printer) Reconciliation(f Form, r reconcile.Result) {
	row := reconciliationRecord{
		OK:         r.Fate.Answer() == document.Yes,
		Outcome:    r.Fate,
		Document:   r.Status.Document,
		ID:         r.Status.ID,
		Empresa:    r.Status.Empresa,
		Status:     r.Status.Status,
		Chave:      r.Status.Chave,
		Event:      r.Event.Name,
		EventID:    r.Event.ID,
		HTTPStatus: r.Answer.Status,
	}
	if r.Answer.Err != nil {
		row.Reason = p.T(fault.Cause(r.Answer.Err))
	}
	if p.Record(row) {
		return
	}

	t := ui.ToneOf(row.OK)
	if r.Fate == reconcile.NotFinal {
		t = ui.Caution
	}
	answer := ""
	if r.Fate == reconcile.Delivered || r.Fate == reconcile.Failed {
		answer = "(" + p.payloads().ReceiverAnswer(r.Answer) + ")"
	}
	facts := locale.Printable(ui.Spaced(row.ID, string(row.Status), row.Event))
	p.Line(t, f.line(row.Empresa, facts, p.T(msg.ReconcileFate(r.Fate)), answer))
}

// ReconciliationTotals count each fate.
func ReconciliationTotals() *Totals {
	var parts []label
	for _, fate := range []reconcile.Fate{
		reconcile.Present, reconcile.Delivered, reconcile.NoEvent, reconcile.Missing, reconcile.Failed, reconcile.NotFinal,
	} {
		parts = append(parts, fateLabel(fate))
	}
	return NewTotals(msg.DocumentSummaryTotal, parts...)
}

// AddFate counts a reconciliation.
func (t *Totals) AddFate(fate reconcile.Fate) { t.Add(fateLabel(fate)) }

func fateLabel(fate reconcile.Fate) label {
	return func(count int) msg.Message { return msg.ReconcileTotal(fate, count) }
}
