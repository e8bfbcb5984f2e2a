package platform

import (
	"errors"
	"net/url"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

// Raw is a call that the user wrote, by method and target. Its reply is not read.
func (c *Client) Raw(request api.Request) Call[*api.Response] {
	if c.Empresa != "" {
		request.Target = strings.ReplaceAll(request.Target, companyParameter, url.PathEscape(c.Empresa))
	}
	return newCall(c, request, func(r reply) (*api.Response, error) { return r.Response, nil })
}

// ResponseOf returns the answer that a call failed with, or nil if there was none.
func ResponseOf(err error) *api.Response {
	if failure, ok := errors.AsType[*api.Error](err); ok {
		return failure.Response
	}
	return nil
}
