package cmd

import (
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui/webhookview"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/explain"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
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
	a.reportFlags(c, webhookview.VerificationRows)
	noteGiven(c, &o.signatureGiven, "signature")
	noteGiven(c, &o.timestampGiven, "timestamp")
	exclusive(c, "capture", "signature", "timestamp", "headers")
	exclusive(c, "no-explain", "computed", "recovered")
	return c
}

func (o *verifyOptions) run(ctx context.Context, a *app, files []string) (err error) {
	if err := o.check(a, files); err != nil {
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
	k.Tolerance = o.tolerance
	k.IgnoreAge = o.ignoreAge
	v := &verification{
		app: a, verifyOptions: o, origins: k.origins,
		verifier: explain.Verifier{Policy: k.Policy, Explain: !o.noExplain, Computed: o.computed, Now: a.now},
	}
	if err := v.files(ctx, files, header); err != nil {
		return err
	}
	return v.close()
}

func (o *verifyOptions) check(a *app, files []string) error {
	switch {
	case o.computed != "" && !explain.IsDigest(o.computed):
		return fault.Usage.New(msg.VerifyBadComputed())
	case o.recovered == input.Stdin:
		return fault.Usage.New(msg.VerifyRecoveredToStdout())
	}
	return a.guard.WillWrite(o.recovered, slices.Concat(files, o.secretFiles, []string{o.headers, o.tokenFile})...)
}
