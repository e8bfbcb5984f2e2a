package draft_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/draft"
)

func TestMain(m *testing.M) {
	// Defaults, which the command line overrides.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

func from(r io.Reader) iter.Seq2[input.File, error] {
	return func(yield func(input.File, error) bool) { yield(input.File{Name: "f", Reader: r}, nil) }
}

func file(text string) iter.Seq2[input.File, error] { return from(strings.NewReader(text)) }

// outline gives each document as id#index@line, and each error as its text.
func outline(files iter.Seq2[input.File, error]) string {
	var parts []string
	for d, err := range draft.Each(files) {
		if err != nil {
			parts = append(parts, err.Error())
		} else {
			parts = append(parts, fmt.Sprintf("%s#%d@%d", d.ID, d.Index, d.Line))
		}
	}
	return strings.Join(parts, " | ")
}

func TestForms(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("{\"id\":\"é\"}\r\n{\"id\":\"b\"}")
	for _, test := range []struct{ name, text, want string }{
		{"one", `{"id":"a"}`, "a#0@1"},
		{"one after blank lines", "\ufeff\n\n{\n\"id\": \"a\"\n}\n", "a#0@1"},
		{"one with an item on each line", "{\"id\":\"a\",\"itens\":[\n{},\n{}\n]}", "a#0@1"},
		{"lines", "{\"id\":\"a\"}\r\n\r\n{\"id\":\"b}\\\"\"}\r\n", `a#1@1 | b}"#2@3`},
		{"UTF-16", utf16, "é#1@1 | b#2@2"},
		{"as jq prints them", "{\n \"id\": \"a\"\n}\n{\n \"id\": \"b\"\n}\n", "a#1@1 | b#2@4"},
		{"joined by cat", `{"id":"a"}{"id":"b"}`, "a#1@1 | b#2@1"},
		{"array", "[\n{\"id\":\"a\",\"x\":[\"]\"]} ,\n\n{\"id\":\"b\"}]", "a#1@2 | b#2@4"},
		{"array of one", `[{"id":"a"}]`, "a#1@1"},
		{"array of other things", `[1,"x, y",null,{"id":"a"}]`, "#1@1 | #2@1 | #3@1 | a#4@1"},

		{"empty array", "[ ]", "f is an array with no documents"},
		{"Latin-1", "{\"id\":\"\xe9\"}", "f is not in UTF-8"},
		{"broken array", "[\n{\"id\":\"a\"}\n{\"id\":\"b\"}]", "f is not valid JSON at byte 14 (line 3, column 1)"},
		{"deep array", strings.Repeat("[", 200), "f is nested deeper than the limit of 100 levels"},
		{"first line cut", "{\"id\":\"a\n{\"id\":\"b\"}", "f is not valid JSON at line 1, column 8 | b#2@2"},
		{"line cut at a comma", "{\"id\":\"a\"}\n{\"id\":\"b\",\n{\"id\":\"c\"}", "a#1@1 | f is not valid JSON at line 2, column 10 | c#3@3"},
		{"line of HTML", "{\"id\":\"a\"}\n<html> {\n{\"id\":\"c\"}", "a#1@1 | f is not valid JSON at line 2, column 1 | c#3@3"},
		{"line in Latin-1", "{\"id\":\"\xe9\"}\n{\"id\":\"b\"}", "document 1 of f (line 1) is not in UTF-8 | b#2@2"},
		{"broken among long ones", "{\n\"id\":\"a\"}\n{\n\"id\" \"b\"}\n{\"id\":\"c\"}", "a#1@1 | f is not valid JSON at line 4, column 6"},
	} {
		if got := outline(file(test.text)); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestOneBrokenDocumentIsRefusedAsAnyJSONIs(t *testing.T) {
	for _, text := range []string{"", " \n", "<NFe/>", "\x1f\x8b\x08", `{"id":"a`, `{"id":"a"}}`, "{\n\"id\":\"a\"\n}\ndone"} {
		_, want := input.Payload([]byte(text), "f")
		if got := outline(file(text)); got != want.Error() {
			t.Errorf("%q: got %s, want %v", text, got, want)
		}
	}
}

func TestADraftKeepsItsBytes(t *testing.T) {
	const text = "{\r\n \"itens\": [{\"id\": \"inner\", \"v\": 1.50}],\r\n \"id\": \"p\\u00e9/1\"\r\n}\n"
	utf16 := "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"
	for name, data := range map[string]string{"UTF-8": text, "with a BOM": "\ufeff" + text, "UTF-16": utf16} {
		drafts, err := draft.All(file(data))
		if err != nil || drafts[0].ID != "pé/1" || string(drafts[0].Body) != text {
			t.Errorf("%s: got %v, %v", name, drafts, err)
		}
		if body, err := draft.ReadJSON([]byte(data), "f"); err != nil || string(body) != text {
			t.Errorf("%s: got %q, %v", name, body, err)
		}
	}
}

func TestAllRefusesAFlawedID(t *testing.T) {
	for text, want := range map[string]string{
		`{}`:                         "f has no id",
		`{"id":null}`:                "f has no id",
		`{"id":" "}`:                 "f has no id",
		`{"nfe":{"id":"a"}}`:         "f has no id",
		`"id"`:                       "f has no id",
		`{"id":42}`:                  "f must have one id, as a JSON string",
		`{"id":".."}`:                "f must have one id, as a JSON string",
		`{"id":"a","\u0069d":"b"}`:   "f must have one id, as a JSON string",
		"[{\"id\":\"a\"},\n{}]":      "document 2 of f (line 2) has no id",
		`{"id":"a"} {"id":"\u0061"}`: `the id "a" comes twice: in document 1 of f (line 1) and in document 2 of f (line 1)`,
	} {
		drafts, err := draft.All(file(text))
		if drafts != nil || err == nil || err.Error() != want || fault.From(err).Code != fault.BadInput {
			t.Errorf("%s: got %v, %v, want %s", text, drafts, err, want)
		}
	}
}

func TestFilesAndFolders(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"b.json", "a.JSON", "notes.txt"} {
		if err := os.WriteFile(name, []byte(`{"id":"`+name+`"}`), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	walk := &input.Walk{Extensions: []string{draft.Extension}}
	got := outline(walk.Files(t.Context(), "none.json", ".", "notes.txt"))
	if !strings.HasPrefix(got, "cannot read none.json") || !strings.HasSuffix(got, " | a.JSON#0@1 | b.json#0@1 | notes.txt#0@1") {
		t.Errorf("got %s", got)
	}
	_, err := draft.All(walk.Files(t.Context(), ".", filepath.Join(".", "b.json")))
	if err == nil || err.Error() != `the id "b.json" comes twice: in b.json and in b.json` {
		t.Errorf("got %v", err)
	}
	if _, err := draft.All(walk.Files(t.Context(), t.TempDir())); fault.From(err).Code != fault.NoInput {
		t.Errorf("an empty folder: got %v", err)
	}
}

// endless repeats one byte for ever.
type endless byte

func (e endless) Read(p []byte) (int, error) {
	return copy(p, bytes.Repeat([]byte{byte(e)}, len(p))), nil
}

func TestLimits(t *testing.T) {
	for _, start := range []string{"", `{"id":"a"}`, `{"id":"`, `[{"id":"`} {
		if got := outline(from(io.MultiReader(strings.NewReader(start), endless(' ')))); got != "f is over the limit of 10 MiB" {
			t.Errorf("%s: got %s", start, got)
		}
	}
	sized := func(id string, size int) string {
		return `{"id":"` + id + `","x":"` + strings.Repeat("x", size-len(`{"id":"a","x":""}`)) + `"}`
	}
	text := sized("a", 20) + "\n" + sized("b", 10<<20) + "\n" + sized("c", 10<<20+1) + "\n" + sized("d", 20)
	const want = "a#1@1 | b#2@2 | document 3 of f (line 3) is over the limit of 10 MiB | d#4@4"
	if got := outline(file(text)); got != want {
		t.Errorf("got %s", got)
	}
}

func TestEveryFormGivesTheSameDocuments(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		note := rapid.StringOf(rapid.RuneFrom([]rune("{}[]\",:\\\n é")))
		var bodies []string
		indent := rapid.Bool().Draw(t, "indent")
		for i, notes := range rapid.SliceOfN(rapid.SliceOf(note), 1, 4).Draw(t, "notes") {
			document := map[string]any{"id": fmt.Sprint(i), "notes": notes}
			body, _ := json.Marshal(document)
			if indent {
				body, _ = json.MarshalIndent(document, "", "")
			}
			bodies = append(bodies, string(body))
		}
		for _, text := range []string{strings.Join(bodies, "\r\n"), "[" + strings.Join(bodies, ",\n") + "]"} {
			drafts, err := draft.All(file(text))
			if !slices.EqualFunc(drafts, bodies, func(d draft.Draft, body string) bool { return string(d.Body) == body }) {
				t.Fatalf("%s: got %v, %v", text, drafts, err)
			}
		}
	})
}

// FuzzEach checks that nothing is lost: when all of a file is accepted, the documents are those that Go's decoder finds.
func FuzzEach(f *testing.F) {
	for _, seed := range []string{`{"id":"a"}`, "{\"id\":\"a\"}\n{\"id\":\"b\\\n{", `[{"id":"a"}, 1, "]"]`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var got []json.RawMessage
		failed := false
		for d, err := range draft.Each(file(text)) {
			failed = failed || err != nil
			got = append(got, bytes.TrimSpace(d.Body))
		}
		if failed {
			return
		}
		decoded := input.Decode([]byte(text))
		var want []json.RawMessage
		if json.Unmarshal(decoded, &want) != nil || want == nil {
			for decoder := json.NewDecoder(bytes.NewReader(decoded)); decoder.More(); {
				var raw json.RawMessage
				if err := decoder.Decode(&raw); err != nil {
					t.Fatalf("%q was accepted: %v", text, err)
				}
				want = append(want, raw)
			}
		}
		if fmt.Sprintf("%s", got) != fmt.Sprintf("%s", want) {
			t.Fatalf("%q: got %s, want %s", text, got, want)
		}
	})
}
