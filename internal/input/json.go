package input

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"net/http"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// Payload parses the named input as one JSON value.
func Payload(data []byte, name string) (payload.Payload, error) {
	p, err := payload.Parse(data)
	if err != nil {
		return p, notJSON(name, data, 0, err)
	}
	return p, nil
}

// Payloads parses the named input as a stream of JSON values of any length,
// each within [MaxBody]. It ends at the first error.
func Payloads(r io.Reader, name string) iter.Seq2[payload.Payload, error] {
	return func(yield func(payload.Payload, error) bool) {
		window := &io.LimitedReader{R: Text(r)}
		decoder := json.NewDecoder(window)
		for {
			// The decoder reads ahead, so this bounds its memory and the length check is exact.
			window.N = int64(MaxBody) + 2
			var raw json.RawMessage
			err := decoder.Decode(&raw)
			var p payload.Payload
			switch {
			case len(raw) > int(MaxBody) || err != nil && window.N == 0:
				err = MaxBody.Exceeded(name)
			case errors.Is(err, io.EOF):
				return
			case err != nil:
				rest, _ := io.ReadAll(decoder.Buffered())
				if _, parseErr := payload.Parse(rest); isSyntax(err) && parseErr != nil {
					err = notJSON(name, rest, decoder.InputOffset(), parseErr)
				} else {
					err = Unreadable(name, err)
				}
			default:
				p, err = Payload(raw, name)
			}
			if !yield(p, err) || err != nil {
				return
			}
		}
	}
}

func isSyntax(err error) bool {
	_, syntax := errors.AsType[*json.SyntaxError](err)
	return syntax || errors.Is(err, io.ErrUnexpectedEOF)
}

// notJSON says what data, found at offset in the named input, is instead.
func notJSON(name string, data []byte, offset int64, err error) error {
	syntax, _ := errors.AsType[*json.SyntaxError](err)
	file, kind := Name(name), http.DetectContentType(data)
	switch {
	case syntax == nil:
		return fault.TooLarge.New(msg.InputTooDeep(file))
	case len(bytes.TrimSpace(data)) == 0:
		return fault.NoInput.New(msg.InputEmpty(file))
	case strings.HasPrefix(kind, "text/html"):
		return fault.BadInput.New(msg.InputHTML(file))
	case bytes.HasPrefix(bytes.TrimSpace(data), []byte("<")):
		return fault.BadInput.New(msg.InputXML(file))
	case !strings.HasPrefix(kind, "text/"):
		return fault.BadInput.New(msg.InputBinary(file))
	case strings.Contains(syntax.Error(), "unexpected end"):
		return fault.BadInput.New(msg.InputTruncated(file, int(offset+syntax.Offset)))
	}
	return fault.BadInput.New(msg.InputNotJSON(file, int(offset+syntax.Offset)))
}
