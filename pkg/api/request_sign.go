package api

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/hex"
	"io"
	"net/http"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func (c *Client) sign(ctx context.Context, call call) *http.Request {
	header := call.header.Clone()
	if recipe := c.config.Recipe; c.config.Authorization.IsZero() {
		header.Set(recipe.TokenHeader, c.config.Token.Reveal())
		header.Set(recipe.TimestampHeader, recipe.Timestamp(c.config.Now()))
		if recipe.NonceHeader != "" && header.Get(recipe.NonceHeader) == "" {
			header.Set(recipe.NonceHeader, newNonce())
		}
		header.Set(recipe.SignatureHeader, recipe.Sign(c.signedParts(call, header)))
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

// newNonce is 32 hex digits, as a UUID without its dashes is.
func newNonce() string {
	var random [16]byte
	rand.Read(random[:])
	return hex.EncodeToString(random[:])
}

func (c *Client) signedParts(call call, header http.Header) sign.Call {
	parts := sign.Call{
		Secret: c.config.Secret, Token: c.config.Token,
		Method: call.route.Method, Target: call.url.RequestURI(),
		Timestamp: header.Get(c.config.Recipe.TimestampHeader), Nonce: header.Get(c.config.Recipe.NonceHeader),
	}
	// Inferred: a GET signs an empty body. Assumed: so does a multipart request.
	if parts.Method != http.MethodGet && !strings.HasPrefix(mediaType(call.header), "multipart/") {
		parts.Body = call.body
	}
	return parts
}
