package platform

import (
	"context"
	"errors"
	"io"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

// IsExpiredLink reports the answer to a link that a new status would replace.
func IsExpiredLink(err error) bool { return hasCode(err, codes.LinkExpired) }

// Download fetches a link from a status, with no credentials.
func (c *Client) Download(ctx context.Context, link string) ([]byte, error) {
	var file []byte
	err := c.api.Download(ctx, link, func(content io.Reader) (err error) {
		file, err = io.ReadAll(content)
		return err
	})
	if err != nil {
		return nil, c.describeLink(err)
	}
	return file, nil
}

// describeLink never blames the credentials or the request, since a link is sent neither.
func (c *Client) describeLink(err error) *fault.Error {
	described := c.describe(err, msg.Message{})
	failure, attempted := errors.AsType[*api.Error](err)
	if !attempted || described.Code != fault.Unauthorized && described.Code != fault.Refused {
		return described
	}
	if described.Code == fault.Unauthorized {
		described.Code = fault.BadReply
	}
	described.Message = msg.APILinkRefused(failure.Response.Status)
	described.Hint = msg.Message{}
	return described
}
