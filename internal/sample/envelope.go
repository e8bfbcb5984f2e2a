package sample

import (
	"encoding/json"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// Date writes a time as the platform does.
func Date(t time.Time) string { return t.UTC().Format(time.RFC3339) }

// Envelope wraps an event's data.
func Envelope(name, id string, at time.Time, data json.RawMessage) delivery.Event {
	return delivery.Event{Name: name, ID: id, Body: Marshal(struct {
		Version    string          `json:"version"`
		EventID    string          `json:"event_id"`
		EventType  string          `json:"event_type"`
		OccurredAt string          `json:"occurred_at"`
		Data       json.RawMessage `json:"data"`
	}{"1.0", id, name, Date(at), data})}
}

// A Registration is the data of an event that SEFAZ registered. Each event has only some of it.
type Registration struct {
	InvoiceID string `json:"invoice_id,omitempty"`
	Chave     string `json:"chave,omitempty"`
	EventCode string `json:"event_code,omitempty"`
	Sequence  string `json:"n_seq,omitempty"`
	Protocol  string `json:"protocolo,omitempty"`
}

// A Verification is the data of invoice.verify.completed.
type Verification struct {
	Chave        string            `json:"chaveAcesso"`
	Verdict      payload.Verdict   `json:"validationStatus"`
	Status       payload.Status    `json:"status"`
	CStat        nullable          `json:"cStat"`
	Reason       nullable          `json:"xMotivo"`
	Protocol     *Protocol         `json:"protocolo"`
	AuthorizedAt nullable          `json:"dataAutorizacao"`
	Events       []json.RawMessage `json:"eventos"`
	VerifiedAt   nullable          `json:"verifiedAt"`
	Finding      string            `json:"reason,omitempty"`
}

// A Protocol is SEFAZ's receipt for an authorization.
type Protocol struct {
	Number string `json:"numero"`
	Digest string `json:"digestValue"`
}

// Verified returns the verification of an invoice that ended with a verdict.
func Verified(chave string, verdict payload.Verdict, at time.Time) Verification {
	v := Verification{Chave: chave, Verdict: verdict, Status: payload.Desconhecida, Events: []json.RawMessage{}, VerifiedAt: nullable(Date(at))}
	switch verdict {
	case payload.Validated:
		v.Status, v.CStat, v.Reason = payload.Autorizada, "100", "Uso autorizado"
		v.Protocol, v.AuthorizedAt = &Protocol{protocol, Digest}, nullable(Date(at.Add(-time.Hour)))
	case payload.Rejected:
		v.Status, v.CStat, v.Reason = payload.Cancelada, "101", "Cancelamento homologado"
		v.Finding = "The invoice was cancelled at SEFAZ"
	case payload.ValidationError:
		v.Finding = "SEFAZ could not be reached"
	default:
		v.VerifiedAt = ""
	}
	return v
}
