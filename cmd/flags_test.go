package cmd

import (
	"testing"
	"time"
)

func TestParseTime(t *testing.T) {
	noon := time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	now := noon.Add(48 * time.Hour)
	for _, text := range []string{"1798200000", "1798200000000", "2026-12-25T09:00:00-03:00", "2026-12-25 12:00:00", "2026-12-25T12:00", "2d", "48h"} {
		if got, err := parseTime(text, now); err != nil || !got.Equal(noon) {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
	// A short number could be days, seconds or a date, and 01/02 is two dates.
	for _, text := range []string{"30", "20261225", "01/02/2026", "-2h", "-179820000", "yesterday", ""} {
		if got, err := parseTime(text, now); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestTheGravestOutcomeIsTheExitCode(t *testing.T) {
	order := []exitCode{2, 4, 6, 5, 1, 3, 8, 0}
	for i, grave := range order {
		for _, lesser := range order[i:] {
			var a app
			for _, code := range []exitCode{lesser, grave, lesser} {
				a.conclude(code)
			}
			if a.exit != grave {
				t.Errorf("%d and %d gave %d", grave, lesser, a.exit)
			}
		}
	}
}
