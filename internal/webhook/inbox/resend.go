package inbox

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Resend is a wish to pass events on again, by a retry or a replay.
type Resend struct {
	IDs     []int64
	Named   bool                          // they were asked for in particular, and not swept up by a filter
	Secrets map[sign.Scheme][]sign.Secret // the user's own, as far as they are known
}

// Pick returns the events that a filter picks, oldest first. It fails if there are none.
func (s *Store) Pick(ctx context.Context, f Filter) (Resend, error) {
	wish := Resend{Named: f.EventID != "" || f.State == Dropped}
	f.OldestFirst, f.WithBodies = true, false
	for r, err := range s.List(ctx, f) {
		if err != nil {
			return wish, err
		}
		wish.IDs = append(wish.IDs, r.ID)
	}
	if len(wish.IDs) == 0 {
		return wish, fault.NoInput.New(msg.InboxNothingToReplay())
	}
	return wish, nil
}

// A Plan is what a resend would do.
type Plan struct {
	Count     int          // of the events that go; and of those:
	Forwarded int          // the application has already taken
	Foreign   int          // another secret signed
	Overruled map[Hold]int // the listener would hold back
	LeftOut   map[Hold]int // of the events that a filter swept up, and that stay back

	steps map[int64]step
	order []int64
}

// A step is what a plan has for one event.
type step struct {
	goes     bool
	hold     Hold   // why it stays back, or what is overruled so that it goes
	adoption string // the mark to give it, if it is another secret's
}

// Sends reports whether an event is one of those that go.
func (p Plan) Sends(id int64) bool { return p.steps[id].goes }

// IDs returns those of the events that go, in order, as [Store.Find] takes them.
func (p Plan) IDs() (ids []string) {
	for _, id := range p.order {
		if p.Sends(id) {
			ids = append(ids, strconv.FormatInt(id, 10))
		}
	}
	return ids
}

// IsRisky reports whether the application might be misled, so that the user has to agree.
func (p Plan) IsRisky() bool { return p.Foreign > 0 || len(p.Overruled) > 0 }

// PlanRetry plans for the listener to forward events, which it does in the order of their ids.
func (s *Store) PlanRetry(ctx context.Context, wish Resend) (Plan, error) {
	wish.IDs = slices.Compact(slices.Sorted(slices.Values(wish.IDs)))
	return s.plan(ctx, wish, func(r Record) error {
		if r.SetAside && len(wish.Secrets[r.Scheme]) == 0 {
			return fault.Config.New(msg.InboxAdoptNeedsSecret(int(r.ID)))
		}
		return s.CanRetry(r)
	})
}

// PlanReplay plans to post events in the order given.
func (s *Store) PlanReplay(ctx context.Context, wish Resend) (Plan, error) {
	return s.plan(ctx, wish, func(Record) error { return nil })
}

type planner struct {
	Plan
	wish   Resend
	store  *Store
	toCome map[int64]bool // the events that are yet to be planned, and so go later if at all
}

func (s *Store) plan(ctx context.Context, wish Resend, check func(Record) error) (Plan, error) {
	p := planner{wish: wish, store: s, toCome: map[int64]bool{}}
	p.Plan = Plan{Overruled: map[Hold]int{}, LeftOut: map[Hold]int{}, steps: map[int64]step{}, order: wish.IDs}
	for _, id := range wish.IDs {
		p.toCome[id] = true
	}
	for some := range slices.Chunk(wish.IDs, 50) {
		records, err := s.byID(ctx, some, true)
		if err != nil {
			return Plan{}, err
		}
		for _, r := range records {
			if err := cmp.Or(check(r), p.add(ctx, r)); err != nil {
				return Plan{}, err
			}
		}
	}
	return p.Plan, nil
}

func (p *planner) add(ctx context.Context, r Record) error {
	delete(p.toCome, r.ID)
	if r.State == Refused {
		p.steps[r.ID] = step{goes: true} // as far as a replay's own refusal of it
		return nil
	}
	secrets := p.wish.Secrets[r.Scheme]
	k, err := kinOf(ctx, p.store, r, secrets)
	if err != nil {
		return err
	}
	isAheadNow := aheadOf(r, secrets)
	hold := cmp.Or(k.hold(func(other Record) bool { return p.Sends(other.ID) || !p.toCome[other.ID] && isAheadNow(other) }), r.Hold)
	// The listener may look at it before the rest of the plan has been carried out.
	next := step{goes: true, hold: cmp.Or(hold, k.hold(isAheadNow))}
	switch {
	case hold == "", hold == r.overruled && r.State == Pending, hold == Repeat && r.State == Forwarded:
	case p.wish.Named:
		p.Overruled[hold]++
	default:
		p.LeftOut[hold]++
		p.steps[r.ID] = step{hold: hold}
		return nil
	}
	p.Count++
	if r.State == Forwarded {
		p.Forwarded++
	}
	if len(secrets) > 0 && !r.isOwn(secrets) {
		p.Foreign++
		next.adoption = r.markOf(secrets[0])
	}
	p.steps[r.ID] = next
	return nil
}
