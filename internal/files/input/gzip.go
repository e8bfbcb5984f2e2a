package input

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"strings"
)

// ErrUnpacksTooLarge is [Gunzip]'s refusal of data that would grow past its limit.
var ErrUnpacksTooLarge = errors.New("input: the unpacked data is over the limit")

// IsGzip reports whether data starts as gzip does.
func IsGzip(data []byte) bool { return bytes.HasPrefix(data, []byte("\x1f\x8b")) }

// Gunzip unpacks data, and stops as soon as it is past the limit. It allows
// for a line ending after a member, which saving adds, and for nothing else.
func Gunzip(data []byte, limit Limit) ([]byte, error) {
	out, err := io.ReadAll(io.LimitReader(newGunzipper(bytes.NewReader(data), "\r\n"), int64(limit)+1))
	switch {
	case err != nil:
		return nil, err
	case len(out) > int(limit):
		return nil, ErrUnpacksTooLarge
	}
	return out, nil
}

// A gunzipper reads gzip's members one after another, as gzip.Reader does, but passes over padding.
type gunzipper struct {
	packed  *bufio.Reader
	padding string // its characters
	member  gzip.Reader
	open    bool
	err     error
}

func newGunzipper(packed io.Reader, padding string) *gunzipper {
	return &gunzipper{packed: bufio.NewReader(packed), padding: padding}
}

func (g *gunzipper) Read(p []byte) (n int, err error) {
	for n == 0 && len(p) > 0 && g.err == nil {
		if !g.open {
			g.err = g.next()
			continue
		}
		n, g.err = g.member.Read(p)
		if errors.Is(g.err, io.EOF) {
			g.open, g.err = false, nil
		}
	}
	return n, g.err
}

func (g *gunzipper) next() error {
	for {
		start, err := g.packed.Peek(1)
		if err != nil {
			return err
		}
		if strings.IndexByte(g.padding, start[0]) < 0 {
			break
		}
		_, _ = g.packed.Discard(1) // it is in the buffer
	}
	g.open = true
	err := g.member.Reset(g.packed)
	g.member.Multistream(false)
	return err
}
