package service

import (
	"github.com/tidwall/sjson"

	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/gateway"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A statusReply lacks the link to the PDF, whose name is the type's.
type statusReply struct {
	ID           string           `json:"id"`
	Document     payload.Document `json:"tipo"`
	Status       payload.Status   `json:"status"`
	Reason       string           `json:"motivoStatus,omitempty"`
	Environment  string           `json:"ambienteEmissao"`
	Number       string           `json:"numero,omitempty"`
	Series       string           `json:"serie,omitempty"`
	Chave        string           `json:"chaveAcesso,omitempty"`
	CreatedAt    string           `json:"dataCriacao"`
	AuthorizedAt string           `json:"dataAutorizacao,omitempty"`
	Protocol     event.Protocol   `json:"protocolo,omitzero"`
	XML          string           `json:"linkDownloadXml,omitempty"`
	Letter       string           `json:"linkDacce,omitempty"`
	Sandbox      bool             `json:"sandbox"`
}

func (s *Service) status(r *record, q gateway.Request) gateway.Reply {
	f := s.withLinks(r.facts(), q.Origin())
	if f.Status != cancelling && f.Status != payload.CancelamentoNegado {
		f = f.Reported()
	}
	status := statusReply{
		ID: f.ID, Document: f.Document, Status: f.Status, Reason: f.Reason, Environment: r.environment,
		Number: f.Number, Series: f.Series, Chave: f.Chave, CreatedAt: f.IssuedAt, AuthorizedAt: f.AuthorizedAt,
		Protocol: event.Protocol{Number: f.Protocol, Digest: f.Digest}, XML: f.XML, Sandbox: true,
	}
	if r.letters > 0 {
		status.Letter = s.link(q.Origin(), "dacce", f.Chave)
	}
	reply := gateway.JSON(status)
	if f.PDF != "" {
		reply.Body, _ = sjson.SetBytes(reply.Body, "link"+r.kind.PDF, f.PDF) // the path is our own
	}
	return reply
}
