package batch

import (
	"context"
	"slices"
	"sync"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// Patience is how many inputs in a row may get no usable answer before a batch gives up.
const Patience = 10

// A gate lets inputs start while there is room, and closes for good when going on is pointless.
type gate struct {
	atOnce     int
	firstAlone bool

	mu      sync.Mutex
	changed *sync.Cond
	running int
	waiting int   // bytes, in results that have not been taken
	latest  int   // bytes in the last result, which those that are running may come to hold too
	started int   // turns are numbered from 1
	answer  int   // the latest turn that was answered
	silent  []int // the turns after it that were not
	closed  error
}

func newGate(atOnce int, firstAlone bool) *gate {
	g := &gate{atOnce: max(atOnce, 1), firstAlone: firstAlone}
	g.changed = sync.NewCond(&g.mu)
	return g
}

// enter waits for a turn.
func (g *gate) enter(ctx context.Context) (turn int, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for ctx.Err() == nil && g.closed == nil && g.mustWait() {
		g.changed.Wait()
	}
	if ctx.Err() != nil {
		return 0, ctx.Err()
	}
	if g.closed != nil {
		return 0, g.closed
	}
	g.running++
	g.started++
	return g.started, nil
}

func (g *gate) mustWait() bool {
	if g.firstAlone && g.started == 1 {
		return g.running > 0
	}
	// Those in flight may complete the run of silence, and then the next must not have been sent.
	inDoubt := len(g.silent) > 0 && g.started-g.answer >= Patience
	return g.running >= g.atOnce || g.waiting+g.running*g.latest > aheadBytes || inDoubt
}

// hold changes the count of the bytes that wait.
func (g *gate) hold(bytes int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.waiting += bytes
	if bytes > 0 {
		g.latest = bytes
	}
	g.changed.Broadcast()
}

// leave ends a turn.
func (g *gate) leave(turn int, err error) {
	var code fault.Code
	if err != nil {
		code = fault.From(err).Code
	}

	g.mu.Lock()
	defer g.mu.Unlock()
	defer g.changed.Broadcast()
	g.running--
	switch {
	case code == fault.Unauthorized:
		g.closed = fault.NotTried.New(msg.BatchUnauthorized())
	case turn < g.answer:
	case code.NoAnswer():
		g.silent = append(g.silent, turn)
	default:
		g.answer = turn
		g.silent = slices.DeleteFunc(g.silent, func(other int) bool { return other < turn })
	}
	if g.closed == nil && len(g.silent) >= Patience {
		g.closed = fault.NotTried.New(msg.BatchGaveUp(Patience))
	}
}
