package codes

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

func TestEveryCodeHasItsWords(t *testing.T) {
	for _, language := range locale.Languages() {
		words := locale.New(language)
		for _, code := range append(All(""), Lookup("DCe0001", "")...) {
			for _, m := range []msg.Message{code.Meaning, code.Field, code.Advice, msg.CodeSource(code.Source)} {
				if !m.IsZero() && !words.Has(m) {
					t.Errorf("%s has no text in %s", m.Key(), language)
				}
			}
		}
	}
}

func TestEveryMeaningInTheCatalogueHasARow(t *testing.T) {
	pages, _ := filepath.Glob("../../i18n/locale/words/cstat-*.toml")
	meanings := 0
	for _, page := range pages {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		meanings += strings.Count(string(text), "\nen = ")
	}
	if rows := len(slices.Collect(everyRow())); meanings != rows {
		t.Errorf("there are %d meanings and %d rows", meanings, rows)
	}
}

// The counts are the sources' own: 527 in sped-nfe's list and 198 in the tax reform's note, of which 15
// are in both, and 4 more from the NF-e manual. The CT-e manual has 379, with 6 results that all share.
func TestNoCStatOfTheSourcesIsLost(t *testing.T) {
	got := map[Source]int{}
	for c := range everyRow() {
		if c.Kind != Event {
			got[c.Source]++
		}
	}
	want := map[Source]int{NFeList: 527 - 15, TaxReform: 198, NFeManual: 4, CTeManual: 379 - 6, Vendor: 2}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEveryRowIsFoundByItsCode(t *testing.T) {
	last := 0
	for c := range everyRow() {
		number, err := strconv.Atoi(c.Code)
		if err != nil || number < last {
			t.Errorf("%s is out of order", c.Code)
		}
		last = number
		if found := Lookup(c.Code, c.Document); len(found) != 1 || found[0].Meaning.Key() != c.Meaning.Key() {
			t.Errorf("%s of %q has the meanings %v", c.Code, c.Document, found)
		}
		if c.Path != "" && (c.Document != payload.NFe || c.Cause.IsOthers() && c.Cause != OtherParty) {
			t.Errorf("%s of %s points into a request that is not at fault", c.Code, c.Document)
		}
	}
}

func TestARejectionIsFoundOnlyForItsOwnDocument(t *testing.T) {
	for _, c := range []struct {
		code     string
		document payload.Document
		want     bool
	}{
		{"656", payload.NFe, true}, {"656", payload.CTe, false}, {"656", "", false},
		{"427", payload.CTe, true}, {"427", payload.NFe, false}, {"778", payload.DCe, false},
		{"100", payload.NFe, false}, {"104", payload.NFe, false}, {"", payload.NFe, false},
	} {
		if _, found := Find(c.code, c.document, Rejection); found != c.want {
			t.Errorf("%s for %q: found is %v", c.code, c.document, found)
		}
	}

	words := locale.New(locale.English)
	nfe, _ := Find("678", payload.NFe, Rejection)
	cte, _ := Find("678", payload.CTe, Rejection)
	const misuse = "improper use"
	if strings.Contains(words.Text(nfe.Meaning), misuse) || !strings.Contains(words.Text(cte.Meaning), misuse) {
		t.Error("678 is misuse for a CT-e, and only for that")
	}
}

func TestSearch(t *testing.T) {
	for query, want := range map[string]string{
		"certificate EXPIRED":     "281 291",
		"certif venceu":           "281 291",
		"证书已过期":                   "281 291",
		"CÓDIGO barras":           "611 612",
		"endereço veículo direto": "478",
		"valorUnitario":           "629 630",
		"nfce armas":              "738",
		"destinatário impedido":   "303",
		"ertificate":              "",
		"co\u0301digo barras":     "611 612",
		"?":                       "",
	} {
		found, err := Search(query, payload.NFe)
		got := numbersOf(found)
		if !slices.Equal(got, slices.Sorted(strings.FieldsSeq(want))) || (err != nil) != (want == "") {
			t.Errorf("%q found %v, with the error %v", query, got, err)
		}
	}
}

// A search skips a page by its source, in which an escape could hide a word.
func TestNoPageHidesAWordFromTheSearch(t *testing.T) {
	for _, language := range locale.Languages() {
		catalog := locale.New(language)
		pages := map[string]*search{}
		for _, c := range All("") {
			topic, _, _ := strings.Cut(c.Meaning.Key(), ".")
			if pages[topic] == nil {
				pages[topic] = &search{text: appendFolded(nil, bytes.Join(locale.Sources(topic), nil))}
			}
			if slices.ContainsFunc(wordsOf(catalog.Text(c.Meaning)), pages[topic].lacks) {
				t.Errorf("%s: a word of %s is not in its page's source", language, c.Code)
			}
		}
	}
}

func numbersOf(found []Code) (numbers []string) {
	for _, c := range found {
		numbers = append(numbers, c.Code)
	}
	return numbers
}

func BenchmarkOneLookup(b *testing.B) {
	for b.Loop() {
		c, _ := Find("1118", payload.NFe, Rejection)
		locale.New(locale.English).Text(c.Meaning)
	}
}

func BenchmarkSearch(b *testing.B) {
	for b.Loop() {
		if _, err := Search("certificate expired", ""); err != nil {
			b.Fatal(err)
		}
	}
}
