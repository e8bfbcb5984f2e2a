package fiscalxml

import (
	"reflect"
	"slices"
	"testing"
)

// signedContents returns what the documents say, without the unsigned parts.
func signedContents(text string) []Content {
	contents, _ := Read("nota.xml", []byte(text))
	for i := range contents {
		contents[i].Reply, contents[i].Cancelled = Reply{}, false
	}
	return contents
}

// FuzzVerify cannot sign, so whatever it gets a valid signature for must say what a fixture says.
func FuzzVerify(f *testing.F) {
	var signed []Content
	for _, name := range []string{"nfe", "nfce", "cte", "cancellation", "voiding", "awkward", "old"} {
		text := fixture(f, name)
		signed = append(signed, signedContents(text)...)
		f.Add(text)
	}
	nfe := fixture(f, "nfe")
	f.Add(indent(misread(nfe)))
	f.Add(declared("ISO-8859-1") + `<s:a xmlns:s="u">` + nfe + fixture(f, "cancellation") + "</s:a>")
	f.Add("<lote>" + docZip(nfe) + "<x>&lt;infNFe Id='NFe" + mainKey + "'/></x></lote>")
	f.Add(`<nfeProc><NFe><infNFe Id="a"><ide/></infNFe><Signature/></NFe><protNFe><infProt/></protNFe></nfeProc>`)

	f.Fuzz(func(t *testing.T, text string) {
		results, contents := Verifier{Recover: true}.Verify("nota.xml", []byte(text)).Results, signedContents(text)
		if len(results) != len(contents) {
			t.Fatalf("judged %d documents, and read %d", len(results), len(contents))
		}
		for i, r := range results {
			same := func(c Content) bool { return reflect.DeepEqual(c, contents[i]) }
			if r.Signature == Valid && !slices.ContainsFunc(signed, same) {
				t.Fatalf("a valid signature over %+v", contents[i])
			}
			if len(r.Causes) == 0 {
				continue
			}
			passes := func(again Result) bool { return again.Signature == Valid }
			if !slices.ContainsFunc(verify(t, Verifier{}, r.Recovered), passes) {
				t.Fatalf("%v were named, and the recovered XML fails", r.Causes)
			}
		}
	})
}

func BenchmarkVerify(b *testing.B) {
	data := []byte(fixture(b, "nfe"))
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		Verifier{}.Verify("nota.xml", data)
	}
}
