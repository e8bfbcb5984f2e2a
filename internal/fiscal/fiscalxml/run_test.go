package fiscalxml

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
)

// runOver takes the texts for the files of a folder.
func runOver(ctx context.Context, v Verifier, texts ...string) (*Run, error) {
	return v.Run(ctx, func(yield func(input.File, error) bool) {
		for _, text := range texts {
			if !yield(input.File{Name: "nota.xml", Reader: strings.NewReader(text)}, nil) {
				return
			}
		}
	}, func() {})
}

func TestCancellations(t *testing.T) {
	nfe, event := fixture(t, "nfe"), fixture(t, "cancellation")
	key := "<chNFe>" + mainKey + "</chNFe>"
	request := edit(t, event, element(event, "retEvento"), "")
	for name, c := range map[string]struct {
		text    string
		cancels bool
	}{
		"the event":                  {event, true},
		"the event, indented":        {indent(event), true},
		"the event, packed":          {"<lote>" + docZip(event) + "</lote>", true},
		"the event, late":            {edit(t, event, "<cStat>135", "<cStat>155"), true},
		"the request alone":          {request, true},
		"a replacement":              {strings.ReplaceAll(request, "110111", "110112"), true},
		"the reply alone":            {element(event, "retEvento"), true},
		"a summary of the event":     {"<resEvento>" + key + "<tpEvento>110111</tpEvento></resEvento>", true},
		"a summary of the NF-e":      {"<resNFe>" + key + "<cSitNFe>3</cSitNFe></resNFe>", true},
		"the old kind":               {"<retCancNFe><infCanc><cStat>101</cStat>" + key + "</infCanc></retCancNFe>", true},
		"a summary, as text":         {"<x><![CDATA[<resNFe>" + key + "<cSitNFe>3</cSitNFe></resNFe>]]></x>", true},
		"one that SEFAZ had already": {edit(t, event, "<cStat>135", "<cStat>573"), true},
		"a CT-e's code for that":     {edit(t, event, "<cStat>135", "<cStat>631"), false},
		"a test of the same key":     {strings.ReplaceAll(event, "<tpAmb>1", "<tpAmb>2"), false},
		"a refused event":            {edit(t, event, "<cStat>135", "<cStat>501"), false},
		"another kind of event":      {fixture(t, "confirmation"), false},
		"another key's":              {strings.ReplaceAll(event, mainKey, branchKey), false},
	} {
		run, err := runOver(t.Context(), Verifier{}, nfe, c.text, nfe)
		if err != nil {
			t.Fatal(err)
		}
		want := "valid"
		if c.cancels {
			want = "valid cancelled"
		}
		before, after := verdicts(run.Files[0].Results), verdicts(run.Files[len(run.Files)-1].Results)
		if before != want || after != want {
			t.Errorf("%s: got %q before it and %q after, want %q", name, before, after, want)
		}
	}
}

func TestAStatusReplyCancelsTheCTeOfItsProtocol(t *testing.T) {
	cte := fixture(t, "cte")
	for cStat, want := range map[string]string{"100": "valid", "101": "valid cancelled"} {
		reply := "<retConsSitCTe><cStat>" + cStat + "</cStat>" + element(cte, "protCTe") + "</retConsSitCTe>"
		run, err := runOver(t.Context(), Verifier{}, cte, reply)
		if err != nil {
			t.Fatal(err)
		}
		if got := verdicts(run.Files[0].Results); got != want {
			t.Errorf("cStat %s: got %q, want %q", cStat, got, want)
		}
	}
}

func TestALargeFileIsJudgedAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		large, next := strings.NewReader(strings.Repeat(" ", mostLoaded)), strings.NewReader("<n/>")
		files := batch.Values([]input.File{{Reader: large}, {Reader: next}})
		queue := make(chan *loaded, 2)
		go func() {
			for file, err := range load(t.Context(), files) {
				if err != nil {
					t.Error(err)
				}
				queue <- file
			}
		}()
		synctest.Wait()
		if next.Len() == 0 {
			t.Error("the next file was read beside it")
		}
		(<-queue).release()
		if file := <-queue; string(file.data) != "<n/>" {
			t.Errorf("the next file is %q", file.data)
		}
	})
}

func TestTheEndOfATripIsNoCancellation(t *testing.T) {
	if cancels(doctype.Replacement, verify(t, Verifier{}, fixture(t, "mdfe"))[0].Chave) {
		t.Error("event 110112 cancelled an MDF-e")
	}
}

func TestAStoppedRunHasNoVerdict(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if run, err := runOver(ctx, Verifier{}, fixture(t, "nfe")); run != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", run, err)
	}
}

func TestSeveralRecoveredDocumentsPass(t *testing.T) {
	nfe := indent(fixture(t, "nfe"))
	run, err := runOver(t.Context(), Verifier{Recover: true}, nfe, fixture(t, "branch"), nfe, indent(fixture(t, "cte")))
	if err != nil {
		t.Fatal(err)
	}
	xml, count := run.Recovered()
	if got := verdicts(verify(t, Verifier{}, string(xml))); count != 2 || got != "valid | valid" {
		t.Errorf("got %d documents: %s", count, got)
	}
}

