package sandbox

import (
	"crypto/hmac"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"strings"
	"time"

	"golang.org/x/text/language"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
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
	w.Header().Set("Tffiscal-Sandbox", "1")
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	maps.Copy(w.Header(), answer.header)
	w.WriteHeader(answer.status)
	_, _ = w.Write(answer.body)
}

func (s *Sandbox) answer(r *http.Request) reply {
	q := request{header: r.Header, words: s.catalogs[languageOf(r.Header)]}
	body, err := io.ReadAll(http.MaxBytesReader(nil, r.Body, int64(input.MaxBody)))
	if err != nil {
		return q.envelopeError(http.StatusRequestEntityTooLarge, ownCode, msg.SandboxAPITooLarge())
	}
	q.body = body
	if strings.HasPrefix(r.URL.Path, linkPath) || strings.HasPrefix(r.URL.Path, storagePath) {
		return s.file(q, r.URL)
	}
	if refusal, ok := s.authenticate(q, r); !ok {
		return refusal
	}

	return s.route(q, r)
}

// authenticate keeps the window of 300 s by the real clock, whatever the speed.
func (s *Sandbox) authenticate(q request, r *http.Request) (refusal reply, ok bool) {
	call := sign.Call{
		Secret: s.Secret, Token: s.Secret, Method: r.Method, Target: r.URL.RequestURI(),
		Timestamp: r.Header.Get(s.Recipe.TimestampHeader), Nonce: r.Header.Get(s.Recipe.NonceHeader),
	}
	if r.Method != http.MethodGet && !strings.HasPrefix(strings.ToLower(r.Header.Get("Content-Type")), "multipart/") {
		call.Body = q.body
	}
	switch {
	case !s.Secret.Matches(r.Header.Get(s.Recipe.TokenHeader)):
	case s.Recipe.NonceHeader != "" && call.Nonce == "":
	case !s.isRecent(call.Timestamp):
		return q.envelopeError(http.StatusUnauthorized, "10009001", msg.SandboxAPIClock()), false
	case hmac.Equal([]byte(s.Recipe.Sign(call)), []byte(r.Header.Get(s.Recipe.SignatureHeader))):
		return reply{}, true
	}
	return q.envelopeError(http.StatusUnauthorized, "10009003", msg.SandboxAPISignature()), false
}

func (s *Sandbox) isRecent(timestamp string) bool {
	at, err := s.Recipe.Time(timestamp)
	return err == nil && s.Now().Truncate(time.Second).Sub(at.Truncate(time.Second)).Abs() <= sign.Tolerance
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

func success[T any](body T) reply { return reply{status: http.StatusOK, body: event.Marshal(body)} }

func (s *Sandbox) echo(q request) reply {
	type data struct {
		ServerTime string          `json:"serverTime"`
		Echo       json.RawMessage `json:"echo,omitempty"`
	}
	if len(q.body) > 0 && !json.Valid(q.body) {
		return q.envelopeError(http.StatusBadRequest, ownCode, msg.SandboxAPINotJSON())
	}
	return success(struct {
		Success bool   `json:"success"`
		Message string `json:"message"`
		Data    data   `json:"data"`
	}{true, "OK", data{event.Date(s.Now()), q.body}})
}
