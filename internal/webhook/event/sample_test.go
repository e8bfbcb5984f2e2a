package event_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func bodyOf(t *testing.T, name string) []byte {
	t.Helper()
	event, ok := event.Sample(name, "9007199254740993", time.Date(2026, 12, 31, 22, 0, 0, 0, time.FixedZone("", -3*3600)))
	if !ok || event.Name != name || event.ID != "9007199254740993" {
		t.Fatalf("%s: got %+v", name, event)
	}
	return event.Body
}

// names lists the members of an object that pick accepts, in order.
func names(object gjson.Result, pick func(gjson.Result) bool) string {
	var found []string
	object.ForEach(func(key, value gjson.Result) bool {
		if pick(value) {
			found = append(found, key.Str)
		}
		return true
	})
	return strings.Join(found, " ")
}

func all(gjson.Result) bool { return true }

func TestEverySampleReadsAsItsEvent(t *testing.T) {
	events := slices.Concat(event.SampleNames(sign.TFFiscal), event.SampleNames(sign.Emissao))
	if len(events) != 13+1+9 {
		t.Errorf("got %v, want both catalogues and the ping", events)
	}
	for _, name := range events {
		p, err := payload.Parse(bodyOf(t, name))
		if err != nil || p.Event != name {
			t.Errorf("%s: got %+v, %v", name, p, err)
		}
		if refusal := name == "nfse.rejeitada" || name == "nfse.cancelamento_negado"; refusal != (len(p.Errors) == 1 && p.Errors[0].Suggestion != "") {
			t.Errorf("%s: got the errors %+v", name, p.Errors)
		}
		family, _, _ := strings.Cut(name, ".")
		if model := map[string]string{"invoice": "55", "cte": "57", "dce": "99"}[family]; model != "" && name != "cte.event.registered" {
			if _, err := chave.Parse(p.Chave); err != nil || p.Chave[20:22] != model {
				t.Errorf("%s: the key %q: %v", name, p.Chave, err)
			}
		}
	}
	if _, ok := event.Sample("invoice.shredded", "1", time.Now()); ok {
		t.Error("an unknown event has a sample")
	}
}

func TestResults(t *testing.T) {
	const order = "tipo empresaId _Id _Status _MotivoStatus _LinkPDF _LinkXml _Numero _Serie _ChaveAcesso _DataEmissao _DataAutorizacao _NumeroProtocolo _DigestValue"
	const denied = "_LinkPDF _LinkXml _DataAutorizacao _NumeroProtocolo _DigestValue"
	for _, test := range []struct{ name, prefix, pdf, null string }{
		{"invoice.authorized", "nfe", "Danfe", "_MotivoStatus _DigestValue"},
		{"invoice.rejected", "nfe", "Danfe", denied},
		{"cte.authorized", "cte", "Dacte", "_MotivoStatus"},
		{"cte.rejected", "cte", "Dacte", denied},
		{"cte.canceled", "cte", "Dacte", "_MotivoStatus _DigestValue"},
		{"dce.authorized", "dce", "Dace", "_MotivoStatus"},
		{"dce.rejected", "dce", "Dace", denied},
		{"dce.canceled", "dce", "Dace", "_MotivoStatus _DigestValue"},
		{"dce.cancel_rejected", "dce", "Dace", "_LinkPDF _DataAutorizacao"},
	} {
		body, spell := gjson.ParseBytes(bodyOf(t, test.name)), strings.NewReplacer("_", test.prefix, "PDF", test.pdf).Replace
		if got := names(body, all); got != spell(order) {
			t.Errorf("%s has the fields %s", test.name, got)
		}
		if got := names(body, func(value gjson.Result) bool { return value.Type != gjson.String }); got != spell(test.null) {
			t.Errorf("%s has no text in %s", test.name, got)
		}
	}
}

func TestEnvelopes(t *testing.T) {
	for name, data := range map[string]string{
		"invoice.canceled":         "invoice_id chave protocolo",
		"invoice.cce.registered":   "invoice_id chave n_seq",
		"cte.event.registered":     "event_code n_seq protocolo",
		"invoice.verify.completed": "chaveAcesso validationStatus status cStat xMotivo protocolo dataAutorizacao eventos verifiedAt",
	} {
		body := bodyOf(t, name)
		head := `{"version":"1.0","event_id":"9007199254740993","event_type":"` + name + `","occurred_at":"2027-01-01T01:00:00Z","data":{`
		if !bytes.HasPrefix(body, []byte(head)) || names(gjson.GetBytes(body, "data"), all) != data {
			t.Errorf("got %s", body)
		}
	}
}

// A receiver may deduplicate results by their content, since they hold no event id.
func TestBodiesFollowTheEventID(t *testing.T) {
	now := time.Now()
	first, _ := event.Sample("invoice.authorized", "1", now)
	again, _ := event.Sample("invoice.authorized", "1", now)
	other, _ := event.Sample("invoice.authorized", "2", now)
	if !bytes.Equal(first.Body, again.Body) || bytes.Equal(first.Body, other.Body) {
		t.Errorf("got\n%s\n%s\n%s", first.Body, again.Body, other.Body)
	}
}

func TestKeysAreValidWhateverTheClock(t *testing.T) {
	for _, document := range []payload.Document{payload.NFe, payload.CTe, payload.DCe} {
		for _, cnpj := range []string{event.SampleCNPJ, "12ABC34501DE35"} {
			for _, year := range []int{1970, 2001, 2026, 2150} {
				key := event.SampleKey(document, cnpj, 482913, time.Date(year, 6, 1, 0, 0, 0, 0, time.UTC))
				if _, err := chave.Parse(key); err != nil || key[6:20] != cnpj {
					t.Errorf("%s in %d: got %s, %v", document, year, key, err)
				}
			}
		}
	}
}
