package learn_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/remote/learn"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func read(t *testing.T, capture string) (requests []learn.Request) {
	t.Helper()
	reader := learn.Reader{Recipe: sign.DefaultRecipe()}
	for saved, err := range reader.Calls("capture", []byte(capture)) {
		if err != nil {
			t.Fatal(err)
		}
		requests = append(requests, saved.Request)
	}
	return requests
}

func TestAnEditorsLastLineEnding(t *testing.T) {
	t.Parallel()
	const message = "{timestamp}{body}{path}{query}{secret}"
	for _, test := range []struct {
		signed, saved, length string
		want                  string
		notes                 []learn.Note
	}{
		{"{}", "{}\n", "", message, []learn.Note{learn.NoLineBreak}},
		{"{\n}", "{\n}\r\n\r\n", "", message, nil},
		{"{\n}\n", "{\n}\n", "", message, nil},
		{"{\n}", "{\n}\n", "Content-Length: 4\n", "", nil}, // it was sent, and so it counts
	} {
		var capture strings.Builder
		capture.WriteString("POST /a?b HTTP/1.1\n" + test.length)
		_ = usualVendor("timestamp body target secret").request("POST", "/a?b", test.signed).Header.Write(&capture)
		capture.WriteString("\n" + test.saved)
		if f := find(read(t, capture.String())...); f.Recipe.Message != test.want || !slices.Equal(f.Notes, test.notes) {
			t.Errorf("%q saved as %q: got %+v", test.signed, test.saved, f)
		}
	}
}

func TestAFormNeedsNoBytes(t *testing.T) {
	r := usualVendor("secret target timestamp").request("POST", "/a", "")
	har := fmt.Sprintf(`{"request": {"method": "POST", "url": "/a", "postData": {"params": []}, "headers": [
		{"name": "content-type", "value": "multipart/form-data; boundary=x"},
		{"name": "timestamp", "value": "1798200000"}, {"name": "sign", "value": %q}]}}`, r.Header.Get("Sign"))
	curl := "curl http://localhost/a -F file=@a.pfx -H 'timestamp: 1798200000' -H 'sign: " + r.Header.Get("Sign") + "'"
	for _, saved := range []string{har, curl} {
		request := read(t, saved)[0]
		if verdict := learn.Verify(request, account(), sign.DefaultRecipe()); verdict.Problem != "" || request.Method != http.MethodPost {
			t.Errorf("%s: got %s, %+v", saved, request.Method, verdict)
		}
	}
}

func TestTheHostAndTheAnswerAreKept(t *testing.T) {
	const har = `{"request": {"method": "GET", "url": "https://h:1/a", "headers": [{"name": "sign", "value": "s"}]}, "response": {"status": 404}}`
	for saved, want := range map[string]string{
		har: "h:1 404",
		"GET /a HTTP/1.1\nHost: h\nsign: s\n\nHTTP/1.1 401 Unauthorized\n\n": "h 401",
		"GET http://h/a\nsign: s\n\n":                                        "h 0",
		"curl 'http://h:1?a=b' -H 'sign: s'":                                 "h:1 0",
	} {
		if r := read(t, saved)[0]; fmt.Sprint(r.Host, " ", r.Status) != want {
			t.Errorf("%s: got %q and %d", saved, r.Host, r.Status)
		}
	}
}
