package inbox

import (
	"context"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Recheck judges refused deliveries again.
type Recheck struct {
	Policy delivery.Policy

	// NoToken says that the token is meant to go unchecked. Without it, a policy
	// that has none leaves refused what failed the token check when it arrived.
	NoToken bool
}

// Rechecked is what became of one refused delivery.
type Rechecked struct {
	Record
	Outcome    Outcome
	NeedsToken bool // it passes but for its token, which there was none to compare with
}

// Run judges each refused delivery of the policy's scheme as of its arrival,
// and accepts those that now pass. They keep their ids.
func (c Recheck) Run(ctx context.Context, s *Store, report func(Rechecked)) error {
	c.Policy.Guarded = true
	if c.NoToken {
		c.Policy.Token = sign.Secret{}
	}
	if !c.Policy.Token.IsZero() {
		c.Policy.Token = sign.NewSecret(s.tokenDigest(c.Policy.Token.Reveal()))
	}
	refused := Filter{State: Refused, Scheme: c.Policy.Scheme, OldestFirst: true, WithBodies: true}
	return s.write(func(w *writer) error {
		for old, err := range s.List(ctx, refused) {
			if err != nil {
				return err
			}
			r := c.judge(old)
			if r.State != Refused {
				err = w.commit(func(w *writer) error { return w.readmit(&r, c.Policy.Secrets) })
			}
			if err != nil {
				return err
			}
			report(r)
		}
		return nil
	})
}

func (c Recheck) judge(old Record) Rechecked {
	j := c.Policy.Judge(old.Delivery)
	needsToken := j.OK() && j.Token == delivery.Unchecked && old.wrongToken && !c.NoToken
	if needsToken {
		j.Token = delivery.Invalid
	}
	r := Rechecked{Record: judged(old.Scheme, old.Delivery, j), Outcome: NotProven, NeedsToken: needsToken}
	r.ID = old.ID
	return r
}

func (w *writer) readmit(r *Rechecked, secrets []sign.Secret) error {
	var forwarding bool
	err := w.scan(`SELECT count(*) FROM listeners WHERE scheme = ? AND forwarding`, []any{string(r.Scheme)}, &forwarding)
	if err != nil {
		return err
	}
	// Another recheck may have been first, and then this is a duplicate.
	if _, err := w.exec(`DELETE FROM events WHERE id = ? AND state = 'refused'`, r.ID); err != nil {
		return err
	}
	r.Outcome, err = w.admit(&r.Record, acceptedState(forwarding), secrets)
	return err
}
