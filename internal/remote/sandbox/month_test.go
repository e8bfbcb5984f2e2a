package sandbox_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lint"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox"
)

// BenchmarkMonth is the sandbox's own share of issuing and downloading a batch, with no network.
func BenchmarkMonth(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				month(b, count)
			}
		})
	}
}

func month(b *testing.B, count int) {
	config := defaults()
	config.Speed = 100
	s := sandbox.New(b.Context(), config)
	send := func(request *http.Request) *httptest.ResponseRecorder {
		w := httptest.NewRecorder()
		s.ServeHTTP(w, request)
		if w.Code >= http.StatusBadRequest {
			b.Fatalf("%s: got %s", request.URL, w.Body)
		}
		return w
	}
	sample, _ := lint.Sample("consumer")
	for i := range count {
		send(signed("POST", empresa+"/nf-e", strings.Replace(string(sample), "pedido-42", fmt.Sprint(i), 1), unix(0)))
	}
	for i := 0; i < count; {
		status := send(signed("GET", fmt.Sprint(empresa, "/nf-e/", i), "", unix(0))).Body.String()
		links := gjson.Get(status, "[linkDanfe,linkDownloadXml]").Array()
		if len(links) == 0 {
			time.Sleep(time.Millisecond)
			continue
		}
		for _, link := range links {
			stored := send(httptest.NewRequest(http.MethodGet, link.Str, nil)).Header().Get("Location")
			send(httptest.NewRequest(http.MethodGet, stored, nil))
		}
		i++
	}
}
