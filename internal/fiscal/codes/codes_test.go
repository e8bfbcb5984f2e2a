package codes

import (
	"bytes"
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

// The counts are the sources' own. The NF-e list of October 2026 has 1,025 codes; it lacks 21 of sped-nfe's, and
// 2 of the tax reform's note as it stood in 2025. The CT-e manual has 379, with 6 results that all share.
func TestNoCStatOfTheSourcesIsLost(t *testing.T) {
	got := map[Source]int{}
	for c := range everyRow() {
		if c.Kind != Event {
			got[c.Source]++
		}
	}
	if got[NFeManual]+got[TaxReform] != 1025+2 || got[NFeList] != 21 || got[CTeManual] != 379-6 || got[Vendor] != 2 {
		t.Errorf("got %v", got)
	}
}

func TestMeaningsAreTodays(t *testing.T) {
	words := locale.New(locale.English)
	for _, want := range []struct {
		code, says string
		reused     bool // a meaning that only widened is still one meaning
	}{
		{"255", "a return", false}, {"738", "simplified DANFE", false}, {"743", "simplified DANFE", false},
		{"756", "simplified DANFE", false}, {"721", "foreigner", false}, {"722", "CFOP", true},
		{"776", "signing provider", true}, {"1148", "ethanol", true}, {"1149", "ethanol", true},
	} {
		c, _ := Find(want.code, payload.NFe, Rejection)
		if meaning := words.Text(c.Meaning); !strings.Contains(meaning, want.says) || c.Reused != want.reused {
			t.Errorf("%s means %q, and reused is %v", want.code, meaning, c.Reused)
		}
	}
	for c := range everyRow() {
		if strings.Contains(words.Text(c.Meaning), "; or, ") && !c.Reused {
			t.Errorf("%s of %s has two meanings, and is not marked", c.Code, c.Document)
		}
	}
}

func TestFamilies(t *testing.T) {
	for code, want := range map[string]bool{
		"NFe0001": true, "DCe0042": true, "10017030": true, "10019001": true, "10009003": false, "GW001": false, "": false,
	} {
		if IsAboutDocument(code) != want {
			t.Errorf("%q: want %v", code, want)
		}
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
		got := slices.Sorted(slices.Values(numbersOf(found)))
		if !slices.Equal(got, slices.Sorted(strings.FieldsSeq(want))) || (err != nil) != (want == "") {
			t.Errorf("%q found %v, with the error %v", query, got, err)
		}
	}
}

func TestTheWordsOfAMessageFindItsCodeFirst(t *testing.T) {
	for query, want := range map[string]string{
		"NCM inexistente":                      "778",
		"Duplicidade de NF-e":                  "204",
		"duplicidade nfe chave diferenca":      "539",
		"IBS/CBS não informado":                "1115",
		"IBSCBS NAO INFORMADO":                 "1115",
		"Rejeição: CFOP inexistente [nItem:3]": "770",
		"IE destinatário inválido":             "210",
		"consumo indevido":                     "656",
		"GTIN prefixo inválido":                "882",
		"troco ausência":                       "866",
	} {
		found, err := Search(query, payload.NFe)
		if err != nil || found[0].Code != want {
			t.Errorf("%q found %v, with the error %v", query, numbersOf(found), err)
		}
	}
	if found, _ := Search("duplicidade de CT-e", payload.CTe); len(found) == 0 || found[0].Code != "204" {
		t.Errorf("a CT-e's search found %v", numbersOf(found))
	}
}

func TestEveryInvoiceCodeHasKeyWordsAndNoMessage(t *testing.T) {
	keywords := readKeywords()
	rows := 1 // the header
	for c := range everyRow() {
		bags, listed := keywords[c.key()]
		if !listed {
			if c.Document == payload.NFe {
				t.Errorf("%s has no key words", c.Code)
			}
			continue
		}
		rows++
		for bag := range strings.SplitSeq(bags, "\t") {
			words := strings.Fields(bag)
			if !slices.IsSorted(words) || slices.ContainsFunc(words, isFiller) || string(appendFolded(nil, []byte(bag))) != " "+bag {
				t.Errorf("%s: %q is not a bag of folded words", c.Code, bag)
			}
		}
	}
	if rows != len(keywords) {
		t.Errorf("%d rows of key words belong to no code", len(keywords)-rows)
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
		if _, err := Search("NCM inexistente", ""); err != nil {
			b.Fatal(err)
		}
	}
}
