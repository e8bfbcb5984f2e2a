package event

import (
	"encoding/json"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// Envelope wraps an event's data. The time is zero if it is not known.
func Envelope(name, id string, at time.Time, data json.RawMessage) delivery.Event {
	return delivery.Event{Name: name, ID: id, Body: Marshal(struct {
		Version    string          `json:"version"`
		EventID    string          `json:"event_id"`
		EventType  string          `json:"event_type"`
		OccurredAt Nullable        `json:"occurred_at"`
		Data       json.RawMessage `json:"data"`
	}{"1.0", id, name, Nullable(Date(at)), data})}
}

// A Cancellation is the data of invoice.canceled.
type Cancellation struct {
	InvoiceID Nullable `json:"invoice_id"`
	Chave     string   `json:"chave"`
	Protocol  Nullable `json:"protocolo"`
}

// A Registration is the data of another event that SEFAZ registered. Each event has only some of it.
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
	CStat        Nullable          `json:"cStat"`
	Reason       Nullable          `json:"xMotivo"`
	Protocol     *Protocol         `json:"protocolo"`
	AuthorizedAt Nullable          `json:"dataAutorizacao"`
	Events       []json.RawMessage `json:"eventos"`
	VerifiedAt   Nullable          `json:"verifiedAt"`
	Finding      string            `json:"reason,omitempty"`
}

// A Protocol is SEFAZ's receipt for an authorization.
type Protocol struct {
	Number string `json:"numero"`
	Digest string `json:"digestValue"`
}
