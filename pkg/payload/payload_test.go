package payload_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// Only the model of these keys matters here.
const (
	nfeKey = "35261211222333000181550010000000421004829130"
	cteKey = "35261211222333000181570010000000421004829130"
	dceKey = "35261211222333000181990010000000421204829130"
)

// A reading is a JSON text and everything that it should be read as, but for Raw.
type reading struct {
	name, json string
	want       payload.Payload
}

func check(t *testing.T, parse func([]byte) (payload.Payload, error), readings []reading) {
	t.Helper()
	for _, r := range readings {
		t.Run(r.name, func(t *testing.T) {
			r.want.Raw = json.RawMessage(r.json)
			if got, err := parse([]byte(r.json)); err != nil || !reflect.DeepEqual(got, r.want) {
				gotText, _ := json.Marshal(got)
				wantText, _ := json.Marshal(r.want)
				t.Errorf("error %v\n got %s\nwant %s", err, gotText, wantText)
			}
		})
	}
}

// extra takes names and JSON values in turn.
func extra(pairs ...string) (fields []payload.Field) {
	for i := 0; i < len(pairs); i += 2 {
		fields = append(fields, payload.Field{Name: pairs[i], Value: json.RawMessage(pairs[i+1])})
	}
	return fields
}

func TestUnknownShapes(t *testing.T) {
	unknown := func(pairs ...string) payload.Payload {
		return payload.Payload{Kind: payload.KindUnknown, Extra: extra(pairs...)}
	}
	check(t, payload.Parse, []reading{
		{"null", `null`, unknown()},
		{"text", `"Autorizada"`, unknown()},
		{"empty object", `{}`, unknown()},
		{"empty list", `[]`, unknown()},
		{"a health check", `{"status":"ok","n":[1]}`, unknown("status", `"ok"`, "n", `[1]`)},
		{"things that have a codigo", `[{"codigo":"CAFE","descricao":"Café"}]`, unknown()},
		{"not all errors", `[{"codigo":"1","mensagem":"a"},2]`, unknown()},
		{"a subscription", `{"eventos":["nfse.autorizada"]}`, unknown("eventos", `["nfse.autorizada"]`)},
		{"a history", `{"entregas":[{"evento":"nfse.falhou"}]}`, unknown("entregas", `[{"evento":"nfse.falhou"}]`)},
	})
}

func TestNotJSON(t *testing.T) {
	for _, text := range []string{"", " ", `{"a":`, `{"a":1}{}`, `{'a':1}`, "<html>", "\x00\x01", `[1,]`, "\"a\nb\""} {
		_, err := payload.Parse([]byte(text))
		if _, ok := errors.AsType[*json.SyntaxError](err); !ok {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestDepth(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat(`{"a":`, depth) + "1" + strings.Repeat("}", depth) }
	for name, test := range map[string]struct {
		text string
		want error
	}{
		"at the limit":         {nested(100), nil},
		"past it":              {nested(101), payload.ErrTooDeep},
		"never closed":         {strings.Repeat("[", 1<<20), payload.ErrTooDeep},
		"brackets in a string": {`"\"` + strings.Repeat("[", 200) + `"`, nil},
		"side by side":         {"[" + strings.Repeat("[],", 200) + "[]]", nil},
	} {
		if _, err := payload.Parse([]byte(test.text)); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", name, err, test.want)
		}
	}
}

// Every API reply is parsed, so a long list that nothing reads must cost nothing for each entry.
func TestLongListsStayClosed(t *testing.T) {
	data := []byte(`{"numeros":[` + strings.Repeat("0,", 100_000) + `0]}`)
	if allocations := testing.AllocsPerRun(1, func() { _, _ = payload.Parse(data) }); allocations > 1000 {
		t.Errorf("got %v allocations", allocations)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		`{"tipo":"DC-e","dceStatus":"Negada","dceMotivoStatus":"225 - a","dceNumero":null}`,
		`{"event_type":"invoice.verify.completed","data":{"protocolo":{"numero":1},"errors":[{"code":"a","b":[]}]}}`,
		`{"status":"Autorizada","chaveAcesso":"` + nfeKey + `"}`,
		`{"success":false,"code":1,"errors":["a"],"data":{"b":1e9}}`,
		`{"evento":"nfse.rejeitada","d":[{"erros":[{"codigo":"a"}],"cancelamento":{"erro":"b"}}]}`,
		`[{"codigo":"a","mensagem":"\u00e9"}]`,
		`{"a":`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		original := bytes.Clone(data)
		for _, parse := range []func([]byte) (payload.Payload, error){payload.Parse, payload.CTe.ParseStatus} {
			p, err := parse(data)
			switch {
			case errors.Is(err, payload.ErrTooDeep):
			case (err == nil) != json.Valid(data):
				t.Fatalf("got %v, and encoding/json disagrees", err)
			case err == nil && (p.Kind == "" || !bytes.Equal(p.Raw, original)):
				t.Fatalf("got %+v", p)
			}
			for _, field := range p.Extra {
				if !json.Valid(field.Value) {
					t.Fatalf("%s is not JSON: %q", field.Name, field.Value)
				}
			}
		}
	})
}
