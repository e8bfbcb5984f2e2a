package capture

import (
	"bytes"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

// A Format is a way of saving requests.
type Format string

// The formats.
const (
	RawHTTP     Format = "http"
	Curl        Format = "curl"
	HAR         Format = "har"
	WebhookSite Format = "webhook.site"
	Ngrok       Format = "ngrok"
	GatewayV1   Format = "aws-v1"
	GatewayV2   Format = "aws-v2"
	N8N         Format = "n8n"
)

// Warnings about a capture itself.
const (
	ContentLength delivery.Warning = "content_length"       // the body is not as long as its header says
	ZoneAssumed   delivery.Warning = "arrival_zone_assumed" // the arrival time has no zone, and was read as UTC
)

// A Request is one saved request. What its format did not keep is zero, and so is a body that it did not have.
type Request struct {
	delivery.Delivery
	Method string
	Host   string // with its port, if the address had one
	Target string // the path and the query, as they were sent
	Status int    // of the answer, if that was saved too
	Format Format

	// Readings are other bytes that the saved body may stand for: tools quote
	// a body in ways that a shell reads otherwise, and gzip may come before
	// the signature or after it. Only a signature can tell which was meant.
	Readings [][]byte

	Parsed   bool // the format kept only parsed JSON, so the raw bytes are lost
	NoZone   bool
	Warnings []delivery.Warning

	flaw flaw
}

// A flaw is why a request cannot be checked.
type flaw struct {
	why      msg.Message
	opaque   bool // what it hides may be what marks the request as a delivery
	tooLarge bool
}

func (f flaw) error(name string, index int) error {
	if f.why.IsZero() {
		return nil
	}
	code := fault.BadInput
	if f.tooLarge {
		code = fault.TooLarge
	}
	return code.New(msg.CaptureBadRequest(input.Name(name), index, f.why))
}

func tooManyHeaders() flaw {
	return flaw{why: msg.CaptureFlawHeadersTooLarge(), opaque: true, tooLarge: true}
}

func bodyTooLarge() flaw { return flaw{why: msg.CaptureFlawBodyTooLarge(), tooLarge: true} }

// expectsNoBody tells a request that had no body from one that was saved without it.
func (r Request) expectsNoBody() bool {
	if length := r.Header.Get("Content-Length"); length != "" {
		return length == "0"
	}
	bodiless := []string{http.MethodGet, http.MethodHead, http.MethodDelete, http.MethodOptions}
	return slices.Contains(bodiless, r.Method) && r.Header.Get("Transfer-Encoding") == ""
}

func (r *Request) addReading(body []byte) {
	isBody := func(known []byte) bool { return bytes.Equal(known, body) }
	if len(body) <= int(input.MaxBody) && !isBody(r.Body) && !slices.ContainsFunc(r.Readings, isBody) {
		r.Readings = append(r.Readings, body)
	}
}

func (r Request) saysGzip() bool {
	return strings.Contains(strings.ToLower(r.Header.Get("Content-Encoding")), "gzip")
}

// unpack undoes gzip, unless the tool that saved the request has. It returns how many bytes that may have made.
func (r *Request) unpack() int {
	if !r.saysGzip() || !input.IsGzip(r.Body) || !r.flaw.why.IsZero() {
		return 0
	}
	packed := r.Body
	unpacked, err := input.Gunzip(packed, input.MaxBody)
	switch {
	case errors.Is(err, input.ErrUnpacksTooLarge):
		r.flaw = bodyTooLarge()
	case err != nil:
		r.flaw = flaw{why: msg.CaptureFlawGzip()}
	default:
		r.Body = unpacked
		r.addReading(packed)
		return len(unpacked)
	}
	const bestRatio = 1032 // of deflate
	return min(bestRatio*len(packed), int(input.MaxBody))
}

// lengthDisagrees reports a Content-Length that fits no reading of the body.
func (r Request) lengthDisagrees() bool {
	length, err := strconv.Atoi(r.Header.Get("Content-Length"))
	if err != nil || r.Parsed || r.saysGzip() {
		return false
	}
	fits := func(body []byte) bool { return len(body) == length }
	return !fits(r.Body) && !slices.ContainsFunc(r.Readings, fits)
}

// hostOf returns the host that an address names, if it names one.
func hostOf(address string) string {
	if _, rest, ok := strings.Cut(address, "://"); ok && !strings.HasPrefix(address, "/") {
		address = rest
	}
	return address[:strings.IndexAny(address+"/", "/?#")]
}

// targetOf returns the path and query of an address as they are written. net/url would spell them its own way.
func targetOf(address string) string {
	if address == "" {
		return ""
	}
	address, _, _ = strings.Cut(address, "#")
	pathStart := strings.IndexAny(address, "/?")
	if pathStart > 0 && strings.HasPrefix(address[pathStart-1:], "://") {
		address = address[pathStart+len("//"):]
		pathStart = strings.IndexAny(address, "/?")
	}
	switch {
	case pathStart < 0:
		return "/"
	case address[pathStart] == '?':
		return "/" + address[pathStart:]
	}
	return address[pathStart:]
}
