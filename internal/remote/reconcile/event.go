package reconcile

import (
	"cmp"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// rebuild writes the event that the vendor would have sent for a status. What
// the status does not say is null: nothing is made up.
func rebuild(ref platform.Ref, name string, status payload.Payload) delivery.Event {
	t := ref.Type()
	id := event.RebuiltID(ref.Empresa, name, status)
	if name == t.CancelEnvelope {
		// The status has the authorization's protocol, which is not the cancellation's.
		data := event.Cancellation{Chave: status.Chave}
		return event.Envelope(name, id, cancelledAt(status), event.Marshal(data))
	}

	entry, _ := payload.LookupEvent(name)
	field := func(inStatus, inResult string) string {
		return cmp.Or(gjson.GetBytes(status.Raw, inStatus).String(), gjson.GetBytes(status.Raw, inResult).String())
	}
	facts := event.Facts{
		Document:     ref.Document,
		Empresa:      ref.Empresa,
		ID:           status.ID,
		Status:       entry.Status,
		Reason:       field("motivoStatus", t.Name+"MotivoStatus"),
		PDF:          status.PDF,
		XML:          status.XML,
		Number:       status.Number,
		Series:       status.Series,
		Chave:        status.Chave,
		IssuedAt:     cmp.Or(status.IssuedAt, gjson.GetBytes(status.Raw, "dataCriacao").Str),
		AuthorizedAt: status.AuthorizedAt,
		Protocol:     status.Protocol,
		Digest:       field("protocolo.digestValue", t.Name+"DigestValue"),
	}
	if status.Status == payload.Cancelada && t.CancelReplacesProtocol {
		// Here these two would have to be the cancellation's, and a status is not known to give those.
		facts.AuthorizedAt = ""
		facts.Protocol = ""
	}
	return delivery.Event{Name: name, ID: id, Body: facts.Result()}
}

// cancelledAt is the date of the cancellation or, since no status is known to give that, the latest that it has.
func cancelledAt(status payload.Payload) time.Time {
	date := func(name string) string { return gjson.GetBytes(status.Raw, name).Str }
	for _, text := range []string{
		date("dataCancelamento"), date("dataUltimaAlteracao"), status.AuthorizedAt, status.IssuedAt, date("dataCriacao"),
	} {
		for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05"} { // the platform's dates are in UTC
			if at, err := time.Parse(layout, text); err == nil {
				return at
			}
		}
	}
	return time.Time{}
}
