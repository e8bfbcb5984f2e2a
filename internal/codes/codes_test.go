package codes

import (
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/locale"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

func TestEveryCodeHasItsWords(t *testing.T) {
	rejections := 0
	for _, code := range append(All(), Lookup("DCe0001", "")...) {
		if code.Kind == Rejection {
			rejections++
		}
		for _, m := range []msg.Message{code.Meaning, code.Field, code.Advice} {
			if !m.IsZero() && !locale.New(locale.English).Has(m) {
				t.Errorf("%s has no text", m.Key())
			}
		}
	}
	if rejections != 73 {
		t.Errorf("there are %d rejections, want 73", rejections)
	}
}

func TestARejectionIsFoundOnlyForItsOwnDocument(t *testing.T) {
	for _, c := range []struct {
		code     string
		document payload.Document
		want     bool
	}{{"656", payload.NFe, true}, {"656", payload.CTe, false}, {"678", payload.CTe, true}, {"678", payload.NFe, false}, {"656", "", false}} {
		if _, found := Find(c.code, c.document, Rejection); found != c.want {
			t.Errorf("%s for %q: found is %v", c.code, c.document, found)
		}
	}
}
