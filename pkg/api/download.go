package api

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
)

const (
	maxDownload  = 256 << 20
	maxRedirects = 5
)

// ErrLink is a download link, or a redirect from one, that the client will not follow.
var ErrLink = errors.New("api: a link must use https, or http on loopback, and end within 5 redirects")

// Download fetches a link from a status reply or a webhook, exactly as it was
// returned. It sends no credentials, follows redirects, and retries as for any
// read. An expired link is an [*Error] with code 10009036.
//
// It calls save with the file's content, once for each attempt that gets that
// far. Reading fails if the file is cut short or is over 256 MiB, and save must
// then return an error and keep nothing.
func (c *Client) Download(ctx context.Context, link string, save func(content io.Reader) error) error {
	var saveErr error
	err := c.retry(ctx, Route{Method: http.MethodGet, Grade: Documented}, func(ctx context.Context) *Error {
		answer, failure := c.follow(ctx, link)
		if failure != nil {
			return failure
		}
		defer answer.Body.Close()
		content := &download{body: answer.Body}
		if saveErr = save(content); content.failure != nil {
			saveErr = nil
		}
		return content.failure
	})
	return cmp.Or(err, saveErr)
}

// follow returns the response that holds the file.
func (c *Client) follow(ctx context.Context, link string) (*http.Response, *Error) {
	address, err := url.Parse(link)
	for range maxRedirects + 1 {
		if err != nil || address.Host == "" || checkScheme(address) != nil || c.base.Scheme == "https" && address.Scheme != "https" {
			break
		}
		request := &http.Request{Method: http.MethodGet, URL: address, Header: http.Header{"User-Agent": {userAgent}}}
		if c.config.Language != "" {
			request.Header.Set("Language", c.config.Language)
		}
		answer, failure := c.roundTrip(request.WithContext(ctx))
		if failure != nil || answer.StatusCode == http.StatusOK && answer.ContentLength <= maxDownload {
			return answer, failure
		}
		response, failure := readResponse(answer)
		answer.Body.Close()
		if failure != nil {
			return nil, failure
		}
		location := response.Header.Get("Location")
		if response.Status/100 != 3 || location == "" {
			return nil, cmp.Or(judge(response, true), &Error{Kind: BadReply, Response: response, Err: ErrNotAPI})
		}
		address, err = address.Parse(location)
	}
	return nil, &Error{Kind: BadReply, Err: ErrLink}
}

// A download counts a file's bytes and remembers why reading them failed.
type download struct {
	body    io.Reader
	size    int64
	failure *Error
}

func (d *download) Read(p []byte) (int, error) {
	// A second read must not find a clean end where the first found a cut.
	if d.failure != nil {
		return 0, d.failure
	}
	n, err := d.body.Read(p)
	switch d.size += int64(n); {
	case d.size > maxDownload:
		d.failure = &Error{Kind: BadReply, Err: ErrTooLarge}
	case err != nil && !errors.Is(err, io.EOF):
		d.failure = &Error{Kind: NoAnswer, Err: err}
	default:
		return n, err
	}
	return 0, d.failure
}
