package view

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/locale"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

type payloadRecord struct {
	Kind        payload.Kind        `json:"kind"`
	OK          *bool               `json:"ok,omitempty"`
	Event       string              `json:"event,omitempty"`
	EventID     string              `json:"event_id,omitempty"`
	Document    payload.Document    `json:"document,omitempty"`
	ID          string              `json:"id,omitempty"`
	Status      payload.Status      `json:"status,omitempty"`
	Verdict     payload.Verdict     `json:"verdict,omitempty"`
	Environment payload.Environment `json:"environment,omitempty"`
	Chave       string              `json:"chave,omitempty"`
	Number      string              `json:"number,omitempty"`
	Series      string              `json:"series,omitempty"`
	Protocol    string              `json:"protocol,omitempty"`
	CStat       string              `json:"cstat,omitempty"`
	Reason      string              `json:"reason,omitempty"`
	Errors      []payload.Error     `json:"errors,omitempty"`
	Warnings    []delivery.Warning  `json:"warnings,omitempty"`
	Raw         json.RawMessage     `json:"raw,omitempty"`
}

func recordOf(v payload.Payload) payloadRecord {
	return payloadRecord{
		Kind: v.Kind, Event: v.Event, EventID: v.EventID, Document: v.Document, ID: v.ID, Status: v.Status,
		Verdict: v.Verdict, Environment: v.Environment, Chave: v.Chave, Number: v.Number, Series: v.Series,
		Protocol: v.Protocol, CStat: v.CStat, Reason: cmp.Or(v.Finding, v.Reason), Errors: v.Errors,
		Warnings: delivery.Oddities(v), Raw: v.Raw,
	}
}

// Payload prints what a payload says.
func (p *Printer) Payload(v payload.Payload) {
	if !record(p, recordOf(v)) {
		p.show(p.warnedCard(v))
	}
}

// Answer prints the API's answer to a question whose exit code is 0 if ok.
func (p *Printer) Answer(v payload.Payload, ok bool) {
	r := recordOf(v)
	if r.OK = &ok; record(p, r) {
		return
	}
	// The mark answers the question: "cancelled" is good news for whoever asked to cancel.
	c := p.warnedCard(v)
	switch {
	case ok && c.tone == bad:
		c.tone = good
	case !ok && c.tone == good:
		c.tone, c.notes = caution, nil
	}
	p.show(c)
}

func (p *Printer) warnedCard(v payload.Payload) card {
	c := p.payloadCard(v)
	for _, warning := range delivery.Oddities(v) {
		c.note(caution, p.t("warning."+string(warning)))
	}
	return c
}

// vouchedCard keeps a forged "authorized" from looking like good news.
func (p *Printer) vouchedCard(v payload.Payload, authentic bool) card {
	c := p.payloadCard(v)
	if !authentic {
		c.tone, c.title, c.notes = caution, p.t("card.unproven", "title", c.title), nil
	}
	return c
}

func (p *Printer) payloadCard(v payload.Payload) card {
	var c card
	var topic string
	c.tone, topic = meaning(v)
	document := cmp.Or(string(v.Document), p.t("card.document"))
	c.title = p.t("card."+topic+".title", "document", document, "event", v.Event)

	p.addFacts(&c, v)
	p.addReasons(&c, v)
	for _, field := range v.Extra {
		// The vendor writes a field with no value in three ways, and the card is the same for each.
		if empty := string(field.Value) == "null" || string(field.Value) == `""`; !empty || v.Kind == payload.KindUnknown {
			p.addJSON(&c, field.Name, field.Value)
		}
	}
	if v.Kind == payload.KindUnknown && len(v.Extra) == 0 {
		p.addJSON(&c, "", v.Raw)
	}
	if key := "card." + topic + ".next"; p.words.Has(key) {
		c.note(neutral, p.t(key))
	}
	if v.Document == payload.DCe && v.Status == payload.Negada && v.Chave == "" {
		c.note(neutral, p.t("card.unnumbered"))
	}
	return c
}

// meaning picks a payload's tone, and its section of the card catalogue.
func meaning(v payload.Payload) (tone, string) {
	switch v.Kind {
	case payload.KindResult, payload.KindStatus:
		if !v.Status.Final() {
			return caution, "status.pending"
		}
		return statusTone(v.Status), "status." + string(v.Status)
	case payload.KindVerdict:
		tones := map[payload.Verdict]tone{payload.Validated: good, payload.Rejected: bad, payload.ValidationError: caution}
		if t, known := tones[v.Verdict]; known {
			return t, "verdict." + string(v.Verdict)
		}
		return caution, "verdict.pending"
	case payload.KindEvent:
		return eventMeaning(v)
	case payload.KindEnvelope:
		return good, "envelope"
	case payload.KindError:
		return bad, "error"
	}
	return neutral, "unknown"
}

func statusTone(status payload.Status) tone {
	switch {
	case status == payload.Autorizada:
		return good
	case status == payload.CancelamentoNegado || status == payload.Desconhecida || !status.Final():
		return caution
	}
	return bad
}

