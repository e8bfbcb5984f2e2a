package service

import (
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/gateway"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/paper"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

const (
	linkPath    = "/openapi/files/"
	storagePath = "/sandbox/files/" // where a link redirects to
	linkLife    = 7 * 24 * time.Hour
)

// IsFile reports a path that a download takes. It needs no credentials.
func IsFile(path string) bool {
	return strings.HasPrefix(path, linkPath) || IsStorage(path)
}

// IsStorage reports the second of a download's two requests.
func IsStorage(path string) bool { return strings.HasPrefix(path, storagePath) }

// withLinks gives a document fresh links, as each query and each callback does.
func (s *Service) withLinks(f event.Facts, origin string) event.Facts {
	if f.Protocol != "" {
		f.PDF = s.link(origin, event.PDFKind(f.Document), f.Chave)
		f.XML = s.link(origin, "xml", f.Chave)
	}
	return f
}

func (s *Service) link(origin, kind, key string) string {
	file := kind + "/" + key
	expires := strconv.FormatInt(s.Clock.Age()+linkLife.Milliseconds(), 10)
	return origin + linkPath + file + "?token=" + expires + "-" + sign.Webhook(s.linkKey, expires, []byte(file))
}

func fileOf(q gateway.Request) (kind, key string) {
	kind, key, _ = strings.Cut(strings.TrimPrefix(strings.TrimPrefix(q.URL.Path, linkPath), storagePath), "/")
	return kind, key
}

func (s *Service) download(q gateway.Request) gateway.Reply {
	kind, key := fileOf(q)
	expires, signature, _ := strings.Cut(q.URL.Query().Get("token"), "-")
	deadline, _ := strconv.ParseInt(expires, 10, 64)
	stamp := sign.Stamp{Timestamp: expires, Signatures: []string{signature}}
	switch {
	case stamp.CheckSignature(s.linkKey, []byte(kind+"/"+key)) != nil:
		return q.Refuse(http.StatusUnauthorized, gateway.OwnCode, msg.SandboxAPIBadLink())
	case IsStorage(q.URL.Path):
		return s.storedFile(q, kind, key)
	case s.Clock.Age() > deadline:
		return q.Refuse(http.StatusUnauthorized, "10009036", msg.SandboxAPILinkExpired())
	}
	stored := storagePath + kind + "/" + key + "?" + q.URL.RawQuery
	return gateway.Reply{Status: http.StatusFound, Header: http.Header{"Location": {stored}}}
}

func (s *Service) storedFile(q gateway.Request, kind, key string) gateway.Reply {
	s.mu.Lock()
	r := s.byChave[key]
	s.mu.Unlock()
	switch {
	case r == nil: // with a seed, a link outlives a reset
		return q.Refuse(http.StatusNotFound, gateway.OwnCode, msg.SandboxAPINoDocument())
	case kind == "xml":
		return gateway.File("application/xml", s.Press.XML(s.paperOf(r)))
	}
	return gateway.File("application/pdf", paper.PDF(strings.ToUpper(kind)+" "+key))
}
