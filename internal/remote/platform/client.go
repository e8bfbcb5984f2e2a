// Package platform is all that the tool says to the vendors: connecting, each
// call with its checked and typed reply, and the advice on a failure. A reply is
// believed only if it answers the very question that was asked.
//
// It never prints, and it makes one call at a time: a document's life is in package document.
package platform

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/loopback"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// Settings are the values in force, with the user's flags laid over them. One that nothing sets is empty.
type Settings interface {
	Value(setting config.Setting) (string, error)
	Secret(ctx context.Context, setting config.Setting) (sign.Secret, error)
}

// A Guard keeps secrets out of what the user sees.
type Guard interface {
	Conceal(secret sign.Secret)
	Mask(text string) string
}

// Options say whom to call, and how.
type Options struct {
	Scheme   sign.Scheme // whose service; TF Fiscal's if empty
	Settings Settings
	File     *config.File
	Language locale.Language
	Guard    Guard

	Timeout time.Duration
	Retries int
	Rate    float64

	Transport http.RoundTripper
	Now       func() time.Time
	Tracer    Tracer            // nil for none
	OnRetry   func(msg.Message) // told of each wait

	// Command writes a run of the tool for a hint, with the flags that chose this account.
	Command func(words []string, args ...string) string
}

// A Client calls one vendor, under one account. It is safe for concurrent use.
type Client struct {
	BaseURL string
	Empresa string // the company in force, which a [Ref] may replace; empty if none is set

	options Options
	config  api.Config
	api     *api.Client
	sending *atomic.Int64 // calls under way
}

// Connect reads one vendor's address and credentials, and never the other's. It sends nothing.
func Connect(ctx context.Context, o Options) (*Client, error) {
	c := &Client{options: o, sending: new(atomic.Int64)}
	c.config = api.Config{
		Recipe:    o.File.Recipe,
		Routes:    o.File.Routes,
		Language:  string(o.Language),
		Timeout:   o.Timeout,
		Retries:   o.Retries,
		Rate:      o.Rate,
		Transport: o.Transport,
		Now:       o.Now,
		OnRetry: func(cause *api.Error, wait time.Duration) {
			o.OnRetry(msg.APIRetrying(wait, c.describeCall(cause).Message))
		},
	}
	if o.Tracer != nil {
		c.config.Transport = tracing{c}
	}
	if err := c.readAccount(ctx); err != nil {
		return nil, err
	}

	var err error
	c.api, err = api.New(c.config)
	if err != nil {
		return nil, describeRefusal(err)
	}
	return c, nil
}

func (c *Client) readAccount(ctx context.Context) (err error) {
	scheme := delivery.SchemeOf(c.options.Scheme)
	c.BaseURL, err = c.options.Settings.Value(scheme.BaseURL)
	if err != nil {
		return err
	}
	if c.BaseURL == "" {
		return scheme.BaseURL.Missing()
	}
	c.config.BaseURL = c.BaseURL

	if scheme.Authorization != "" {
		err = c.readAuthorization(ctx, scheme.Authorization)
	} else {
		err = c.readSigningSecrets(ctx, scheme.Secret)
	}
	if err != nil {
		return err
	}
	c.Empresa, err = c.options.Settings.Value(config.Empresa)
	return err
}

func (c *Client) readAuthorization(ctx context.Context, setting config.Setting) (err error) {
	c.config.Authorization, err = c.requireSecret(ctx, setting)
	// A server that repeats the credential may leave out the word Bearer.
	if _, credential, ok := strings.Cut(c.config.Authorization.Reveal(), " "); ok {
		c.options.Guard.Conceal(sign.NewSecret(credential))
	}
	return err
}

func (c *Client) readSigningSecrets(ctx context.Context, setting config.Setting) (err error) {
	c.config.Secret, err = c.requireSecret(ctx, setting)
	if err != nil {
		return err
	}
	c.config.Token, err = c.options.Settings.Secret(ctx, config.APIToken)
	return err
}

func (c *Client) requireSecret(ctx context.Context, setting config.Setting) (sign.Secret, error) {
	secret, err := c.options.Settings.Secret(ctx, setting)
	if err == nil && secret.IsZero() {
		return secret, setting.Missing()
	}
	return secret, err
}

// CheckBaseURL refuses an address that signed calls could not be sent to.
func CheckBaseURL(address string) error {
	_, err := api.New(api.Config{BaseURL: address, Secret: sign.NewSecret("unused")})
	if err != nil {
		return describeRefusal(err)
	}
	return nil
}

// Host is the host and port that calls go to.
func (c *Client) Host() string { return c.address().Host }

// IsLocal reports whether calls stay on this machine, as they do to the sandbox.
func (c *Client) IsLocal() bool { return loopback.Is(c.address().Hostname()) }

func (c *Client) address() *url.URL {
	address, _ := url.Parse(c.BaseURL) // Connect has checked it
	return address
}

// Environment says where calls go, for a question that the user must answer.
func (c *Client) Environment() msg.Message {
	switch {
	case strings.TrimRight(c.BaseURL, "/") == api.DefaultBaseURL:
		return msg.APIEnvironmentLive(c.BaseURL)
	case c.IsLocal():
		return msg.APIEnvironmentLocal(c.BaseURL)
	}
	return msg.Verbatim(c.BaseURL)
}

// Command writes a run of the tool for a hint: its words and flags, those that chose this account, and its arguments.
func (c *Client) Command(words []string, args ...string) string {
	return c.options.Command(words, args...)
}

// Rate is the most calls that are sent in a second, or 0 for no limit.
func (c *Client) Rate() float64 { return c.options.Rate }

// Queue is how long a call made now would wait for its turn, at that rate.
func (c *Client) Queue() time.Duration {
	if c.Rate() == 0 {
		return 0
	}
	return time.Duration(float64(c.sending.Load()+1) / c.Rate() * float64(time.Second))
}
