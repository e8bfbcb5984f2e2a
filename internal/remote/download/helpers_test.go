package download_test

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/remote/download"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform/platformtest"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

const (
	key      = "35261111222333000181550010000012341482913047"
	otherKey = "35241204893402000113650010000117691017244265"
	cteKey   = "35261111222333000181570010000012341482913044"

	pdf, oldPDF, letter = "%PDF-new\n%%EOF\n", "%PDF-old\n%%EOF\n", "%PDF-letter\n%%EOF\n"

	invoice = `<nfeProc xmlns="http://www.portalfiscal.inf.br/nfe"><NFe><infNFe Id="NFe` + key + `"><ide><tpAmb>1</tpAmb></ide></infNFe></NFe></nfeProc>`

	links      = `"linkDanfe":"https://api.test/pdf","linkDownloadXml":"https://api.test/xml"`
	authorized = `200 {"status":"Autorizada","numero":"1234","chaveAcesso":"` + key + `",` + links + `}`
	keyless    = `200 {"status":"Autorizada",` + links + `}`
)

// files are a folder's contents, by name.
type files = map[string]string

func folderOf(t *testing.T, contents files) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range contents {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func wantFiles(t *testing.T, folder string, want files) {
	t.Helper()
	got := files{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(folder, name))
		got[name] = string(data)
		return err
	})
	if err != nil || !maps.Equal(got, want) {
		t.Errorf("the folder holds %.200q (%v), want %.200q", got, err, want)
	}
}

// serving returns a platform whose links work, and that gives these replies to all else.
func serving(t *testing.T, replies ...string) (*platform.Client, *platformtest.Script) {
	t.Helper()
	client, p := platformtest.Connect(t, replies...)
	p.ByPath = map[string]string{"/pdf": "200 " + pdf, "/xml": "200 " + invoice, "/letter": "200 " + letter}
	return client, p
}

// run downloads company 7's invoices, and tells what became of each file, or of an invoice that has none.
func run(t *testing.T, client *platform.Client, order download.Order, ids ...string) string {
	t.Helper()
	var refs []platform.Ref
	for _, id := range ids {
		refs = append(refs, client.Ref("", payload.NFe, id))
	}
	if order.Formats == nil {
		order.Formats = []download.Format{download.PDF, download.XML}
	}
	job := download.NewRun(order, document.Companies{}).Job()
	var told []string
	for _, r := range slices.Collect(job.Run(t.Context(), download.Tasks(batch.Values(refs)))) {
		if len(r.Value.Files) == 0 {
			told = append(told, "none"+platformtest.Key(r.Err))
		}
		for _, file := range r.Value.Files {
			switch {
			case file.Err != nil:
				told = append(told, platformtest.Key(file.Err))
			case file.Skipped:
				told = append(told, "skipped")
			default:
				told = append(told, "saved")
			}
		}
	}
	return strings.Join(told, " ")
}

func only(formats ...download.Format) download.Order { return download.Order{Formats: formats} }
