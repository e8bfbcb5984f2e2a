// Package learn works out, from requests that the API accepted, how calls are
// signed and where a route is. It claims only what reproduces those requests.
// It opens no file and no connection.
package learn

import (
	"bytes"
	"cmp"
	"net/http"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Request is a call as it was sent.
type Request struct {
	Method  string
	Host    string // empty if it was not saved
	Target  string // the escaped path, then the query with its "?"
	Header  http.Header
	Body    []byte
	Status  int    // of the answer; 0 if that was not saved
	Capture []byte // what it was read from, which alone has its headers' names as they were spelt

	// Readings are other bytes that the body may have been, where saving it left that open.
	Readings [][]byte
}

// An Account is what the user has configured.
type Account struct {
	Secret   sign.Secret
	Token    sign.Secret // zero if the secret serves as the token
	Empresa  string
	BasePath string // the base URL's path, which a route leaves out
}

func (a Account) token() sign.Secret { return cmp.Or(a.Token, a.Secret) }

// header returns a header's value, or "" if it has two that differ.
func (r Request) header(name string) string {
	first := r.Header.Get(name)
	for _, value := range r.Header.Values(name) {
		if value != first {
			return ""
		}
	}
	return first
}

// signedBodies lists what our client would sign as the body: nothing for a GET or a multipart form.
func (r Request) signedBodies() [][]byte {
	if r.Method == http.MethodGet || r.isForm() {
		return [][]byte{nil}
	}
	return append([][]byte{r.Body}, r.Readings...)
}

func (r Request) isForm() bool {
	return strings.HasPrefix(strings.ToLower(r.Header.Get("Content-Type")), "multipart/")
}

func (r Request) call(recipe sign.Recipe, account Account, body []byte) sign.Call {
	return sign.Call{
		Secret:    account.Secret,
		Token:     account.token(),
		Method:    r.Method,
		Target:    r.Target,
		Body:      body,
		Timestamp: r.header(recipe.TimestampHeader),
		Nonce:     r.header(recipe.NonceHeader),
	}
}

// signedBy is the proof behind every claim: the client's own signer gives the request's signature.
func (r Request) signedBy(recipe sign.Recipe, account Account) bool {
	for _, body := range r.signedBodies() {
		if recipe.Sign(r.call(recipe, account, body)) == r.header(recipe.SignatureHeader) {
			return true
		}
	}
	return false
}

// isCoveredBy reports whether any of the request goes into the signature. If none does, the header
// is the same in every call: a token that is a digest of the secret, and no signature.
func (r Request) isCoveredBy(recipe sign.Recipe) bool {
	return recipe.Covered(r.call(recipe, Account{}, r.signedBodies()[0])) != recipe.Covered(sign.Call{})
}

// wasRefused reports a request that is known not to have passed the gateway, so that its signature teaches nothing.
func (r Request) wasRefused() bool {
	return r.Status == http.StatusUnauthorized || r.Status == http.StatusForbidden
}

// failed reports a request that is known not to have worked.
func (r Request) failed() bool {
	return r.Status >= http.StatusMultipleChoices && r.Status != http.StatusNotModified
}

func (r Request) size() int { return len(r.Target) + len(r.signedBodies()[0]) }

func (r Request) hasQuery() bool { return strings.Contains(r.Target, "?") }

func (r Request) hasBody() bool { return len(r.signedBodies()[0]) > 0 }

func (r Request) hasLineBreak() bool { return bytes.ContainsAny(r.signedBodies()[0], "\r\n") }
