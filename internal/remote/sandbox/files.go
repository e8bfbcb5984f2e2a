package sandbox

import (
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

const (
	linkPath    = "/openapi/files/"
	storagePath = "/sandbox/files/" // where a link redirects to
	linkLife    = 7 * 24 * time.Hour

	noFiscalValue = "SEM VALOR FISCAL - NO FISCAL VALUE - tffiscal sandbox"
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
		return served("application/pdf", pdfFile(strings.ToUpper(kind)+" "+key))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return served("application/xml", xmlFile(s.byChave[key]))
}

func served(contentType string, body []byte) reply {
	return reply{status: http.StatusOK, body: body, header: http.Header{"Content-Type": {contentType}}}
}

// xmlFile has the outline of a document, enough to carry its key, its issuer and its environment.
func xmlFile(r *record) []byte {
	root := strings.ReplaceAll(string(r.Document), "-", "")
	tpAmb := "2"
	if r.environment == string(payload.Producao) {
		tpAmb = "1"
	}
	const outline = `<?xml version="1.0" encoding="UTF-8"?>
<%[1]s xmlns="http://www.portalfiscal.inf.br/%[2]s"><%[3]s Id="%[1]s%[4]s">` +
		`<ide><tpAmb>%[5]s</tpAmb></ide><emit><CNPJ>%[7]s</CNPJ></emit><infAdic><infCpl>%[6]s</infCpl></infAdic></%[3]s></%[1]s>
`
	issuer := chave.Check([]byte(r.Chave), 0).Key.Fields().CNPJ
	return fmt.Appendf(nil, outline, root, r.kind.Name, r.kind.XMLInfo, r.Chave, tpAmb, noFiscalValue, issuer)
}

// pdfFile is one A4 page with two lines of text.
func pdfFile(title string) []byte {
	text := fmt.Sprintf("BT /F1 14 Tf 50 780 Td (%s) Tj 0 -24 Td (%s) Tj ET", noFiscalValue, title)
	objects := []string{
		"<< /Type /Catalog /Pages 2 0 R >>",
		"<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
		"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>",
		fmt.Sprintf("<< /Length %d >>\nstream\n%s\nendstream", len(text), text),
		"<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
	}
	pdf := []byte("%PDF-1.4\n")
	index := fmt.Appendf(nil, "xref\n0 %d\n0000000000 65535 f \n", len(objects)+1)
	for i, object := range objects {
		index = fmt.Appendf(index, "%010d 00000 n \n", len(pdf))
		pdf = fmt.Appendf(pdf, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	const ending = "%strailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n"
	return fmt.Appendf(pdf, ending, index, len(objects)+1, len(pdf))
}
