package explain_test

import (
	"context"
	"encoding/json"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/explain"
)

func TestStackedDamageIsUndone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 4 { // most are found at once, so there is time for more than rapid's hundred
			sent := drawDocument(t)
			saved, kinds := drawDamage(t, sent)
			got := explain.Mismatch(t.Context(), evidence(sent.String(), saved))
			if !got.Found || string(got.Body) != sent.String() {
				t.Fatalf("after %q\n saved %q\n found %q\nsigned %q", kinds, saved, got.Body, sent)
			}
			if (len(got.Causes) == 0) != (saved == sent.String()) {
				t.Fatalf("after %q, the causes are %v", kinds, got.Causes)
			}
		}
	})
}

func TestAlteredContentGetsNoCause(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Small, since every search here runs to its end.
		sent := document{root: object{{"id", "pedido 42"}, {"motivo", drawText(t)}}}
		forged := sent
		forged.root = rapid.SampledFrom([]object{
			{{"id", "pedido 43"}, sent.root[1]},
			{{"id", "pedido42"}, sent.root[1]},
			{{"id", "pedido 42 "}, sent.root[1]},
			{{"id", "Pedido 42"}, sent.root[1]},
			{{"ID", "pedido 42"}, sent.root[1]},
			{sent.root[1]},
			{sent.root[0], sent.root[1], {"id", "pedido 43"}},
			{sent.root[0], sent.root[1], {"pago", json.Number("1")}},
		}).Draw(t, "forgery")
		saved, kinds := drawDamage(t, forged)
		if got := explain.Mismatch(t.Context(), evidence(sent.String(), saved)); got.Found || got.Causes != nil || got.Body != nil || got.CutShort {
			t.Fatalf("after %q, %q got %+v", kinds, saved, got)
		}
	})
}

// Whatever a search reports must be the bytes that were signed, from any body at all.
func FuzzMismatch(f *testing.F) {
	for _, seed := range []string{`{"a":"b ","c":[1.5,-2e3,"\u00e3\n"]}`, `b'\xc3'`, `"{\"a\":1}"`, "\xff\xfe{\x00}\x00", gzipped("[1]")} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, body string) {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		defer cancel()
		signed := body + " forged"
		if got := explain.Mismatch(ctx, evidence(signed, body)); got.Found && string(got.Body) != signed {
			t.Fatalf("found %q", got.Body)
		}
		ctx, cancel = context.WithTimeout(t.Context(), 20*time.Millisecond)
		defer cancel()
		if got := explain.Receiver(ctx, evidence(body, body), 0, hexMAC("unknown", body)); got.Found {
			t.Fatalf("found %v", got.Causes)
		}
		explain.Inspect([]byte(body))
	})
}
