package lint

import (
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

const (
	clockSlack = 5 * time.Minute
	oldestDays = 30 // each state has its own limit
)

// date reads ISO 8601. A time with no zone is taken as UTC, which is the
// earliest that it can be in Brazil, and so is never wrongly in the future.
func (v *value) date() (at time.Time, ok bool) {
	for _, layout := range []string{
		time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04Z07:00",
		"2006-01-02T15:04:05", "2006-01-02T15:04", time.DateTime, time.DateOnly,
	} {
		if at, err := time.Parse(layout, v.text); err == nil {
			return at, true
		}
	}
	return time.Time{}, false
}

func isNoDate(v *value) bool {
	_, ok := v.date()
	return !ok
}

func isFuture(v *value) bool {
	at, _ := v.date()
	return at.After(v.doc.now().Add(clockSlack))
}

func tooOld(v *value) msg.Message {
	at, _ := v.date()
	if at.After(v.doc.now().AddDate(0, 0, -oldestDays)) {
		return fine()
	}
	return msg.LintDateOld(oldestDays)
}
