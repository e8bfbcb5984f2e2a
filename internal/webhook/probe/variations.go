package probe

import (
	"bytes"
	"encoding/json"
	"slices"
	"time"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// variations are deliveries that a vendor may really send.
func (s suite) variations() []Case {
	retry := Case{Name: "retry", Expect: MustAccept, build: func() []delivery.Delivery {
		event := s.usual()
		return []delivery.Delivery{s.signed(event, -time.Second), s.signed(event, 0)}
	}}
	return slices.Concat([]Case{retry}, s.sparseCases(), []Case{
		s.accept("unknown_fields", adding(`"campoNovo":{"lista":[1,"dois",null],"ativo":true}`)),
		s.accept("accents", adding(`"observacao":"Operação não concluída em São João: açúcar, 发票, €"`)),
		s.accept("whitespace", func(body []byte) []byte {
			var spaced bytes.Buffer
			_ = json.Indent(&spaced, body, " ", "\t ") // a sample is valid JSON
			return append(spaced.Bytes(), " \r\n"...)
		}),
		s.accept("escapes", adding(`"observacao":"S\u00e3o Jo\u00E3o \/ \u0041 <a&b> \u003d","valor":1.50,"peso":1E2`)),
		{Name: "unknown_event", Expect: ShouldAccept, build: func() []delivery.Delivery {
			return []delivery.Delivery{s.signed(s.unknownEvent(), 0)}
		}},
	})
}

// unknownEvent renames the usual event, or is a new envelope if that one's body does not name it.
func (s suite) unknownEvent() delivery.Event {
	usual := s.usual()
	if !bytes.Contains(usual.Body, []byte(usual.Name)) {
		return event.Envelope("invoice.future.event", delivery.NewID(), s.Now(), []byte(`{"novo":true}`))
	}
	usual.Body = bytes.Replace(usual.Body, []byte(usual.Name), []byte("nfse.evento_futuro"), 1)
	return usual
}

// How a field with no value is written.
const (
	null   = `null`
	empty  = `""`
	absent = ``
)

// A sparse is one delivery of a case: a sample, some of whose fields have no value.
type sparse struct {
	name, event string
	spelling    string
	valueless   []string          // besides those that are null in the sample
	texts       map[string]string // what goes with their absence
}

// sparseBodies follow the vendors' pages. TF Fiscal's says that an NF-e's fields with no
// value are "empty", and leaves them out of its samples, so every spelling has to do.
// A CT-e or a DC-e has all its fields, in a fixed order, and only null is asked of those.
func sparseBodies() []sparse {
	advice := []string{"dados.erros.0.original", "dados.erros.0.sugestao"}
	return []sparse{
		{
			name: "null_fields", event: "dce.rejected", spelling: null,
			valueless: []string{"dceNumero", "dceSerie", "dceChaveAcesso"},
			texts:     map[string]string{"dceMotivoStatus": "A empresa não está habilitada para DC-e"}, // with no cStat
		},
		{name: "null_fields", event: "cte.authorized", spelling: null, valueless: []string{"cteDigestValue"}},
		{name: "null_fields", event: "nfse.rejeitada", spelling: null, valueless: advice},

		{name: "absent_fields", event: "invoice.authorized", spelling: absent},
		{name: "absent_fields", event: "invoice.rejected", spelling: absent},
		{name: "absent_fields", event: "nfse.rejeitada", spelling: absent, valueless: advice},

		{name: "empty_fields", event: "invoice.authorized", spelling: empty},
		{name: "empty_fields", event: "invoice.rejected", spelling: empty},

		{
			name: "null_verdict", event: "invoice.verify.completed", spelling: null,
			valueless: []string{"data.protocolo", "data.dataAutorizacao"},
			texts: map[string]string{
				"data.validationStatus": "REJECTED", "data.status": "NaoEncontrada", "data.cStat": "217",
				"data.xMotivo": "Rejeição: a SEFAZ não tem esta NF-e", "data.reason": "SEFAZ has no such invoice",
			},
		},
		{
			name: "null_verdict", event: "invoice.verify.completed", spelling: null,
			valueless: []string{"data.protocolo", "data.dataAutorizacao", "data.cStat", "data.xMotivo"},
			texts: map[string]string{
				"data.validationStatus": "VALIDATION_ERROR", "data.status": "Desconhecida", "data.reason": "SEFAZ could not be reached",
			},
		},
	}
}

func (s suite) sparseCases() []Case {
	var cases []Case
	bodies := map[string][]sparse{}
	for _, body := range sparseBodies() {
		if event, _ := payload.LookupEvent(body.event); event.Scheme != s.Scheme {
			continue
		}
		if bodies[body.name] == nil {
			cases = append(cases, Case{Name: body.name, Expect: MustAccept, build: func() (all []delivery.Delivery) {
				for _, body := range bodies[body.name] {
					all = append(all, s.signed(body.from(s.sample(body.event)), 0))
				}
				return all
			}})
		}
		bodies[body.name] = append(bodies[body.name], body)
	}
	return cases
}

// from changes a sample. Its paths are plain names, so no edit can fail.
func (b sparse) from(e delivery.Event) delivery.Event {
	for path, text := range b.texts {
		e.Body, _ = sjson.SetRawBytes(e.Body, path, event.Marshal(text))
	}
	paths := slices.Clone(b.valueless)
	gjson.ParseBytes(e.Body).ForEach(func(key, value gjson.Result) bool {
		if value.Type == gjson.Null {
			paths = append(paths, key.Str)
		}
		return true
	})
	for _, path := range paths {
		if b.spelling == absent {
			e.Body, _ = sjson.DeleteBytes(e.Body, path)
		} else {
			e.Body, _ = sjson.SetRawBytes(e.Body, path, []byte(b.spelling))
		}
	}
	return e
}
