package platform

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

// Echo is the one documented call. It changes nothing.
func (c *Client) Echo() Call[*api.Response] {
	request := api.Request{Route: echoRoute, Body: []byte(`{"message":"tffiscal doctor"}`)}
	return newCall(c, request, func(r reply) (*api.Response, error) {
		if r.value("serverTime") == "" && !gjson.GetBytes(r.text, "success").Bool() {
			return nil, wrongReply{field: "serverTime"}
		}
		return r.Response, nil
	})
}

// A Ping is what an echo showed, whether or not it was accepted.
type Ping struct {
	Answered bool
	Elapsed  time.Duration
	Skew     *time.Duration // this machine's clock less the server's, if the answer told the time
}

// Ping sends the echo, and reads the server's clock from whatever answers.
func (c *Client) Ping(ctx context.Context) (Ping, error) {
	start := c.options.Now()
	response, err := c.Echo().Send(ctx)
	if failure, ok := errors.AsType[*api.Error](err); ok {
		response = failure.Response
	}
	if response == nil {
		return Ping{}, err
	}

	now := c.options.Now()
	ping := Ping{Answered: true, Elapsed: now.Sub(start)}
	serverTime, timeErr := time.Parse(time.RFC3339, replyOf(response).value("serverTime"))
	if timeErr != nil {
		serverTime, timeErr = http.ParseTime(response.Header.Get("Date"))
	}
	if timeErr == nil {
		ping.Skew = new(now.Sub(serverTime).Truncate(time.Second))
	}
	return ping, err
}
