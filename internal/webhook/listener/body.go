package listener

import (
	"bytes"
	"io"
	"net/http"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
)

const (
	maxBody     = 1 << 20
	smallBody   = inbox.SmallBody
	largeBodies = 4
)

// A bodyReader holds only a few large bodies at once, so that a flood of them
// costs bounded memory and delays no real one.
type bodyReader struct{ large chan struct{} }

func newBodyReader() bodyReader { return bodyReader{make(chan struct{}, largeBodies)} }

// read returns a body that must be released, and the status that refuses it, or 0.
func (b bodyReader) read(request *http.Request) (body []byte, status int) {
	if request.ContentLength > maxBody {
		return nil, http.StatusRequestEntityTooLarge
	}
	body, err := readUpTo(smallBody, request, nil)
	if err != nil {
		return nil, http.StatusRequestTimeout
	}
	if len(body) <= smallBody {
		return body, 0
	}
	select {
	case b.large <- struct{}{}:
	case <-request.Context().Done():
		return nil, http.StatusRequestTimeout
	case <-time.After(delivery.Patience / 2):
		return nil, http.StatusServiceUnavailable
	}
	body, err = readUpTo(maxBody, request, body)
	switch {
	case err != nil:
		return body, http.StatusRequestTimeout
	case len(body) > maxBody:
		return body, http.StatusRequestEntityTooLarge
	}
	return body, 0
}

func (b bodyReader) release(body []byte) {
	if len(body) > smallBody {
		<-b.large
	}
}

// readUpTo continues a body to its end, or to one byte past the limit. A usual one takes a single
// allocation, and a large one takes memory only as it arrives, whatever length it claims.
func readUpTo(limit int64, request *http.Request, start []byte) ([]byte, error) {
	buffer := bytes.NewBuffer(start)
	if start == nil {
		buffer.Grow(int(min(max(request.ContentLength, 0), smallBody)) + bytes.MinRead)
	}
	_, err := buffer.ReadFrom(io.LimitReader(request.Body, limit+1-int64(len(start))))
	return buffer.Bytes(), err
}
