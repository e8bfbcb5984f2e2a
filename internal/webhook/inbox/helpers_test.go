package inbox

import (
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

const (
	secret = "example-secret"
	token  = "example-token"
	day    = 24 * time.Hour
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func tempPath(t testing.TB) string { return filepath.Join(t.TempDir(), "inbox.db") }

func policy(secret, token string) delivery.Policy {
	return delivery.Policy{Scheme: sign.TFFiscal, Secrets: []sign.Secret{sign.NewSecret(secret)}, Token: sign.NewSecret(token), Tolerance: 5 * time.Minute}
}

// authorized is the body of an NF-e's authorization.
func authorized(document string) string {
	return `{"tipo":"NF-e","nfeId":"` + document + `","nfeStatus":"Autorizada","nfeChaveAcesso":"chave-` + document + `"}`
}

func signature(secret, timestamp, body string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(timestamp + "." + body))
	return fmt.Sprintf("%x", mac.Sum(nil))
}

// signed is a delivery as the vendor's page describes it, made without the code under test.
func signed(id, body string) delivery.Delivery { return signedWith(secret, time.Now(), id, body) }

func signedWith(secret string, at time.Time, id, body string) delivery.Delivery {
	request := delivery.Delivery{Body: []byte(body)}
	timestamp := strconv.FormatInt(at.Unix(), 10)
	request.Header = http.Header{
		"Content-Type": {"application/json; charset=utf-8"}, "X-Tffiscal-Event": {"invoice.authorized"}, "X-Tffiscal-Event-Id": {id},
		"X-Tffiscal-Timestamp": {timestamp}, "X-Tffiscal-Signature": {signature(secret, timestamp, body)}, "Token": {token}, "X-Token": {token},
	}
	return request
}

func without(request delivery.Delivery, names ...string) delivery.Delivery {
	for _, name := range names {
		request.Header.Del(name)
	}
	return request
}

// A rig is an inbox that is taking deliveries.
type rig struct {
	*Intake
	Terms
	Store *Store
	t     testing.TB
	stop  func()
}

func start(t testing.TB, path string, options ...func(*rig)) *rig {
	r := &rig{t: t, Store: must(Create(path)), Terms: Terms{Policy: policy(secret, token), OnMend: func(msg.Message) {}}}
	for _, option := range options {
		option(r)
	}
	r.Intake = must(r.Store.Intake(t.Context(), r.Terms))
	r.stop = sync.OnceFunc(func() { equal(t, "closing", errors.Join(r.Close(), r.Store.Close()), nil) })
	t.Cleanup(r.stop)
	return r
}

func forwarding(r *rig) { r.Forwarding = true }

func withOutdatedSecret(r *rig) { r.Policy = policy("outdated", token) }

func (r *rig) post(d delivery.Delivery) Outcome {
	d.Arrived = time.Now()
	_, outcome, _ := r.Receive(d)
	return outcome
}

// expect posts a delivery, and checks what became of it.
func (r *rig) expect(d delivery.Delivery, want Outcome) Record {
	r.t.Helper()
	d.Arrived = time.Now()
	record, outcome, err := r.Receive(d)
	if outcome != want {
		r.t.Errorf("event %q: got %s (%v), want %s", record.EventID, outcome, err, want)
	}
	return record
}

// forward passes on what is due, one event at a time, to an application that takes all but some. It lists the calls.
func (r *rig) forward(refused ...string) string {
	var calls []string
	for {
		turn := must(r.Due(r.t.Context(), time.Now(), Room{Free: 1, Retries: 1}))
		if len(turn.Start) == 0 && !turn.More() {
			return strings.Join(calls, " ")
		}
		for _, event := range turn.Start {
			calls = append(calls, event.EventID)
			event.Attempts++
			if slices.Contains(refused, event.EventID) {
				must(0, r.Postpone(event, time.Now().Add(time.Hour)))
			} else {
				must(0, r.Taken(event))
			}
		}
	}
}

// accept posts an authorization for each id, which is its document's too.
func (r *rig) accept(ids ...string) {
	r.t.Helper()
	for _, id := range ids {
		r.expect(signed(id, authorized(id)), Accepted)
	}
}

func list(t testing.TB, s *Store, filter Filter) (records []Record) {
	t.Helper()
	for r, err := range s.List(t.Context(), filter) {
		if err != nil {
			t.Fatal(err)
		}
		records = append(records, r)
	}
	return records
}

// eventIDs lists what a filter picks, with spaces between.
func eventIDs(t testing.TB, s *Store, filter Filter) string {
	t.Helper()
	var ids []string
	for _, r := range list(t, s, filter) {
		ids = append(ids, r.EventID)
	}
	return strings.Join(ids, " ")
}

// fill stores many records quickly, with few commits.
func fill(s *Store, count int, request func(i int) (delivery.Delivery, time.Time)) {
	w, p := must(s.newWriter()), policy(secret, token)
	defer w.close()
	for i := 0; i < count; {
		must(0, w.commit(func(w *writer) (err error) {
			for end := min(count, i+5000); i < end && err == nil; i++ {
				d, arrived := request(i)
				d.Arrived = arrived
				r := judged(p.Scheme, d, p.Judge(d))
				r.Header = s.keep(p.Scheme, d.Header)
				_, err = w.admit(&r, Stored, p.Secrets)
			}
			return err
		}))
	}
}

// canceled is an NF-e's cancellation, which has the key of authorized(document) and not its id.
func canceled(document string) string {
	return `{"version":"1.0","event_type":"invoice.canceled","data":{"invoice_id":"8801","chave":"chave-` + document + `"}}`
}

func result(document, company, id, status string) string {
	prefix := strings.ToLower(strings.ReplaceAll(document, "-", ""))
	return fmt.Sprintf(`{"tipo":%q,"empresaId":%q,"%[3]sId":%[4]q,"%[3]sStatus":%[5]q}`, document, company, prefix, id, status)
}

func forged(id, body string) delivery.Delivery {
	return signedWith("another secret", time.Now(), id, body)
}

func unsigned(id, body string) delivery.Delivery {
	return without(signed(id, body), "X-Tffiscal-Signature")
}

// prune runs as another process would.
func prune(t testing.TB, path string, before time.Time, dryRun bool) Pruned {
	s := must(OpenToPrune(path))
	defer s.Close()
	return must(s.Prune(t.Context(), before, time.Now(), dryRun))
}
