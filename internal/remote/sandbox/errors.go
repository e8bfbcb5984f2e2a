package sandbox

import (
	"encoding/json"
	"net/http"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// The three error shapes, each worded in the request's language.

// envelopeError is the gateway's, and that of echo and downloads.
func (q request) envelopeError(status int, code string, message msg.Message) reply {
	return reply{status: status, body: event.Marshal(struct {
		Success   bool        `json:"success"`
		ErrorType int         `json:"errorType"`
		Code      json.Number `json:"code"`
		Message   string      `json:"message"`
	}{false, 1, json.Number(code), q.words.Text(message)})}
}

// objectError is that of verifications and lookups.
func (q request) objectError(status int, code string, message msg.Message) reply {
	return reply{status: status, body: event.Marshal(struct {
		Code    json.Number `json:"code"`
		Message string      `json:"message"`
	}{json.Number(code), q.words.Text(message)})}
}

type listEntry struct {
	Code    string `json:"codigo"`
	Message string `json:"mensagem"`
}

// listError is that of companies, documents and registration.
func (q request) listError(status int, code string, message msg.Message) reply {
	return reply{status: status, body: event.Marshal([]listEntry{{code, q.words.Text(message)}})}
}

// require answers with an entry for each field that a body lacks.
func (q request) require(fields ...string) (refusal reply, ok bool) {
	if payload.Check(q.body) != nil {
		return q.listError(http.StatusBadRequest, ownCode, msg.SandboxAPINotJSON()), false
	}
	var entries []listEntry
	for _, field := range fields {
		if q.field(field) == "" {
			entries = append(entries, listEntry{ownCode, q.words.Text(msg.SandboxAPIRequired(field))})
		}
	}
	return reply{status: http.StatusBadRequest, body: event.Marshal(entries)}, entries == nil
}

func (q request) field(path string) string { return gjson.GetBytes(q.body, path).String() }
