package sandbox_test

import (
	"context"
	"net"
	"net/http"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/document"
	"github.com/tffiscal-cli/tffiscal/internal/sandbox"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

// BenchmarkThousandStatuses is a reconciliation with no pacing, over loopback.
func BenchmarkThousandStatuses(b *testing.B) {
	socket, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		b.Fatal(err)
	}
	ctx, stop := context.WithCancel(b.Context())
	defer stop()
	config := defaults()
	config.Speed = 100
	go func() { _ = sandbox.Run(ctx, config, socket) }()

	client, err := api.New(api.Config{
		BaseURL: "http://" + socket.Addr().String(), Secret: config.Secret, Transport: &http.Transport{MaxIdleConnsPerHost: document.AtOnce},
	})
	if err != nil {
		b.Fatal(err)
	}
	s := document.Service{Type: doctype.All()[0], API: client, Empresa: config.Empresa, WaitTimeout: time.Minute}
	if _, err := s.Issue(ctx, document.Draft{ID: "a", Body: []byte(`{"id":"a"}`)}); err != nil {
		b.Fatal(err)
	}
	if _, err := s.Await(ctx, "a", document.Authorized); err != nil {
		b.Fatal(err)
	}
	ids := func(yield func(string, error) bool) {
		for range 1000 {
			if !yield("a", nil) {
				return
			}
		}
	}
	for b.Loop() {
		for r := range document.Batch(ctx, ids, s.Status) {
			if !r.Status.Status.Authorized() {
				b.Fatalf("got %+v", r)
			}
		}
	}
}