func eventMeaning(v payload.Payload) (tone, string) {
	event, known := payload.LookupEvent(v.Event)
	switch {
	case v.Event == "":
		return bad, "event.errors"
	case !known && v.Event != delivery.Ping, event.Kind == payload.KindResult:
		return neutral, "event.other"
	}
	tones := map[string]tone{
		"invoice.canceled": bad, "nfse.rejeitada": bad, "nfse.falhou": bad, "nfse.cancelada": bad, "nfse.substituida": bad,
		"nfse.cancelamento_negado": caution, "certificado.vencendo": caution,
	}
	return cmp.Or(tones[v.Event], good), "event." + v.Event
}

func (p *Printer) addFacts(c *card, v payload.Payload) {
	label := func(name string) string { return p.t("card.label." + name) }
	c.add(label("id"), v.ID)
	c.add(label("verdict"), string(v.Verdict))
	c.add(label("status"), string(v.Status))
	switch v.Environment {
	case payload.Homologacao:
		c.addToned(label("environment"), caution, p.t("card.environment.test"))
	case payload.Producao:
		c.add(label("environment"), p.t("card.environment.real"))
	default:
		c.add(label("environment"), string(v.Environment))
	}
	if v.Number != "" && v.Series != "" {
		c.add(label("number"), p.t("card.number_in_series", "number", v.Number, "series", v.Series))
	} else {
		c.add(label("number"), v.Number)
		c.add(label("series"), v.Series)
	}
	c.add(label("chave"), v.Chave)
	c.add(label("event_code"), p.withMeaning(v.EventCode, v.Document, codes.Event))
	c.add(label("sequence"), v.Sequence)
	c.add(label("issued"), v.IssuedAt)
	if v.Kind == payload.KindResult && v.Document == payload.DCe && v.Status == payload.Cancelada {
		c.add(label("cancelled"), v.AuthorizedAt)
		c.add(label("cancel_protocol"), v.Protocol)
	} else {
		c.add(label("authorized"), v.AuthorizedAt)
		c.add(label("protocol"), v.Protocol)
	}
	c.add("PDF", v.PDF)
	c.add("XML", v.XML)
	c.add(label("empresa"), v.Empresa)
	if v.Kind != payload.KindResult {
		c.add(label("event"), v.Event)
		c.add(label("event_id"), v.EventID)
		c.add(label("occurred"), v.OccurredAt)
	}
	if v.Version != "1.0" {
		c.add(label("version"), v.Version)
	}
}

// addReasons shows SEFAZ's and the platform's own words, and what their codes mean.
func (p *Printer) addReasons(c *card, v payload.Payload) {
	c.add("cStat", p.withMeaning(v.CStat, v.Document, codes.Rejection, codes.Result))
	switch {
	case v.CStat != "":
		c.add("SEFAZ", v.Reason)
	case v.Kind == payload.KindEnvelope:
		c.add(p.t("card.label.message"), v.Reason)
	default:
		c.add(p.t("card.label.reason"), v.Reason)
	}
	if rejection, ok := codes.Find(v.CStat, v.Document, codes.Rejection); ok {
		c.add(p.t("card.label.field"), p.words.Text(rejection.Field))
	}
	c.add(p.t("card.label.finding"), v.Finding)

	advised := map[string]bool{}
	for _, e := range v.Errors {
		c.addToned(locale.Printable(cmp.Or(e.Code, p.t("card.label.error"))), neutral, cmp.Or(e.Message, "-"))
		c.add("  "+p.t("card.label.original"), e.Original)
		c.add("  "+p.t("card.label.suggestion"), e.Suggestion)
		if known, ok := codes.Find(e.Code, "", codes.Platform); ok && v.Kind != payload.KindEvent && !advised[e.Code] {
			advised[e.Code] = true
			c.note(neutral, p.t("card.advice", "code", e.Code, "meaning", known.Meaning, "advice", known.Advice))
		}
	}
}

func (p *Printer) withMeaning(code string, document payload.Document, kinds ...codes.Kind) string {
	if known, ok := codes.Find(code, document, kinds...); ok {
		return p.t("card.code_with_meaning", "code", code, "meaning", known.Meaning)
	}
	return code
}

// addJSON shows a value that has no known meaning, as an indented tree.
func (p *Printer) addJSON(c *card, name string, raw json.RawMessage) {
	addTree(c, "", locale.Printable(name), gjson.ParseBytes(raw))
}

func addTree(c *card, indent, label string, value gjson.Result) {
	if value.Type != gjson.JSON || len(strings.TrimSpace(value.Raw[1:len(value.Raw)-1])) == 0 {
		c.add(indent+label, cmp.Or(value.Str, value.Raw))
		return
	}
	if label != "" {
		c.rows = append(c.rows, row{label: indent + label})
		indent += "  "
	}
	position := 0
	value.ForEach(func(key, child gjson.Result) bool {
		if position++; value.IsArray() {
			key.Str = "#" + strconv.Itoa(position)
		}
		addTree(c, indent, locale.Printable(key.Str), child)
		return true
	})
}
