package explain

import (
	"bytes"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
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

// Inspect lists the damage that shows in a body.
func Inspect(body []byte) []Damage {
	var found []Damage
	note := func(seen bool, damage Damage) {
		if seen {
			found = append(found, damage)
		}
	}
	text := bytes.TrimSpace(input.Decode(body))
	note(len(text) == 0, Empty)
	note(isTruncated(text), Truncated)
	note(containsAny(text, "\ufffd", `\ufffd`, `\uFFFD`), Replacement)
	note(hasQuestionMarks(text), QuestionMarks)
	note(hasRedactedLink(text), RedactedLink)
	return found
}

// isTruncated reports an object that is good JSON until it ends too soon.
func isTruncated(text []byte) bool {
	return bytes.HasPrefix(text, []byte("{")) && !isJSON(text) && input.EndsEarly(text)
}

// hasQuestionMarks looks within words, as in "n?o", but not at the start of a query, as in "xml?token=".
func hasQuestionMarks(text []byte) bool {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	for {
		before, after, found := bytes.Cut(text, []byte("?"))
		if !found {
			return false
		}
		after = bytes.TrimLeft(after, "?")
		text = bytes.TrimLeft(after, letters)
		inWord := len(bytes.TrimRight(before, letters)) < len(before) && len(text) < len(after)
		if inWord && (len(text) == 0 || bytes.ContainsAny(text[:1], ` ",.:?`)) {
			return true
		}
	}
}

func hasRedactedLink(text []byte) bool {
	for {
		var found bool
		if _, text, found = bytes.Cut(text, []byte("?token=")); !found {
			return false
		}
		var token []byte
		token, text, _ = bytes.Cut(text, []byte(`"`))
		if len(token) == 0 || containsAny(bytes.ToLower(token), "...", "…", "***", "xxxx", "<", "[", "redacted") {
			return true
		}
	}
}

func containsAny(text []byte, marks ...string) bool {
	return slices.ContainsFunc(marks, func(mark string) bool { return bytes.Contains(text, []byte(mark)) })
}
