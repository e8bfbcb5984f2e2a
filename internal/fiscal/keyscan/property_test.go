package keyscan

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

func drawKeys(t *rapid.T) []string {
	return rapid.SliceOf(rapid.OneOf(
		rapid.SampledFrom([]string{keyA, keyB, keyBad, "NFe" + keyC, `="` + keyA + `"`, "3,52611E+43", "sem chave", "", " "}),
		rapid.StringMatching(`\d{42,45}`),
		rapid.StringMatching(`[0-9xé ;,"]{0,100}`),
	)).Draw(t, "keys")
}

type result struct {
	row    int
	report chave.Report
}

func (r *recorder) results() (all []result) {
	for _, e := range r.entries {
		all = append(all, result{e.Row, e.Report})
	}
	return all
}

// oneByOne is what a list of these lines must give.
func oneByOne(lines []string) (all []result) {
	for i, line := range lines {
		report := judge([]byte(strings.TrimSuffix(line, "\r")), 2026).Report
		isTotals := table.Row{Cells: []string{line}}.IsTotals(0)
		if report.Problems != chave.Empty && !isTotals {
			all = append(all, result{i + 1, report})
		}
	}
	return all
}

func TestListIsItsKeysWhereverChunksSplit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		keys := drawKeys(t)
		ending := rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "ending")
		content := strings.Join(keys, ending) + rapid.SampledFrom([]string{"", ending}).Draw(t, "last")
		r := record(Scanner{})
		err := r.readList(t.Context(), "file", strings.NewReader(content), nil, rapid.IntRange(1, 300).Draw(t, "chunk"))
		if want := oneByOne(keys); err != nil || !slices.Equal(r.results(), want) {
			t.Fatalf("got %v and %v, want %v", r.results(), err, want)
		}

		typed := record(Scanner{})
		for _, found := range r.results() {
			_ = typed.Key(t.Context(), keys[found.row-1])
		}
		if !reflect.DeepEqual(r.Totals, typed.Totals) {
			t.Fatalf("totals %+v, want %+v", r.Totals, typed.Totals)
		}
	})
}

func TestTableIsItsKeysWhereverReadsSplit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var content strings.Builder
		w := csv.NewWriter(&content)
		w.Comma, w.UseCRLF = rapid.SampledFrom([]rune(",;\t")).Draw(t, "comma"), rapid.Bool().Draw(t, "crlf")
		_ = w.Write([]string{"Pedido", "Chave", "Valor"})
		var want []result
		for i, key := range drawKeys(t) {
			_ = w.Write([]string{strconv.Itoa(i), key, "49,80"})
			want = append(want, result{i + 2, chave.Check([]byte(key), 2026)})
		}
		w.Flush()
		text := content.String()
		split := rapid.IntRange(0, len(text)).Draw(t, "split")
		r := record(Scanner{})
		err := r.readStream(t.Context(), "file", io.MultiReader(strings.NewReader(text[:split]), strings.NewReader(text[split:])))
		if err != nil || !slices.Equal(r.results(), want) {
			t.Fatalf("got %v and %v, want %v", r.events, err, want)
		}
	})
}

func FuzzList(f *testing.F) {
	f.Add(expand("$A\r\n\n$BAD\n3,5E+43"), uint8(7))
	f.Fuzz(func(t *testing.T, content string, chunk uint8) {
		r := record(Scanner{})
		err := r.readList(t.Context(), "file", strings.NewReader(content), nil, int(chunk)+1)
		if want := oneByOne(strings.Split(content, "\n")); err != nil || !slices.Equal(r.results(), want) {
			t.Errorf("got %v and %v, want %v", r.results(), err, want)
		}
	})
}

// wantAccounted fails unless the totals say what the scan reported.
func (r *recorder) wantAccounted(t *testing.T) {
	valid := slices.DeleteFunc(slices.Clone(r.entries), func(e Entry) bool { return !e.Valid() })
	if got := r.Totals; got.Keys != len(r.entries) || got.Keys-got.Invalid != len(valid) || got.Unreadable != len(r.failures) {
		t.Errorf("totals %+v for %v", got, r.events)
	}
}

func FuzzReader(f *testing.F) {
	files, _ := filepath.Glob("testdata/forms/*.*")
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(content), "")
	}
	files, _ = filepath.Glob("testdata/reported/*")
	for _, file := range files {
		if content, _ := os.ReadFile(file); len(content) < 1000 {
			f.Add(string(content), "")
		}
	}
	f.Add(expand("a;b\n$A;$B\n"), "b")
	f.Fuzz(func(t *testing.T, content, column string) {
		r := record(Scanner{Column: column, References: true, Duplicates: true}).text(t, content)
		if r.wantAccounted(t); len(r.events) == 0 && !strings.Contains(content, "PK") {
			t.Error("a file that is no archive gave neither a key nor a failure")
		}
	})
}

func FuzzJSON(f *testing.F) {
	f.Add(expand(`"notas":[{"chave":null,"n":[[1,"$A"]]},{"chave":"$B","$C":true}]}`))
	f.Fuzz(func(t *testing.T, rest string) {
		r := record(Scanner{})
		content := expand(`{"chave":"$A",`) + rest
		err := r.readJSON(t.Context(), "file", strings.NewReader(content), true)
		if len(r.entries) == 0 || err != nil && json.Valid([]byte(content)) && strings.Count(content, "[")+strings.Count(content, "{") < 100 {
			t.Errorf("got %v and %v", r.events, err)
		}
	})
}

// FuzzFreeText holds that a key is found whatever stands around it.
func FuzzFreeText(f *testing.F) {
	f.Add("3526 1111 2223 3300 0181 55%2", expand("ID110111$A01\n3526"))
	f.Fuzz(func(t *testing.T, before, after string) {
		r := record(Scanner{})
		err := r.readFreeText(t.Context(), "file", strings.NewReader(before+": "+keyC+";"+after))
		if err != nil || !slices.ContainsFunc(r.entries, func(e Entry) bool { return e.Key.String() == keyC }) {
			t.Errorf("got %v and %v", r.events, err)
		}
	})
}

// FuzzSheet reaches the cells, which an archive's checksums keep from FuzzReader.
func FuzzSheet(f *testing.F) {
	f.Add("<si><t>$A</t></si>", `<row r="2"><c r="B2" t="s"><v>0</v></c><c><v>3.5E+43</v></c></row>`)
	f.Fuzz(func(t *testing.T, shared, rows string) {
		record(Scanner{}).text(t, book(t, shared, rows)).wantAccounted(t)
	})
}
