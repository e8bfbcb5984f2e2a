// Package clock is a sandbox's time, which may run fast, stand still or be moved
// on. Signatures never go by it.
package clock

import (
	"context"
	"slices"
	"sort"
	"sync"
	"time"
)

// A Clock gives dates, and rings alarms. It is safe for concurrent use.
type Clock struct {
	real    func() time.Time
	started time.Time
	fixed   time.Time // zero if dates follow the real ones
	speed   float64

	ringing sync.Mutex // held while alarms ring, so that they do so in order

	mu       sync.Mutex
	advanced time.Duration
	alarms   []alarm // the earliest first
	timer    *time.Timer
}

// A Moment is where a chain of alarms stands: how much of the advances it has lived
// through. So one long advance brings on each of a delivery's retries in turn.
type Moment struct{ skipped time.Duration }

type alarm struct {
	due  time.Duration // in real time since the start, with the advances added
	ring func(Moment)
}

// New starts a clock whose alarms ring until ctx is done. Given a fixed date, its dates move only when it is advanced.
func New(ctx context.Context, now func() time.Time, fixed time.Time, speed float64) *Clock {
	c := &Clock{real: now, started: now(), fixed: fixed, speed: speed}
	c.timer = time.AfterFunc(longest, c.Ring)
	context.AfterFunc(ctx, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.alarms = nil
		c.timer.Stop()
	})
	return c
}

// Last is the latest date that an access key can have.
func Last() time.Time { return time.Date(2099, 12, 31, 23, 59, 59, 0, time.UTC) }

// Holds reports whether an access key can have a date.
func Holds(date time.Time) bool { return date.UTC().Year() >= 2000 && !date.After(Last()) }

// Date is the time that goes into documents and events. The speed does not change it.
func (c *Clock) Date() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.fixed.IsZero() {
		return c.real().Add(c.advanced)
	}
	return c.fixed.Add(c.advanced)
}

// Age is how many milliseconds have passed for whatever expires.
func (c *Clock) Age() int64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.fixed.IsZero() {
		return c.advanced.Milliseconds()
	}
	return c.advanced.Milliseconds() + int64(float64(c.elapsed())/float64(time.Millisecond)*c.speed)
}

// longest leaves room to add spans, however tiny the speed.
const longest = 1 << 60

// Scaled is how long a span of the platform's time really lasts.
func (c *Clock) Scaled(d time.Duration) time.Duration {
	return time.Duration(min(float64(d)/c.speed, longest))
}

func (c *Clock) elapsed() time.Duration { return c.real().Sub(c.started) }

// Now is the moment at which a new chain starts.
func (c *Clock) Now() Moment {
	c.mu.Lock()
	defer c.mu.Unlock()
	return Moment{c.Scaled(c.advanced)}
}

// Advance moves the clock on, and rings what falls due.
func (c *Clock) Advance(by time.Duration) {
	c.mu.Lock()
	c.advanced += by
	c.mu.Unlock()
	c.Ring()
}

// After sets an alarm for a span of the platform's time after a moment.
func (c *Clock) After(from Moment, wait time.Duration, ring func(Moment)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	due := c.elapsed() + from.skipped + c.Scaled(wait)
	place := sort.Search(len(c.alarms), func(i int) bool { return c.alarms[i].due > due })
	c.alarms = slices.Insert(c.alarms, place, alarm{due, ring})
	c.timer.Reset(c.untilFirst())
}

func (c *Clock) untilFirst() time.Duration {
	return c.alarms[0].due - c.elapsed() - c.Scaled(c.advanced)
}

// Ring returns once every alarm that is due has rung.
func (c *Clock) Ring() {
	c.ringing.Lock()
	defer c.ringing.Unlock()
	for ring, at := c.takeDue(); ring != nil; ring, at = c.takeDue() {
		ring(at)
	}
}

func (c *Clock) takeDue() (ring func(Moment), at Moment) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.alarms) == 0 {
		return nil, at
	}
	if wait := c.untilFirst(); wait > 0 {
		c.timer.Reset(wait)
		return nil, at
	}
	first := c.alarms[0]
	c.alarms = c.alarms[1:]
	return first.ring, Moment{first.due - c.elapsed()}
}
