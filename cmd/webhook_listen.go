package cmd

import (
	"context"
	"errors"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/inbox"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/serve"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type listenOptions struct {
	signingOptions
	address, inbox, forward string
	tolerance               time.Duration
	quiet                   bool
}

func newWebhookListen(a *app) *cobra.Command {
	o := listenOptions{address: "127.0.0.1:8787"}
	c := command("listen", `tffiscal webhook listen
		tffiscal webhook listen --addr :8787 --inbox /var/lib/tffiscal/inbox.db --forward http://localhost:3000/hooks`,
		func(ctx context.Context, _ []string) error { return o.run(ctx, a) })
	textFlag(c, &o.address, "addr", "HOST:PORT")
	inboxFlag(c, &o.inbox)
	textFlag(c, &o.forward, "forward", "URL")
	c.Flags().BoolVarP(&o.quiet, "quiet", "q", false, "")
	durationFlag(c, &o.tolerance, "tolerance", sign.Tolerance)
	o.bind(c)
	return c
}

func (o *listenOptions) run(ctx context.Context, a *app) (err error) {
	k, err := a.keyring(ctx, o.signingOptions)
	if err != nil {
		return err
	}
	k.Tolerance = o.tolerance
	l := &inbox.Listener{
		Policy: k.Policy, Sender: a.sender(k), Now: a.now,
		OnReceipt: func(r inbox.Receipt) { o.report(a, r) },
		OnForward: func(attempt inbox.Attempt) { o.reportForward(a, attempt) },
	}
	if o.forward != "" {
		// Only what the vendor signed is forwarded, so any address will do.
		if l.ForwardTo, err = delivery.ParseTarget(o.forward, true); err != nil {
			return err
		}
	}
	socket, err := serve.Listen(o.address)
	if err != nil {
		return err
	}
	defer socket.Close()
	if l.Store, err = a.openInbox(o.inbox, inbox.Create); err != nil {
		return err
	}
	l.OnReady = func() { a.out.Listening("http://"+socket.Addr().String(), l.Store.Path, l.ForwardTo.Redacted()) }

	// The live heap is tiny, so by default it would be collected hundreds of times a second.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(56 << 20)
	signal.Ignore(syscall.SIGPIPE) // losing the log is no reason to lose deliveries
	return errors.Join(l.Run(ctx, socket), l.Store.Close())
}

func (o *listenOptions) report(a *app, r inbox.Receipt) {
	const earlyWarning = 3
	if !o.quiet {
		a.out.Receipt(r)
	}
	if r.Err != nil {
		a.out.Warn(fault.From(r.Err).Message)
	}
	limit := delivery.SchemeOf(o.scheme).BreakerLimit
	if limit > 0 && (r.Run == earlyWarning || r.Run == limit) {
		a.out.Warn(msg.ListenBreaker(r.Run, limit))
	}
}

func (o *listenOptions) reportForward(a *app, attempt inbox.Attempt) {
	if attempt.ID != 0 && !o.quiet {
		a.out.Forwarded(attempt, a.now())
	}
	if attempt.Err != nil {
		a.out.Warn(fault.From(attempt.Err).Message)
	}
}
