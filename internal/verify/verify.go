// Package verify gives the full report on a saved delivery: its judgement, and
// the explanation that the judgement calls for.
package verify

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/capture"
	"github.com/tffiscal-cli/tffiscal/internal/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/explain"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// Warnings about the search and its input.
const (
	CutShort      delivery.Warning = "search_cut_short"
	LooksCaptured delivery.Warning = "looks_like_capture"
	NotRaw        delivery.Warning = "raw_body_lost"
)

// runBudget is how long all the searches of one run may take in full. After it,
// each delivery gets a quick one, so that a capture of thousands still ends.
const runBudget = 2 * explain.Budget

// A Diagnosis is what became of a receiver's digest.
type Diagnosis string

// The diagnoses.
const (
	SameDigest  Diagnosis = "same"        // it is the signature: the fault is elsewhere
	Mistaken    Diagnosis = "mistaken"    // the causes reproduce it
	Unexplained Diagnosis = "unexplained" // nothing known does
)

// A Report is everything to say about one delivery.
type Report struct {
	delivery.Judgement
	Body          []byte
	Arrived       time.Time
	Reconstructed bool           // Body was rebuilt from parsed JSON
	Search        explain.Result // for the signed bytes, or with Receiver, for its mistake
	Receiver      Diagnosis
}

// Difference returns where the body that the search found first departs from the given one.
func (r Report) Difference() (explain.Difference, bool) {
	if !r.Search.Found {
		return explain.Difference{}, false
	}
	return explain.Compare(r.Body, r.Search.Body)
}

// Signed returns the bytes that are proven to have been signed, if any are.
func (r Report) Signed() ([]byte, bool) {
	if r.Signature == delivery.Valid {
		return r.Body, true
	}
	return r.Search.Body, r.Search.Found
}

// A Verifier reports on the deliveries of one run.
type Verifier struct {
	Policy   delivery.Policy
	Explain  bool
	Computed string // a receiver's digest, if there is one to account for
	Now      func() time.Time

	searched  time.Duration
	inspector *explain.Inspector
}

// Body reports on a body and its headers. The token is checked only if the headers are a whole set.
func (v *Verifier) Body(ctx context.Context, d delivery.Delivery, wholeSet bool) Report {
	r := v.judge(d, wholeSet)
	if r.Signature == delivery.Invalid && capture.Resembles(d.Body) {
		r.Warnings = append(r.Warnings, LooksCaptured)
	}
	v.investigate(ctx, &r)
	return r
}

// Capture reports on a saved request. People redact tokens, so one without a token has it unchecked.
func (v *Verifier) Capture(ctx context.Context, request capture.Request) Report {
	r := v.judge(request.Delivery, request.HasToken())
	if r.Signature == delivery.Invalid && request.Parsed {
		restyled := v.search(ctx, func(ctx context.Context, _ explain.Effort) explain.Result { return explain.Restyle(ctx, v.evidence(r)) })
		if restyled.Found {
			request.Body = restyled.Body
			r = v.judge(request.Delivery, request.HasToken())
		} else {
			r.Warnings = append(r.Warnings, NotRaw)
		}
	}
	r.Reconstructed = request.Parsed && r.Signature == delivery.Valid
	r.Warnings = append(r.Warnings, request.Warnings...)
	if request.NoZone && (r.Age == delivery.Stale || r.Age == delivery.Future) {
		r.Warnings = append(r.Warnings, capture.ZoneAssumed)
	}
	v.investigate(ctx, &r)
	return r
}

func (v *Verifier) judge(d delivery.Delivery, checkToken bool) Report {
	policy := v.Policy
	if !checkToken {
		policy.Token = sign.Secret{}
	}
	return Report{Judgement: policy.Judge(d), Body: d.Body, Arrived: d.Arrived}
}

func (v *Verifier) investigate(ctx context.Context, r *Report) {
	switch {
	case r.Signature == delivery.Valid && v.Computed != "":
		v.diagnoseReceiver(ctx, r)
	case r.Signature == delivery.Invalid && v.Explain:
		v.diagnoseCopy(ctx, r)
	}
	if r.Search.CutShort {
		r.Warnings = append(r.Warnings, CutShort)
	}
}

func (v *Verifier) diagnoseCopy(ctx context.Context, r *Report) {
	r.Search = v.search(ctx, func(ctx context.Context, effort explain.Effort) explain.Result {
		return explain.Mismatch(ctx, v.evidence(*r), effort)
	})
	if r.Search.Found {
		// What is odd about the damaged copy is explained; the signed bytes are what there is to read.
		if signed, err := payload.Parse(r.Search.Body); err == nil {
			r.Payload, r.Event = signed, cmp.Or(signed.Event, r.Event)
			r.Warnings = slices.DeleteFunc(r.Warnings, func(w delivery.Warning) bool { return w == delivery.NotJSON })
		}
		return
	}
	if v.inspector == nil {
		v.inspector = explain.NewInspector()
	}
	for _, damage := range v.inspector.Inspect(r.Body) {
		r.Warnings = append(r.Warnings, delivery.Warning(damage))
	}
}

func (v *Verifier) diagnoseReceiver(ctx context.Context, r *Report) {
	evidence := v.evidence(*r)
	r.Search = v.search(ctx, func(ctx context.Context, _ explain.Effort) explain.Result {
		return explain.Receiver(ctx, evidence, v.Computed)
	})
	switch {
	case !r.Search.Found:
		r.Receiver = Unexplained
	case r.Search.Secret != r.Secret:
		r.Receiver, r.Search.Causes = Mistaken, append(r.Search.Causes, explain.OtherSecret)
	case len(r.Search.Causes) == 0:
		r.Receiver = SameDigest
	default:
		r.Receiver = Mistaken
	}
}

func (v *Verifier) evidence(r Report) explain.Evidence {
	return explain.Evidence{Body: r.Body, Stamp: r.Stamp, Secrets: v.Policy.Secrets, Token: v.Policy.Token}
}

// search gives one search its time, out of what the run has left.
func (v *Verifier) search(ctx context.Context, run func(context.Context, explain.Effort) explain.Result) explain.Result {
	ctx, cancel := context.WithTimeout(ctx, explain.Budget)
	defer cancel()
	effort, start := explain.Full, v.Now()
	if v.searched > runBudget {
		effort = explain.Quick
	}
	defer func() { v.searched += v.Now().Sub(start) }()
	return run(ctx, effort)
}
