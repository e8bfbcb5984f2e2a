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
	"syscall"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Code is a kind of failure. It is error.code in JSON and decides the exit
// code, so the set is small and every value is kept for good.
type Code string

// The codes, as docs/reference/exit-codes-and-json.md explains them.
const (
	Usage        Code = "usage"
	Config       Code = "config"
	Unreadable   Code = "unreadable"
	BadInput     Code = "bad_input"
	TooLarge     Code = "too_large"
	NoInput      Code = "no_input"
	Unwritable   Code = "unwritable"
	Unconfirmed  Code = "unconfirmed"
	Conflict     Code = "conflict"
	Internal     Code = "internal"
	Invalid      Code = "invalid"
	Unauthorized Code = "unauthorized"
	Refused      Code = "refused"
	Network      Code = "network"
	Timeout      Code = "timeout"
	Unavailable  Code = "unavailable"
	BadReply     Code = "bad_reply"
	NotTried     Code = "not_tried"
	Interrupted  Code = "interrupted"
)

// NoAnswer reports a code that says nothing of what was asked: the other side gave no usable answer.
func (c Code) NoAnswer() bool {
	return c == Network || c == Timeout || c == Unavailable || c == BadReply || c == NotTried
}

// An Error is a failure with its cause and the next step.
type Error struct {
	Code    Code
	Message msg.Message
	Hint    msg.Message // when zero, the message's own hint, if it has one

	HTTPStatus int             // when the API answered
	Errors     []payload.Error // what the API said

	// OutcomeUnknown says that a write may have been carried out, whatever else went wrong.
	OutcomeUnknown bool

	cause error
}

// New returns an error of this kind. An error among the message's arguments is wrapped, and worded by [Cause].
func (c Code) New(m msg.Message) *Error {
	worded, cause := m.WordErrors(Cause)
	return &Error{Code: c, Message: worded, cause: cause}
}

// WithHint replaces the hint and returns e.
func (e *Error) WithHint(hint msg.Message) *Error {
	e.Hint = hint
	return e
}

// AddHint puts a line under the hint.
func (e *Error) AddHint(hint msg.Message) {
	switch {
	case e.Hint.IsZero():
		e.Hint = hint
	case !hint.IsZero():
		e.Hint = msg.UnitLines(e.Hint, hint)
	}
}

// Wrapping makes cause the error that e unwraps to, and returns e.
func (e *Error) Wrapping(cause error) *Error {
	e.cause = cause
	return e
}

// Error returns the message in English.
func (e *Error) Error() string { return locale.New(locale.English).Text(e.Message) }

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.cause }

// From returns err as an Error. One that no package described is Internal.
func From(err error) *Error {
	e, described := errors.AsType[*Error](err)
	switch {
	case errors.Is(err, context.Canceled) && (!described || e.Code != Interrupted):
		return Interrupted.New(msg.ErrorInterrupted())
	case described:
		return e
	}
	return Internal.New(msg.ErrorInternal(err))
}

// Cause words an error from the system: in the reader's language if it is a
// common one, and without the path or address, which the caller names.
func Cause(err error) msg.Message {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Message
	}
	for _, common := range []struct {
		err   error
		words msg.Message
	}{
		{fs.ErrNotExist, msg.ErrorCauseNotFound()},
		{fs.ErrPermission, msg.ErrorCausePermission()},
		{syscall.EEXIST, msg.ErrorCauseExists()},
		{syscall.EISDIR, msg.ErrorCauseIsFolder()},
		{syscall.ENOTDIR, msg.ErrorCauseNotFolder()},
		{syscall.ENOSPC, msg.ErrorCauseDiskFull()},
		{syscall.EADDRINUSE, msg.ErrorCauseAddressInUse()},
		{syscall.ECONNREFUSED, msg.ErrorCauseConnectionRefused()},
		{syscall.ECONNRESET, msg.ErrorCauseConnectionClosed()},
		{io.EOF, msg.ErrorCauseEndedEarly()},
		{io.ErrUnexpectedEOF, msg.ErrorCauseEndedEarly()},
		{os.ErrDeadlineExceeded, msg.ErrorCauseTimeout()},
		{context.DeadlineExceeded, msg.ErrorCauseTimeout()},
	} {
		if errors.Is(err, common.err) {
			return common.words
		}
	}
	if dns, ok := errors.AsType[*net.DNSError](err); ok {
		return msg.ErrorCauseDNS(dns.Name)
	}
	// A *url.Error quotes its URL, which may hold a download token.
	for wrapped := err; wrapped != nil; wrapped = errors.Unwrap(wrapped) {
		err = wrapped
	}
	return msg.Verbatim(err.Error())
}
