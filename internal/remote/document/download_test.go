package document_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
)

const (
	expired = `401 {"success":false,"code":10009036,"message":"vencido"}`
	pdf     = "%PDF-new\n%%EOF\n"
	invoice = `<nfeProc><NFe><infNFe Id="NFe` + key + `"/></NFe></nfeProc>`

	links      = `200 {"status":"Autorizada","chaveAcesso":"` + key + `","linkDanfe":"https://api.test/pdf","linkDownloadXml":"https://api.test/xml"}`
	freshLinks = `200 {"status":"Autorizada","linkDanfe":"https://api.test/fresh"}`
)

// download saves the one file that a status links to.
func download(t *testing.T, id string, format document.Format, folder string, replies ...string) (document.File, *script) {
	t.Helper()
	s, p := nfe(t, append([]string{links}, replies...)...)
	d, _ := s.Download(t.Context(), id, document.Order{Formats: []document.Format{format}, Folder: folder})
	if len(d.Files) != 1 {
		t.Fatalf("got %+v", d)
	}
	return d.Files[0], p
}

func wantFiles(t *testing.T, folder string, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		data, _ := os.ReadFile(filepath.Join(folder, entry.Name()))
		got[entry.Name()] = string(data)
	}
	if !maps.Equal(got, want) {
		t.Errorf("the folder holds %.60q, want %q", got, want)
	}
}

func TestDownloadIsWholeOrNothing(t *testing.T) {
	for _, test := range []struct {
		name      string
		format    document.Format
		replies   []string
		want, err string
	}{
		{"a PDF", document.PDF, []string{"200 " + pdf}, pdf, ""},
		{"XML after a BOM and a comment", document.XML, []string{"200 \ufeff<!-- a --><NFe/>"}, "\ufeff<!-- a --><NFe/>", ""},
		{"cut short, then whole", document.PDF, []string{"200 %PDF-n…", "200 " + pdf}, pdf, ""},
		{"cut short early", document.PDF, []string{"200 %PDF-n…"}, "old", "api.network"},
		{"cut short late", document.PDF, []string{"200 %PDF-" + strings.Repeat("x", 1<<16) + "…"}, "old", "api.network"},
		{"empty", document.XML, []string{"200"}, "old", "document.not_a_file"},
		{"a login page", document.XML, []string{"200 <!-- proxy -->\n<HTML>"}, "old", "document.not_a_file"},
		{"an error under a 200", document.XML, []string{`200 {"success":false}`}, "old", "document.not_a_file"},
		{"text for a PDF", document.PDF, []string{"200 Access denied"}, "old", "document.not_a_file"},
		{"gone", document.PDF, []string{"404"}, "old", "api.refused"},
		{"a PDF that was stored cut", document.PDF, []string{"200 %PDF-new\n1 0 obj"}, "old", "document.cut_file"},
		{"cut after an earlier end", document.PDF, []string{"200 " + pdf + "2 0 obj"}, "old", "document.cut_file"},
		{"an invoice", document.XML, []string{"200 " + invoice}, invoice, ""},
		{"XML that was stored cut", document.XML, []string{"200 " + invoice[:len(invoice)-10]}, "old", "document.cut_file"},
		{"a storage service's error", document.XML, []string{`200 <?xml version="1.0"?><Error><Code>NoSuchKey</Code></Error>`}, "old", "document.not_a_file"},
		{"an error that names the invoice", document.XML, []string{"200 <Error><NFe>gone</NFe></Error>"}, "old", "document.not_a_file"},
		{"another key", document.XML, []string{"200 " + strings.Replace(invoice, key, otherKey, 1)}, "old", "document.other_file"},
		{"another key's protocol", document.XML, []string{"200 <nfeProc><chNFe>" + otherKey + "</chNFe></nfeProc>"}, "old", "document.other_file"},
	} {
		t.Run(test.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				folder, name := t.TempDir(), "a."+string(test.format)
				if err := os.WriteFile(filepath.Join(folder, name), []byte("old"), 0o600); err != nil {
					t.Fatal(err)
				}
				file, _ := download(t, "a", test.format, folder, test.replies...)
				if outcome(file.Err) != test.err || file.Err == nil && file.Size != int64(len(test.want)) {
					t.Errorf("got %+v", file)
				}
				wantFiles(t, folder, map[string]string{name: test.want})
			})
		})
	}
}

func TestOneFreshLink(t *testing.T) {
	for last, want := range map[string]string{"200 " + pdf: "", expired: "api.unauthorized"} {
		file, p := download(t, "a", document.PDF, t.TempDir(), expired, freshLinks, last)
		err := file.Err
		if outcome(err) != want || !slices.Equal(p.calls[1:], []string{"GET /pdf", "GET " + invoices + "/a", "GET /fresh"}) {
			t.Errorf("got %v after %q", err, p.calls)
		}
	}
}

func TestFileNames(t *testing.T) {
	for id, want := range map[string]string{
		"NFe-0042.v2": "NFe-0042.v2.pdf",
		"ação_1":      "ação_1.pdf",
		"../a":        "%2E.%2Fa.pdf",
		`C:\a b`:      "C%3A%5Ca%20b.pdf",
		"-rf":         "%2Drf.pdf",
		"a+cce":       "a%2Bcce.pdf",
		"a%2Fb":       "a%252Fb.pdf",
	} {
		folder := filepath.Join(t.TempDir(), "not", "there", "yet")
		file, _ := download(t, id, document.PDF, folder, "200 "+pdf)
		if file.Err != nil || file.Path != filepath.Join(folder, want) {
			t.Errorf("%s: got %+v", id, file)
		}
		wantFiles(t, folder, map[string]string{want: pdf})
	}
}

func TestFolderThatIsAFile(t *testing.T) {
	file, p := download(t, "a", document.PDF, "download_test.go", "200 "+pdf)
	if outcome(file.Err) != "error.unwritable" || len(p.calls) != 2 {
		t.Errorf("got %v after %q", file.Err, p.calls)
	}
}
