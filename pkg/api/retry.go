package api

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// The vendor asks for waits from 1 s, doubling to 30 s, with jitter.
const (
	firstWait   = time.Second
	longestWait = 30 * time.Second
	jitter      = 0.2

	// A server that asks for more patience than this gets an error, not a silent wait.
	longestRetryAfter = 5 * time.Minute
)

// retry runs attempt until it succeeds, fails for good, or uses up the retries.
func (c *Client) retry(ctx context.Context, route Route, attempt func(context.Context) *Error) error {
	waits := backoff.ExponentialBackOff{InitialInterval: firstWait, MaxInterval: longestWait, Multiplier: 2, RandomizationFactor: jitter}
	if held := c.pace.held(); held > 0 && c.tooLateAfter(held) {
		return context.DeadlineExceeded
	}
	if err := c.pace.turn(ctx); err != nil {
		return err
	}
	mayHaveActed := false
	for attempts := 1; ; attempts++ {
		failure := c.withTimeout(ctx, attempt)
		if failure == nil {
			return nil
		}
		again := failure.retryable(route)
		mayHaveActed = mayHaveActed || failure.MayHaveActed
		failure.MayHaveActed = mayHaveActed
		failure.Route = route
		failure.Attempts = attempts

		backedOff := min(waits.NextBackOff(), longestWait)
		wait := max(backedOff, c.retryAfter(failure.Response))
		if wait > longestRetryAfter {
			again = false
			wait = backedOff
		}
		if failure.overQuota() {
			c.pace.hold(wait)
		}
		if !again || c.tooLateAfter(wait) || attempts > c.config.Retries {
			return failure
		}

		if c.config.OnRetry != nil && ctx.Err() == nil {
			c.config.OnRetry(failure, wait)
		}
		if err := cmp.Or(sleep(ctx, wait), c.pace.turn(ctx)); err != nil {
			failure.Err = err
			return failure
		}
	}
}

func (c *Client) tooLateAfter(wait time.Duration) bool {
	return !c.retryUntil.IsZero() && time.Until(c.retryUntil) < wait
}

func (c *Client) withTimeout(ctx context.Context, attempt func(context.Context) *Error) *Error {
	if c.config.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.config.Timeout)
		defer cancel()
	}
	return attempt(ctx)
}

func (e *Error) retryable(route Route) bool {
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](e.Err); untrusted {
		return false
	}
	repeatable := route.Idempotent || route.Method == http.MethodGet || route.Method == http.MethodHead
	return e.throttled() || (e.Kind == Unavailable || e.Kind == NoAnswer) && (repeatable || !e.MayHaveActed)
}

// retryAfter reads that header, which holds seconds or a date.
func (c *Client) retryAfter(response *Response) time.Duration {
	if response == nil {
		return 0
	}
	value := response.Header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(value, 10, 32); err == nil || errors.Is(err, strconv.ErrRange) {
		return time.Duration(seconds) * time.Second
	}
	if date, err := http.ParseTime(value); err == nil {
		return date.Sub(c.config.Now())
	}
	return 0
}
