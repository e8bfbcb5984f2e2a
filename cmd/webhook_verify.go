package cmd

import (
	"context"
	"net/http"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/capture"
	"github.com/tffiscal-cli/tffiscal/internal/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/explain"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/verify"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

const (
	signatureVariable = "TFFISCAL_SIGNATURE"
	timestampVariable = "TFFISCAL_TIMESTAMP"
)

type verifyOptions struct {
	signingOptions
	signature, timestamp, headers  string
	signatureGiven, timestampGiven bool
	capture                        bool
	tolerance                      time.Duration
	at                             time.Time
	ignoreAge, noExplain           bool
	computed, recovered            string
}

func newWebhookVerify(a *app) *cobra.Command {
	var o verifyOptions
	c := command("verify [FILE...]", `tffiscal webhook verify --signature HEX --timestamp 1798200000 body.json
		tffiscal webhook verify --headers headers.txt --ignore-age < body.json
		tffiscal webhook verify --capture requests.har
		tffiscal webhook verify --headers headers.txt --computed HEX body.json`,
		func(ctx context.Context, args []string) error { return o.run(ctx, a, orStdin(args)) }, exitNo, exitOutOfTime)
	asWritten := func(text string) (string, error) { return text, nil } // a malformed one is an answer, not a usage error
	c.Flags().Var(checked[string]{&o.signature, "HEX", asWritten}, "signature", "")
	c.Flags().Var(checked[string]{&o.timestamp, "SECONDS", asWritten}, "timestamp", "")
	fileFlag(c, &o.headers, "headers")
	c.Flags().BoolVar(&o.capture, "capture", false, "")
	o.bind(c)
	durationFlag(c, &o.tolerance, "tolerance", sign.Tolerance)
	a.timeFlag(c, &o.at, "at")
	c.Flags().BoolVar(&o.ignoreAge, "ignore-age", false, "")
	textFlag(c, &o.computed, "computed", "HEX")
	fileFlag(c, &o.recovered, "recovered")
	c.Flags().BoolVar(&o.noExplain, "no-explain", false, "")
	a.revealFlag(c)
	noteGiven(c, &o.signatureGiven, "signature")
	noteGiven(c, &o.timestampGiven, "timestamp")
	exclusive(c, "capture", "signature", "timestamp", "headers")
	exclusive(c, "no-explain", "computed", "recovered")
	return c
}

func (o *verifyOptions) run(ctx context.Context, a *app, files []string) (err error) {
	if err := o.check(files); err != nil {
		return err
	}
	var header http.Header
	if !o.capture {
		if header, err = o.header(ctx, a, files); err != nil {
			return err
		}
	}
	k, err := a.keyring(ctx, o.signingOptions)
	if err != nil {
		return err
	}
	k.Tolerance, k.IgnoreAge = o.tolerance, o.ignoreAge
	v := &verification{
		app: a, verifyOptions: o, origins: k.origins,
		verifier: verify.Verifier{Policy: k.Policy, Explain: !o.noExplain, Computed: o.computed, Now: a.now},
	}
	for _, name := range files {
		if o.capture {
			err = v.captures(ctx, name)
		} else {
			err = v.body(ctx, name, header)
		}
		if err != nil {
			return err
		}
	}
	return v.close()
}

func (o *verifyOptions) check(files []string) error {
	switch {
	case o.computed != "" && !explain.IsDigest(o.computed):
		return fault.Usage.New(msg.VerifyBadComputed())
	case o.recovered == input.Stdin:
		return fault.Usage.New(msg.VerifyRecoveredToStdout())
	}
	return checkOutput(o.recovered, slices.Concat(files, o.secretFiles, []string{o.headers, o.tokenFile})...)
}

// header returns the delivery's headers: those of --headers, with any flag laid over them, or else the flags' and variables'.
func (o *verifyOptions) header(ctx context.Context, a *app, files []string) (http.Header, error) {
	header := http.Header{}
	if o.headers != "" {
		data, err := a.read(ctx, o.headers, input.MaxLine)
		if err != nil {
			return nil, err
		}
		if header, err = capture.Headers(o.headers, data); err != nil {
			return nil, err
		}
	}
	find := func(given bool, value, variable string) (string, bool) {
		if given || o.headers != "" {
			return value, given
		}
		return a.env(variable)
	}
	signature, hasSignature := find(o.signatureGiven, o.signature, signatureVariable)
	timestamp, hasTimestamp := find(o.timestampGiven, o.timestamp, timestampVariable)

	stamp := o.scheme.Stamp(header)
	if hasSignature {
		stamp.Signatures = []string{signature}
	}
	// Where one header holds the timestamp and the signatures, people paste all of it.
	for _, scheme := range delivery.Schemes() {
		pasted := http.Header{scheme.SignatureHeader: {signature}}
		whole := scheme.Name.Stamp(pasted)
		if whole.Timestamp == "" {
			continue
		}
		if scheme.Name != o.scheme {
			return pasted, nil // judged as unsigned, with a hint
		}
		stamp = whole
	}
	if hasTimestamp {
		stamp.Timestamp = timestamp
	}
	switch {
	case o.headers != "":
	case !hasSignature:
		return nil, noSignature(ctx, a, files[0])
	case !hasTimestamp && stamp.Timestamp == "" && delivery.SchemeOf(o.scheme).TimestampHeader != "":
		return nil, fault.Usage.New(msg.VerifyNoTimestamp())
	}
	if hasSignature || hasTimestamp {
		o.scheme.SetStamp(header, stamp)
	}
	return header, nil
}

// noSignature looks into a named file or a redirection, which cannot keep it waiting, to suggest --capture.
func noSignature(ctx context.Context, a *app, name string) error {
	if r, done, err := a.open(ctx, name); err == nil {
		defer done()
		if file, regular := r.(*os.File); regular {
			if data, err := input.ReadAll(file, name, input.MaxBody); err == nil && capture.Resembles(data) {
				return fault.Usage.New(msg.VerifyNoSignature()).WithHint(msg.WarningLooksLikeCapture())
			}
		}
	}
	return fault.Usage.New(msg.VerifyNoSignature())
}
