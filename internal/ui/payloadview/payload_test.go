package payloadview

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/lipgloss"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func render(language locale.Language, out ui.Stream, show func(Printer)) string {
	var text strings.Builder
	out.Writer = &text
	show(Printer{ui.New(out, out, locale.New(language), ui.Options{})})
	return text.String()
}

// everyCard prints a payload of each event, status and verdict.
func everyCard(t *testing.T) func(Printer) {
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
	return func(p Printer) {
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
			for line := range strings.Lines(render(language, ui.Stream{Width: columns}, everyCard(t))) {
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
		plain := render(language, ui.Stream{Terminal: true, Width: 60}, everyCard(t))
		painted := render(language, ui.Stream{Terminal: true, Width: 60, Color: true}, everyCard(t))
		if colours.ReplaceAllString(painted, "") != plain {
			t.Errorf("%s: with colour it is laid out as\n%s", language, painted)
		}
	}
}

func TestColourIsOnlyForAStreamThatWantsIt(t *testing.T) {
	for _, color := range []bool{true, false} {
		if got := render(locale.English, ui.Stream{Terminal: true, Color: color}, everyCard(t)); strings.Contains(got, "\x1b[") != color {
			t.Errorf("Color is %v, and the output disagrees", color)
		}
	}
}
