package learn

import (
	"bytes"
	"cmp"
	"errors"
	"iter"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/capture"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Saved is a request, and its place in a capture.
type Saved struct {
	Request
	File  string
	Index int // from 1; 0 for an error about the whole file
}

// A Reader picks the calls to the API out of captures, which may be a browser's or a proxy's whole log.
type Reader struct {
	Recipe  sign.Recipe // in force
	Warn    func(msg.Message)
	Skipped int
}

// Calls yields the calls in one capture. If it has none, its first request is yielded, to be found unsigned.
func (r *Reader) Calls(name string, data []byte) iter.Seq2[Saved, error] {
	return func(yield func(Saved, error) bool) {
		var first Saved
		var firstErr error
		calls := 0
		for entry, err := range capture.Requests(name, data) {
			saved, err := savedFrom(name, entry, err)
			saved.Capture = data
			if entry.Index == 1 {
				first, firstErr = saved, err
			}
			// With no header to go by, a broken request may be a call.
			if (err == nil || len(entry.Header) > 0) && !saved.isCall(r.Recipe) {
				r.Skipped++
				continue
			}
			if err == nil && entry.Parsed && saved.hasBody() {
				r.Warn(msg.LearnParsed(saved.place()))
			}
			calls++
			if !yield(saved, err) {
				return
			}
		}
		if calls == 0 && first.Index > 0 {
			r.Skipped--
			yield(first, firstErr)
		}
	}
}

func savedFrom(name string, entry capture.Entry, err error) (Saved, error) {
	saved := Saved{File: name, Index: entry.Index}
	saved.Request = Request{
		Method:   entry.Method,
		Host:     cmp.Or(entry.Host, entry.Header.Get("Host")),
		Target:   entry.Target,
		Status:   entry.Status,
		Header:   entry.Header,
		Body:     entry.Body,
		Readings: entry.Readings,
	}
	if trimmed := bytes.TrimRight(entry.Body, "\r\n"); len(trimmed) < len(entry.Body) && hasOpenEnd(entry) {
		saved.Body = trimmed
		saved.Readings = append([][]byte{entry.Body}, entry.Readings...)
	}
	if saved.isForm() {
		err = nil // tools leave out a form's bytes, and they are not signed
	}
	if err == nil && (entry.Method == "" || entry.Target == "") {
		err = fault.BadInput.New(msg.LearnNoTarget(saved.place()))
	}
	// The reader's own hint is about webhooks.
	if refusal, ok := errors.AsType[*fault.Error](err); ok && entry.Index == 0 && refusal.Code == fault.BadInput {
		refusal.Hint = msg.LearnNoRequests().Hint()
	}
	return saved, err
}

// hasOpenEnd tells raw HTTP that does not say where its body ends, so that the last line ending may be the editor's.
func hasOpenEnd(entry capture.Entry) bool {
	return entry.Format == capture.RawHTTP && entry.Header.Get("Content-Length")+entry.Header.Get("Transfer-Encoding") == ""
}

func (s Saved) place() msg.Message { return msg.InputNumbered(input.Name(s.File), s.Index) }

func (r Request) isCall(inForce sign.Recipe) bool {
	return len(r.Header.Values(inForce.SignatureHeader)) > 0 || len(timestampHeaders([]Request{r}, inForce)) > 0
}
