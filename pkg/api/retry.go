package api

import (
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
	var last *Error
	for wait, attempts := time.Duration(0), 1; ; attempts++ {
		if err := c.pause(ctx, wait); err != nil {
			if last == nil {
				return err
			}
			last.Err = err
			return last
		}
		failure := c.withTimeout(ctx, attempt)
		if failure == nil {
			return nil
		}
		again := failure.retryable(route)
		failure.Route, failure.Attempts = route, attempts
		failure.MayHaveActed = failure.MayHaveActed || last != nil && last.MayHaveActed
		last = failure

		wait = max(min(waits.NextBackOff(), longestWait), c.retryAfter(failure.Response))
		if !again || attempts > c.config.Retries || wait > longestRetryAfter {
			return failure
		}
		if c.config.OnRetry != nil && ctx.Err() == nil {
			c.config.OnRetry(failure, wait)
		}
	}
}

// pause waits out a backoff, and then for the client's next turn to send.
func (c *Client) pause(ctx context.Context, wait time.Duration) error {
	if err := sleep(ctx, wait); err != nil {
		return err
	}
	return sleep(ctx, c.pace.Reserve().Delay())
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
