package download_test

import (
	"path/filepath"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/remote/download"
)

func TestFileNames(t *testing.T) {
	for _, test := range []struct{ template, id, want string }{
		{"{id}", "NFe-0042.v2", "NFe-0042.v2.pdf"},
		{"{id}", "ação_1", "ação_1.pdf"},
		{"{id}", "../a", "%2E.%2Fa.pdf"},
		{"{id}", `C:\a b`, "C%3A%5Ca%20b.pdf"},
		{"{id}", "-rf", "%2Drf.pdf"},
		{"{id}", "a+cce", "a%2Bcce.pdf"},
		{"{id}", "a%2Fb", "a%252Fb.pdf"},
		{"{id}", "{chave}", "%7Bchave%7D.pdf"},
		{"{empresa}/{type}/n. {number}-{chave}", "a", "7/nfe/n. 1234-" + key + ".pdf"},
		{"{chave}.xml", "a", key + ".pdf"},
	} {
		name, err := download.ParseTemplate(test.template)
		if err != nil {
			t.Fatal(err)
		}
		order := only(download.PDF)
		order.Name = name
		order.Folder = filepath.Join(t.TempDir(), "not", "there", "yet")
		client, _ := serving(t, authorized)
		run(t, client, order, test.id)
		wantFiles(t, order.Folder, files{test.want: pdf})
	}
}

func TestBadTemplates(t *testing.T) {
	for _, text := range []string{"", ".", "{nope}", "{id", "../{id}", "a/../{id}", "/{id}", "{id}/", "a//{id}", ".xml"} {
		if _, err := download.ParseTemplate(text); err == nil {
			t.Errorf("%q was taken", text)
		}
	}
}

func TestANameIsTheFirstInputs(t *testing.T) {
	const shared = "download.shared"
	for _, test := range []struct {
		name         download.Template
		status, told string
		ids          []string
		want         files
	}{
		{"{id}", authorized, "saved saved saved " + shared, []string{"x", "y", "a", "A"}, files{"x.pdf": pdf, "y.pdf": pdf, "a.pdf": pdf}},
		{"{number}", authorized, "saved " + shared, []string{"a", "b"}, files{"1234.pdf": pdf}},
		{"{id}", authorized, "saved saved skipped", []string{"x", "a", "a"}, files{"x.pdf": pdf, "a.pdf": pdf}},
		{"{chave}", keyless, "nonedownload.unnamed", []string{"a"}, nil},
	} {
		order := download.Order{Formats: []download.Format{download.PDF}, Name: test.name, Folder: t.TempDir(), Force: true}
		client, _ := serving(t, test.status)
		if told := run(t, client, order, test.ids...); told != test.told {
			t.Errorf("%s of %q: got %s", test.name, test.ids, told)
		}
		wantFiles(t, order.Folder, test.want)
	}
}
