package event_test

import (
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
)

func TestSet(t *testing.T) {
	for _, test := range []struct{ body, assignment, want string }{
		{`{"id":"1","z":1.50}`, `id=0042`, `{"id":"0042","z":1.50}`},
		{`{"id":"1"}`, `id=42`, `{"id":"42"}`},
		{`{"id":null}`, `id=true`, `{"id":"true"}`},
		{`{"id":"1"}`, `id=`, `{"id":""}`},
		{`{"id":"1"}`, `id=a="<é>"`, `{"id":"a=\"<é>\""}`},
		{`{"id":"1"}`, `id=null`, `{"id":null}`},
		{`{"id":"1"}`, `id:="null"`, `{"id":"null"}`},
		{`{"id":"1"}`, `id:=9007199254740993`, `{"id":9007199254740993}`},
		{`{"dias":15}`, `dias=7`, `{"dias":7}`},
		{`{"dias":15}`, `dias=sete`, `{"dias":"sete"}`},
		{`{"data":{"a":1}}`, `data.b.c=x`, `{"data":{"a":1,"b":{"c":"x"}}}`},
		{`{"erros":[{"codigo":"a"}]}`, `erros.0.codigo=b`, `{"erros":[{"codigo":"b"}]}`},
	} {
		if got, err := event.Set([]byte(test.body), test.assignment); err != nil || string(got) != test.want {
			t.Errorf("%s on %s: got %s, %v", test.assignment, test.body, got, err)
		}
	}
}

func TestBadSet(t *testing.T) {
	for _, assignment := range []string{"", "id", "=1", "a..b=1", "id:=", "id:={", "i*=1", "list.#=1", "list.name=1", "list.999999999=1", "list.99999999999999999999=1"} {
		if got, err := event.Set([]byte(`{"id":"1","list":[]}`), assignment); err == nil {
			t.Errorf("%q: got %s", assignment, got)
		}
	}
}

func TestAMistypedPathIsDoubted(t *testing.T) {
	body := []byte(`{"nfeStatus":"Autorizada","data":{"chave":null}}`)
	for assignment, doubted := range map[string]bool{
		"nfestatus=Negada": true, "data.chvae:=1": true, "nfeStatus=Negada": false, "data.chave=1": false, "extra=1": false,
	} {
		if got := event.Doubt(body, assignment); got.IsZero() == doubted {
			t.Errorf("%s: got %v", assignment, got)
		}
	}
}
