package explain_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/capture"
)

func rejection(id int) string {
	return fmt.Sprintf(`{"tipo":"NF-e","empresaId":"1000000000000001","nfeId":"pedido-%d","nfeStatus":"Negada",`+
		`"nfeMotivoStatus":"778 - Rejeição: o NCM informado não existe","nfeLinkDanfe":null,`+
		`"nfeLinkXml":"https://files.example/xml/1234?token=ZXhhbXBsZQ==","nfeNumero":"1234","nfeSerie":"1",`+
		`"nfeChaveAcesso":"35261111222333000181550010000012341482913047","nfeDataEmissao":"2026-11-20T14:00:00Z",`+
		`"nfeDataAutorizacao":null,"nfeNumeroProtocolo":null,"nfeDigestValue":null}`, id)
}

func har(count int, damage func(string) string) []byte {
	entries := make([]string, count)
	for i := range entries {
		entries[i] = fmt.Sprintf(`{"startedDateTime":"2026-12-25T12:00:02Z","request":{"method":"POST","url":"https://shop.example/hook",`+
			`"headers":[{"name":"X-Tffiscal-Timestamp","value":%q},{"name":"X-Tffiscal-Signature","value":%q}],`+
			`"postData":{"mimeType":"application/json","text":%q}},"response":{"status":200}}`,
			timestamp, hexMAC(secret, timestamp+"."+rejection(i)), damage(rejection(i)))
	}
	return []byte(`{"log":{"entries":[` + strings.Join(entries, ",") + `]}}`)
}

// 10,000 deliveries should take under 2 s, whether or not they verify.
func BenchmarkHAR(b *testing.B) {
	for _, bb := range []struct {
		name   string
		damage func(string) string
		proven bool
	}{
		{"authentic", func(body string) string { return body }, true},
		{"damaged", func(body string) string { return strings.ReplaceAll(body, `":`, `": `) + "\n" }, true},
		{"altered", func(body string) string { return strings.Replace(body, "pedido", "outro", 1) }, false},
	} {
		for _, count := range []int{1_000, 10_000} {
			b.Run(bb.name+"/"+strconv.Itoa(count), func(b *testing.B) {
				data := har(count, bb.damage)
				b.ReportAllocs()
				for b.Loop() {
					v := newVerifier()
					for entry, err := range capture.Read("f", data) {
						if _, proven := v.Capture(b.Context(), entry.Request).Signed(); err != nil || proven != bb.proven {
							b.Fatalf("delivery %d: proven %t, %v", entry.Index, proven, err)
						}
					}
				}
			})
		}
	}
}

// A search of the largest body should stop after about 2 s.
func BenchmarkLargestBody(b *testing.B) {
	for _, bb := range []struct{ name, item string }{
		{"results", rejection(1)},
		{"numbers", "1"},
		{"nested", strings.Repeat("[", 98) + strings.Repeat("]", 98)},
	} {
		b.Run(bb.name, func(b *testing.B) {
			d := saved("{}", "["+strings.Repeat(bb.item+",", 10<<20/(len(bb.item)+1)-2)+bb.item+"]")
			b.ReportAllocs()
			for b.Loop() {
				if r := newVerifier().Body(b.Context(), d, false); !r.Search.CutShort {
					b.Fatal("the search does not say that it was cut short")
				}
			}
		})
	}
}
