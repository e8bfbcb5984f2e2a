package keyscan

import (
	"archive/zip"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
)

const mebibyte = 1 << 20

func TestEndlessInputIsRefused(t *testing.T) {
	for _, tt := range []struct{ name, start, repeated, want string }{
		{"line", "", "1", "input.long_line"},
		{"line of a list", "$A\n", "1", "1:$A input.long_line"},
		{"row", "1;$A\n", "1;", "1:$A input.long_line"},
		{"quoted cell", "1;$A\n2;\"", "a\n", "1:$A input.long_line"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			rest := &endless{text: strings.Repeat(tt.repeated, 4096)}
			record(Scanner{}).stream(t, io.MultiReader(strings.NewReader(expand(tt.start)), rest)).want(t, tt.want)
			if rest.read > 2*mebibyte {
				t.Errorf("%d bytes were read", rest.read)
			}
		})
	}
}

func TestAtAndPastTheLimits(t *testing.T) {
	nested := func(depth int) string {
		return strings.Repeat("<n>", depth-1) + "<chNFe>$A</chNFe>" + strings.Repeat("</n>", depth-1)
	}
	threeDeep := zipped(t, "b.zip", zipped(t, "c.zip", zipped(t, "keys.txt", keyA)))
	repeatedString := book(t, "<si><t>"+strings.Repeat("a", 30_000)+"</t></si>", "<row>"+strings.Repeat(`<c t="s"><v>0</v></c>`, 40)+"</row>")
	runCases(t, Scanner{}, []fileCase{
		{"longest line", "$A\n" + strings.Repeat("1", mebibyte) + "\n$B", "1:$A 2:+length 3:$B"},
		{"a byte longer", "$A\n" + strings.Repeat("1", mebibyte+1) + "\n$B", "1:$A input.long_line"},
		{"100 levels", nested(100), "1:$A"},
		{"101 levels", nested(101), "input.too_deep"},
		{"3 archives", threeDeep, "1:$A"},
		{"4 archives", zipped(t, "a.zip", threeDeep), "walk.nested_archives"},
		{"row of one string many times", repeatedString, "input.long_line"},
	})
}

// claiming returns an archive whose members hold keyA, whatever their headers say.
func claiming(t *testing.T, headers ...zip.FileHeader) string {
	var archive strings.Builder
	w := zip.NewWriter(&archive)
	for _, header := range headers {
		header.Name, header.CompressedSize64 = "keys.txt", uint64(len(keyA))
		file, err := w.CreateRaw(&header)
		if err == nil {
			_, err = io.WriteString(file, keyA)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return archive.String()
}

func TestArchiveBombs(t *testing.T) {
	honest, large := zip.FileHeader{UncompressedSize64: 44}, zip.FileHeader{UncompressedSize64: 200 * mebibyte}
	runCases(t, Scanner{}, []fileCase{
		{"member past the limit", claiming(t, zip.FileHeader{UncompressedSize64: 256*mebibyte + 1}, honest), "input.too_large 1:$A"},
		{"members past the limit together", claiming(t, large, large, honest), "input.unreadable walk.archive_bomb"},
		{"spread over inner archives", zipped(t, "a.zip", claiming(t, large), "b.zip", claiming(t, large), "c.txt", keyA), "input.unreadable walk.archive_bomb"},
		{"larger than it says", claiming(t, zip.FileHeader{UncompressedSize64: 10}), "input.unreadable"},
		{"wrong checksum", claiming(t, zip.FileHeader{UncompressedSize64: 44, CRC32: 1}), "input.unreadable"},
		{"encrypted", claiming(t, zip.FileHeader{UncompressedSize64: 44, Flags: 1}, honest), "walk.encrypted 1:$A"},
		{"name that climbs out", zipped(t, "../../keys.txt", keyA), "1:$A"},
	})
}

func TestEntitiesAreNeitherFetchedNorExpanded(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("an entity was fetched") }))
	defer server.Close()
	file := filepath.ToSlash(filepath.Join(writeFolder(t, "key.txt", keyA), "key.txt"))
	runCases(t, Scanner{}, []fileCase{
		{"internal", `<!DOCTYPE r [<!ENTITY a "$A"><!ENTITY k "&a;">]>` + protocol("&k;"), "xml.doctype"},
		{"file", `<!DOCTYPE r [<!ENTITY k SYSTEM "file://` + file + `">]>` + protocol("&k;"), "xml.doctype"},
		{"URL", `<!DOCTYPE r [<!ENTITY k SYSTEM "` + server.URL + `">]>` + protocol("&k;"), "xml.doctype"},
		{"external DTD", `<!DOCTYPE r SYSTEM "` + server.URL + `">` + protocol("$A"), "1:$A"},
	})
}

func TestAnExportNeedNotBeFitForASignature(t *testing.T) {
	runCases(t, Scanner{}, []fileCase{
		{"declarations", "<!DOCTYPE n [\n<!-- it's > -->\n<!ATTLIST n a CDATA \"x>y\">]>\n<n><chNFe>$A</chNFe></n>", "4:$A"},
		{"undeclared prefixes", `<erp:n xsi:nil="false"><erp:chNFe>$A</erp:chNFe></erp:n>`, "1:$A"},
		{"repeated attribute", `<n a="1" a="2"><chNFe>$A</chNFe></n>`, "1:$A"},
		{"DOCTYPE that never ends", `<!DOCTYPE n [<n><chNFe>$A</chNFe></n>`, "xml.doctype"},
		{"DOCTYPE inside", `<n><!DOCTYPE n><chNFe>$A</chNFe></n>`, "xml.doctype"},
	})
}
