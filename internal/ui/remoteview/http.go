package remoteview

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

func maskedHeader(sent http.Header, private []string) http.Header {
	header := sent.Clone()
	for _, name := range append(private, "Authorization", "Proxy-Authorization", "Cookie", "Set-Cookie") {
		if header.Get(name) != "" {
			header.Set(name, ui.Redacted)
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
		return ui.Redacted
	}
	reader, _ := c.GetBody()
	body, _ := io.ReadAll(reader)
	return string(ui.MaskCredentials(body))
}

// DryRun prints a call that was not sent.
func (p Printer) DryRun(c platform.Outgoing) {
	header, body := maskedHeader(c.Header, c.Private), maskedBody(c)
	if p.Record(struct {
		DryRun  bool              `json:"dry_run"`
		Method  string            `json:"method"`
		URL     string            `json:"url"`
		Headers map[string]string `json:"headers"`
		Body    string            `json:"body,omitempty"`
	}{true, c.Method, c.URL.String(), ui.FlatHeader(header), body}) {
		return
	}
	text := c.Method + " " + locale.Printable(c.URL.String()) + "\n" + ui.HeaderLines("", header)
	if body != "" {
		text += "\n" + ui.PrintableLines("", body)
	}
	p.Print(p.Stdout, text)
	p.Note(msg.APIDryRun())
}

// TraceRequest prints a call as it leaves. An unsigned one is a download, whose query is its credential.
func (p Printer) TraceRequest(c platform.Outgoing) {
	address, header := *c.URL, maskedHeader(c.Header, c.Private)
	if address.RawQuery != "" && header.Get("Accept") == "" {
		address.RawQuery = "***"
	}
	p.Print(p.Stderr, "> "+c.Method+" "+locale.Printable(address.String())+"\n"+ui.HeaderLines("> ", header)+ui.PrintableLines("> ", maskedBody(c)))
}

// TraceResponse prints the head of an answer. Its body may hold a secret that is not yet known as one.
func (p Printer) TraceResponse(c platform.Outgoing, response *http.Response, elapsed time.Duration) {
	header := maskedHeader(response.Header, c.Private)
	if address, _, hasQuery := strings.Cut(header.Get("Location"), "?"); hasQuery {
		header.Set("Location", address+"?***")
	}
	p.Print(p.Stderr, fmt.Sprintf("< %s (%s)\n%s", locale.Printable(response.Status), elapsed.Round(time.Millisecond), ui.HeaderLines("< ", header)))
}

// Reply prints the answer to a raw call.
func (p Printer) Reply(response *api.Response, include bool) {
	if include {
		p.Print(p.Stdout, fmt.Sprintf("HTTP %d %s\n%s\n", response.Status, http.StatusText(response.Status), ui.HeaderLines("", response.Header)))
	}
	p.Body(response.Body)
}
