package explain

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// The work that a server spends on refused calls: a few hundredths of one core, however many arrive.
const (
	workPerCall   = 16 << 20
	workPerSecond = 4 << 20
	workInBurst   = 256 << 20

	largestTriaged = 1 << 20
)

// A Triage explains the calls that a server refuses, within a budget, so that they cannot slow the ones that it accepts.
type Triage struct {
	mu     sync.Mutex
	budget *rate.Limiter
}

// NewTriage returns a Triage whose budget is whole.
func NewTriage() *Triage { return &Triage{budget: rate.NewLimiter(workPerSecond, workInBurst)} }

// Causes is [Call.Causes] for one call at a time. It returns none for a body over 1 MiB, and while the budget is spent.
func (t *Triage) Causes(ctx context.Context, c Call) []Cause {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(c.Body) > largestTriaged || t.budget.Tokens() <= 0 {
		return nil
	}
	causes, work := c.search(ctx, workPerCall)
	t.budget.ReserveN(time.Now(), work)
	return causes
}
