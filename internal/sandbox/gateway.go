package sandbox

import (
	"crypto/hmac"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strings"

	"golang.org/x/text/language"

	"github.com/tffiscal-cli/tffiscal/internal/document"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/locale"
	"github.com/tffiscal-cli/tffiscal/internal/sample"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// ownCode stands where the vendor's pages give no code. It is not one of theirs.
const ownCode = "99999999"

// A request is a call that has passed the gateway.
type request struct {
	header http.Header
	params api.Params
	body   []byte
	words  *locale.Catalog
}

// A reply is an answer. One with no status is never sent: the connection is dropped.
type reply struct {
	status int
	body   []byte
	header http.Header
}

func (s *Sandbox) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	answer := s.answer(r)
	s.OnCall(Call{r.Method, r.URL.EscapedPath(), answer.status})
	if answer.status == 0 {
		panic(http.ErrAbortHandler)
	}
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	maps.Copy(w.Header(), answer.header)
	w.WriteHeader(answer.status)
	_, _ = w.Write(answer.body)
}

func (s *Sandbox) answer(r *http.Request) reply {
	q := request{header: r.Header, words: s.catalogs[languageOf(r.Header)]}
	var err error
	if q.body, err = io.ReadAll(http.MaxBytesReader(nil, r.Body, int64(input.MaxBody))); err != nil {
		return q.envelopeError(http.StatusRequestEntityTooLarge, ownCode, "too_large")
	}
	if strings.HasPrefix(r.URL.Path, linkPath) || strings.HasPrefix(r.URL.Path, storagePath) {
		return s.file(q, r.URL)
	}
	if refusal, ok := s.authenticate(q, r); !ok {
		return refusal
	}

	status := http.StatusNotFound
	for _, route := range s.Routes {
		handle := s.handler(route.Name)
		if q.params = match(route.Path, r.URL); q.params == nil || handle == nil {
			continue
		}
		if route.Method == r.Method {
			s.mu.Lock()
			defer s.mu.Unlock()
			return handle(q)
		}
		status = http.StatusMethodNotAllowed
	}
	return q.envelopeError(status, ownCode, "no_route")
}

func (s *Sandbox) handler(route string) func(request) reply {
	family, action, _ := strings.Cut(route, ".")
	for _, t := range document.Types() {
		act := map[string]func(document.Type, *company, request) reply{
			"issue": s.issue, "status": s.status, "cancel": s.cancel, "correct": s.correct,
		}[action]
		if t.Name == family && act != nil {
			return s.inCompany(func(c *company, q request) reply { return act(t, c, q) })
		}
	}
	return map[string]func(request) reply{
		"echo": s.echo, "webhook.register": s.register, "nfe.verify_xml": s.verifyXML, "nfe.verify_key": s.verifyKey,
		"company.create": s.createCompany, "company.show": s.inCompany(showCompany), "company.certificate": s.inCompany(storeCertificate),
		"lookup.cnpj": lookUpCNPJ, "lookup.cpf": lookUpCPF,
	}[route]
}

// match returns a route's parameters if an address fits its path, or else nil.
func match(pattern string, address *url.URL) api.Params {
	pattern, query, _ := strings.Cut(pattern, "?")
	want, got := strings.Split(pattern, "/"), strings.Split(address.EscapedPath(), "/")
	if len(want) != len(got) {
		return nil
	}
	for pair := range strings.SplitSeq(query, "&") {
		if name, value, ok := strings.Cut(pair, "="); ok {
			want, got = append(want, value), append(got, url.PathEscape(address.Query().Get(name)))
		}
	}
	params := api.Params{}
	for i, segment := range want {
		if name, isParameter := strings.CutPrefix(segment, "{"); isParameter {
			params[strings.TrimSuffix(name, "}")], _ = url.PathUnescape(got[i])
		} else if segment != got[i] {
			return nil
		}
	}
	return params
}

// authenticate keeps the window of 300 s by the real clock, whatever the speed.
func (s *Sandbox) authenticate(q request, r *http.Request) (refusal reply, ok bool) {
	call := sign.Call{Secret: s.Secret, Token: s.Secret, Method: r.Method, Target: r.URL.RequestURI(), Timestamp: r.Header.Get(s.Recipe.TimestampHeader)}
	if r.Method != http.MethodGet && !strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
		call.Body = q.body
	}
	switch {
	case !s.Secret.Matches(r.Header.Get(s.Recipe.TokenHeader)):
	case (sign.Stamp{Timestamp: call.Timestamp}).CheckAge(s.Now(), sign.Tolerance) != nil:
		return q.envelopeError(http.StatusUnauthorized, "10009001", "clock"), false
	case hmac.Equal([]byte(s.Recipe.Sign(call)), []byte(r.Header.Get(s.Recipe.SignatureHeader))):
		return reply{}, true
	}
	return q.envelopeError(http.StatusUnauthorized, "10009003", "signature"), false
}

// languageOf reads Language, then Accept-Language, and falls back on Portuguese.
func languageOf(header http.Header) locale.Language {
	if named, ok := locale.Match(header.Get("Language")); ok {
		return named
	}
	tags, _, _ := language.ParseAcceptLanguage(header.Get("Accept-Language"))
	for _, tag := range tags {
		if accepted, ok := locale.Match(tag.String()); ok {
			return accepted
		}
	}
	return locale.Portuguese
}

func success[T any](body T) reply { return reply{status: http.StatusOK, body: sample.Marshal(body)} }

func (s *Sandbox) echo(q request) reply {
	type data struct {
		ServerTime string          `json:"serverTime"`
		Echo       json.RawMessage `json:"echo,omitempty"`
	}
	if len(q.body) > 0 && !json.Valid(q.body) {
		return q.envelopeError(http.StatusBadRequest, ownCode, "not_json")
	}
	return success(struct {
		Success bool   `json:"success"`
		Message string `json:"message"`
		Data    data   `json:"data"`
	}{true, "OK", data{sample.Date(s.Now()), q.body}})
}
