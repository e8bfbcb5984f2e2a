// Package input opens what users hand to a command: files and standard input,
// within stated limits. It knows nothing of what they hold.
package input

import (
	"bytes"
	"errors"
	"io"
	"os"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A Limit is the most bytes that some kind of input may have.
type Limit int64

// The limits, as docs/reference/limits.md states them.
const (
	MaxLine Limit = 1 << 20   // a line, a cell, a secret or a set of headers
	MaxBody Limit = 10 << 20  // a payload or a request's body
	MaxFile Limit = 256 << 20 // a capture, a download or a file inside an archive
)

// Exceeded returns the refusal of an input that is past the limit.
func (l Limit) Exceeded(name string) error {
	return fault.TooLarge.New(msg.InputTooLarge(Name(name), int(l>>20)))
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

// Unreadable describes a failure to open or read the named input, unless its archive already has.
func Unreadable(name string, err error) error {
	return orElse(err, fault.Unreadable.New(msg.InputUnreadable(Name(name), err)))
}

// orElse prefers an error that is already described.
func orElse(err, fallback error) error {
	if described, ok := errors.AsType[*fault.Error](err); ok {
		return described
	}
	return fallback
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
	size := SizeOf(r)
	if size > int64(limit) {
		return nil, limit.Exceeded(name)
	}
	data, err := readSized(io.LimitReader(r, int64(limit)+1), size)
	if err != nil {
		return nil, Unreadable(name, err)
	}
	if len(data) > int(limit) {
		return nil, limit.Exceeded(name)
	}
	return data, nil
}

// SizeOf returns a file's size, or 0 if it is not known.
func SizeOf(r io.Reader) int64 {
	file, ok := r.(*os.File)
	if !ok {
		return 0
	}
	info, err := file.Stat()
	if err != nil {
		return 0
	}
	return info.Size()
}

// readSized takes half the memory of io.ReadAll, if the size is known.
func readSized(r io.Reader, size int64) ([]byte, error) {
	if size == 0 {
		return io.ReadAll(r)
	}
	buffer := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err := buffer.ReadFrom(r)
	return buffer.Bytes(), err
}
