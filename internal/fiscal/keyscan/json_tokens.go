package keyscan

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// jsonTokens reads tokens within the limit on a value, and knows the line of each.
type jsonTokens struct {
	decoder  *json.Decoder
	r        io.LimitedReader
	newlines int
}

func newJSONTokens(r io.Reader) *jsonTokens {
	t := &jsonTokens{r: io.LimitedReader{R: r}}
	t.decoder = json.NewDecoder(t)
	t.decoder.UseNumber()
	return t
}

// Read keeps the decoder from reading far ahead, since line counts what it has.
func (t *jsonTokens) Read(p []byte) (int, error) {
	n, err := t.r.Read(p[:min(len(p), 4<<10)])
	t.newlines += bytes.Count(p[:n], []byte("\n"))
	return n, err
}

func (t *jsonTokens) next() (json.Token, error) {
	t.r.N = int64(input.MaxBody) + 8<<10
	token, err := t.decoder.Token()
	if t.r.N == 0 {
		return nil, io.ErrShortBuffer
	}
	return token, err
}

func (t *jsonTokens) line() int {
	var ahead newlineCounter
	_, _ = io.Copy(&ahead, t.decoder.Buffered())
	return t.newlines - int(ahead) + 1
}

func (t *jsonTokens) describe(file string, err error) error {
	_, syntax := errors.AsType[*json.SyntaxError](err)
	switch {
	case errors.Is(err, io.ErrShortBuffer):
		return input.MaxBody.Exceeded(file)
	case syntax || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return fault.BadInput.New(msg.KeysBadJSON(input.Name(file), t.line()))
	}
	return err
}

type newlineCounter int

func (c *newlineCounter) Write(p []byte) (int, error) {
	*c += newlineCounter(bytes.Count(p, []byte("\n")))
	return len(p), nil
}
