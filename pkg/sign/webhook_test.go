package sign_test

import (
	"errors"
	"net/http"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// printf '1798200000.{"amount":1.5}' | openssl dgst -sha256 -hmac example-secret
const (
	timestamp = "1798200000"
	body      = `{"amount":1.5}`
	signature = "70eda6fb97b27c3dd710ea27d1f64b990cde58d48fe01f3a471d2ac629b02cef"

	signatureOfNoKey = "f4718d5b4d2c8850ff98a6309841691544e9d701acb7078fe885c2fb9c38cc85"
)

var (
	secret   = sign.NewSecret("example-secret")
	signedAt = time.Unix(1798200000, 0)
)

// headers spells a stamp as each vendor's page does.
func headers(timestamp, signature string) map[sign.Scheme]http.Header {
	return map[sign.Scheme]http.Header{
		sign.TFFiscal: {"X-Tffiscal-Timestamp": {timestamp}, "X-Tffiscal-Signature": {signature}},
		sign.Emissao:  {"Emissao-Signature": {"t=" + timestamp + ",v1=" + signature}},
	}
}

func TestWebhookVectors(t *testing.T) {
	type vector struct {
		Name, Secret, Timestamp, Signature string
		Body                               []byte `json:"body_base64"`
	}
	for _, v := range vectors[vector](t, "webhook-signatures.jsonl") {
		t.Run(v.Name, func(t *testing.T) {
			secret := sign.NewSecret(v.Secret)
			if got := sign.Webhook(secret, v.Timestamp, v.Body); got != v.Signature {
				t.Errorf("Webhook = %s, want %s", got, v.Signature)
			}
			for scheme, header := range headers(v.Timestamp, v.Signature) {
				if err := scheme.Verify(secret, header, v.Body, signedAt); err != nil {
					t.Errorf("%s: %v", scheme, err)
				}
				if err := scheme.Verify(secret, header, append(v.Body, '\n'), signedAt); !errors.Is(err, sign.ErrMismatch) {
					t.Errorf("%s, with a newline added: %v, want a mismatch", scheme, err)
				}
			}
		})
	}
}

func TestVerify(t *testing.T) {
	tests := []struct {
		name, secret, timestamp, signature, body string
		want                                     error
	}{
		{"upper-case hex", "example-secret", timestamp, strings.ToUpper(signature), body, nil},
		{"another secret", "other", timestamp, signature, body, sign.ErrMismatch},
		{"another timestamp", "example-secret", "1798200001", signature, body, sign.ErrMismatch},
		{"a zero before the timestamp", "example-secret", "0" + timestamp, signature, body, sign.ErrMismatch},
		{"no timestamp", "example-secret", "", signature, body, sign.ErrMismatch},
		{"signed with no secret", "", timestamp, signatureOfNoKey, body, sign.ErrMismatch},
		{"empty signature", "example-secret", timestamp, "", body, sign.ErrNoSignature},
		{"half a signature", "example-secret", timestamp, signature[:32], body, sign.ErrMalformed},
		{"a byte too long", "example-secret", timestamp, signature + "00", body, sign.ErrMalformed},
		{"junk after it", "example-secret", timestamp, signature + "z", body, sign.ErrMalformed},
		{"a prefix", "example-secret", timestamp, "sha256=" + signature, body, sign.ErrMalformed},
		{"part of the body moved into the timestamp", "example-secret", timestamp + `.{"amount":1`, signature, "5}", sign.ErrTimestamp},
	}
	for _, tt := range tests {
		for scheme, header := range headers(tt.timestamp, tt.signature) {
			if err := scheme.Verify(sign.NewSecret(tt.secret), header, []byte(tt.body), signedAt); !errors.Is(err, tt.want) {
				t.Errorf("%s, %s: %v, want %v", tt.name, scheme, err, tt.want)
			}
		}
	}
}

func TestSchemesIgnoreEachOther(t *testing.T) {
	all := headers(timestamp, signature)
	for scheme, other := range map[sign.Scheme]sign.Scheme{sign.TFFiscal: sign.Emissao, sign.Emissao: sign.TFFiscal} {
		if err := scheme.Verify(secret, all[other], []byte(body), signedAt); !errors.Is(err, sign.ErrNoSignature) {
			t.Errorf("%s, given the headers of %s: %v", scheme, other, err)
		}
	}
}

func TestEmissaoHeader(t *testing.T) {
	wrong := strings.Repeat("0", 64)
	for value, want := range map[string]error{
		"v1=" + signature + ",t=1798200000":              nil,
		"t=1798200000, v1=" + signature:                  nil,
		"t=1798200000,v1=" + wrong + ",v1=" + signature:  nil,
		"t=1798200000,v1=junk,v2=later,v1=" + signature:  nil,
		"t=1798200000,v1=" + wrong + ",v1=junk":          sign.ErrMismatch,
		"t=1798200000,v1=junk,v1=" + wrong:               sign.ErrMismatch,
		"t=1798200000,v1=" + signature + ",t=1798200001": sign.ErrMismatch,
		"t=1798200000,v0=" + signature:                   sign.ErrNoSignature,
		signature:                                        sign.ErrNoSignature,
	} {
		if err := sign.Emissao.Verify(secret, http.Header{"Emissao-Signature": {value}}, []byte(body), signedAt); !errors.Is(err, want) {
			t.Errorf("%s: %v, want %v", value, err, want)
		}
	}
}

func TestSetStampReplaces(t *testing.T) {
	for scheme, header := range headers("1", "old") {
		scheme.SetStamp(header, sign.Stamp{Timestamp: timestamp, Signatures: []string{signature}})
		if want := headers(timestamp, signature)[scheme]; !reflect.DeepEqual(header, want) {
			t.Errorf("%s: %v, want %v", scheme, header, want)
		}
	}
}

func TestWindowEdges(t *testing.T) {
	for age, want := range map[time.Duration]error{
		0:                                   nil,
		300 * time.Second:                   nil,
		301*time.Second - time.Nanosecond:   nil,
		301 * time.Second:                   sign.ErrStale,
		-300 * time.Second:                  nil,
		-300*time.Second - time.Millisecond: sign.ErrFuture,
	} {
		for scheme, header := range headers(timestamp, signature) {
			if err := scheme.Verify(secret, header, []byte(body), signedAt.Add(age)); !errors.Is(err, want) {
				t.Errorf("%s, %v old: %v, want %v", scheme, age, err, want)
			}
		}
	}
}

func TestCheckAgeWithNoTolerance(t *testing.T) {
	for timestamp, want := range map[string]error{
		"1798200000":          nil,
		"1798199999":          sign.ErrStale,
		"0":                   sign.ErrStale,
		"1798200001":          sign.ErrFuture,
		"1798200000000":       sign.ErrFuture,
		"4611686018427387903": sign.ErrFuture, // too far for a Duration
		"9223372036854775807": sign.ErrTimestamp,
		"":                    sign.ErrTimestamp,
		"-1":                  sign.ErrTimestamp,
		"+1798200000":         sign.ErrTimestamp,
		"1798200000.0":        sign.ErrTimestamp,
		"1_798_200_000":       sign.ErrTimestamp,
		"1798200000\r":        sign.ErrTimestamp,
	} {
		if err := (sign.Stamp{Timestamp: timestamp}).CheckAge(signedAt, 0); !errors.Is(err, want) {
			t.Errorf("%q: %v, want %v", timestamp, err, want)
		}
	}
}
