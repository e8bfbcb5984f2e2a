package service

import (
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/paper"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/registry"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/rule"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// The names of the states in between are inferred from a related API.
const (
	authorizing payload.Status = "AguardandoAutorizacao"
	cancelling  payload.Status = "EmProcessoDeCancelamento"
)

type documentKey struct {
	company *registry.Company
	model   string
	id      string
}

// A record is one document. A sandbox may hold a great many, so it keeps nothing that can be worked out.
type record struct {
	kind    *doctype.Type
	company *registry.Company
	id      string
	request packed

	environment string
	origin      string // of the links in its events
	issued      time.Time

	status                payload.Status
	reason                string
	series, number, chave string
	digest                string
	authorization         receipt
	cancellation          *receipt // only where it takes the authorization's place in a result

	letters int
	events  map[string]int // how many it has of each code
}

// A receipt is SEFAZ's, for what it has accepted.
type receipt struct {
	protocol string
	at       time.Time
}

func (r *record) facts() event.Facts {
	shown := r.authorization
	if r.cancellation != nil {
		shown = *r.cancellation
	}
	return event.Facts{
		Document: r.kind.Document, Empresa: r.company.ID, ID: r.id, Status: r.status, Reason: r.reason,
		Number: r.number, Series: r.series, Chave: r.chave,
		IssuedAt: event.Date(r.issued), AuthorizedAt: event.Date(shown.at), Protocol: shown.protocol, Digest: r.digest,
	}
}

func (r *record) subject() rule.Subject { return rule.Subject{Empresa: r.company.ID, ID: r.id} }

// mayStartAgain lets any type start again after a Falha, though the vendor says so only of some.
func (r *record) mayStartAgain() bool {
	return r.status == payload.Falha || r.status == payload.Negada && r.kind.RetriesDenied
}

// paperOf needs no lock: what it reads never changes once a document is authorized.
func (s *Service) paperOf(r *record) paper.Document {
	key, _ := chave.Parse(r.chave) // it is our own
	return paper.Document{
		Key: key, Request: s.requests.open(r.request), Company: r.company.Request,
		IssuedAt: r.issued, AuthorizedAt: r.authorization.at, Protocol: r.authorization.protocol,
	}
}
