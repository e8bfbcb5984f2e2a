package fiscalxml

import (
	"slices"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func TestStrayText(t *testing.T) {
	nfe, cte := fixture(t, "nfe"), fixture(t, "cte")
	latin := declared("ISO-8859-1") + encoded(t, charmap.ISO8859_1, cte)
	const twin = "valid unsigned_twin"
	for _, c := range []verdictCase{
		{"a notice before", "Notice: 1 < 2 & <x@example.com>\n" + declaration + nfe, "valid"},
		{"a notice in HTML", "<br>\n<b>Warning</b>: erro<br>\n" + declaration + nfe, "valid"},
		{"a notice in Latin-1", "Aten\xe7\xe3o\n" + declaration + nfe, "valid"},
		{"a notice before Latin-1", "Atenção\n" + latin, "valid"},
		{"HTTP's headers", "HTTP/1.1 200 OK\r\n\r\n" + nfe, "valid"},
		{"a page after", nfe + "<!DOCTYPE html><html><head><meta charset=x></head><body><p>Ok</body></html>", "valid"},
		{"the end of a DOS file", nfe + "\x1a", "valid"},
		{"a second declaration", declaration + declaration + nfe, "valid"},
		{"a declaration in the envelope", edit(t, nfe, "<NFe ", declaration+"<NFe "), "valid"},
		{"a declaration in the signed part", edit(t, nfe, "<vNF>1", "<vNF>1"+declaration), "invalid"},
		{"two files, with their marks", "\ufeff" + declaration + nfe + "\n\ufeff" + declaration + cte, "valid | valid"},
		{"two encodings", declaration + nfe + latin, "valid | valid"},
		{"one in the wrong encoding", declaration + nfe + edit(t, latin, "ISO-8859-1", "UTF-8"), "valid | invalid wrong_encoding"},
		{"in UTF-16", encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "Aviso\n"+nfe+cte), "valid | valid"},
		{"one indented", nfe + indent(cte), "valid | invalid indentation"},
		{"the same file twice", nfe + nfe, "valid | valid"},
		{"its denial after it", element(nfe, "NFe") + edit(t, element(nfe, "protNFe"), ">100<", ">302<"), "valid not_authorized"},
		{"packed", "<lote>" + docZip("junk"+declaration+nfe) + "</lote>", "valid"},

		{"an altered copy before it", edit(t, nfe, "<vNF>1", "<vNF>9") + nfe, "invalid duplicate_id | valid duplicate_id"},
		{"a total before it", "<vNF>1.00</vNF>" + nfe, twin},
		{"a name after it", nfe + "<xNome>Outra</xNome>", twin},
		{"a group after it", nfe + "<emit><CNPJ>1</CNPJ></emit>", twin},
		{"a broken tag before it", "<vNF x>1.00</vNF>" + nfe, twin},
		{"a total in a comment", "junk<!--<vNF>1.00</vNF>-->" + nfe, twin},
		{"a broken tag before a packed one", "<vNF x>1.00</vNF>" + docZip(nfe), twin},
	} {
		t.Run(c.name, func(t *testing.T) {
			results := verify(t, Verifier{}, c.text)
			if got := verdicts(results); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
			for _, r := range results {
				if !slices.Contains(r.Warnings, StrayText) {
					t.Errorf("warned of %v", r.Warnings)
				}
			}
		})
	}
}
