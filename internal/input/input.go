// Package input opens what users hand to a command: files and standard input,
// within stated limits. It knows nothing of what they hold.
package input

import (
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
)

// A Limit is the most bytes that some kind of input may have.
type Limit int64

// The limits, as docs/scripting.md states them.
const (
	MaxLine Limit = 1 << 20   // a line, a cell, a secret or a set of headers
	MaxBody Limit = 10 << 20  // a payload or a request's body
	MaxFile Limit = 256 << 20 // a capture, a download or a file inside an archive
)

// Exceeded returns the refusal of an input that is past the limit.
func (l Limit) Exceeded(name string) error {
	return fault.TooLarge.New(msg.InputTooLarge(Name(name), int(int64(l>>20))))
}

// LongLine returns the refusal of a line that is past [MaxLine].
func LongLine(name string, row int) error {
	return fault.TooLarge.New(msg.InputLongLine(Name(name), row))
}

// Stdin is the name that stands for standard input.
const Stdin = "-"

// Name words an input's name for a message.
func Name(name string) msg.Message {
	if name == Stdin {
		return msg.InputStdin()
	}
	return msg.Verbatim(name)
}

// Unreadable describes a failure to open or read the named input.
func Unreadable(name string, err error) error {
	return fault.Unreadable.New(msg.InputUnreadable(err, Name(name)))
}

// ReadFile returns a file's bytes, unchanged.
func ReadFile(path string, limit Limit) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, Unreadable(path, err)
	}
	defer file.Close()
	return ReadAll(file, path, limit)
}

// ReadAll returns the bytes of the named input, unchanged. A file that is too
// large is refused by its size, before any of it is read.
func ReadAll(r io.Reader, name string, limit Limit) ([]byte, error) {
	if file, ok := r.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() > int64(limit) {
			return nil, limit.Exceeded(name)
		}
	}
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return nil, Unreadable(name, err)
	}
	if len(data) > int(limit) {
		return nil, limit.Exceeded(name)
	}
	return data, nil
}

// Text reads r as UTF-8, or as the encoding that its byte order mark names.
// It is never for signed bytes.
func Text(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// Decode is [Text] for bytes that are already in memory.
func Decode(data []byte) []byte {
	// The decoders replace what they cannot read, and so never fail.
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text
}
