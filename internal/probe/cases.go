package probe

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/tffiscal-cli/tffiscal/internal/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/sample"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// An Expectation is what a receiver must or should do with a case.
type Expectation string

// The expectations. Falling short of a "should" is a warning.
const (
	MustAccept   Expectation = "must_accept"
	MustRefuse   Expectation = "must_refuse"
	ShouldAccept Expectation = "should_accept"
	ShouldRefuse Expectation = "should_refuse"
)

// A Case is one thing that is asked of a receiver.
type Case struct {
	Name   string
	Event  string // for the cases named "event"
	Expect Expectation

	malformed bool // its headers are broken, which a receiver should survive
	build     func() []delivery.Delivery
}

// A suite builds cases. Each delivery has its own event id and its own body.
type suite struct{ delivery.Sender }

func (s suite) cases() []Case {
	cases := []Case{s.accept("valid", func(body []byte) []byte { return body })}
	for _, event := range payload.Events() {
		if event.Scheme == s.Scheme && !event.Reserved {
			cases = append(cases, s.event("event", event.Name))
		}
	}
	if s.Scheme == sign.TFFiscal {
		cases = append(cases, s.event("ping", delivery.Ping))
	}
	cases = append(cases, s.variations()...)
	return append(cases, s.forgeries()...)
}

// variations are deliveries that a vendor may really send.
func (s suite) variations() []Case {
	return []Case{
		{Name: "retry", Expect: MustAccept, build: func() []delivery.Delivery {
			event := s.usual()
			return []delivery.Delivery{s.signed(event, -time.Second), s.signed(event, 0)}
		}},
		s.sparse("null_fields", func(body []byte, path string) ([]byte, error) { return sjson.SetRawBytes(body, path, []byte("null")) }),
		s.sparse("absent_fields", sjson.DeleteBytes),
		s.accept("unknown_fields", adding(`"campoNovo":{"lista":[1,"dois",null],"ativo":true}`)),
		s.accept("accents", adding(`"observacao":"Operação não concluída em São João: açúcar, 发票, €"`)),
		s.accept("whitespace", func(body []byte) []byte {
			var spaced bytes.Buffer
			_ = json.Indent(&spaced, body, " ", "\t ") // a sample is valid JSON
			return append(spaced.Bytes(), " \r\n"...)
		}),
		s.accept("escapes", adding(`"observacao":"S\u00e3o Jo\u00E3o \/ \u0041 <a&b> \u003d","valor":1.50,"peso":1E2`)),
		{Name: "unknown_event", Expect: ShouldAccept, build: func() []delivery.Delivery {
			event := sample.Envelope("invoice.future.event", delivery.NewID(), s.Now(), []byte(`{"novo":true}`))
			if s.Scheme == sign.Emissao {
				event = s.usual()
				event.Body = bytes.Replace(event.Body, []byte(event.Name), []byte("nfse.evento_futuro"), 1)
			}
			return []delivery.Delivery{s.signed(event, 0)}
		}},
	}
}

// forgeries are deliveries that no vendor sent, or not now.
func (s suite) forgeries() []Case {
	const wellOutside = 2 * sign.Tolerance
	cases := []Case{
		s.tamper("altered_body", func(d *delivery.Delivery, _ *sign.Stamp) { d.Body = adding(`"alterado":true`)(d.Body) }),
		s.tamper("altered_timestamp", func(_ *delivery.Delivery, stamp *sign.Stamp) {
			stamp.Timestamp = delivery.Timestamp(s.Now().Add(-time.Minute))
		}),
		s.tamper("wrong_secret", func(d *delivery.Delivery, stamp *sign.Stamp) {
			stamp.Signatures[0] = sign.Webhook(sign.NewSecret("not-"+delivery.NewID()), stamp.Timestamp, d.Body)
		}),
		s.mangle("missing_signature", func(stamp *sign.Stamp) { stamp.Signatures = nil }),
		s.mangle("empty_signature", func(stamp *sign.Stamp) { stamp.Signatures[0] = "" }),
		s.mangle("truncated_signature", func(stamp *sign.Stamp) { stamp.Signatures[0] = stamp.Signatures[0][:32] }),
		s.mangle("malformed_signature", func(stamp *sign.Stamp) { stamp.Signatures[0] = strings.Repeat("z", 63) }),
		s.mangle("malformed_timestamp", func(stamp *sign.Stamp) { stamp.Timestamp = "yesterday" }),
		{Name: "stale_timestamp", Expect: ShouldRefuse, build: func() []delivery.Delivery {
			return []delivery.Delivery{s.signed(s.usual(), -wellOutside)}
		}},
		{Name: "future_timestamp", Expect: ShouldRefuse, build: func() []delivery.Delivery {
			return []delivery.Delivery{s.signed(s.usual(), wellOutside)}
		}},
	}
	if s.Scheme != sign.TFFiscal {
		return cases
	}
	token := Case{Name: "wrong_token", Expect: ShouldRefuse}
	if !s.Token.IsZero() { // with none configured, there is no wrong one
		token.build = func() []delivery.Delivery {
			impostor := s
			impostor.Token = sign.NewSecret("not-" + delivery.NewID())
			return []delivery.Delivery{impostor.signed(s.usual(), 0)}
		}
	}
	return append(cases, token)
}

