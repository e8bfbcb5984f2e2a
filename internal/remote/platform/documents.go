package platform

import (
	"cmp"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// Status asks for a document's status.
func (c *Client) Status(t doctype.Type, id string) Call[payload.Payload] {
	return newCall(c, documentRequest(t, "status", id, nil), func(r reply) (payload.Payload, error) {
		status, ok := r.status(t, id)
		if !ok {
			return payload.Payload{}, wrongReply{field: "status"}
		}
		return status, c.aboutDocument(r, t, id)
	})
}

// An Acceptance is the reply to a request whose result comes later.
type Acceptance struct {
	Raw    []byte
	Status payload.Payload // if the reply is one
}

// Issue sends a document. If an answer is lost, the same bytes are sent again.
//
// With alone, the reply is all that the caller will have, so it must look like the
// API's. Otherwise a status will follow, and our guess at its fields blocks nothing.
func (c *Client) Issue(t doctype.Type, id string, body []byte, alone bool) Call[Acceptance] {
	return newCall(c, documentRequest(t, "issue", id, body), c.acceptance(t, id, alone))
}

// Cancel asks for a document's cancellation. The body is usually nil, and alone is as for [Client.Issue].
func (c *Client) Cancel(t doctype.Type, id string, body []byte, alone bool) Call[Acceptance] {
	return newCall(c, documentRequest(t, "cancel", id, body), c.acceptance(t, id, alone))
}

func documentRequest(t doctype.Type, action, id string, body []byte) api.Request {
	return api.Request{Route: t.Name + "." + action, Params: api.Params{"id": id}, Body: body}
}

func (c *Client) acceptance(t doctype.Type, id string, alone bool) func(reply) (Acceptance, error) {
	return func(r reply) (Acceptance, error) {
		status := r.anyStatus(t, id)
		if alone && !r.saysNothing() && !status.Status.Final() {
			err := r.expect("id", t.Name+"Id", "status", t.Name+"Status", "chaveAcesso", "protocolo", "taskId", "success")
			if err != nil {
				return Acceptance{}, err
			}
		}
		return Acceptance{Raw: r.text, Status: status}, c.aboutDocument(r, t, id)
	}
}

// status reads a reply that may be a status.
func (r reply) status(t doctype.Type, id string) (payload.Payload, bool) {
	status, err := t.Document.ParseStatus(r.text)
	if err != nil || status.Kind != payload.KindStatus && status.Kind != payload.KindResult {
		return payload.Payload{}, false
	}
	status.ID = id // the reply may leave it out
	return status, true
}

// anyStatus returns the status in a reply to a request, or in its envelope, if it has one.
func (r reply) anyStatus(t doctype.Type, id string) payload.Payload {
	status, ok := r.status(t, id)
	if !ok {
		status, _ = r.part("data").status(t, id)
	}
	return status
}

// aboutDocument refuses a reply that names another document, type or company.
func (c *Client) aboutDocument(r reply, t doctype.Type, id string) error {
	return cmp.Or(
		r.about(id, exactly, "id", t.Name+"Id"),
		r.about(c.Empresa, exactly, "empresaId"),
		r.aboutType(t),
	)
}

// aboutType goes by each way that a reply has of naming a type: tipo, its fields' names, and its key's model.
func (r reply) aboutType(t doctype.Type) error {
	for _, other := range doctype.All() {
		if other.Name != t.Name && r.has(other.Name+"Status", other.Name+"Id") {
			return wrongReply{field: "tipo", got: string(other.Document), want: string(t.Document)}
		}
	}
	couldBeKey := func(key, _ string) bool { return t.CouldHaveKey(key) }
	return cmp.Or(
		r.about(string(t.Document), loosely, "tipo"),
		r.about(string(t.Document), couldBeKey, "chaveAcesso", "chave", t.Name+"ChaveAcesso"),
	)
}
