package sandbox

import "bytes"

// A trigger is a word that makes something go wrong, wherever it stands in a document.
type trigger string

const (
	reject   trigger = "sandbox-reject"
	fail     trigger = "sandbox-fail"
	stall    trigger = "sandbox-stall"
	noCancel trigger = "sandbox-nocancel"
	throttle trigger = "sandbox-throttle" // once for each id
	flood    trigger = "sandbox-flood"    // once for each id
	lose     trigger = "sandbox-lose"     // once for each id
)

func (t trigger) in(body []byte) bool { return bytes.Contains(body, []byte(t)) }

type sprungKey struct {
	documentKey
	trigger trigger
}

// springs reports a trigger that is in a body and has not gone off for its id yet.
func (s *Sandbox) springs(t trigger, key documentKey, body []byte) bool {
	if !t.in(body) || s.sprung[sprungKey{key, t}] {
		return false
	}
	s.sprung[sprungKey{key, t}] = true
	return true
}