func (s suite) sample(name string) delivery.Event {
	event, _ := sample.Event(name, delivery.NewID(), s.Now())
	return event
}

// usual is the scheme's first event, an authorization, whose body any serializer writes the same way.
func (s suite) usual() delivery.Event { return s.sample(sample.Names(s.Scheme)[0]) }

func (s suite) signed(event delivery.Event, skew time.Duration) delivery.Delivery {
	return s.Sign(event, delivery.Timestamp(s.Now().Add(skew)))
}

func (s suite) event(name, event string) Case {
	return Case{Name: name, Event: event, Expect: MustAccept, build: func() []delivery.Delivery {
		return []delivery.Delivery{s.signed(s.sample(event), 0)}
	}}
}

// accept signs the usual event after changing its body.
func (s suite) accept(name string, change func([]byte) []byte) Case {
	return Case{Name: name, Expect: MustAccept, build: func() []delivery.Delivery {
		event := s.usual()
		event.Body = change(event.Body)
		return []delivery.Delivery{s.signed(event, 0)}
	}}
}

// sparse empties every field that can be without a value: for TF Fiscal, as in a DC-e denied before it had a number.
func (s suite) sparse(name string, empty func(body []byte, path string) ([]byte, error)) Case {
	return Case{Name: name, Expect: MustAccept, build: func() []delivery.Delivery {
		event, paths := s.sample("dce.rejected"), []string{"dceNumero", "dceSerie", "dceChaveAcesso"}
		if s.Scheme == sign.Emissao {
			event, paths = s.sample("nfse.rejeitada"), []string{"dados.erros.0.original", "dados.erros.0.sugestao"}
		}
		gjson.ParseBytes(event.Body).ForEach(func(key, value gjson.Result) bool {
			if value.Type == gjson.Null {
				paths = append(paths, key.Str)
			}
			return true
		})
		for _, path := range paths {
			event.Body, _ = empty(event.Body, path) // the paths are plain names
		}
		return []delivery.Delivery{s.signed(event, 0)}
	}}
}

// tamper changes a delivery after it was signed.
func (s suite) tamper(name string, change func(*delivery.Delivery, *sign.Stamp)) Case {
	return Case{Name: name, Expect: MustRefuse, build: func() []delivery.Delivery {
		d := s.signed(s.usual(), 0)
		stamp := s.Scheme.Stamp(d.Header)
		change(&d, &stamp)
		if s.Scheme.SetStamp(d.Header, stamp); stamp.Signatures == nil {
			d.Header.Del(delivery.EmissaoSignatureHeader)
		}
		return []delivery.Delivery{d}
	}}
}

func (s suite) mangle(name string, change func(*sign.Stamp)) Case {
	c := s.tamper(name, func(_ *delivery.Delivery, stamp *sign.Stamp) { change(stamp) })
	c.malformed = true
	return c
}

// adding puts members at the end of a body's object.
func adding(members string) func([]byte) []byte {
	return func(body []byte) []byte { return fmt.Appendf(slices.Clone(body[:len(body)-1]), ",%s}", members) }
}