func TestAnAppendedEventIsRecoveredOnce(t *testing.T) {
	text := indent(edit(t, fixture(t, "nfe"), "</nfeProc>", fixture(t, "confirmation")+"</nfeProc>"))
	run, err := runOver(t.Context(), Verifier{Recover: true}, text)
	if err != nil {
		t.Fatal(err)
	}
	xml, _ := run.Recovered()
	if got := verdicts(verify(t, Verifier{}, string(xml))); got != "valid | valid" {
		t.Errorf("got %s", got)
	}
}

func TestRefusals(t *testing.T) {
	nfe := fixture(t, "nfe")
	for _, c := range []struct {
		text string
		code fault.Code
		says string
	}{
		{" \n", fault.NoInput, "is empty"},
		{strings.ReplaceAll(indent(nfe), "\t<inf", "-<inf") + "\n- <x>\n", fault.BadInput, "what a browser shows"},
		{nfe + nfe[:500], fault.BadInput, "is cut short"},
		{"junk\n" + declaration + "\n" + edit(t, nfe, "&amp;", "&"), fault.BadInput, "at line 3"},
		{"junk" + declaration + "<!DOCTYPE nfeProc>" + nfe, fault.BadInput, "has a DOCTYPE"},
		{`{"xml":` + strconv.Quote(declaration+nfe) + "}", fault.BadInput, "is not XML"},
		{strings.Repeat("<n/>", maxDocuments+1), fault.TooLarge, "documents in one file"},
		{"%PDF-1.7", fault.BadInput, "is not XML"},
		{"<!DOCTYPE html><html>", fault.BadInput, "is an HTML page"},
		{"<!DOCTYPE nfeProc>" + nfe, fault.BadInput, "has a DOCTYPE"},
		{docZip("<!DOCTYPE nfeProc>" + nfe), fault.BadInput, "packed in nota.xml has a DOCTYPE"},
		{nfe[:500], fault.BadInput, "is cut short"},
		{"\n\n" + edit(t, nfe, "&amp;", "&"), fault.BadInput, "at line 3"},
		{declared("EBCDIC-BR") + nfe, fault.BadInput, "EBCDIC-BR"},
		{"<docZip>H4sIAAAA</docZip>", fault.BadInput, "docZip that is not whole gzip"},
		{"<nfeDadosMsgZip>H4sIAAAAAAAAA///////////</nfeDadosMsgZip>", fault.BadInput, "nfeDadosMsgZip that is not whole gzip"},
		{docZip(docZip(docZip(docZip(nfe)))), fault.TooLarge, "limit of 3 XML texts"},
		{strings.Repeat("<n>", 101), fault.TooLarge, "100 levels"},
		{"<n>" + strings.Repeat("<infNFe/>", maxDocuments+1) + "</n>", fault.TooLarge, "documents in one file"},
	} {
		err := Verifier{}.Verify("nota.xml", []byte(c.text)).Err
		if err == nil || fault.From(err).Code != c.code || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%.40q: got %v, want %q", c.text, err, c.says)
		}
	}
}

func TestUnpackingHasALimit(t *testing.T) {
	packed := docZip("<n>" + strings.Repeat(" ", 600) + "</n>")
	r := reader{name: "nota.xml", visit: func(*part) {}, room: 1000}
	s, root, _ := r.parse(input.Name(r.name), []byte("<n>"+packed+packed+"</n>"))
	if err := r.read(s, root, packing{}); !isPastLimit(err) {
		t.Errorf("got %v", err)
	}
}

func TestADigestThatBeginsAsGzipIsNotPacked(t *testing.T) {
	const digest = "H4sIq0F7zn3yWbKx1d9mPT2uLcE="
	nfe := fixture(t, "nfe")
	text := "<lote>" + nfe + "<hashDoLote>" + digest + "</hashDoLote></lote>"
	if file := (Verifier{}).Verify("lote.xml", []byte(text)); file.Err != nil || verdicts(file.Results) != "valid" {
		t.Errorf("got %+v", file)
	}
	for _, name := range []string{"DigestValue", "SignatureValue", "digVal"} {
		text := edit(t, nfe, element(nfe, name), "<"+name+">"+digest+"</"+name+">")
		if file := (Verifier{}).Verify("nota.xml", []byte(text)); file.Err != nil || len(file.Results) != 1 {
			t.Errorf("%s: got %+v", name, file)
		}
	}
}

func TestOneBrokenPartLosesNoOther(t *testing.T) {
	file := Verifier{}.Verify("lote.xml", []byte("<lote><docZip>?</docZip>"+docZip(fixture(t, "nfe"))+"</lote>"))
	if file.Err == nil || verdicts(file.Results) != "valid" {
		t.Errorf("got %+v", file)
	}
}
