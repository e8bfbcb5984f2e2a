package sandbox

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/paper"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

const (
	linkPath    = "/openapi/files/"
	storagePath = "/sandbox/files/" // where a link redirects to
	linkLife    = 7 * 24 * time.Hour
)

// withLinks gives a document fresh links, as each query and each callback does.
func (s *Sandbox) withLinks(f event.Facts) event.Facts {
	if f.Protocol != "" {
		f.PDF = s.link(event.PDFKind(f.Document), f.Chave)
		f.XML = s.link("xml", f.Chave)
	}
	return f
}

func (s *Sandbox) link(kind, key string) string {
	file := kind + "/" + key
	expires := strconv.FormatInt(s.Now().Add(s.scaled(linkLife)).UnixMilli(), 10)
	return s.baseURL + linkPath + file + "?token=" + expires + "-" + sign.Webhook(s.linkKey, expires, []byte(file))
}

func (s *Sandbox) file(q request, address *url.URL) reply {
	file := strings.TrimPrefix(strings.TrimPrefix(address.Path, linkPath), storagePath)
	expires, signature, _ := strings.Cut(address.Query().Get("token"), "-")
	deadline, _ := strconv.ParseInt(expires, 10, 64)
	stamp := sign.Stamp{Timestamp: expires, Signatures: []string{signature}}
	switch {
	case stamp.CheckSignature(s.linkKey, []byte(file)) != nil:
		return q.envelopeError(http.StatusUnauthorized, ownCode, msg.SandboxAPIBadLink())
	case !strings.HasPrefix(address.Path, linkPath):
		return s.storedFile(file)
	case s.Now().UnixMilli() > deadline:
		return q.envelopeError(http.StatusUnauthorized, "10009036", msg.SandboxAPILinkExpired())
	}
	stored := storagePath + file + "?" + address.RawQuery
	return reply{status: http.StatusFound, header: http.Header{"Location": {stored}}}
}

// storedFile is asked only for what a link names, and only an authorized document has links.
func (s *Sandbox) storedFile(file string) reply {
	kind, key, _ := strings.Cut(file, "/")
	if kind != "xml" {
		return served("application/pdf", paper.PDF(strings.ToUpper(kind)+" "+key))
	}
	s.mu.Lock()
	d := s.byChave[key].paper
	s.mu.Unlock()
	return served("application/xml", s.press.XML(d))
}

func served(contentType string, body []byte) reply {
	return reply{status: http.StatusOK, body: body, header: http.Header{"Content-Type": {contentType}}}
}
