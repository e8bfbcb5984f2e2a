package view

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/lipgloss"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func render(language locale.Language, out Stream, show func(*Printer)) string {
	var text strings.Builder
	out.Writer = &text
	show(New(out, out, locale.New(language), Options{}))
	return text.String()
}

// everyCard prints a payload of each event, status and verdict.
func everyCard(t *testing.T) func(*Printer) {
	var bodies []string
	for _, name := range append(event.SampleNames(sign.TFFiscal), event.SampleNames(sign.Emissao)...) {
		event, _ := event.Sample(name, "1", time.Unix(1798200000, 0))
		bodies = append(bodies, string(event.Body))
	}
	for status := range strings.FieldsSeq("Autorizada Negada Cancelada CancelamentoNegado Falha Denegada Inutilizada NaoEncontrada Desconhecida Aguardando") {
		bodies = append(bodies, `{"status":"`+status+`"}`)
	}
	for verdict := range strings.FieldsSeq("VALIDATED REJECTED VALIDATION_ERROR PENDING") {
		bodies = append(bodies, `{"validationStatus":"`+verdict+`"}`)
	}
	return func(p *Printer) {
		for _, body := range append(bodies, `{"event_type":"new"}`, `{"success":true}`, `[{"codigo":"GW001"}]`, `{"erros":[{"codigo":1}]}`, `1`) {
			v, err := payload.Parse([]byte(body))
			if err != nil {
				t.Fatal(err)
			}
			p.Payload(v)
		}
		p.Events(payload.Events())
		p.Codes(codes.All(""))
	}
}

func TestEveryCardIsWordedAndFits(t *testing.T) {
	unworded := regexp.MustCompile(`\b(card|events|code|cstat|warning|platform)\.\w+|\{\w+\}`)
	for _, language := range locale.Languages() {
		for _, columns := range []int{50, 80} {
			for line := range strings.Lines(render(language, Stream{Width: columns}, everyCard(t))) {
				if key := unworded.FindString(line); key != "" {
					t.Errorf("%s: %s has no text", language, key)
				}
				// A link is never broken, so that it can be copied.
				if lipgloss.Width(line) > columns && !strings.Contains(line, "https://") {
					t.Errorf("%s: wider than %d: %s", language, columns, line)
				}
			}
		}
	}
}

func TestColourChangesNoLayout(t *testing.T) {
	colours := regexp.MustCompile("\x1b\\[[0-9;]*m")
	for _, language := range locale.Languages() {
		plain := render(language, Stream{Terminal: true, Width: 60}, everyCard(t))
		painted := render(language, Stream{Terminal: true, Width: 60, Color: true}, everyCard(t))
		if colours.ReplaceAllString(painted, "") != plain {
			t.Errorf("%s: with colour it is laid out as\n%s", language, painted)
		}
	}
}

func TestColumnsLineUpInChinese(t *testing.T) {
	got := render(locale.Chinese, Stream{}, func(p *Printer) {
		p.show(card{rows: []row{{label: "访问密钥", value: "1"}, {label: "PDF", value: "2"}}})
	})
	if want := "  访问密钥  1\n  PDF       2\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestColourIsOnlyForAStreamThatWantsIt(t *testing.T) {
	for _, color := range []bool{true, false} {
		if got := render(locale.English, Stream{Terminal: true, Color: color}, everyCard(t)); strings.Contains(got, "\x1b[") != color {
			t.Errorf("Color is %v, and the output disagrees", color)
		}
	}
}

func TestLinksAreMasked(t *testing.T) {
	for text, want := range map[string]string{
		"https://a/b?token=abc==":                 "https://a/b?token=***",
		"https://a/b?x=1&token=abc&y=2":           "https://a/b?x=1&token=***&y=2",
		`{"a":"https://a/b?token\u003dabc"}`:      `{"a":"https://a/b?token\u003d***"}`,
		`"{\"a\":\"https://a/b?token=a\/c\"}"`:    `"{\"a\":\"https://a/b?token=***\"}"`,
		"the token is wrong: a?token=1 b?token=2": "the token is wrong: a?token=*** b?token=***",
	} {
		if got := new(Printer).maskLinks(text); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestADigitsOnlySecretIsMaskedOnlyWhole(t *testing.T) {
	var p Printer
	p.Conceal(sign.NewSecret("12345678"))
	if got, want := p.Mask("senha 12345678, CNPJ 12345678000195"), "senha [redacted], CNPJ 12345678000195"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
