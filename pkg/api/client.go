// Package api signs and sends calls to TF Fiscal.
//
// The vendor's pages omit the request signature and most paths, and nothing
// here has been tried against the live service. So calls go by route name,
// each [Route] carries its [Grade], and both the table and the signing recipe
// can be replaced in a [Config].
package api

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// DefaultBaseURL is the address of the live service.
const DefaultBaseURL = "https://api.v2.tffiscal.com"

const (
	maxResponse = 32 << 20
	userAgent   = "tffiscal"
)

// Why a [Config] is refused.
var (
	ErrBaseURL    = errors.New("api: the base URL must be an absolute http or https address with no user, query or fragment")
	ErrPlainHTTP  = errors.New("api: plain HTTP is allowed only on loopback")
	ErrCredential = errors.New("api: the credential is missing, or cannot be sent in a header")
)

// Config is what a [Client] needs. Only a credential is required.
type Config struct {
	BaseURL string      // DefaultBaseURL if empty
	Secret  sign.Secret // the app secret
	Token   sign.Secret // the token header, if it is not the secret

	// Authorization is for the Emissao service, at its own BaseURL. It is sent
	// as that header's whole value, and nothing is signed.
	Authorization sign.Secret

	Recipe   sign.Recipe // sign.DefaultRecipe() if zero
	Routes   Routes      // DefaultRoutes() if nil
	Language string      // pt, en, es or zh, for the API's messages

	Timeout time.Duration // for each attempt; none if zero
	Retries int           // attempts after the first
	Rate    float64       // most attempts a second; unpaced if zero

	OnRetry   func(cause *Error, wait time.Duration) // called before each wait
	Transport http.RoundTripper                      // http.DefaultTransport if nil
	Now       func() time.Time                       // time.Now if nil
}

// A Client sends calls to one base URL. It is safe for concurrent use.
type Client struct {
	config Config
	base   *url.URL
	pace   *pace

	retryUntil time.Time // no limit if zero
}

// New checks config and returns its client.
func New(config Config) (*Client, error) {
	if config.Authorization.IsZero() {
		config.BaseURL = cmp.Or(config.BaseURL, DefaultBaseURL)
	}
	base, err := url.Parse(strings.TrimRight(config.BaseURL, "/"))
	if err != nil || base.Hostname() == "" || base.User != nil || strings.ContainsAny(config.BaseURL, "?#") {
		return nil, ErrBaseURL
	}
	if err := checkScheme(base); err != nil {
		return nil, err
	}

	config.Token = cmp.Or(config.Token, config.Secret)
	if credential := cmp.Or(config.Authorization, config.Token); !validHeaderValue(credential.Reveal()) ||
		config.Secret.IsZero() && config.Authorization.IsZero() {
		return nil, ErrCredential
	}
	config.Recipe = cmp.Or(config.Recipe, sign.DefaultRecipe())
	if err := config.Recipe.Validate(); err != nil {
		return nil, err
	}
	if config.Routes = slices.Clone(config.Routes); config.Routes == nil {
		config.Routes = DefaultRoutes()
	}
	if config.Transport == nil {
		config.Transport = http.DefaultTransport
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	return &Client{config: config, base: base, pace: newPace(config.Rate)}, nil
}

// RetryingUntil returns a client that begins no retry after a deadline, and waits
// out no 429's pause that ends after it. Unlike a context's deadline, it never cuts an
// attempt off. The two clients share their pace.
func (c *Client) RetryingUntil(deadline time.Time) *Client {
	bounded := *c
	bounded.retryUntil = deadline
	return &bounded
}

func checkScheme(address *url.URL) error {
	ip, _ := netip.ParseAddr(address.Hostname())
	switch {
	case address.Scheme == "https":
		return nil
	case address.Scheme != "http":
		return ErrBaseURL
	case ip.IsLoopback() || strings.EqualFold(address.Hostname(), "localhost"):
		return nil
	}
	return ErrPlainHTTP
}

// A Response is the API's answer, whole.
type Response struct {
	Status int
	Header http.Header
	Body   []byte
}

// Do sends a call, signed afresh for each attempt, and follows no redirect.
//
// Throttled calls are retried, and pause the client's other calls too. So are reads and idempotent writes that meet a
// 5xx or a network failure, and any call that was never sent. Once a call has
// been attempted, a failure is an [*Error].
func (c *Client) Do(ctx context.Context, request Request) (*Response, error) {
	call, err := c.resolve(request)
	if err != nil {
		return nil, err
	}
	var response *Response
	err = c.retry(ctx, call.route, func(ctx context.Context) *Error {
		answer, failure := c.roundTrip(c.sign(ctx, call))
		if failure != nil {
			return failure
		}
		defer answer.Body.Close()
		if response, failure = readResponse(answer); failure != nil {
			return failure
		}
		return judge(response, request.Route != "")
	})
	if err != nil {
		return nil, err
	}
	return response, nil
}

// roundTrip sends one request, noting whether any of it can have left.
func (c *Client) roundTrip(request *http.Request) (*http.Response, *Error) {
	var dialing, connected atomic.Bool
	trace := &httptrace.ClientTrace{
		GetConn: func(string) { dialing.Store(true) },
		GotConn: func(httptrace.GotConnInfo) { connected.Store(true) },
	}
	response, err := c.config.Transport.RoundTrip(request.WithContext(httptrace.WithClientTrace(request.Context(), trace)))
	if err != nil {
		// A transport that reports nothing may have sent the request.
		return nil, &Error{Kind: NoAnswer, Err: err, MayHaveActed: connected.Load() || !dialing.Load()}
	}
	return response, nil
}

func readResponse(answer *http.Response) (*Response, *Error) {
	response := &Response{Status: answer.StatusCode, Header: answer.Header}
	var err error
	if answer.ContentLength <= maxResponse {
		response.Body, err = io.ReadAll(io.LimitReader(answer.Body, maxResponse+1))
	}
	switch {
	case answer.ContentLength > maxResponse || len(response.Body) > maxResponse:
		response.Body = nil
		return nil, &Error{Kind: BadReply, Response: response, Err: ErrTooLarge, MayHaveActed: true}
	case err != nil && response.Status/100 != 4: // a refusal stands even without its text
		return nil, &Error{Kind: NoAnswer, Err: err, MayHaveActed: true}
	}
	return response, nil
}
