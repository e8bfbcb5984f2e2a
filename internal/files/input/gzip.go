package input

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
)

// ErrUnpacksTooLarge is [Gunzip]'s refusal of data that would grow past its limit.
var ErrUnpacksTooLarge = errors.New("input: the unpacked data is over the limit")

// IsGzip reports whether data starts as gzip does.
func IsGzip(data []byte) bool { return bytes.HasPrefix(data, []byte("\x1f\x8b")) }

// Gunzip unpacks data, and stops as soon as it is past the limit. It allows
// for a line ending after the last member, which saving adds, and for nothing else.
func Gunzip(data []byte, limit Limit) ([]byte, error) {
	packed := bytes.NewBuffer(data)
	var members gzip.Reader
	var out bytes.Buffer
	for len(bytes.TrimLeft(packed.Bytes(), "\r\n")) > 0 {
		if err := members.Reset(packed); err != nil {
			return nil, err
		}
		members.Multistream(false)
		room := int64(limit) - int64(out.Len())
		if _, err := out.ReadFrom(io.LimitReader(&members, room+1)); err != nil {
			return nil, err
		}
		if out.Len() > int(limit) {
			return nil, ErrUnpacksTooLarge
		}
	}
	return out.Bytes(), nil
}
