package learn

import "github.com/tffiscal-cli/tffiscal/pkg/sign"

// A slot is what a part of a message stands for. A message fills each at most once.
// The values run in the order of the default message, with the method where it usually is.
type slot uint8

const (
	methodSlot slot = 1 << iota
	pathSlot
	querySlot
	bodySlot
	timestampSlot
	nonceSlot
	tokenSlot
	secretSlot // among the parts, and not at an end

	mostParts    = 8
	defaultSlots = pathSlot | querySlot | bodySlot | timestampSlot
)

// A part is a piece of a recipe's message, and its value in one request.
type part struct {
	text  string
	slots slot
	value []byte
	rare  bool
}

func (s *search) secret() part {
	return part{text: "{secret}", value: []byte(s.account.Secret.Reveal())}
}

// A pantry makes the parts of one lane, from one reading of the smallest request.
type pantry struct {
	*search
	lane lane
	call sign.Call
}

// part takes its value from our own signer.
func (p pantry) part(text string, slots slot) part {
	return part{text: text, slots: slots, value: []byte(sign.Recipe{Message: text}.Covered(p.call))}
}

func (p pantry) rarePart(text string, slots slot) part {
	rare := p.part(text, slots)
	rare.rare = true
	return rare
}

func (p pantry) token() part {
	token := p.lane.account(p.account, p.probe).Token
	if token.IsZero() {
		return part{text: "{secret}", slots: tokenSlot, value: p.secret().value}
	}
	return part{text: "{token}", slots: tokenSlot, value: []byte(token.Reveal())}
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
