package sandbox

import (
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/sample"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

const (
	linkPath    = "/openapi/files/"
	storagePath = "/sandbox/files/" // where a link redirects to
	linkLife    = 7 * 24 * time.Hour

	noFiscalValue = "SEM VALOR FISCAL - NO FISCAL VALUE - tffiscal sandbox"
)

// withLinks gives a document fresh links, as each query and each callback does.
func (s *Sandbox) withLinks(f sample.Facts) sample.Facts {
	link := func(kind string) string {
		file, expires := kind+"/"+f.Chave, strconv.FormatInt(s.Now().Add(s.scaled(linkLife)).UnixMilli(), 10)
		return s.baseURL + linkPath + file + "?token=" + expires + "-" + sign.Webhook(s.linkKey, expires, []byte(file))
	}
	if f.Chave != "" {
		f.PDF, f.XML = link(sample.PDFKind(f.Document)), link("xml")
	}
	return f
}

func (s *Sandbox) file(q request, address *url.URL) reply {
	file := strings.TrimPrefix(strings.TrimPrefix(address.Path, linkPath), storagePath)
	expires, signature, _ := strings.Cut(address.Query().Get("token"), "-")
	deadline, _ := strconv.ParseInt(expires, 10, 64)
	switch {
	case (sign.Stamp{Timestamp: expires, Signatures: []string{signature}}).CheckSignature(s.linkKey, []byte(file)) != nil:
		return q.envelopeError(http.StatusUnauthorized, ownCode, msg.SandboxAPIBadLink())
	case !strings.HasPrefix(address.Path, linkPath):
	case s.Now().UnixMilli() > deadline:
		return q.envelopeError(http.StatusUnauthorized, "10009036", msg.SandboxAPILinkExpired())
	default:
		return reply{status: http.StatusFound, header: http.Header{"Location": {storagePath + file + "?" + address.RawQuery}}}
	}

	kind, key, _ := strings.Cut(file, "/")
	if kind == "xml" {
		return reply{http.StatusOK, xmlFile(key), http.Header{"Content-Type": {"application/xml"}}}
	}
	return reply{http.StatusOK, pdfFile(strings.ToUpper(kind) + " " + key), http.Header{"Content-Type": {"application/pdf"}}}
}

// xmlFile has the outline of a document, enough to carry its key.
func xmlFile(key string) []byte {
	root, inf := "NFe", "infNFe"
	switch key[20:22] {
	case "57":
		root, inf = "CTe", "infCte"
	case "99":
		root, inf = "DCe", "infDCe"
	}
	return fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<%[1]s><%[2]s Id="%[1]s%[3]s"><ide><tpAmb>2</tpAmb></ide><infAdic><infCpl>%[4]s</infCpl></infAdic></%[2]s></%[1]s>
`, root, inf, key, noFiscalValue)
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
	pdf, index := []byte("%PDF-1.4\n"), fmt.Sprintf("xref\n0 %d\n0000000000 65535 f \n", len(objects)+1)
	for i, object := range objects {
		index += fmt.Sprintf("%010d 00000 n \n", len(pdf))
		pdf = fmt.Appendf(pdf, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Appendf(pdf, "%strailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n", index, len(objects)+1, len(pdf))
}
