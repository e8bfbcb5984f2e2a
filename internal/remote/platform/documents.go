package platform

import (
	"cmp"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// Status asks for the document's status.
func (r Ref) Status() Call[payload.Payload] {
	return documentCall(r, "status", nil, func(answer reply) (payload.Payload, error) {
		status, ok := answer.status(r)
		if !ok {
			return payload.Payload{}, wrongReply{field: "status"}
		}
		err := cmp.Or(answer.aboutDocument(r), answer.beliesAuthorization(status))
		if err == nil && r.InOtherEnvironment(status) {
			err = wrongReply{field: "ambienteEmissao", got: string(status.Environment), want: string(r.Environment)}
		}
		return status, err
	})
}

// An Acceptance is the reply to a request whose result comes later.
type Acceptance struct {
	Raw    []byte
	Status payload.Payload // if the reply is one
}

// Issue sends the document. If an answer is lost, the same bytes are sent again.
//
// With alone, the reply is all that the caller will have, so it must look like the
// API's. Otherwise a status will follow, and our guess at its fields blocks nothing.
func (r Ref) Issue(body []byte, alone bool) Call[Acceptance] {
	return documentCall(r, "issue", body, func(answer reply) (Acceptance, error) {
		accepted, err := answer.acceptance(r, alone)
		return accepted, cmp.Or(err, answer.beliesAuthorization(accepted.Status))
	})
}

// Cancel asks for the document's cancellation. The body is usually nil, and alone is as for [Ref.Issue].
func (r Ref) Cancel(body []byte, alone bool) Call[Acceptance] {
	return documentCall(r, "cancel", body, func(answer reply) (Acceptance, error) { return answer.acceptance(r, alone) })
}

func documentCall[T any](r Ref, action string, body []byte, read func(reply) (T, error)) Call[T] {
	request := api.Request{Route: r.Type().Name + "." + action, Params: api.Params{"id": r.ID}, Body: body}
	return newCall(r.client(), request, read)
}

func (r reply) acceptance(ref Ref, alone bool) (Acceptance, error) {
	status := r.anyStatus(ref)
	var err error
	switch name := ref.Type().Name; {
	case r.saysNothing() || isRefusal(status.Status):
	case alone && !status.Status.Final():
		err = r.expect("id", name+"Id", "status", name+"Status", "chaveAcesso", "protocolo", "taskId", "success")
	default:
		err = r.complaint() // or an earlier request's status would pass for this one's
	}
	return Acceptance{Raw: r.text, Status: status}, cmp.Or(err, r.aboutDocument(ref))
}

// isRefusal is true of the statuses that may have errors beside them.
func isRefusal(status payload.Status) bool {
	return slices.Contains([]payload.Status{payload.Negada, payload.Falha, payload.Denegada, payload.CancelamentoNegado}, status)
}

// status reads a reply that may be a status.
func (r reply) status(ref Ref) (payload.Payload, bool) {
	status, err := ref.Document.ParseStatus(r.text)
	if err != nil || status.Kind != payload.KindStatus && status.Kind != payload.KindResult {
		return payload.Payload{}, false
	}
	// The reply may leave these out.
	status.ID = ref.ID
	status.Empresa = cmp.Or(ref.Empresa, status.Empresa)
	return status, true
}

// anyStatus returns the status in a reply to a request, or in its envelope, if it has one.
func (r reply) anyStatus(ref Ref) payload.Payload {
	status, ok := r.status(ref)
	if !ok {
		status, _ = r.part("data").status(ref)
	}
	return status
}

// beliesAuthorization refuses an Autorizada beside a code from SEFAZ that authorizes nothing.
func (r reply) beliesAuthorization(status payload.Payload) error {
	if status.Status != payload.Autorizada {
		return nil
	}
	for _, cStat := range slices.Concat([]string{status.CStat}, r.values("cStat"), r.part("protocolo").values("cStat")) {
		if cStat != "" && !doctype.Authorizes(cStat) {
			return wrongReply{field: "cStat", got: cStat}
		}
	}
	return nil
}

// aboutDocument refuses a reply that names another id, company, type or key.
func (r reply) aboutDocument(ref Ref) error {
	t := ref.Type()
	return cmp.Or(
		r.about(ref.ID, exactly, "id", t.Name+"Id"),
		r.about(ref.Empresa, exactly, "empresaId"),
		r.aboutType(t),
		r.aboutKey(ref.Chave),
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

// aboutKey refuses a reply that names another document, under the vendor's names for a key or SEFAZ's.
func (r reply) aboutKey(key string) error {
	return r.about(key, loosely, "chaveAcesso", "chave", "nfeChaveAcesso", "cteChaveAcesso", "dceChaveAcesso", "chNFe", "chCTe")
}

// Weight is about how many bytes a payload holds: its JSON, the text that its fields are cut from, and its extra members.
func Weight(p payload.Payload) int { return 3 * len(p.Raw) }
