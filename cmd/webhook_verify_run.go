package cmd

import (
	"cmp"
	"context"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/capture"
	"github.com/tffiscal-cli/tffiscal/internal/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/verify"
	"github.com/tffiscal-cli/tffiscal/internal/view"
)

// A verification is one run of webhook verify. It holds its first result back:
// alone it gets a full card, and among others a line.
type verification struct {
	*app
	*verifyOptions
	verifier verify.Verifier
	origins  []string

	first *view.Verification
	count int
	tally view.VerificationTally
}

func (v *verification) body(ctx context.Context, name string, header http.Header) error {
	body, err := v.read(ctx, name, input.MaxBody)
	if err != nil {
		return v.unreadable(view.Subject{File: name}, err)
	}
	d := delivery.Delivery{Header: header, Body: body, Arrived: cmp.Or(v.at, v.now())}
	return v.add(ctx, view.Verification{Report: v.verifier.Body(ctx, d, v.headers != ""), Subject: view.Subject{File: name}})
}

// captures checks a file of saved requests, or each one under a folder.
func (v *verification) captures(ctx context.Context, name string) error {
	if info, err := os.Stat(name); err != nil || !info.IsDir() {
		return v.captureFile(ctx, name)
	}
	return fs.WalkDir(os.DirFS(name), ".", func(within string, entry fs.DirEntry, err error) error {
		file := filepath.Join(name, filepath.FromSlash(within))
		if err != nil {
			return v.unreadable(view.Subject{File: file}, input.Unreadable(file, err))
		}
		if hidden := within != "." && strings.HasPrefix(entry.Name(), "."); hidden && entry.IsDir() {
			return fs.SkipDir
		} else if info, err := os.Stat(file); hidden || err == nil && !info.Mode().IsRegular() {
			return nil
		}
		return v.captureFile(ctx, file)
	})
}

func (v *verification) captureFile(ctx context.Context, name string) error {
	data, err := v.read(ctx, name, input.MaxFile)
	if err != nil {
		return v.unreadable(view.Subject{File: name}, err)
	}
	for entry, err := range capture.Read(name, data) {
		switch subject := (view.Subject{File: name, Index: entry.Index}); {
		case err != nil:
			err = v.unreadable(subject, err)
		case entry.Unrelated:
			v.tally.Unrelated++
		default:
			entry.Arrived, entry.NoZone = cmp.Or(v.at, entry.Arrived, v.now()), entry.NoZone && v.at.IsZero()
			err = v.add(ctx, view.Verification{Report: v.verifier.Capture(ctx, entry.Request), Subject: subject, Format: entry.Format})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (v *verification) unreadable(subject view.Subject, err error) error {
	v.tally.Unreadable++
	v.release(true)
	return v.fail(subject, err)
}

func (v *verification) add(ctx context.Context, result view.Verification) error {
	if v.count++; v.count > 1 && (v.recovered != "" || v.computed != "") {
		return fault.Usage.New(msg.VerifyOneOnly())
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	code := exitOfJudgement(result.Judgement)
	v.conclude(code)
	*map[exitCode]*int{exitYes: &v.tally.Authentic, exitOutOfTime: &v.tally.OutOfTime, exitNo: &v.tally.Failed}[code]++

	result.Scheme, result.Secrets, result.Recovering, result.Brief = v.scheme, v.origins, v.recovered != "", true
	if v.count == 1 {
		v.first = &result
		return nil
	}
	v.release(true)
	v.out.Verification(result)
	return v.out.Err()
}

// release prints the first result, if it is still held back.
func (v *verification) release(brief bool) {
	if v.first != nil && v.first.Brief {
		result := *v.first
		result.Brief, v.first.Brief = brief, false
		v.out.Verification(result)
	}
}

func (v *verification) close() error {
	v.release(false)
	if v.count == 0 && v.tally.Unreadable == 0 {
		return fault.NoInput.New(msg.VerifyNoDeliveries(v.tally.Unrelated))
	}
	if v.count > 1 || v.count == 1 && (v.capture || v.tally.Unreadable > 0) {
		v.out.VerificationSummary(v.tally)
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
	err := save(v.recovered, signed)
	if err == nil {
		v.out.Note(msg.VerifyRecovered(v.recovered))
	}
	return err
}
