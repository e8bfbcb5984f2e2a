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

// issueDay is the document's date, as in 2026-12-14. If it gives none, that is today in Brasília.
func (d *document) issueDay() string {
	if stated := d.root.get("dataEmissao"); stated != nil {
		if at, ok := stated.date(); ok {
			return at.Format(time.DateOnly)
		}
	}
	return d.now().UTC().Add(-3 * time.Hour).Format(time.DateOnly)
}

// since is the check of a rule that SEFAZ brought in on a day.
func since(day string, usual check) check {
	return unless(func(v *value) bool { return v.doc.day < day }, usual)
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
