package document

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// rebuild writes the event that the vendor would have sent for a status. What
// the status does not say is null: nothing is made up.
func (s Service) rebuild(name string, status payload.Payload) delivery.Event {
	id := s.eventID(name, status)
	if name == s.CancelEnvelope {
		// The status has the authorization's protocol, which is not the cancellation's.
		data := event.Cancellation{Chave: status.Chave}
		return event.Envelope(name, id, time.Time{}, event.Marshal(data))
	}

	entry, _ := payload.LookupEvent(name)
	field := func(inStatus, inResult string) string {
		return cmp.Or(gjson.GetBytes(status.Raw, inStatus).String(), gjson.GetBytes(status.Raw, inResult).String())
	}
	facts := event.Facts{
		Document:     s.Document,
		Empresa:      s.Client.Empresa,
		ID:           status.ID,
		Status:       entry.Status,
		Reason:       field("motivoStatus", s.Name+"MotivoStatus"),
		PDF:          status.PDF,
		XML:          status.XML,
		Number:       status.Number,
		Series:       status.Series,
		Chave:        status.Chave,
		IssuedAt:     status.IssuedAt,
		AuthorizedAt: status.AuthorizedAt,
		Protocol:     status.Protocol,
		Digest:       field("protocolo.digestValue", s.Name+"DigestValue"),
	}
	if status.Status == payload.Cancelada && s.CancelReplacesProtocol {
		// Here these two would have to be the cancellation's, and a status is not known to give those.
		facts.AuthorizedAt = ""
		facts.Protocol = ""
	}
	return delivery.Event{Name: name, ID: id, Body: facts.Result()}
}

// eventID is the same on every run, so that a receiver can tell a repeat. It has
// the platform's form, 19 digits. Receivers have stored these ids: never change the formula.
func (s Service) eventID(name string, status payload.Payload) string {
	parts := []string{s.Client.Empresa, name, status.ID, status.Chave, status.CStat}
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n")))
	return strconv.FormatUint(1e18+binary.BigEndian.Uint64(sum[:])%8e18, 10)
}
