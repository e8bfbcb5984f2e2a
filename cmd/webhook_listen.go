package cmd

import (
	"context"
	"errors"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui/webhookview"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/listener"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/serve"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type listenOptions struct {
	signingOptions
	address, metricsAddress string
	inbox                   string
	forward, caFile         string
	tolerance               time.Duration
	quiet                   bool
}

func newWebhookListen(a *app) *cobra.Command {
	o := listenOptions{address: "127.0.0.1:8787"}
	c := command("listen", `tffiscal webhook listen
		tffiscal webhook listen --addr :8787 --inbox /var/lib/tffiscal/inbox.db --forward http://localhost:3000/hooks
		tffiscal webhook listen --quiet --metrics-addr 127.0.0.1:9187`,
		func(ctx context.Context, _ []string) error { return o.run(ctx, a) })
	textFlag(c, &o.address, "addr", "HOST:PORT")
	inboxFlag(c, &o.inbox)
	textFlag(c, &o.forward, "forward", "URL")
	caFileFlag(c, &o.caFile)
	textFlag(c, &o.metricsAddress, "metrics-addr", "HOST:PORT")
	c.Flags().BoolVarP(&o.quiet, "quiet", "q", false, "")
	durationFlag(c, &o.tolerance, "tolerance", sign.Tolerance)
	o.bind(c)
	return c
}

func (o *listenOptions) run(ctx context.Context, a *app) error {
	l, err := o.listener(ctx, a)
	if err != nil {
		return err
	}
	socket, err := serve.Listen(o.address)
	if err != nil {
		return err
	}
	defer socket.Close()
	if err := l.CheckForward(socket.Addr()); err != nil {
		return err
	}
	ready := webhookview.Listener{Address: socket.Addr(), ForwardTo: l.ForwardTo}
	if o.metricsAddress != "" {
		l.MetricsSocket, err = serve.Listen(o.metricsAddress)
		if err != nil {
			return fault.From(err).WithHint(msg.ListenCannotBindMetrics())
		}
		defer l.MetricsSocket.Close()
		if err := l.CheckForward(l.MetricsSocket.Addr()); err != nil {
			return err
		}
		ready.Metrics = l.MetricsSocket.Addr()
	}
	l.Store, err = a.openInbox(o.inbox, inbox.Create)
	if err != nil {
		return err
	}
	ready.Inbox = l.Store.Path

	// Neither losing the log nor waiting for it is a reason to lose deliveries.
	signal.Ignore(syscall.SIGPIPE)
	log := a.out.AsLog()
	defer log.Close()
	l.DroppedLines = log.Dropped
	l.OnReady = func() { a.webhookView.Listening(ready) }
	l.OnReceipt = func(r listener.Receipt) { o.report(a, l.Store, r) }
	l.OnForward = func(attempt listener.Attempt) { o.reportForward(a, attempt) }
	l.OnDrop = func(r inbox.Record) { o.reportDrop(a, r) }
	l.OnSetAside = func(count int) { o.reportSetAside(a, l.Store, count) }
	l.OnMend = a.out.Warn
	return errors.Join(l.Run(ctx, socket), l.Store.Close())
}

func (o *listenOptions) listener(ctx context.Context, a *app) (*listener.Listener, error) {
	k, err := a.keyring(ctx, o.signingOptions)
	if err != nil {
		return nil, err
	}
	k.Tolerance = o.tolerance
	l := &listener.Listener{Policy: k.Policy, Now: a.now}
	l.Sender, err = a.trustingSender(ctx, k, o.caFile)
	if err == nil && o.forward != "" {
		// Only what the vendor signed is forwarded, so any address will do.
		l.ForwardTo, err = delivery.ParseTarget(o.forward, true)
	}
	return l, err
}

func (o *listenOptions) report(a *app, store *inbox.Store, r listener.Receipt) {
	const earlyWarning = 3
	if !o.quiet {
		a.webhookView.Receipt(r)
	}
	if r.Err != nil {
		a.webhookView.Trouble(r.Err)
	}
	if r.Run == 0 {
		return
	}
	limit := delivery.SchemeOf(o.scheme).BreakerLimit
	switch {
	case limit == 0 || r.Run != earlyWarning && r.Run != limit:
	case r.Outcome == inbox.NotStored:
		a.out.Warn(msg.ListenBreakerNotStored(r.Run, limit))
	default:
		a.out.Warn(msg.ListenBreaker(r.Run, limit, store.Flags))
	}
}

func (o *listenOptions) reportForward(a *app, attempt listener.Attempt) {
	if attempt.ID != 0 && !o.quiet {
		a.webhookView.Forwarded(attempt, a.now())
	}
	if attempt.Err != nil {
		a.webhookView.Trouble(attempt.Err)
	}
}

func (o *listenOptions) reportDrop(a *app, r inbox.Record) {
	if !o.quiet {
		a.webhookView.HeldBack(r, a.now())
	}
}

func (o *listenOptions) reportSetAside(a *app, store *inbox.Store, count int) {
	toAdopt := []string{store.Flags}
	for _, file := range o.secretFiles {
		toAdopt = append(toAdopt, hinted("--secret-file", file))
	}
	a.out.Warn(msg.ListenSetAside(count, store.Flags, strings.Join(toAdopt, "")))
}
