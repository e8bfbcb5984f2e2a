package document

import (
	"bytes"
	"cmp"
	"context"
	"net/http"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// An Inquiry asks whether another company's NF-e is genuine.
type Inquiry struct {
	Chave string
	XML   []byte // sent untouched, since it carries its own signature; nil to ask by key
	Force bool   // with XML: do not reuse a verdict from the last 24 hours
	Wait  bool
}

// Verify submits an inquiry, and with Wait asks by key until there is a verdict or the time is up.
func (s Service) Verify(ctx context.Context, q Inquiry) (payload.Payload, error) {
	ask := func(ctx context.Context) (payload.Payload, error) {
		request := api.Request{Route: "nfe.verify_key", Params: api.Params{"empresaId": s.Empresa, "chave": q.Chave}}
		if q.XML != nil {
			request.Route, request.Body, request.Header = "nfe.verify_xml", q.XML, http.Header{"Content-Type": {"application/xml"}}
			if q.Force {
				request.Header["forceRevalidate"] = []string{"true"}
			}
		}
		response, err := s.API.Do(ctx, request)
		if err != nil {
			return payload.Payload{}, err
		}
		verdict, err := readVerdict(response)
		verdict.Chave = cmp.Or(verdict.Chave, q.Chave)
		q.XML = nil
		return verdict, err
	}
	if q.Wait {
		return s.poll(ctx, Validated, 0, ask)
	}
	return ask(ctx)
}

// readVerdict takes a reply about an invoice that has no validationStatus for a verdict still to come.
func readVerdict(response *api.Response) (payload.Payload, error) {
	if len(bytes.TrimSpace(response.Body)) == 0 {
		return payload.Payload{Kind: payload.KindVerdict, Document: payload.NFe}, nil
	}
	p, err := payload.NFe.ParseStatus(input.Decode(response.Body))
	mentionsKey := gjson.GetBytes(p.Raw, "chaveAcesso").Exists()
	if err != nil || p.Kind != payload.KindVerdict && p.Kind != payload.KindStatus && !mentionsKey {
		return payload.Payload{}, NotTheReply(response, "validationStatus")
	}
	p.Kind, p.Document = payload.KindVerdict, payload.NFe
	return p, nil
}
