package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"golang.org/x/net/http/httpguts"
)

// forceHeader keeps the spelling of the vendor's pages.
const forceHeader = "forceRevalidate"

// Why a [Request] is refused before it is sent.
var (
	ErrMethod = errors.New("api: not an HTTP method")
	ErrTarget = errors.New("api: the target must be a path, or a URL under the base URL")
	ErrHeader = errors.New("api: a header's name or value is not valid")
	ErrBody   = errors.New("api: the body is not JSON, and no other Content-Type was given")
)

// A Request is one call: a Route with its Params, or else a Method and a Target.
type Request struct {
	Route  string
	Params Params

	Method string
	Target string // a path and query, such as /openapi/v2/empresas?pageSize=5

	// Body is JSON unless Header gives another Content-Type. JSON is compacted,
	// keeping key order, number spelling and escapes, so that it signs the same
	// whether or not the server drops line breaks. Anything else is sent untouched.
	Body []byte

	// Header may give the recipe's nonce, which every attempt then carries in place of a new one.
	Header http.Header

	// Raw signs and sends Body as it is, even if it is JSON, or fails to be.
	Raw bool
}

// A call is a request that has been checked and lacks only its signature.
type call struct {
	route  Route
	url    *url.URL
	header http.Header
	body   []byte
}

// Prepare returns the request that [Client.Do] would send now, and the text
// that its signature covers, with {secret} and {token} left standing.
func (c *Client) Prepare(ctx context.Context, request Request) (prepared *http.Request, covered string, err error) {
	call, err := c.resolve(request)
	if err != nil {
		return nil, "", err
	}
	prepared = c.sign(ctx, call)
	if c.config.Authorization.IsZero() {
		covered = c.config.Recipe.Covered(c.signedParts(call, prepared.Header))
	}
	return prepared, covered, nil
}

func (c *Client) resolve(request Request) (call call, err error) {
	target := request.Target
	call.route = Route{Method: strings.ToUpper(request.Method), Path: target}
	if request.Route != "" {
		if call.route, err = c.config.Routes.Lookup(request.Route); err != nil {
			return call, err
		}
		if target, err = call.route.target(request.Params); err != nil {
			return call, err
		}
	}
	if !validMethod(call.route.Method) {
		return call, ErrMethod
	}
	if call.url, err = c.locate(target); err != nil {
		return call, err
	}
	if call.header, err = c.header(request); err != nil {
		return call, err
	}

	if _, forced := call.header[forceHeader]; forced { //nolint:staticcheck // not canonical, on purpose
		call.route.Idempotent = false // each one starts a new verification
	}

	call.body = request.Body
	if len(call.body) > 0 && !request.Raw && isJSON(call.header) {
		var compact bytes.Buffer
		if json.Compact(&compact, call.body) != nil {
			return call, ErrBody
		}
		call.body = compact.Bytes()
	}
	return call, nil
}

// locate joins target to the base URL as text, so that no target can name another host.
func (c *Client) locate(target string) (*url.URL, error) {
	target, ok := c.belowBase(target)
	if !ok {
		return nil, ErrTarget
	}
	// Escaping here what a request line cannot hold keeps the escapes that are already there.
	var escaped strings.Builder
	for _, b := range []byte(target) {
		if b <= ' ' || b > '~' || strings.IndexByte("\"#<>\\^`{|}", b) >= 0 {
			fmt.Fprintf(&escaped, "%%%02X", b)
		} else {
			escaped.WriteByte(b)
		}
	}
	address, err := url.Parse(c.base.String() + escaped.String())
	if err != nil {
		return nil, ErrTarget
	}
	return address, nil
}

// belowBase returns the part of target that follows the base URL. The Emissao
// service's page writes its paths with and without /v1, so a base URL may have it too.
func (c *Client) belowBase(target string) (rest string, ok bool) {
	const version = "/v1"
	isEmissao := !c.config.Authorization.IsZero()
	path, _, _ := strings.Cut(target, "?")
	if isEmissao && strings.HasSuffix(c.base.Path, version) && strings.HasPrefix(path+"/", version+"/") {
		return strings.TrimPrefix(target, version), true
	}
	rest = strings.TrimPrefix(target, c.base.String())
	return rest, isPath(rest)
}

func (c *Client) header(request Request) (http.Header, error) {
	header := http.Header{"Accept": {"application/json"}, "User-Agent": {userAgent}}
	if c.config.Language != "" {
		header.Set("Language", c.config.Language)
	}
	if len(request.Body) > 0 {
		header.Set("Content-Type", "application/json")
	}
	for name, values := range request.Header {
		if !httpguts.ValidHeaderFieldName(name) || !httpguts.ValidHeaderFieldValue(strings.Join(values, "")) {
			return nil, ErrHeader
		}
		// net/http finds a header only under its canonical name, and would send any other twice.
		if name = http.CanonicalHeaderKey(name); strings.EqualFold(name, forceHeader) {
			name = forceHeader
		}
		header[name] = values
	}
	return header, nil
}

// mediaType is the Content-Type without its parameters, in lower case.
func mediaType(header http.Header) string {
	name, _, _ := strings.Cut(header.Get("Content-Type"), ";")
	return strings.ToLower(strings.TrimSpace(name))
}

func isJSON(header http.Header) bool {
	name := mediaType(header)
	return strings.HasSuffix(name, "/json") || strings.HasSuffix(name, "+json")
}

func validHeaderValue(value string) bool { return value != "" && httpguts.ValidHeaderFieldValue(value) }
