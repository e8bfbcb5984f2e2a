package view

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

func maskedHeader(sent http.Header, private []string) http.Header {
	header := sent.Clone()
	for _, name := range append(private, "Authorization", "Proxy-Authorization", "Cookie", "Set-Cookie") {
		if header.Get(name) != "" {
			header.Set(name, redacted)
		}
	}
	return header
}

// maskedBody leaves out a form, which holds a certificate and its password, and a registration's token.
func maskedBody(c platform.Outgoing) string {
	if c.GetBody == nil {
		return ""
	}
	if strings.HasPrefix(c.Header.Get("Content-Type"), "multipart/") {
		return redacted
	}
	reader, _ := c.GetBody()
	body, _ := io.ReadAll(reader)
	return string(maskCredentials(body))
}

// DryRun prints a call that was not sent.
func (p *Printer) DryRun(c platform.Outgoing) {
	header, body := maskedHeader(c.Header, c.Private), maskedBody(c)
	if record(p, struct {
		DryRun  bool              `json:"dry_run"`
		Method  string            `json:"method"`
		URL     string            `json:"url"`
		Headers map[string]string `json:"headers"`
		Body    string            `json:"body,omitempty"`
	}{true, c.Method, c.URL.String(), flatHeader(header), body}) {
		return
	}
	text := c.Method + " " + locale.Printable(c.URL.String()) + "\n" + headerLines("", header)
	if body != "" {
		text += "\n" + printableLines("", body)
	}
	p.print(p.out, text)
	p.Note(msg.APIDryRun())
}

// TraceRequest prints a call as it leaves. An unsigned one is a download, whose query is its credential.
func (p *Printer) TraceRequest(c platform.Outgoing) {
	address, header := *c.URL, maskedHeader(c.Header, c.Private)
	if address.RawQuery != "" && header.Get("Accept") == "" {
		address.RawQuery = "***"
	}
	p.print(p.err, "> "+c.Method+" "+locale.Printable(address.String())+"\n"+headerLines("> ", header)+printableLines("> ", maskedBody(c)))
}

// TraceResponse prints the head of an answer. Its body may hold a secret that is not yet known as one.
func (p *Printer) TraceResponse(c platform.Outgoing, response *http.Response, elapsed time.Duration) {
	header := maskedHeader(response.Header, c.Private)
	if address, _, hasQuery := strings.Cut(header.Get("Location"), "?"); hasQuery {
		header.Set("Location", address+"?***")
	}
	p.print(p.err, fmt.Sprintf("< %s (%s)\n%s", locale.Printable(response.Status), elapsed.Round(time.Millisecond), headerLines("< ", header)))
}

// Reply prints the answer to a raw call.
func (p *Printer) Reply(response *api.Response, include bool) {
	if include {
		p.print(p.out, fmt.Sprintf("HTTP %d %s\n%s\n", response.Status, http.StatusText(response.Status), headerLines("", response.Header)))
	}
	p.Body(response.Body)
}

// CallSignature prints a call's signature and the text that it covers.
func (p *Printer) CallSignature(signature, timestamp, covered, algorithm string) {
	if record(p, struct {
		Signature string `json:"signature"`
		Timestamp string `json:"timestamp"`
		Algorithm string `json:"algorithm"`
		Message   string `json:"message"`
	}{signature, timestamp, algorithm, covered}) {
		return
	}
	var c card
	c.add(p.t(msg.VerifyLabelSignature()), signature)
	c.add(p.t(msg.APISignTimestamp()), timestamp)
	c.add(p.t(msg.APISignAlgorithm()), algorithm)
	c.add(p.t(msg.APISignMessage()), covered)
	unwrapped := *p.out
	unwrapped.Width = 0
	p.print(p.out, p.render(&unwrapped, c))
	p.Note(msg.APISignNote())
}
