// Package fault is the error that reaches the user: a stable code for scripts,
// and a message and a hint that are worded only when they are shown.
package fault

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"net"
	"os"
	"slices"
	"syscall"

	"github.com/tffiscal-cli/tffiscal/internal/locale"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Code is a kind of failure. It is error.code in JSON and decides the exit
// code, so the set is small and every value is kept for good.
type Code string

// The codes, as docs/scripting.md explains them.
const (
	Usage        Code = "usage"
	Config       Code = "config"
	Unreadable   Code = "unreadable"
	BadInput     Code = "bad_input"
	TooLarge     Code = "too_large"
	NoInput      Code = "no_input"
	Unwritable   Code = "unwritable"
	Unconfirmed  Code = "unconfirmed"
	Internal     Code = "internal"
	Invalid      Code = "invalid"
	Unauthorized Code = "unauthorized"
	Refused      Code = "refused"
	Network      Code = "network"
	Timeout      Code = "timeout"
	Unavailable  Code = "unavailable"
	BadReply     Code = "bad_reply"
	Interrupted  Code = "interrupted"
)

// An Error is a failure with its cause and the next step.
type Error struct {
	Code    Code
	Message locale.Message
	Hint    locale.Message // when zero, the message's key with "_hint" appended, if there is one

	HTTPStatus int             // when the API answered
	Errors     []payload.Error // what the API said

	cause error
}

// New returns an error of this kind, with a message as for [locale.Msg]. An
// argument that is an error is wrapped, and worded by [Cause].
func (c Code) New(key string, args ...any) *Error {
	e := &Error{Code: c, Message: locale.Msg(key, slices.Clone(args)...)}
	for i, arg := range args {
		if err, ok := arg.(error); ok {
			e.cause, e.Message.Args[i] = err, Cause(err)
		}
	}
	return e
}

// WithHint replaces the hint and returns e.
func (e *Error) WithHint(key string, args ...any) *Error {
	e.Hint = locale.Msg(key, args...)
	return e
}

// Error returns the message in English.
func (e *Error) Error() string { return locale.New(locale.English).Text(e.Message) }

// Unwrap returns the error that was among the arguments.
func (e *Error) Unwrap() error { return e.cause }

// From returns err as an Error. One that no package described is Internal.
func From(err error) *Error {
	e, described := errors.AsType[*Error](err)
	switch {
	case errors.Is(err, context.Canceled) && (!described || e.Code != Interrupted):
		return Interrupted.New("error.interrupted")
	case described:
		return e
	}
	return Internal.New("error.internal", "cause", err)
}

// Cause words an error from the system: in the reader's language if it is a
// common one, and without the path or address, which the caller names.
func Cause(err error) locale.Message {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Message
	}
	for _, common := range []struct {
		err error
		key string
	}{
		{fs.ErrNotExist, "error.cause.not_found"},
		{fs.ErrPermission, "error.cause.permission"},
		{syscall.EEXIST, "error.cause.exists"},
		{syscall.EISDIR, "error.cause.is_folder"},
		{syscall.ENOTDIR, "error.cause.not_folder"},
		{syscall.ENOSPC, "error.cause.disk_full"},
		{syscall.EADDRINUSE, "error.cause.address_in_use"},
		{syscall.ECONNREFUSED, "error.cause.connection_refused"},
		{syscall.ECONNRESET, "error.cause.connection_closed"},
		{io.EOF, "error.cause.ended_early"},
		{io.ErrUnexpectedEOF, "error.cause.ended_early"},
		{os.ErrDeadlineExceeded, "error.cause.timeout"},
		{context.DeadlineExceeded, "error.cause.timeout"},
	} {
		if errors.Is(err, common.err) {
			return locale.Msg(common.key)
		}
	}
	if dns, ok := errors.AsType[*net.DNSError](err); ok {
		return locale.Msg("error.cause.dns", "host", dns.Name)
	}
	// A *url.Error quotes its URL, which may hold a download token.
	for wrapped := err; wrapped != nil; wrapped = errors.Unwrap(wrapped) {
		err = wrapped
	}
	return locale.Msg("error.cause.other", "text", err.Error())
}
