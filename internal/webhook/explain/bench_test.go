package explain_test

import (
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/explain"
)

// Each search here finds nothing, which costs the most. The cap on a large body is
// measured in package verify, which keeps the time.

// kilobyte is a result of about 1 KB with all that multiplies a search: accents, links and a null.
func kilobyte() document {
	link := "https://files.example/openapi/files/xml/35261111222333000181550010000012341482913047?v=1&token=ZXhhbXBsZQ=="
	return document{root: object{
		{"tipo", "NF-e"}, {"empresaId", "1000000000000001"}, {"nfeId", "pedido-42"}, {"nfeStatus", "Negada"},
		{"nfeMotivoStatus", strings.Repeat("Rejeição: o NCM informado não existe. ", 9)},
		{"nfeLinkDanfe", link}, {"nfeLinkXml", link}, {"nfeNumero", "1234"}, {"nfeSerie", "1"},
		{"nfeChaveAcesso", "35261111222333000181550010000012341482913047"}, {"nfeDataEmissao", "2026-11-20T14:00:00Z"},
		{"nfeDataAutorizacao", "2026-11-20T14:00:03Z"}, {"nfeNumeroProtocolo", "135260000004821"}, {"nfeDigestValue", nil},
	}}
}

func BenchmarkMismatch(b *testing.B) {
	indented := kilobyte()
	indented.indent, indented.ending = "  ", "\n"
	sorted := indented
	restructurings[0].apply(&sorted)
	for _, bb := range []struct{ name, body string }{
		{"compact", kilobyte().String()},
		{"indented", indented.String()},
		{"sorted", sorted.String()},
		{"PowerShell", utf16LE("\ufeff" + strings.ReplaceAll(indented.String(), "\n", "\r\n"))},
	} {
		b.Run(bb.name, func(b *testing.B) {
			e := evidence("another body", bb.body)
			fruitless(b, func() explain.Result { return explain.Mismatch(b.Context(), e) })
		})
	}
}

func BenchmarkReceiver(b *testing.B) {
	e := evidence(kilobyte().String(), kilobyte().String())
	fruitless(b, func() explain.Result { return explain.Receiver(b.Context(), e, 0, strings.Repeat("0", 64)) })
}

func fruitless(b *testing.B, search func() explain.Result) {
	b.ReportAllocs()
	var result explain.Result
	for b.Loop() {
		if result = search(); result.Found || result.CutShort {
			b.Fatalf("%+v", result)
		}
	}
	b.ReportMetric(float64(result.Tried), "candidates")
}
