package explain_test

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	"github.com/tffiscal-cli/tffiscal/internal/explain"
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
