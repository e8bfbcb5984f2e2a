package remoteview

import (
	"cmp"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/meaning"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

type amendmentRecord struct {
	doneRecord
	EventCode string         `json:"event_code,omitempty"`
	Status    payload.Status `json:"status,omitempty"`
	Protocol  string         `json:"protocol,omitempty"`
	CStat     string         `json:"cstat,omitempty"`
	Reason    string         `json:"reason,omitempty"`
	Sandbox   bool           `json:"sandbox,omitempty"`
}

// Correction prints what became of a correction letter.
func (p Printer) Correction(invoice platform.Ref, outcome document.Outcome) {
	status := outcome.Status
	d := Done{Kind: "correction", Title: msg.CorrectDone(invoice.ID)}
	switch outcome.Answer {
	case document.Yes:
	case document.No:
		d.Title = msg.CorrectRefused(invoice.ID, cmp.Or(reasonOf(status), string(status.Status)))
		d.Next = []msg.Message{msg.CorrectRefusedNext(), msg.CorrectNextSequence()}
	default:
		d.Title = msg.CorrectUnsettled(invoice.ID, string(status.Status))
	}
	if p.amendment(d, invoice, "", outcome) && outcome.Answer == document.No {
		p.Warn(msg.CorrectNextSequence())
	}
}

// Event prints what became of an event.
func (p Printer) Event(ref platform.Ref, kind doctype.EventKind, outcome document.Outcome) {
	status := outcome.Status
	name := string(ref.Document)
	d := Done{Kind: "event", Title: msg.CorrectEventDone(kind.Code, name, ref.ID)}
	switch outcome.Answer {
	case document.Yes:
	case document.No:
		d.Title = msg.CorrectEventRefused(kind.Code, name, ref.ID, cmp.Or(reasonOf(status), string(status.Status)))
	default:
		d.Title = msg.CorrectEventUnsettled(kind.Code, name, ref.ID, string(status.Status))
	}
	p.amendment(d, ref, kind.Code, outcome)
}

// amendment reports whether it printed a record, which has no room for advice.
func (p Printer) amendment(d Done, ref platform.Ref, code string, outcome document.Outcome) (asRecord bool) {
	status := outcome.Status
	d.Document = ref.Document
	d.ID = ref.ID
	d.Empresa = ref.Empresa
	d.Reply = status.Raw
	r := amendmentRecord{
		doneRecord: d.record(), EventCode: code, Status: status.Status, Protocol: status.Protocol,
		CStat: status.CStat, Reason: status.Reason, Sandbox: meaning.Simulated(status),
	}
	r.OK = outcome.Answer == document.Yes
	if p.Record(r) {
		if !r.OK {
			p.warnOfReason(Form{}, status)
		}
		return true
	}

	t := ui.ToneOf(r.OK)
	if !r.OK && outcome.Answer != document.No {
		t = ui.Caution
	}
	if r.Sandbox {
		d.Next = append(d.Next, msg.CardSimulated())
	}
	p.showDone(d, r.doneRecord, t)
	return false
}
