package platform

import (
	"cmp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// An amendment is an event that SEFAZ registers for an authorized document: an NF-e's
// correction letter, or one of a CT-e's. The API registers it before it answers.

// A Correction is the body of a correction letter. Its field names are inferred.
type Correction struct {
	ID          string              `json:"id"`
	Environment payload.Environment `json:"ambienteEmissao"`
	Sequence    int                 `json:"numero"`
	Text        string              `json:"correcao"`
	Invoice     Invoice             `json:"nfe"`
}

// An Invoice names the NF-e that a letter corrects.
type Invoice struct {
	ID    string `json:"id"`
	Chave string `json:"chaveAcesso,omitempty"`
}

// Body writes the letter's request.
func (letter Correction) Body() []byte { return encode(letter) }

// An Amendment is the reply to one.
type Amendment struct {
	// Status has the whole reply, the event's protocol, code and reason, and a status if the reply gives one.
	Status  payload.Payload
	Refused bool
}

// Correct sends a correction letter's body.
func (r Ref) Correct(body []byte) Call[Amendment] {
	letterID := gjson.GetBytes(body, "id").String()
	r.Chave = cmp.Or(r.Chave, gjson.GetBytes(body, "nfe.chaveAcesso").String())
	return documentCall(r, "correct", body, func(answer reply) (Amendment, error) {
		a, err := answer.amendment(r, letterID)
		// A letter has a life of its own, so a status here is taken for the letter's. Without
		// a protocol, though, an authorization may as well be the invoice's.
		registered := a.Status.Protocol != "" || registers(a.Status.CStat)
		pending := a.Status.Status != "" && !a.Status.Status.Final()
		if err == nil && !a.Refused && !registered && !pending {
			err = wrongReply{field: "protocolo"}
		}
		return a, err
	})
}

// Register sends an event with the user's own body.
func (r Ref) Register(kind doctype.EventKind, body []byte) Call[Amendment] {
	return documentCall(r, kind.Name, body, func(answer reply) (Amendment, error) {
		a, err := answer.amendment(r, gjson.GetBytes(body, "id").String())
		err = cmp.Or(err, answer.about(kind.Code, exactly, "event_code", "tpEvento"))
		status := a.Status
		switch {
		case err != nil || a.Refused || registers(status.CStat):
		case status.CStat != "":
			err = wrongReply{field: "cStat", got: status.CStat}
		case status.Protocol == "":
			err = wrongReply{field: "protocolo"}
		case status.Status.Final() && !answer.has("event_code", "tpEvento"):
			// It is the document's own status, and the protocol is that of its authorization.
			err = wrongReply{field: "status", got: string(status.Status)}
		}
		return a, err
	})
}

// amendment reads a reply that may name the document by its id, or the event by its own.
func (r reply) amendment(ref Ref, eventID string) (Amendment, error) {
	status := r.anyStatus(ref)
	if strings.HasPrefix(strings.ToLower(string(status.Status)), "regist") { // in Portuguese or English
		status.Status = ""
	}
	status.ID = ref.ID
	status.CStat = cmp.Or(status.CStat, r.value("cStat"))
	status.Reason = cmp.Or(status.Reason, r.value("xMotivo"))
	status.Protocol = r.protocol()
	status.Raw = r.text

	refusedByCode := status.CStat != "" && !registers(status.CStat) && !doctype.Authorizes(status.CStat)
	a := Amendment{Status: status, Refused: refusedByCode || isRefusal(status.Status)}
	name := ref.Type().Name
	eitherID := func(got, want string) bool { return got == want || got == eventID }
	notAnotherType := func(got, want string) bool { return loosely(got, want) || !isDocumentType(got) }
	err := cmp.Or(
		r.about(ref.ID, eitherID, "id", name+"Id"),
		r.aboutKey(ref.Chave),
		r.about(string(ref.Document), notAnotherType, "tipo"), // an event may have a type of its own
		r.about(ref.Empresa, exactly, "empresaId"),
		r.part(name).about(ref.ID, exactly, "id"),
		r.part(name).aboutKey(ref.Chave),
	)
	if err == nil && !a.Refused {
		err = r.complaint()
	}
	return a, err
}

// protocol returns SEFAZ's receipt, which is a string in some replies and an object in others.
func (r reply) protocol() string {
	number := r.value("protocolo", "numeroProtocolo", "protocoloAutorizacao", "nProt")
	if gjson.Parse(number).IsObject() {
		number = reply{text: []byte(number)}.value("numero", "nProt")
	}
	if !strings.ContainsAny(number, "123456789") {
		return ""
	}
	return number
}

// registers is true of SEFAZ's codes for an event that was registered: with an alert, plainly, or not linked.
func registers(cStat string) bool { return cStat == "134" || cStat == "135" || cStat == "136" }

func isDocumentType(name string) bool {
	for _, document := range append(doctype.Documents(), payload.NFSe) {
		if loosely(name, string(document)) {
			return true
		}
	}
	return false
}
