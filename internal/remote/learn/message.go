package learn

import (
	"bytes"
	"strings"
)

// A slot is what a part of a message stands for. A message fills each at most once.
// The values run in the order of the default message, with the method where it usually is.
type slot uint8

const (
	methodSlot slot = 1 << iota
	pathSlot
	querySlot
	bodySlot
	timestampSlot
	tokenSlot

	defaultSlots = pathSlot | querySlot | bodySlot | timestampSlot
)

// A part is a placeholder, and its value in one request.
type part struct {
	placeholder string
	slots       slot
	value       []byte
}

// A breadth is how far from the usual a round of the search goes. Each takes in the one before.
type breadth int

const (
	inOrder  breadth = iota // some of the default's parts and the method, in their order
	anyOrder                // with the token too, and the body on one line
	anyQuery                // with the query apart from the path
)

// Separators lists what may stand between the parts of a message, likeliest first.
func Separators() []string {
	return []string{"", "\n", "|", ".", ":", "&", ",", " ", "-", "_", ";", "+", "#", "\r\n"}
}

// parts lists what a round may put in a message. A variant that no request could tell apart is left out.
func (s *search) parts(l lane, body []byte) []part {
	path, bareQuery, _ := strings.Cut(s.probe.Target, "?")
	parts := []part{
		{"{method}", methodSlot, []byte(s.probe.Method)},
		{"{path}{query}", pathSlot | querySlot, []byte(s.probe.Target)},
		{"{path}", pathSlot, []byte(path)},
		{"{body}", bodySlot, body},
		{"{timestamp}", timestampSlot, []byte(s.probe.header(l.clock.header))},
	}
	if l.breadth == inOrder {
		return parts
	}
	token := l.account(s.account, s.probe).Token
	if token.IsZero() {
		parts = append(parts, part{"{secret}", tokenSlot, []byte(s.account.Secret.Reveal())})
	} else {
		parts = append(parts, part{"{token}", tokenSlot, []byte(token.Reveal())})
	}
	if s.some(Request.hasLineBreak) {
		oneLine := bytes.ReplaceAll(bytes.ReplaceAll(body, []byte("\r"), nil), []byte("\n"), nil)
		parts = append(parts, part{"{body_one_line}", bodySlot, oneLine})
	}
	if l.breadth == anyOrder {
		return parts
	}
	parts = append(parts, part{"{query}", querySlot, []byte(s.probe.Target[len(path):])})
	if s.some(Request.hasQuery) {
		parts = append(parts, part{"{query_bare}", querySlot, []byte(bareQuery)})
	}
	return parts
}

// distance says how unlike the default a message is. It decides only between messages that sign the
// requests alike, as when none has a body: the body is then kept, and put after the path if it can be.
func distance(message []part) int {
	const missing, misplaced = 8, 2
	total := 0
	var filled slot
	for i, p := range message {
		filled |= p.slots
		for _, earlier := range message[:i] {
			if earlier.slots > p.slots {
				total += misplaced
			}
			if earlier.slots == bodySlot && p.slots&pathSlot != 0 {
				total++
			}
		}
	}
	for s := methodSlot; s <= tokenSlot; s <<= 1 {
		if filled&s != defaultSlots&s {
			total += missing
		}
	}
	return total
}
