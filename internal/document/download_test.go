package document_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/tffiscal-cli/tffiscal/internal/document"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

const (
	expired    = `401 {"success":false,"code":10009036,"message":"vencido"}`
	freshLinks = `200 {"status":"Autorizada","linkDanfe":"https://api.test/fresh"}`
)

func download(t *testing.T, s document.Service, id string, format document.Format, folder string) (document.File, error) {
	status := payload.Payload{ID: "../from-the-server", PDF: "https://api.test/pdf", XML: "https://api.test/xml"}
	return s.Download(t.Context(), s.API.(document.Fetcher), id, status, format, folder)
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
		{"a PDF", document.PDF, []string{"200 %PDF-new"}, "%PDF-new", ""},
		{"XML after a BOM and a comment", document.XML, []string{"200 \ufeff<!-- a --><NFe/>"}, "\ufeff<!-- a --><NFe/>", ""},
		{"cut short, then whole", document.PDF, []string{"200 %PDF-n…", "200 %PDF-new"}, "%PDF-new", ""},
		{"cut short early", document.PDF, []string{"200 %PDF-n…"}, "old", "no_answer"},
		{"cut short late", document.PDF, []string{"200 %PDF-" + strings.Repeat("x", 1<<16) + "…"}, "old", "no_answer"},
		{"empty", document.XML, []string{"200"}, "old", "document.not_a_file"},
		{"a login page", document.XML, []string{"200 <!-- proxy -->\n<HTML>"}, "old", "document.not_a_file"},
		{"an error under a 200", document.XML, []string{`200 {"success":false}`}, "old", "document.not_a_file"},
		{"text for a PDF", document.PDF, []string{"200 Access denied"}, "old", "document.not_a_file"},
		{"gone", document.PDF, []string{"404"}, "old", "refused"},
	} {
		t.Run(test.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				folder, name := t.TempDir(), "a."+string(test.format)
				if err := os.WriteFile(filepath.Join(folder, name), []byte("old"), 0o600); err != nil {
					t.Fatal(err)
				}
				s, _ := nfe(t, test.replies...)
				if file, err := download(t, s, "a", test.format, folder); outcome(err) != test.err || err == nil && file.Size != int64(len(test.want)) {
					t.Errorf("got %+v, %v", file, err)
				}
				wantFiles(t, folder, map[string]string{name: test.want})
			})
		})
	}
}

func TestOneFreshLink(t *testing.T) {
	for last, want := range map[string]string{"200 %PDF-new": "", expired: "unauthorized"} {
		s, p := nfe(t, expired, freshLinks, last)
		_, err := download(t, s, "a", document.PDF, t.TempDir())
		if outcome(err) != want || !slices.Equal(p.calls, []string{"GET /pdf", "GET " + invoices + "/a", "GET /fresh"}) {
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
		"a%2Fb":       "a%252Fb.pdf",
	} {
		folder := filepath.Join(t.TempDir(), "not", "there", "yet")
		s, _ := nfe(t, "200 %PDF-")
		if file, err := download(t, s, id, document.PDF, folder); err != nil || file.Path != filepath.Join(folder, want) {
			t.Errorf("%s: got %+v, %v", id, file, err)
		}
		wantFiles(t, folder, map[string]string{want: "%PDF-"})
	}
}

func TestFolderThatIsAFile(t *testing.T) {
	s, p := nfe(t, "200 %PDF-")
	if _, err := download(t, s, "a", document.PDF, "download_test.go"); outcome(err) != "error.unwritable" || len(p.calls) != 1 {
		t.Errorf("got %v after %q", err, p.calls)
	}
}
