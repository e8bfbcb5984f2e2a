package document_test

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/tffiscal-cli/tffiscal/internal/document"
)

func TestDraftKeepsItsBytes(t *testing.T) {
	const text = "{\r\n \"itens\": [{\"id\": \"inner\", \"v\": 1.50}],\r\n \"id\": \"p\\u00e9/1\"\r\n}"
	utf16 := "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"
	for name, data := range map[string]string{"UTF-8": text, "with a BOM": "\ufeff" + text, "UTF-16, from PowerShell": utf16} {
		if draft, err := document.NewDraft([]byte(data), "n.json"); err != nil || draft.ID != "pé/1" || string(draft.Body) != text {
			t.Errorf("%s: got %q, %v", name, draft, err)
		}
	}
}

func TestBadDrafts(t *testing.T) {
	for text, want := range map[string]string{
		``:                                     "input.empty",
		`{"id":"a"`:                            "input.truncated",
		`{"id":"a"}{"id":"b"}`:                 "input.not_json",
		`<NFe/>`:                               "input.xml",
		"{\"id\":\"a\",\"cidade\":\"S\xe3o\"}": "input.not_utf8",
		`{}`:                                   "document.no_id",
		`{"id":null}`:                          "document.no_id",
		`{"id":" "}`:                           "document.no_id",
		`{"cliente":{"id":"a"}}`:               "document.no_id",
		`[{"id":"a"}]`:                         "document.no_id",
		`{"id":42}`:                            "document.bad_id",
		`{"id":"a","id":"b"}`:                  "document.bad_id",
		`{"id":".."}`:                          "document.bad_id",
	} {
		if _, err := document.NewDraft([]byte(text), "n.json"); outcome(err) != want {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestIssueResendsAndNeverQueries(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := nfe(t, lost, "200")
		_, err := s.Issue(t.Context(), document.Draft{ID: "a", Body: []byte(`{"id":"a"}`)})
		if call := "POST " + invoices + ` {"id":"a"}`; err != nil || !slices.Equal(p.calls, []string{call, call}) {
			t.Errorf("got %v after %q", err, p.calls)
		}
	})
}

func TestCancelIsSentOnce(t *testing.T) {
	s, p := nfe(t, lost, "200")
	if _, err := s.Cancel(t.Context(), "a/b", nil); outcome(err) != "no_answer" || !slices.Equal(p.calls, []string{"DELETE " + invoices + "/a%2Fb"}) {
		t.Errorf("got %v after %q", err, p.calls)
	}
}

func TestStatus(t *testing.T) {
	for reply, want := range map[string]string{
		authorized:                       "",
		"200 \ufeff" + `{"status":"Oi"}`: "",
		notFound:                         "refused",
		"200":                            "api.missing_field",
		`200 {"situacao":"Autorizada"}`:  "api.missing_field",
		`200 {"success":true,"data":{}}`: "api.missing_field",
	} {
		s, _ := nfe(t, reply)
		status, err := s.Status(t.Context(), "a")
		if outcome(err) != want || err == nil && (status.ID != "a" || status.Document != "NF-e") {
			t.Errorf("%s: got %+v, %v", reply, status, err)
		}
	}
}
