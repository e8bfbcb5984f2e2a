package delivery_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// The signature is from: printf %s "$timestamp.$body" | openssl dgst -sha256 -hmac "$secret"
const (
	secret    = "example-secret"
	token     = "example-token"
	timestamp = "1700000000"
	body      = `{"tipo":"NF-e","nfeId":"pedido-1","nfeStatus":"Autorizada"}`
	signature = "9468cf0f8256aee90378887e4c383f9a70cd828f0fcaaef87197d69ccdef5d76"
)

func signedAt() time.Time { return time.Unix(1700000000, 0) }

// A trial starts as an authentic delivery and the policy that accepts it.
type trial struct {
	delivery.Policy
	delivery.Delivery
}

func newTrial() *trial {
	return &trial{
		delivery.Policy{Scheme: sign.TFFiscal, Secrets: []sign.Secret{sign.NewSecret(secret)}, Token: sign.NewSecret(token), Tolerance: 5 * time.Minute},
		delivery.Delivery{Body: []byte(body), Arrived: signedAt(), Header: http.Header{
			"X-Tffiscal-Timestamp": {timestamp}, "X-Tffiscal-Signature": {signature}, "Token": {token},
		}},
	}
}

func set(name string, values ...string) func(*trial) {
	return func(t *trial) { t.Header[name] = values }
}

func late(by time.Duration) func(*trial) { return func(t *trial) { t.Arrived = t.Arrived.Add(by) } }

func asEmissao(t *trial) {
	t.Header = http.Header{"Emissao-Signature": {"t=" + timestamp + ",v1=" + signature}}
}

func TestJudge(t *testing.T) {
	for _, test := range []struct {
		name          string
		change        func(*trial)
		want          string // signature, age, token, and any warnings
		authentic, ok bool
	}{
		{"as sent", late(0), "valid fresh valid", true, true},
		{"at the limit", late(300*time.Second + 999*time.Millisecond), "valid fresh valid", true, true},
		{"a second late", late(301 * time.Second), "valid stale valid", true, false},
		{"early, at the limit", late(-300 * time.Second), "valid fresh valid", true, true},
		{"a second early", late(-301 * time.Second), "valid future valid", true, false},
		{"age ignored", func(t *trial) { t.IgnoreAge, t.Arrived = true, time.Time{} }, "valid ignored valid", true, true},

		{"altered body", func(t *trial) { t.Body = append(t.Body, '\n') }, "invalid fresh valid", false, false},
		{"altered timestamp", set("X-Tffiscal-Timestamp", "1700000001"), "invalid fresh valid", false, false},
		{"no timestamp", set("X-Tffiscal-Timestamp"), "invalid invalid valid", false, false},
		{"milliseconds", set("X-Tffiscal-Timestamp", timestamp+"000"), "invalid future valid timestamp_in_milliseconds", false, false},
		{"no signature", set("X-Tffiscal-Signature"), "invalid fresh valid signature_missing", false, false},
		{"empty signature", set("X-Tffiscal-Signature", ""), "invalid fresh valid signature_missing", false, false},
		{"half a signature", set("X-Tffiscal-Signature", signature[:32]), "invalid fresh valid signature_malformed", false, false},
		{"another secret", func(t *trial) { t.Secrets[0] = sign.NewSecret("other") }, "invalid fresh valid", false, false},
		{"no secret", func(t *trial) { t.Secrets = nil }, "invalid fresh valid", false, false},

		{"wrong token", set("Token", "other"), "valid fresh invalid", false, false},
		{"no token", set("Token"), "valid fresh invalid token_missing", false, false},
		{"either token header", func(t *trial) { t.Header["Token"], t.Header["X-Token"] = []string{"other"}, []string{token} }, "valid fresh valid", true, true},
		{"no token configured", func(t *trial) { t.Token = sign.Secret{} }, "valid fresh unchecked", true, true},

		{"Emissao", func(t *trial) { asEmissao(t); t.Scheme = sign.Emissao }, "valid fresh unchecked", true, true},
		{"Emissao, unasked", asEmissao, "invalid invalid invalid signature_missing other_scheme token_missing", false, false},
		{"TF Fiscal, unasked", func(t *trial) { t.Scheme = sign.Emissao }, "invalid invalid unchecked signature_missing other_scheme", false, false},
	} {
		t.Run(test.name, func(t *testing.T) {
			trial := newTrial()
			test.change(trial)
			j := trial.Judge(trial.Delivery)
			got := strings.TrimSpace(string(j.Signature) + " " + string(j.Age) + " " + string(j.Token) + " " + joined(j.Warnings))
			if got != test.want || j.Authentic() != test.authentic || j.OK() != test.ok {
				t.Errorf("got %q, authentic %v, ok %v; want %q, %v, %v", got, j.Authentic(), j.OK(), test.want, test.authentic, test.ok)
			}
		})
	}
}

