package api

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func (c *Client) sign(ctx context.Context, call call) *http.Request {
	header := call.header.Clone()
	if recipe := c.config.Recipe; c.config.Authorization.IsZero() {
		timestamp := recipe.Timestamp(c.config.Now())
		header.Set(recipe.TokenHeader, c.config.Token.Reveal())
		header.Set(recipe.TimestampHeader, timestamp)
		header.Set(recipe.SignatureHeader, recipe.Sign(c.signedParts(call, timestamp)))
	} else {
		header.Set("Authorization", c.config.Authorization.Reveal())
	}
	request := &http.Request{Method: call.route.Method, URL: call.url, Header: header, ContentLength: int64(len(call.body))}
	if len(call.body) > 0 {
		request.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(call.body)), nil }
		request.Body, _ = request.GetBody()
	}
	return request.WithContext(ctx)
}

func (c *Client) signedParts(call call, timestamp string) sign.Call {
	parts := sign.Call{
		Secret: c.config.Secret, Token: c.config.Token,
		Method: call.route.Method, Target: call.url.RequestURI(), Timestamp: timestamp,
	}
	// Inferred: a GET signs an empty body. Assumed: so does a multipart request.
	if parts.Method != http.MethodGet && !strings.HasPrefix(mediaType(call.header), "multipart/") {
		parts.Body = call.body
	}
	return parts
}
