package download_test

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/remote/download"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform/platformtest"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

func TestDownloadIsWholeOrNothing(t *testing.T) {
	const notAFile, cut, other = "document.not_a_file", "document.cut_file", "document.other_file"
	for _, test := range []struct {
		name       string
		format     download.Format
		replies    []string
		want, told string
	}{
		{"a PDF", download.PDF, []string{"200 " + pdf}, pdf, "saved"},
		{"cut short, then whole", download.PDF, []string{"200 %PDF-n…", "200 " + pdf}, pdf, "saved"},
		{"cut short early", download.PDF, []string{"200 %PDF-n…"}, "old", "api.network"},
		{"cut short late", download.PDF, []string{"200 %PDF-" + strings.Repeat("x", 1<<16) + "…"}, "old", "api.network"},
		{"text for a PDF", download.PDF, []string{"200 Access denied"}, "old", notAFile},
		{"gone", download.PDF, []string{"404"}, "old", "api.link_refused"},
		{"a PDF that was stored cut", download.PDF, []string{"200 %PDF-new\n1 0 obj"}, "old", cut},
		{"cut after an earlier end", download.PDF, []string{"200 " + pdf + "2 0 obj"}, "old", cut},

		{"an invoice", download.XML, []string{"200 " + invoice}, invoice, "saved"},
		{"after a BOM and a comment", download.XML, []string{"200 \ufeff<!-- a -->" + invoice}, "\ufeff<!-- a -->" + invoice, "saved"},
		{"empty", download.XML, []string{"200"}, "old", notAFile},
		{"a login page", download.XML, []string{"200 <!-- proxy -->\n<HTML></HTML>"}, "old", notAFile},
		{"an error under a 200", download.XML, []string{`200 {"success":false}`}, "old", notAFile},
		{"XML that was stored cut", download.XML, []string{"200 " + invoice[:len(invoice)-10]}, "old", cut},
		{"a storage service's error", download.XML, []string{`200 <?xml version="1.0"?><Error><Code>NoSuchKey</Code></Error>`}, "old", notAFile},
		{"no key", download.XML, []string{"200 <response><nfe>not found</nfe></response>"}, "old", notAFile},
		{"an error that names the key", download.XML, []string{"200 <Error><chNFe>" + key + "</chNFe></Error>"}, "old", notAFile},
		{"another key", download.XML, []string{"200 " + strings.Replace(invoice, key, otherKey, 1)}, "old", other},
	} {
		t.Run(test.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				name := "a." + string(test.format)
				order := only(test.format)
				order.Folder = folderOf(t, files{name: "old"})
				client, _ := platformtest.Connect(t, append([]string{authorized}, test.replies...)...)
				if told := run(t, client, order, "a"); told != test.told {
					t.Errorf("got %s", told)
				}
				wantFiles(t, order.Folder, files{name: test.want})
			})
		})
	}
}