func joined(warnings []delivery.Warning) string {
	var codes []string
	for _, warning := range warnings {
		codes = append(codes, string(warning))
	}
	return strings.Join(codes, " ")
}

func TestJudgeNamesTheSecret(t *testing.T) {
	trial := newTrial()
	trial.Secrets = slices.Insert(trial.Secrets, 0, sign.NewSecret("newer"))
	if j := trial.Judge(trial.Delivery); !j.OK() || j.Secret != 1 || !j.SignedAt.Equal(signedAt()) {
		t.Errorf("ok %v with secret %d, signed at %v", j.OK(), j.Secret, j.SignedAt)
	}
}

func TestJudgeReadsThePayload(t *testing.T) {
	const envelope = `{"version":"1.0","event_id":"7","event_type":"invoice.canceled","data":{}}`
	for _, test := range []struct {
		name, body, eventHeader, idHeader string
		event, id, warnings               string
	}{
		{"result", body, "invoice.authorized", "9", "invoice.authorized", "9", ""},
		{"the body names the event", body, "invoice.rejected", "9", "invoice.authorized", "9", "event_mismatch"},
		{"envelope alone", envelope, "", "", "invoice.canceled", "7", ""},
		{"the header names the id", envelope, "", "8", "invoice.canceled", "8", "event_id_mismatch"},
		{"ping", "", "webhook.verify", "9", "webhook.verify", "9", ""},
		{"not JSON", "<xml/>", "invoice.authorized", "9", "invoice.authorized", "9", "not_json"},
		{"new event", strings.Replace(envelope, "canceled", "paid", 1), "", "", "invoice.paid", "7", "unknown_event"},
		{"new version", strings.Replace(envelope, "1.0", "2.0", 1), "", "", "invoice.canceled", "7", "unknown_version"},
		{"new status", strings.Replace(body, "Autorizada", "Nova", 1), "", "", "", "", "unknown_status"},
		{"short key", strings.Replace(body, "}", `,"nfeChaveAcesso":"3526"}`, 1), "", "", "invoice.authorized", "", "invalid_key"},
	} {
		t.Run(test.name, func(t *testing.T) {
			trial := newTrial()
			trial.Body = []byte(test.body)
			trial.Header.Set("X-Tffiscal-Event", test.eventHeader)
			trial.Header.Set("X-Tffiscal-Event-Id", test.idHeader)
			if j := trial.Judge(trial.Delivery); j.Event != test.event || j.EventID != test.id || joined(j.Warnings) != test.warnings {
				t.Errorf("got %q, %q, %v; want %q, %q, [%s]", j.Event, j.EventID, j.Warnings, test.event, test.id, test.warnings)
			}
		})
	}
}

func TestGuardedParsesOnlyWhatIsSigned(t *testing.T) {
	for sent, want := range map[string]string{body: "pedido-1", body + " ": ""} {
		trial := newTrial()
		trial.Guarded, trial.Body = true, []byte(sent)
		if got := trial.Judge(trial.Delivery).Payload.ID; got != want {
			t.Errorf("document id of %q = %q, want %q", sent, got, want)
		}
	}
}
