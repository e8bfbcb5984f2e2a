package explain

import (
	"bytes"
	"regexp"

	"github.com/tffiscal-cli/tffiscal/internal/input"
)

// A Damage is something that looks wrong in a body and cannot be undone. It is
// a reason for suspicion, never a proven cause.
type Damage string

// The visible damage.
const (
	Empty         Damage = "body_empty"
	Truncated     Damage = "body_truncated"
	Replacement   Damage = "replacement_character"
	QuestionMarks Damage = "question_marks"
	RedactedLink  Damage = "redacted_link"
)

// An Inspector finds visible damage.
type Inspector struct{ questionMarks, redactedLink *regexp.Regexp }

// NewInspector compiles the patterns, which only a failed verification needs.
func NewInspector() *Inspector {
	return &Inspector{
		// Within a word, as in "n?o", but not the start of a query, as in "xml?token=".
		questionMarks: regexp.MustCompile(`^\?+[A-Za-z]+([ ",.:?]|$)`),
		redactedLink:  regexp.MustCompile(`(?i)\.\.\.|…|\*\*\*|xxxx|[<\[]|redacted`),
	}
}

// Inspect lists the damage that shows in a body.
func (in *Inspector) Inspect(body []byte) []Damage {
	var found []Damage
	note := func(seen bool, damage Damage) {
		if seen {
			found = append(found, damage)
		}
	}
	text := bytes.TrimSpace(input.Decode(body))
	note(len(text) == 0, Empty)
	note(bytes.HasPrefix(text, []byte("{")) && !bytes.HasSuffix(text, []byte("}")), Truncated)
	note(bytes.Contains(text, []byte("\ufffd")) || bytes.Contains(text, []byte(`\ufffd`)) || bytes.Contains(text, []byte(`\uFFFD`)), Replacement)
	note(in.hasQuestionMarks(text), QuestionMarks)
	note(in.hasRedactedLink(text), RedactedLink)
	return found
}

// glance is how far past a mark the patterns look.
const glance = 512

func (in *Inspector) hasQuestionMarks(text []byte) bool {
	for i := 1; i < len(text); i++ {
		if text[i] == '?' && text[i-1]|0x20 >= 'a' && text[i-1]|0x20 <= 'z' && in.questionMarks.Match(text[i:min(i+glance, len(text))]) {
			return true
		}
	}
	return false
}

func (in *Inspector) hasRedactedLink(text []byte) bool {
	for {
		var found bool
		if _, text, found = bytes.Cut(text, []byte("?token=")); !found {
			return false
		}
		token, _, _ := bytes.Cut(text[:min(glance, len(text))], []byte(`"`))
		if len(token) == 0 || in.redactedLink.Match(token) {
			return true
		}
	}
}

// A Difference is where two bodies first part.
type Difference struct {
	Offset       int
	Line, Column int // from 1, in bytes
}

// Compare returns where changed first differs from body, or false if nowhere.
func Compare(body, changed []byte) (Difference, bool) {
	at := 0
	for at < len(body) && at < len(changed) && body[at] == changed[at] {
		at++
	}
	return Difference{
		Offset: at,
		Line:   bytes.Count(body[:at], []byte("\n")) + 1,
		Column: at - bytes.LastIndexByte(body[:at], '\n'),
	}, !bytes.Equal(body, changed)
}
