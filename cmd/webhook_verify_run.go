package cmd

import (
	"cmp"
	"context"
	"net/http"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/webhookview"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/capture"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/explain"
)

// A verification is one run of webhook verify. It holds its first result back:
// alone it gets a full card, and among others a line.
type verification struct {
	*app
	*verifyOptions
	verifier explain.Verifier
	origins  []string

	first *webhookview.Verification
	count int
	tally webhookview.VerificationTally
}

// files checks each body against one header, or with --capture, each saved request.
func (v *verification) files(ctx context.Context, names []string, header http.Header) error {
	limit := input.MaxBody
	if v.capture {
		limit = input.MaxFile
	}
	walk := v.walk()
	walk.OnSkip = func(name string, _ input.SkipReason) { v.out.Note(msg.VerifySkipped(name)) }
	for file, err := range walk.Files(ctx, names...) {
		var data []byte
		if err == nil {
			data, err = file.ReadAll(limit)
		}
		switch {
		case err != nil:
			err = v.unreadable(ui.Subject{File: file.Name}, err)
		case v.capture:
			err = v.requests(ctx, file.Name, data)
		default:
			err = v.body(ctx, file.Name, header, data)
		}
		if err != nil {
			return err
		}
	}
	v.tally.Skipped = walk.Skipped
	return nil
}

func (v *verification) body(ctx context.Context, name string, header http.Header, body []byte) error {
	d := delivery.Delivery{Header: header, Body: body, Arrived: cmp.Or(v.at, v.now())}
	report := v.verifier.Body(ctx, d, v.headers != "")
	return v.add(ctx, webhookview.Verification{Report: report, Subject: ui.Subject{File: name}})
}

func (v *verification) requests(ctx context.Context, name string, data []byte) error {
	for entry, err := range capture.Read(name, data) {
		subject := ui.Subject{File: name, Index: entry.Index}
		switch {
		case err != nil:
			err = v.unreadable(subject, err)
		case entry.Unrelated:
			v.tally.Unrelated++
		default:
			entry.Arrived = cmp.Or(v.at, entry.Arrived, v.now())
			entry.NoZone = entry.NoZone && v.at.IsZero()
			report := v.verifier.Capture(ctx, entry.Request)
			err = v.add(ctx, webhookview.Verification{Report: report, Subject: subject, Format: entry.Format})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (v *verification) unreadable(subject ui.Subject, err error) error {
	v.tally.Unreadable++
	v.release(true)
	return v.fail(subject, err)
}

func (v *verification) add(ctx context.Context, result webhookview.Verification) error {
	v.count++
	if v.count > 1 && (v.recovered != "" || v.computed != "") {
		return fault.Usage.New(msg.VerifyOneOnly())
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	code := exitOfJudgement(result.Judgement)
	v.conclude(code)
	switch {
	case code == exitYes:
		v.tally.Authentic++
	case code == exitOutOfTime:
		v.tally.OutOfTime++
	case result.Has(delivery.SignatureMissing):
		v.tally.Unsigned++
	default:
		v.tally.Failed++
	}

	result.Scheme = v.scheme
	result.Secrets = v.origins
	result.Recovering = v.recovered != ""
	result.Brief = true
	if v.count == 1 {
		v.first = &result
		return nil
	}
	v.release(true)
	v.webhookView.Verification(result)
	return v.out.Err()
}

// release prints the first result, if it is still held back.
func (v *verification) release(brief bool) {
	if v.first != nil && v.first.Brief {
		result := *v.first
		result.Brief = brief
		v.first.Brief = false
		v.webhookView.Verification(result)
	}
}

func (v *verification) close() error {
	v.release(false)
	if v.count == 0 && v.tally.Unreadable == 0 {
		return fault.NoInput.New(msg.VerifyNoDeliveries(v.tally.Unrelated))
	}
	if v.count > 1 || v.count == 1 && (v.capture || v.tally.Unreadable+v.tally.Skipped > 0) {
		v.webhookView.VerificationSummary(v.tally)
	}
	if v.first == nil {
		return nil
	}
	if v.computed != "" && v.first.Receiver == "" {
		v.out.Warn(msg.VerifyComputedUnused())
	}
	return v.recover()
}

func (v *verification) recover() error {
	signed, proven := v.first.Signed()
	switch {
	case v.recovered == "":
		return nil
	case !proven:
		v.out.Warn(msg.VerifyNotRecovered(v.recovered))
		return nil
	}
	if err := v.guard.Err(); err != nil {
		return err
	}
	err := save(v.recovered, signed)
	if err == nil {
		v.out.Note(msg.VerifyRecovered(v.recovered))
	}
	return err
}
