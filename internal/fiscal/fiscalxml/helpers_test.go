package fiscalxml

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The fixtures are signed by xmlsec1: see testdata/make.sh. Tests change them as tools and forgers do.

const (
	mainKey     = "35250311222333000181550010000000101482913042"
	branchKey   = "35250311222333000262550010000000101482913045"
	declaration = `<?xml version="1.0" encoding="UTF-8"?>`
)

// fixture returns a signed file without its declaration, so that it can be wrapped.
func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/signed/" + name + ".xml")
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(strings.TrimPrefix(string(data), declaration))
}

// edit replaces the first match of each old text, which must be there.
func edit(t testing.TB, text string, oldAndNew ...string) string {
	t.Helper()
	for pair := range slices.Chunk(oldAndNew, 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("no %q to replace", pair[0])
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	return text
}

// element returns the first element of a name, as text.
func element(text, name string) string {
	start := strings.Index(text, "<"+name+" ")
	if start < 0 {
		start = strings.Index(text, "<"+name+">")
	}
	end := "</" + name + ">"
	return text[start : strings.Index(text, end)+len(end)]
}

func indent(text string) string { return strings.ReplaceAll(text, "><", ">\r\n\t<") }

// unwrapped leaves an event's reply straight in its envelope.
func unwrapped(t testing.TB, event string) string {
	t.Helper()
	return edit(t, event, "<retEvento>", "", "</retEvento>", "")
}

// prefixed writes a document as Python's ElementTree does.
func prefixed(text string) string {
	signature := element(text, "Signature")
	before, after, _ := strings.Cut(text, signature)
	with := func(prefix, part string) string {
		part = regexp.MustCompile(` xmlns="[^"]*"`).ReplaceAllString(part, "")
		return regexp.MustCompile(`<(/?)`).ReplaceAllString(part, "<${1}"+prefix+":")
	}
	declarations := ` xmlns:ns0="http://www.portalfiscal.inf.br/nfe" xmlns:ns1="` + dsig + `">`
	return strings.Replace(with("ns0", before), ">", declarations, 1) + with("ns1", signature) + with("ns0", after)
}

func docZip(text string) string {
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return "<docZip>" + base64.StdEncoding.EncodeToString(zipped.Bytes()) + "</docZip>"
}

// verdicts spells each result as its signature, causes and problems, with a bar between results.
func verdicts(results []Result) string {
	var all []string
	for _, r := range results {
		words := strings.NewReplacer("[", "", "]", "").Replace(fmt.Sprintln(r.Signature, r.Causes, r.Problems))
		all = append(all, strings.Join(strings.Fields(words), " "))
	}
	return strings.Join(all, " | ")
}

func verify(t testing.TB, v Verifier, text string) []Result {
	t.Helper()
	file := v.Verify("nota.xml", []byte(text))
	if file.Err != nil {
		t.Fatal(file.Err)
	}
	return file.Results
}

type verdictCase struct{ name, text, want string }

func expect(t *testing.T, cases []verdictCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			if got := verdicts(verify(t, Verifier{}, c.text)); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
