//go:build linux

package main

import "time"

// A run is one command's time and memory.
type run struct {
	took   time.Duration
	peakKB int
}

func measured(args ...string) run {
	start := time.Now()
	peak := peakMemory(args)
	return run{time.Since(start), peak}
}

// repeated gives the median time of some rounds, and the memory of one more.
func repeated(rounds int, args ...string) run {
	var times []time.Duration
	for range rounds {
		times = append(times, timed(args...))
	}
	return run{median(times), peakMemory(args)}
}

func withinTime(work string, r run, limit time.Duration) {
	result{
		work: work, against: "its time limit", ours: milliseconds(r.took), theirs: milliseconds(limit),
		ratio: float64(limit) / float64(r.took), target: 1, peakKB: r.peakKB,
	}.print()
}
