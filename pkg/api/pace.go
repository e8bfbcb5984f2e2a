package api

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// A pace spaces out all of a client's attempts, and holds them all when the
// quota is spent: it belongs to the application, and not to one call.
type pace struct {
	limiter *rate.Limiter

	mu        sync.Mutex
	heldUntil time.Time
}

func newPace(perSecond float64) *pace {
	limit := rate.Inf
	if perSecond > 0 {
		limit = rate.Limit(perSecond)
	}
	return &pace{limiter: rate.NewLimiter(limit, 1)}
}

func (p *pace) hold(wait time.Duration) {
	until := time.Now().Add(wait)
	p.mu.Lock()
	defer p.mu.Unlock()
	if until.After(p.heldUntil) {
		p.heldUntil = until
	}
}

func (p *pace) held() time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	return time.Until(p.heldUntil)
}

// turn waits until an attempt may be sent. A turn that a hold overtook is taken
// again afterwards, so that the calls that were held do not all leave together.
func (p *pace) turn(ctx context.Context) error {
	for {
		if err := sleep(ctx, p.held()); err != nil {
			return err
		}
		if err := sleep(ctx, p.limiter.Reserve().Delay()); err != nil {
			return err
		}
		if p.held() <= 0 {
			return nil
		}
	}
}

func sleep(ctx context.Context, wait time.Duration) error {
	if wait > 0 {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
