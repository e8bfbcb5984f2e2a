package explain

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/capture"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// Warnings about the search and its input.
const (
	CutShort      delivery.Warning = "search_cut_short"
	LooksCaptured delivery.Warning = "looks_like_capture"
	NotRaw        delivery.Warning = "raw_body_lost"
)

// The time that searching may take.
const (
	searchBudget = 2 * time.Second // for one delivery

	// Once a run has searched for so long it makes less effort, so that a capture of thousands still ends.
	// Its first few searches are spared, so that a small capture reads the same on a slow machine.
	alwaysInFull   = 10
	fullEffortFor  = 500 * time.Millisecond
	quickEffortFor = 700 * time.Millisecond
)

// A Verifier reports on the deliveries of one run.
type Verifier struct {
	Policy   delivery.Policy
	Explain  bool
	Computed string // a receiver's digest, if there is one to account for
	Now      func() time.Time

	searches int
	searched time.Duration
	series   Series
}

// Body reports on a body and its headers. The token is checked only if the headers are a whole set.
func (v *Verifier) Body(ctx context.Context, d delivery.Delivery, wholeSet bool) Report {
	ctx, cancel := context.WithTimeout(ctx, searchBudget)
	defer cancel()
	r := v.judge(d, wholeSet)
	if r.Signature == delivery.Invalid && capture.Resembles(d.Body) {
		r.Warnings = append(r.Warnings, LooksCaptured)
	}
	v.investigate(ctx, &r)
	return r
}

// Capture reports on a saved request. People redact tokens, so one without a token has it unchecked.
func (v *Verifier) Capture(ctx context.Context, request capture.Request) Report {
	ctx, cancel := context.WithTimeout(ctx, searchBudget)
	defer cancel()
	r := v.judgeCapture(ctx, request)
	r.Warnings = append(r.Warnings, request.Warnings...)
	if request.NoZone && (r.Age == delivery.Stale || r.Age == delivery.Future) {
		r.Warnings = append(r.Warnings, capture.ZoneAssumed)
	}
	v.investigate(ctx, &r)
	if _, proven := r.Signed(); request.Parsed && !proven {
		r.Warnings = append(r.Warnings, NotRaw)
	}
	return r
}

// judgeCapture judges the body as it was saved, or else the other bytes that the format leaves open.
// Whichever it reports on, the judgement is of those very bytes.
func (v *Verifier) judgeCapture(ctx context.Context, request capture.Request) Report {
	judgeAs := func(body []byte) Report {
		d := request.Delivery
		d.Body = body
		return v.judge(d, request.HasToken())
	}
	r := judgeAs(request.Body)
	if r.Signature == delivery.Invalid && request.Parsed {
		// This search decides the verdict, so it is made in full however long the run has been.
		if restyled := Restyle(ctx, v.evidence(r)); restyled.Found {
			r = judgeAs(restyled.Body)
		}
	}
	if r.Signature == delivery.Valid {
		r.Reconstructed = request.Parsed
		return r
	}
	for _, body := range request.Readings {
		other := judgeAs(body)
		if other.Signature == delivery.Valid {
			other.Reconstructed = true
			other.Reread = true
			return other
		}
		if r.Has(delivery.NotJSON) && !other.Has(delivery.NotJSON) {
			r = other // the better start for a search
		}
	}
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
	start := v.Now()
	r.Search = v.series.Mismatch(ctx, v.evidence(*r), v.effort())
	v.searches++
	v.searched += v.Now().Sub(start)

	if !r.Search.Found {
		for _, damage := range Inspect(r.Body) {
			r.Warnings = append(r.Warnings, delivery.Warning(damage))
		}
		return
	}
	// What is odd about the damaged copy is explained; the signed bytes are what there is to read.
	if signed, err := payload.Parse(r.Search.Body); err == nil {
		r.Payload = signed
		r.Event = cmp.Or(signed.Event, r.Event)
		r.EventID = cmp.Or(r.EventID, signed.EventID)
		r.Warnings = slices.DeleteFunc(r.Warnings, func(w delivery.Warning) bool { return w == delivery.NotJSON })
	}
}

func (v *Verifier) effort() Effort {
	switch {
	case v.searches < alwaysInFull, v.searched < fullEffortFor:
		return Full
	case v.searched < quickEffortFor:
		return Quick
	}
	return Familiar
}

func (v *Verifier) diagnoseReceiver(ctx context.Context, r *Report) {
	r.Search = Receiver(ctx, v.evidence(*r), r.Secret, v.Computed)
	switch {
	case !r.Search.Found:
		r.Receiver = Unexplained
	case len(r.Search.Causes) == 0:
		r.Receiver = SameDigest
	default:
		r.Receiver = Mistaken
	}
}

func (v *Verifier) evidence(r Report) Evidence {
	return Evidence{Body: r.Body, Stamp: r.Stamp, Secrets: v.Policy.Secrets, Token: v.Policy.Token}
}
