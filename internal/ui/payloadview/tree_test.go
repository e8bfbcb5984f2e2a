package payloadview

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func TestCardShowsTheStartOfAHugeValue(t *testing.T) {
	const secret = "example-secret"
	array := "[" + strings.Repeat("1,", 4999) + "1]"
	var members []string
	for i := range 1500 {
		members = append(members, fmt.Sprintf(`"k%d":1`, i))
	}
	for body, want := range map[string]string{
		array:                                            "4000 more, which --json shows",
		`{"a":{"b":` + array + `}}`:                      "4002 more, which --json shows",
		"{" + strings.Join(members, ",") + "}":           "500 more, which --json shows",
		`["a` + strings.Repeat("é", 2000) + `"]`:         "é … (1954 more bytes, which --json shows)",
		`["` + strings.Repeat("a", 2040) + secret + `"]`: "a[redacte … (2 more bytes",
	} {
		v, err := payload.Parse([]byte(body))
		if err != nil {
			t.Fatal(err)
		}
		text := render(locale.English, ui.Stream{}, func(p Printer) {
			p.Conceal(sign.NewSecret(secret))
			p.Payload(v)
		})
		if !strings.Contains(text, want) || strings.Count(text, "\n") > 1010 {
			t.Errorf("%.20s: want %q at the end of\n%s", body, want, text[max(0, len(text)-200):])
		}
	}
}
