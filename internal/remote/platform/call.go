package platform

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

const companyParameter = "{empresaId}"

// A Call is one request, and the way to read its reply. Nothing is sent before [Call.Send].
type Call[T any] struct {
	client  *Client
	request api.Request
	read    func(reply) (T, error)

	retryUntil time.Time
	inDoubt    msg.Message
}

func newCall[T any](c *Client, request api.Request, read func(reply) (T, error)) Call[T] {
	params := api.Params{"empresaId": c.Empresa}
	maps.Copy(params, request.Params)
	request.Params = params
	return Call[T]{client: c, request: request, read: read, inDoubt: msg.APIAdviceUnknownOutcome()}
}

// RetryingUntil returns the call, but one that begins no retry after a deadline.
// An attempt under way is not cut off, since that would leave a write in doubt.
func (call Call[T]) RetryingUntil(deadline time.Time) Call[T] {
	call.retryUntil = deadline
	return call
}

// WhenInDoubt returns the call with its own advice for a failure after which it may have been carried out.
func (call Call[T]) WhenInDoubt(advice msg.Message) Call[T] {
	call.inDoubt = advice
	return call
}

// Check refuses a call that needs a company when none is set. It lets a command
// fail before it asks the user anything.
func (call Call[T]) Check() error {
	route, _ := call.client.config.Routes.Lookup(call.request.Route)
	if call.client.Empresa == "" && strings.Contains(route.Path+call.request.Target, companyParameter) {
		return config.Empresa.Missing()
	}
	return nil
}

// Send makes the call. A failure is a *fault.Error, with its advice.
func (call Call[T]) Send(ctx context.Context) (T, error) {
	var none T
	if err := call.Check(); err != nil {
		return none, err
	}
	c := call.client
	c.sending.Add(1)
	response, err := c.api.RetryingUntil(call.retryUntil).Do(ctx, call.request)
	c.sending.Add(-1)
	if err != nil {
		return none, c.describe(err, call.inDoubt)
	}
	value, err := call.read(replyOf(response))
	if wrong, ok := errors.AsType[wrongReply](err); ok {
		return none, call.describeReply(ctx, response, wrong)
	}
	return value, err
}

// describeReply reports a 2xx that is not the answer, with the way to see it.
func (call Call[T]) describeReply(ctx context.Context, response *api.Response, wrong wrongReply) *fault.Error {
	c := call.client
	described := fault.BadReply.New(c.wordsFor(wrong))
	described.HTTPStatus = response.Status

	route, _ := c.config.Routes.Lookup(call.request.Route)
	route.Idempotent = route.Idempotent && call.request.Header.Get(forceHeader) == ""
	if isWrite(route) {
		described.OutcomeUnknown = true
		described.Hint = call.inDoubt
	}
	if sent, err := call.Preview(ctx); err == nil {
		described.AddHint(c.adviseOnReply(sent.Request))
	}
	return described.Wrapping(weighed{&api.Error{Kind: api.BadReply, Route: route, Response: response}})
}

func (c *Client) wordsFor(wrong wrongReply) msg.Message {
	switch {
	case wrong.got == "":
		return msg.APIMissingField(wrong.field)
	case wrong.want == "":
		return msg.APINoClearYes(wrong.field, c.clip(wrong.got))
	}
	return msg.APIOtherSubject(wrong.field, c.clip(wrong.got), wrong.want)
}

// Preview returns the call as it would be sent now.
func (call Call[T]) Preview(ctx context.Context) (Outgoing, error) {
	if err := call.Check(); err != nil {
		return Outgoing{}, err
	}
	prepared, covered, err := call.client.api.Prepare(ctx, call.request)
	if err != nil {
		return Outgoing{}, describeRefusal(err)
	}
	outgoing := call.client.outgoing(prepared)
	outgoing.Covered = covered
	return outgoing, nil
}

// An Outgoing is a signed request, to be shown.
type Outgoing struct {
	*http.Request
	Private []string // the headers that hold credentials
	Covered string   // in a preview, the text that the signature covers
}

func (c *Client) outgoing(request *http.Request) Outgoing {
	return Outgoing{Request: request, Private: []string{c.config.Recipe.TokenHeader}}
}

// A Tracer is shown each request, and the head of its answer.
type Tracer interface {
	TraceRequest(call Outgoing)
	TraceResponse(call Outgoing, response *http.Response, elapsed time.Duration)
}

type tracing struct{ client *Client }

func (t tracing) RoundTrip(request *http.Request) (*http.Response, error) {
	o := t.client.options
	call := t.client.outgoing(request)
	o.Tracer.TraceRequest(call)
	start := o.Now()
	response, err := o.Transport.RoundTrip(request)
	if err == nil {
		o.Tracer.TraceResponse(call, response, o.Now().Sub(start))
	}
	return response, err
}
