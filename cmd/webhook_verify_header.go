package cmd

import (
	"context"
	"net/http"
	"os"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/capture"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

const (
	signatureVariable = "TFFISCAL_SIGNATURE"
	timestampVariable = "TFFISCAL_TIMESTAMP"
)

// header returns the delivery's headers: those of --headers, with any flag laid
// over them, or else the flags' and variables'.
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
	missing := fault.Usage.New(msg.VerifyNoSignature())
	r, done, err := a.open(ctx, name)
	if err != nil {
		return missing
	}
	defer done()
	file, regular := r.(*os.File)
	if !regular {
		return missing
	}
	data, err := input.ReadAll(file, name, input.MaxBody)
	if err == nil && capture.Resembles(data) {
		return missing.WithHint(msg.WarningLooksLikeCapture())
	}
	return missing
}