func TestWhatIsThereMustBeProven(t *testing.T) {
	const unproven, others = "download.unproven", "download.others"
	const cancellation = `<evento xmlns="http://www.portalfiscal.inf.br/nfe"><infEvento Id="ID110111` + key + `01"><chNFe>` + key +
		`</chNFe><tpEvento>110111</tpEvento><nSeqEvento>1</nSeqEvento></infEvento></evento>`
	var (
		ours, theirs = invoice + "\n", strings.Replace(invoice, key, otherKey, 1)
		testTwin     = strings.Replace(invoice, "<tpAmb>1", "<tpAmb>2", 1)
		unknownKind  = "<Nfse>" + strings.Repeat("<x>1</x>", 200) + "</Nfse>"
		corrected    = strings.Replace(authorized, "{", `{"linkDacce":"https://api.test/letter",`, 1)
		fresh        = files{"a.pdf": pdf, "a.xml": invoice}
		cancelled    = strings.Replace(authorized, "Autorizada", "Cancelada", 1)
		noted        = files{"a.pdf": pdf, "a.xml": invoice, "a.cancelled": `{"status":"Cancelada","chaveAcesso":"` + key + `","ambienteEmissao":"Producao"}` + "\n"}
		skip, force  = download.Order{SkipExisting: true}, download.Order{Force: true}
		withLetter   = download.Order{SkipExisting: true, Formats: []download.Format{download.XML, download.Correction}}
	)
	for _, test := range []struct {
		name          string
		status        string
		order         download.Order
		before, after files // after is nil if nothing may change
		told          string
		calls         int
	}{
		{name: "its own", before: files{"a.pdf": oldPDF, "a.xml": ours}, after: fresh, told: "saved saved", calls: 3},
		{name: "its own, skipped", order: skip, before: files{"a.pdf": oldPDF, "a.xml": ours}, told: "skipped skipped", calls: 1},
		{name: "its own, by the link's key", status: keyless, order: skip, before: files{"a.pdf": oldPDF, "a.xml": ours}, told: "skipped skipped", calls: 2},
		{name: "the same PDF", order: skip, before: files{"a.pdf": pdf}, after: fresh, told: "skipped saved", calls: 3},
		{name: "no documents", order: skip, before: files{"a.pdf": "<html>", "a.xml": invoice[:90]}, after: fresh, told: "saved saved", calls: 3},
		{name: "an error that was saved", order: skip, before: files{"a.xml": "<response><nfe>not found</nfe></response>"}, after: fresh, told: "saved saved", calls: 3},
		{name: "a page beside its XML", order: skip, before: files{"a.pdf": "<html>", "a.xml": invoice}, after: fresh, told: "saved skipped", calls: 2},
		{
			name: "an earlier letter", status: corrected, order: withLetter, told: "skipped saved", calls: 2,
			before: files{"a.xml": ours, "a+cce.pdf": oldPDF}, after: files{"a.xml": ours, "a+cce.pdf": letter},
		},

		{name: "another's", before: files{"a.pdf": oldPDF, "a.xml": theirs}, told: others, calls: 1},
		{name: "another's is not skipped", order: skip, before: files{"a.pdf": oldPDF, "a.xml": theirs}, told: others, calls: 1},
		{name: "another's, by the link's key", status: keyless, before: files{"a.xml": theirs}, told: unproven, calls: 2},
		{name: "another type's", status: keyless, before: files{"a.xml": strings.Replace(invoice, key, cteKey, 1)}, told: others, calls: 1},
		{name: "a PDF beside another's XML", order: only(download.PDF), before: files{"a.xml": theirs}, told: others, calls: 1},
		{name: "a PDF alone", order: skip, before: files{"a.pdf": oldPDF}, told: unproven, calls: 2},
		{name: "a PDF beside cut XML", before: files{"a.pdf": oldPDF, "a.xml": invoice[:130]}, told: unproven, calls: 2},
		{name: "XML beside a stranger's PDF", order: only(download.XML), before: files{"a.pdf": oldPDF}, told: unproven, calls: 2},
		{name: "a test with its key", before: files{"a.xml": testTwin}, told: unproven, calls: 2},
		{name: "its cancellation", order: skip, before: files{"a.xml": cancellation}, told: unproven, calls: 2},
		{name: "a document of no kind that we know", before: files{"a.xml": unknownKind}, told: unproven, calls: 1},
		{name: "forced", order: force, before: files{"a.pdf": oldPDF, "a.xml": theirs}, after: fresh, told: "saved saved", calls: 3},

		{name: "cancelled", status: cancelled, after: noted, told: "saved saved", calls: 3},
		{name: "cancelled since", status: cancelled, order: skip, before: fresh, after: noted, told: "skipped skipped", calls: 1},
		{name: "cancelled, and only its PDF is wanted", status: cancelled, order: only(download.PDF), before: fresh, after: noted, told: "saved", calls: 2},
		{name: "cancelled, and noted", status: cancelled, order: skip, before: noted, told: "skipped skipped", calls: 1},
		{name: "cancelled, with a file in the note's way", status: cancelled, before: files{"a.cancelled": "mine"}, told: unproven, calls: 3},
		{name: "rejected", status: strings.Replace(authorized, "Autorizada", "Negada", 1), order: skip, before: fresh, told: "none", calls: 1},
		{name: "pending", status: strings.Replace(authorized, "Autorizada", "Aguardando", 1), told: "none", calls: 1},
	} {
		t.Run(test.name, func(t *testing.T) {
			client, p := serving(t, cmp.Or(test.status, authorized))
			test.order.Folder = folderOf(t, test.before)
			if told := run(t, client, test.order, "a"); told != test.told || len(p.Calls) != test.calls {
				t.Errorf("got %s after %q", told, p.Calls)
			}
			if test.after == nil {
				test.after = test.before
			}
			wantFiles(t, test.order.Folder, test.after)
		})
	}
}

func TestXMLWaitsForThePDFThatItWouldVouchFor(t *testing.T) {
	client, p := serving(t, authorized)
	p.ByPath["/pdf"] = "403"
	order := download.Order{Folder: folderOf(t, files{"a.pdf": oldPDF})}
	if told := run(t, client, order, "a"); told != "api.link_refused" {
		t.Errorf("got %s", told)
	}
	wantFiles(t, order.Folder, files{"a.pdf": oldPDF})
}

func TestOneFreshLinkOfTheSameDocument(t *testing.T) {
	const expired = `401 {"success":false,"code":10009036,"message":"vencido"}`
	const fresh = `200 {"status":"Autorizada","chaveAcesso":"` + key + `","linkDanfe":"https://api.test/fresh"}`
	for _, test := range []struct {
		status, file, told string
		calls              int
	}{
		{fresh, "200 " + pdf, "saved", 4},
		{fresh, expired, "api.link_refused", 4},
		{strings.Replace(fresh, key, otherKey, 1), "200 " + pdf, "api.other_subject", 3},
	} {
		client, p := platformtest.Connect(t, authorized, expired, test.status, test.file)
		order := only(download.PDF)
		order.Folder = t.TempDir()
		want := []string{"GET /openapi/v2/empresas/7/nf-e/a", "GET /pdf", "GET /openapi/v2/empresas/7/nf-e/a", "GET /fresh"}
		if told := run(t, client, order, "a"); told != test.told || !slices.Equal(p.Calls, want[:test.calls]) {
			t.Errorf("got %s after %q", told, p.Calls)
		}
	}
}

func TestPreparing(t *testing.T) {
	kept := files{"a.pdf123456": "the user's", "8": "no folder"}
	folder := folderOf(t, kept)
	if err := os.WriteFile(filepath.Join(folder, ".tffiscal-123.part"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		folder    string
		companies []string
		want      string
	}{
		{"", []string{"7"}, ""},
		{"not/there/yet", []string{"7"}, ""},
		{"8/below", []string{"7"}, "error.unwritable"},
		{"", []string{"7", "8"}, "error.unwritable"},
	} {
		companies := document.Companies{IDs: test.companies}
		err := download.NewRun(download.Order{Folder: filepath.Join(folder, test.folder)}, companies).Prepare(payload.NFe, companies)
		if platformtest.Key(err) != test.want {
			t.Errorf("%+v: got %v", test, err)
		}
	}
	wantFiles(t, folder, kept)
}
