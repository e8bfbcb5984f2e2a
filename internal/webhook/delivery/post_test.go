package delivery_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"reflect"
	"strconv"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func sender(scheme sign.Scheme) delivery.Sender {
	return delivery.Sender{Scheme: scheme, Secret: sign.NewSecret(secret), Token: sign.NewSecret(token), Now: signedAt}
}

func authorized() delivery.Event {
	return delivery.Event{Name: "invoice.authorized", ID: "42", Body: []byte(body)}
}

func receiver(t *testing.T, handler http.HandlerFunc) *url.URL {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return &url.URL{Scheme: "http", Host: server.Listener.Addr().String(), Path: "/hooks"}
}

func TestSendAsTheVendorDoes(t *testing.T) {
	const json = "application/json; charset=utf-8"
	for scheme, want := range map[sign.Scheme]http.Header{
		sign.TFFiscal: {
			"Content-Type": {json}, "X-Tffiscal-Event": {"invoice.authorized"}, "X-Tffiscal-Event-Id": {"42"},
			"X-Tffiscal-Timestamp": {timestamp}, "X-Tffiscal-Signature": {signature}, "Token": {token}, "X-Token": {token},
		},
		sign.Emissao: {"Content-Type": {json}, "Emissao-Event-Id": {"42"}, "Emissao-Signature": {"t=" + timestamp + ",v1=" + signature}},
	} {
		t.Run(string(scheme), func(t *testing.T) {
			target := receiver(t, func(w http.ResponseWriter, r *http.Request) {
				if got, _ := io.ReadAll(r.Body); r.Method != http.MethodPost || r.URL.Path != "/hooks" || string(got) != body {
					t.Errorf("received %s %s with %q", r.Method, r.URL, got)
				}
				if id := r.Header.Get("X-Tffiscal-Delivery-Id"); (id != "") != (scheme == sign.TFFiscal) {
					t.Errorf("delivery id %q", id)
				}
				for _, name := range []string{"X-Tffiscal-Delivery-Id", "Content-Length", "User-Agent", "Accept-Encoding"} {
					r.Header.Del(name)
				}
				if !reflect.DeepEqual(r.Header, want) {
					t.Errorf("headers %v, want %v", r.Header, want)
				}
				w.WriteHeader(http.StatusAccepted)
			})
			if answer := sender(scheme).Send(t.Context(), target, authorized()); answer.Status != http.StatusAccepted {
				t.Errorf("answer %+v", answer)
			}
		})
	}
}

func TestOneAttemptAndNoRedirect(t *testing.T) {
	for status, accepted := range map[int]bool{
		200: true, 204: true, 299: true, 301: false, 302: false, 303: false, 307: false, 308: false, 401: false, 429: false, 503: false,
	} {
		var requests atomic.Int64
		target := receiver(t, func(w http.ResponseWriter, _ *http.Request) {
			requests.Add(1)
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(status)
		})
		answer := sender(sign.TFFiscal).Send(t.Context(), target, authorized())
		if answer.Status != status || answer.Accepted() != accepted || requests.Load() != 1 {
			t.Errorf("%d: answer %+v, accepted %v, after %d requests", status, answer, answer.Accepted(), requests.Load())
		}
	}
}

func TestDroppedConnection(t *testing.T) {
	target := receiver(t, func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	if answer := sender(sign.TFFiscal).Send(t.Context(), target, authorized()); answer.Err == nil || answer.Accepted() {
		t.Errorf("answer %+v", answer)
	}
}

type silence struct{}

func (silence) RoundTrip(r *http.Request) (*http.Response, error) {
	<-r.Context().Done()
	return nil, r.Context().Err()
}

func TestPatience(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sender(sign.TFFiscal)
		s.Transport, s.Now = silence{}, time.Now
		answer := s.Send(t.Context(), &url.URL{Scheme: "http", Host: "localhost"}, authorized())
		if !errors.Is(answer.Err, context.DeadlineExceeded) || answer.Elapsed != 10*time.Second {
			t.Errorf("answer %+v, want a timeout after 10 s", answer)
		}
	})
}

func TestSignLeavesOutWhatItCannotSend(t *testing.T) {
	s := sender(sign.TFFiscal)
	s.Token = sign.Secret{}
	header := s.Sign(delivery.Event{Name: "two\r\nlines", Body: []byte(body)}, timestamp).Header
	for _, name := range []string{"X-Tffiscal-Event", "X-Tffiscal-Event-Id", "Token", "X-Token"} {
		if values, sent := header[name]; sent {
			t.Errorf("%s: %q", name, values)
		}
	}
}

func TestEventOf(t *testing.T) {
	envelope := []byte(`{"version":"1.0","event_id":"7","event_type":"invoice.canceled","data":{}}`)
	if event := delivery.EventOf(envelope, "", ""); event.Name != "invoice.canceled" || event.ID != "7" {
		t.Errorf("from the body: %q, %q", event.Name, event.ID)
	}
	if event := delivery.EventOf(envelope, "given", "8"); event.Name != "given" || event.ID != "8" {
		t.Errorf("as given: %q, %q", event.Name, event.ID)
	}
	if id, err := strconv.ParseInt(delivery.EventOf([]byte(body), "", "").ID, 10, 64); err != nil || id <= 1<<53 {
		t.Errorf("new id %d, %v; want one past 2^53", id, err)
	}
}
