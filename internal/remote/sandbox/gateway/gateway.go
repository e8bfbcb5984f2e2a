// Package gateway is what every call to a sandbox passes through: it reads the
// request, finds its route, checks its credentials, and words errors in the
// vendor's shapes. It knows nothing of documents.
package gateway

import (
	"crypto/hmac"
	"io"
	"net/http"
	"strings"
	"time"

	"golang.org/x/text/language"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/explain"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Gateway is safe for concurrent use.
type Gateway struct {
	secret   sign.Secret
	recipe   sign.Recipe
	routes   []pattern
	now      func() time.Time
	catalogs map[locale.Language]*locale.Catalog
	triage   *explain.Triage
}

// New returns a gateway that judges timestamps by now, which is the real clock.
func New(secret sign.Secret, recipe sign.Recipe, routes api.Routes, now func() time.Time) *Gateway {
	g := &Gateway{secret: secret, recipe: recipe, now: now, catalogs: map[locale.Language]*locale.Catalog{}, triage: explain.NewTriage()}
	for _, route := range routes {
		g.routes = append(g.routes, patternOf(route))
	}
	for _, language := range locale.Languages() {
		g.catalogs[language] = locale.New(language)
	}
	return g
}

// A Request is a call, with its body read.
type Request struct {
	*http.Request
	Body   []byte
	Route  string // empty until one is found
	Params api.Params

	words *locale.Catalog
}

// A Handler answers one route.
type Handler func(Request) Reply

// Read refuses a body that is too large. A request that asks for no language is answered in the usual one.
func (g *Gateway) Read(r *http.Request, usual locale.Language) (q Request, refusal Reply, ok bool) {
	q = Request{Request: r, words: g.catalogs[languageOf(r.Header, usual)]}
	body, err := io.ReadAll(http.MaxBytesReader(nil, r.Body, int64(input.MaxBody)))
	if err != nil {
		return q, q.Refuse(http.StatusRequestEntityTooLarge, OwnCode, msg.SandboxAPITooLarge()), false
	}
	q.Body = body
	return q, Reply{}, true
}

// languageOf reads Language, then Accept-Language.
func languageOf(header http.Header, usual locale.Language) locale.Language {
	if named, ok := locale.Match(header.Get("Language")); ok {
		return named
	}
	tags, _, _ := language.ParseAcceptLanguage(header.Get("Accept-Language"))
	for _, tag := range tags {
		if accepted, ok := locale.Match(tag.String()); ok {
			return accepted
		}
	}
	return usual
}

// Origin is the address by which the caller reaches the sandbox, as links need it.
func (q Request) Origin() string { return "http://" + q.Host }

// IsForm reports a multipart body, which is not signed.
func (q Request) IsForm() bool {
	return strings.HasPrefix(strings.ToLower(q.Header.Get("Content-Type")), "multipart/")
}

// IsEmissao reports a route of the Emissao service.
func (q Request) IsEmissao() bool { return strings.HasPrefix(q.Route, "emissao.") }

// HasToken reports whether a request has the API's token header.
func (g *Gateway) HasToken(q Request) bool {
	return g.secret.Matches(q.Header.Get(g.recipe.TokenHeader))
}

// Admit finds a request's route, and checks the credentials that the route takes.
func (g *Gateway) Admit(q *Request) (refusal Reply, ok bool) {
	status := g.route(q)
	if refusal, ok := g.authenticate(*q); !ok {
		return refusal, false
	}
	if q.Route == "" {
		return q.Refuse(status, OwnCode, msg.SandboxAPINoRoute()), false
	}
	return Reply{}, true
}

func (g *Gateway) authenticate(q Request) (refusal Reply, ok bool) {
	if q.IsEmissao() {
		if g.secret.Matches(strings.TrimPrefix(q.Header.Get("Authorization"), "Bearer ")) {
			return Reply{}, true
		}
		return q.Refuse(http.StatusUnauthorized, OwnCode, msg.SandboxAPINoSecret("Authorization")), false
	}
	call := sign.Call{
		Secret: g.secret, Token: g.secret, Method: q.Method, Target: q.URL.RequestURI(),
		Timestamp: q.Header.Get(g.recipe.TimestampHeader), Nonce: q.Header.Get(g.recipe.NonceHeader),
	}
	if q.Method != http.MethodGet && !q.IsForm() {
		call.Body = q.Body
	}
	signature := q.Header.Get(g.recipe.SignatureHeader)
	code, message := badSignature, msg.SandboxAPISignature()
	switch {
	case !g.HasToken(q), g.recipe.NonceHeader != "" && call.Nonce == "":
	case !g.isRecent(call.Timestamp):
		code, message = "10009001", msg.SandboxAPIClock()
	case hmac.Equal([]byte(g.recipe.Sign(call)), []byte(signature)):
		return Reply{}, true
	}
	refusal = q.Refuse(http.StatusUnauthorized, code, message)
	refusal.Causes = g.triage.Causes(q.Context(), explain.Call{Call: call, Recipe: g.recipe, Signature: signature, Host: q.Host})
	return refusal, false
}

func (g *Gateway) isRecent(timestamp string) bool {
	at, err := g.recipe.Time(timestamp)
	return err == nil && g.now().Truncate(time.Second).Sub(at.Truncate(time.Second)).Abs() <= sign.Tolerance
}
