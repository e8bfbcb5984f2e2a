package probe_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func eachScheme(t *testing.T, test func(t *testing.T, scheme sign.Scheme)) {
	for _, scheme := range []sign.Scheme{sign.TFFiscal, sign.Emissao} {
		t.Run(string(scheme), func(t *testing.T) { test(t, scheme) })
	}
}

func TestCorrectReceiver(t *testing.T) {
	// From the vendors' pages, less the one event that is reserved.
	events := map[sign.Scheme]string{
		sign.TFFiscal: `invoice.authorized invoice.rejected invoice.canceled invoice.verify.completed cte.authorized cte.rejected
			cte.canceled cte.event.registered dce.authorized dce.rejected dce.canceled dce.cancel_rejected webhook.verify`,
		sign.Emissao: `nfse.autorizada nfse.rejeitada nfse.falhou nfse.cancelada nfse.cancelamento_negado nfse.substituida
			exportacao.concluida certificado.vencendo webhook.teste`,
	}
	eachScheme(t, func(t *testing.T, scheme sign.Scheme) {
		r := &receiver{emissao: scheme == sign.Emissao}
		p, _ := probeOf(t, scheme, r)
		p.Strict = true
		if got := shortfalls(run(t, p)); got != "" {
			t.Error(got)
		}
		for event := range strings.FieldsSeq(events[scheme]) {
			if !slices.Contains(r.events, event) {
				t.Errorf("%s was not sent", event)
			}
		}
		if repeats := len(r.events) - len(r.accepted); repeats != 1 {
			t.Errorf("%d deliveries repeated an event id, want the retry alone", repeats)
		}
	})
}

func TestMistakes(t *testing.T) {
	const (
		none      = "none"
		badLength = "warn missing_signature crashed; warn empty_signature crashed; warn truncated_signature crashed; warn malformed_signature crashed"
	)
	for _, test := range []struct{ mistake, want, inEmissao string }{
		{mistake: "has another secret", want: "fail valid refused"},
		{mistake: "redirects", want: "fail valid redirected"},
		{"knows only one shape", "fail event:invoice.canceled refused", "fail event:certificado.vencendo refused"},
		{"refuses the ping", "fail ping:webhook.verify refused", "fail event:webhook.teste refused"},
		{mistake: "refuses a repeat", want: "fail retry refused"},
		{mistake: "refuses null", want: "fail null_fields refused"},
		{mistake: "throws on null", want: "fail null_fields crashed"},
		{mistake: "requires a field", want: "fail absent_fields refused"},
		{"requires an NF-e's digest", "fail absent_fields refused", none},
		{"parses every date", "fail empty_fields refused", none},
		{"reads the protocol's number", "fail null_verdict refused", none},
		{"requires a cStat", "fail null_fields refused", none},
		{mistake: "requires all 14 fields", want: none}, // no mistake: the vendor's page fixes them
		{mistake: "parses strictly", want: "fail unknown_fields refused"},
		{mistake: "keeps only Latin-1", want: "fail accents refused"},
		{mistake: "trims", want: "fail whitespace refused"},
		{mistake: "re-serializes", want: "fail whitespace refused; fail escapes refused"},
		{mistake: "refuses a new event", want: "warn unknown_event refused"},

		{mistake: "checks only the length", want: "fail altered_body accepted; fail altered_timestamp accepted; fail wrong_secret accepted"},
		{mistake: "checks only if present", want: "fail missing_signature accepted"},
		{mistake: "compares a prefix", want: "fail empty_signature accepted; fail truncated_signature accepted"},
		{mistake: "fails open", want: "fail malformed_signature accepted; fail malformed_timestamp accepted"},
		{mistake: "throws on length", want: badLength},
		{mistake: "hangs up on length", want: badLength},
		{mistake: "has no window", want: "warn stale_timestamp accepted; warn future_timestamp accepted"},
		{mistake: "has half a window", want: "warn future_timestamp accepted"},
		{"ignores the token", "warn wrong_token accepted", none},
	} {
		t.Run(test.mistake, func(t *testing.T) {
			eachScheme(t, func(t *testing.T, scheme sign.Scheme) {
				want := test.want
				if scheme == sign.Emissao {
					want = cmp.Or(test.inEmissao, want)
				}
				p, _ := probeOf(t, scheme, &receiver{emissao: scheme == sign.Emissao, mistake: test.mistake})
				if got := cmp.Or(shortfalls(run(t, p)), none); got != want {
					t.Errorf("got  %s\nwant %s", got, want)
				}
				p.Strict, want = true, strings.ReplaceAll(want, "warn", "fail")
				if got := cmp.Or(shortfalls(run(t, p)), none); got != want {
					t.Errorf("strictly, got %s\nwant %s", got, want)
				}
			})
		})
	}
}

func TestEverythingHasWords(t *testing.T) {
	words := locale.New(locale.English)
	eachScheme(t, func(t *testing.T, scheme sign.Scheme) {
		p, _ := probeOf(t, scheme, &receiver{emissao: scheme == sign.Emissao})
		for _, r := range run(t, p) {
			if !words.Has(msg.ProbeCaseTitle(r.Name, "")) || !words.Has(msg.ProbeCaseMistake(r.Name)) {
				t.Errorf("the case %s lacks a text", r.Name)
			}
		}
	})
}
