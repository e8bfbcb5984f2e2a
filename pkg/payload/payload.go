// Package payload reads what TF Fiscal and the Emissao service say: webhook
// bodies, status replies, envelopes and errors.
//
// It is lenient by design. A field with no value may be absent, null or "",
// ids keep every digit, and whatever is not recognized is kept in
// [Payload.Extra]. Check a webhook's signature on the raw bytes first.
package payload

import (
	"encoding/json"

	"github.com/tidwall/gjson"
)

// A Kind is the shape that a payload was recognized as.
type Kind string

// The kinds of payload.
const (
	KindResult   Kind = "result"   // an NF-e, CT-e or DC-e result, sent by webhook
	KindEvent    Kind = "event"    // an event envelope, or an Emissao event
	KindVerdict  Kind = "verdict"  // an NF-e verification, in an envelope or as a reply
	KindStatus   Kind = "status"   // the reply to a status query
	KindEnvelope Kind = "envelope" // the platform's envelope around a success
	KindError    Kind = "error"    // any of the three error shapes
	KindUnknown  Kind = "unknown"  // any other JSON
)

// A Payload is the meaning of one JSON value. A field that the value does not
// carry is empty. Dates are as the vendor wrote them, in their own offset.
type Payload struct {
	Kind       Kind
	Event      string // from the body, which is signed, unlike the event header
	EventID    string
	Version    string // of the envelope
	OccurredAt string

	Document    Document
	ID          string // the id given when the document was issued
	Empresa     string
	Status      Status
	Verdict     Verdict
	Environment Environment
	CStat       string // SEFAZ's result code
	Reason      string // SEFAZ's or the platform's text, without the code
	Finding     string // why a verdict is not VALIDATED

	Chave        string
	Number       string
	Series       string
	Protocol     string
	IssuedAt     string
	AuthorizedAt string // on a cancelled DC-e, this and Protocol are the cancellation's
	EventCode    string // SEFAZ's code for a registered event, such as 110110
	Sequence     string

	// Download links. They work without a signature, so treat them as credentials.
	PDF, XML string

	Errors []Error         // of a list of over 10,000, the first 10,000; the list is then whole in Extra
	Extra  []Field         // the members that no field above holds, in order
	Raw    json.RawMessage // the JSON as given
}

// An Error is one entry of an error reply or of a rejection.
type Error struct {
	Code       string `json:"code"`
	Message    string `json:"message"`
	Original   string `json:"original,omitempty"`   // Emissao: the tax office's own text
	Suggestion string `json:"suggestion,omitempty"` // Emissao: what to change
}

// A Field is a member of a payload. A nested one is named by its dotted path.
type Field struct {
	Name  string
	Value json.RawMessage
}

// Parse reads one JSON value. It fails only if data is not JSON or is nested
// more than 100 levels deep; a shape that it does not know is [KindUnknown].
func Parse(data []byte) (Payload, error) {
	return parse(data, "")
}

// ParseStatus is [Parse] for the reply to a status query about a document of
// this type: any object with a status is then a [KindStatus].
func (d Document) ParseStatus(data []byte) (Payload, error) {
	return parse(data, d)
}

func parse(data []byte, asked Document) (Payload, error) {
	if err := Check(data); err != nil {
		return Payload{}, err
	}
	p := Payload{Kind: KindUnknown, Raw: data}
	root := gjson.ParseBytes(data)
	if !root.IsObject() {
		p.readErrorList(root)
		return p, nil
	}

	m := membersOf(root)
	eventType := m.peek("event_type")
	switch {
	case m.peek("success").IsBool():
		p.readPlatformEnvelope(&m)
	case resultDocument(m) != "":
		p.readResult(&m)
	case eventType.Str != "" && !namesEmissaoEvent(member{"event_type", eventType.Raw}):
		p.readEventEnvelope(&m)
	case m.has("validationStatus"):
		p.readVerdict(&m, "")
	case asked == "" && isEmissao(m):
		p.readEmissao(&m)
	case isStatusReply(m, asked):
		p.readStatusReply(&m, asked)
	case isError(m):
		p.Kind, p.Errors = KindError, []Error{takeError(&m)}
	}
	p.Extra = m.fields()
	return p, nil
}
