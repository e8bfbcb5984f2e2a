// Package document takes fiscal documents through their life: issuing, waiting
// for the result, cancelling, correcting and downloading. It also verifies
// other companies' invoices. NF-e, CT-e and DC-e differ only in their row in doctype.
package document

import (
	"context"
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Caller sends API calls. It is an *api.Client, or something that shows them instead.
type Caller interface {
	Do(ctx context.Context, request api.Request) (*api.Response, error)
}

// A Service acts on one company's documents of one type.
type Service struct {
	doctype.Type
	API     Caller
	Empresa string

	WaitTimeout time.Duration
	OnWait      func(latest payload.Payload) // called before each pause
}

func (s Service) request(action, id string, body []byte) api.Request {
	return api.Request{Route: s.Name + "." + action, Params: api.Params{"empresaId": s.Empresa, "id": id}, Body: body}
}

// Status asks once.
func (s Service) Status(ctx context.Context, id string) (payload.Payload, error) {
	request := s.request("status", id, nil)
	response, err := s.API.Do(ctx, request)
	if err != nil {
		return payload.Payload{}, err
	}
	status, err := s.Document.ParseStatus(input.Decode(response.Body))
	if err != nil || status.Kind != payload.KindStatus && status.Kind != payload.KindResult {
		return payload.Payload{}, NotTheReply(response, "status")
	}
	status.ID = id // the reply's own is only inferred to be this one, and stays in Raw
	return status, nil
}

// NotTheReply is a 2xx that lacks the field that it was asked for.
func NotTheReply(response *api.Response, field string) error {
	err := fault.BadReply.New(msg.APIMissingField(field))
	err.HTTPStatus = response.Status
	return err
}

// A Draft is a user's document, checked and ready to send.
type Draft struct {
	ID   string
	Body []byte
}

// ReadJSON checks that the named input is JSON in UTF-8, and returns it without a byte order mark.
func ReadJSON(data []byte, name string) ([]byte, error) {
	data = input.Decode(data)
	if _, err := input.Payload(data, name); err != nil {
		return nil, err
	}
	if !utf8.Valid(data) {
		return nil, fault.BadInput.New(msg.InputNotUTF8(input.Name(name)))
	}
	return data, nil
}

// NewDraft insists on the document's own id, since that is what makes it safe to send twice.
func NewDraft(data []byte, name string) (Draft, error) {
	body, err := ReadJSON(data, name)
	if err != nil {
		return Draft{}, err
	}
	var ids []gjson.Result
	gjson.ParseBytes(body).ForEach(func(key, value gjson.Result) bool {
		if key.Str == "id" {
			ids = append(ids, value)
		}
		return true
	})
	switch {
	case len(ids) == 0 || strings.TrimSpace(ids[0].String()) == "":
		return Draft{}, fault.BadInput.New(msg.DocumentNoID(input.Name(name)))
	case len(ids) > 1 || ids[0].Type != gjson.String || ids[0].Str == "." || ids[0].Str == "..":
		return Draft{}, fault.BadInput.New(msg.DocumentBadID(input.Name(name)))
	}
	return Draft{ids[0].Str, body}, nil
}

// Issue sends a document. If an answer is lost the client sends the same bytes
// again. It never queries instead: that could find an earlier document under this id.
func (s Service) Issue(ctx context.Context, draft Draft) (*api.Response, error) {
	return s.API.Do(ctx, s.request("issue", draft.ID, draft.Body))
}

// Cancel asks for a document's cancellation. The body is usually nil.
func (s Service) Cancel(ctx context.Context, id string, body []byte) (*api.Response, error) {
	return s.API.Do(ctx, s.request("cancel", id, body))
}

// HasCode reports whether err is the API's refusal with this code.
func HasCode(err error, code string) bool {
	refusal, ok := errors.AsType[*api.Error](err)
	return ok && refusal.Has(code)
}
