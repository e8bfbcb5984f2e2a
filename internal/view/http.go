package view

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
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

func headerLines(prefix string, header http.Header) string {
	var out strings.Builder
	for _, name := range slices.Sorted(maps.Keys(header)) {
		for _, value := range header[name] {
			out.WriteString(prefix + locale.Printable(name+": "+value) + "\n")
		}
	}
	return out.String()
}

func flatHeader(header http.Header) map[string]string {
	flat := map[string]string{}
	for name, values := range header {
		flat[name] = strings.Join(values, ", ")
	}
	return flat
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

func printableLines(prefix, text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		out.WriteString(prefix + printableLine(strings.TrimRight(line, "\r\n")) + "\n")
	}
	return out.String()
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

// Reply prints the answer to a raw call: its bytes in a pipe, and indented JSON on a terminal.
func (p *Printer) Reply(response *api.Response, include bool) {
	if include {
		p.print(p.out, fmt.Sprintf("HTTP %d %s\n%s\n", response.Status, http.StatusText(response.Status), headerLines("", response.Header)))
	}
	isJSON := payload.Check(response.Body) == nil
	var indented bytes.Buffer
	switch {
	case p.Field != "":
		p.send(p.out, p.Mask(p.field(string(response.Body)))+"\n")
	case p.JSON && isJSON:
		p.send(p.out, p.Mask(compact(json.RawMessage(response.Body)))+"\n")
	case p.out.Terminal && isJSON && json.Indent(&indented, response.Body, "", "  ") == nil:
		p.Raw(indented.Bytes())
	default:
		p.Raw(response.Body)
	}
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

// DeliverySignature prints a delivery's signature alone, or with all its headers.
func (p *Printer) DeliverySignature(signature, timestamp string, header http.Header) {
	r := struct {
		Signature string            `json:"signature"`
		Timestamp string            `json:"timestamp"`
		Headers   map[string]string `json:"headers,omitempty"`
	}{signature, timestamp, flatHeader(header)}
	switch {
	case record(p, r):
	case header == nil:
		p.send(p.out, signature+"\n")
	default:
		// As the vendor spells the two token headers.
		for _, name := range delivery.TokenHeaders() {
			if values := header[name]; values != nil {
				delete(header, name)
				header[strings.ToLower(name)] = values
			}
		}
		p.send(p.out, headerLines("", header))
	}
}
