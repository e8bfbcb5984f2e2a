package learn

import (
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/midstate"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// The search is limited by the bytes that it hashes and not by time, so that a slow machine gets the same answer.
const (
	budget       = 768 << 20
	stepCost     = 32 // what saving and restoring a hash costs, in bytes hashed
	blocksInASum = 2  // about what ending a message costs
)

// A family is the two algorithms whose digests have one size.
type family struct {
	size         int
	plain, keyed sign.Algorithm
}

func families() []family {
	return []family{
		{16, sign.MD5, sign.HMACMD5},
		{20, sign.SHA1, sign.HMACSHA1},
		{32, sign.SHA256, sign.HMACSHA256},
		{64, sign.SHA512, sign.HMACSHA512},
	}
}

// A search tries messages on the smallest request, and proves each one that fits on all of them.
type search struct {
	requests []Request
	account  Account
	inForce  sign.Recipe
	probe    Request
	clocks   []clock
	digests  []digestHeader

	budget   int
	cutShort bool
	tried    int
}

func (s *search) some(has func(Request) bool) bool { return slices.ContainsFunc(s.requests, has) }

// run tries some lanes, with a budget of their own.
func (s *search) run(lanes []lane) (sign.Recipe, bool) {
	s.budget = budget
	for _, l := range lanes {
		for _, body := range s.probe.signedBodies() {
			if !s.spend(mostParts * len(body)) { // for making the parts
				continue
			}
			call := s.probe.call(sign.Recipe{TimestampHeader: l.clock.header, NonceHeader: l.nonceHeader}, Account{}, body)
			if recipe, ok := s.runLane(l, l.round(pantry{s, l, call})); ok {
				return recipe, true
			}
		}
	}
	return sign.Recipe{}, false
}

func (s *search) runLane(l lane, r round) (sign.Recipe, bool) {
	for _, separator := range r.separators {
		for _, family := range families() {
			w := walk{search: s, lane: l, round: r, separator: []byte(separator), goals: s.goals(family)}
			if len(w.goals) == 0 {
				continue
			}
			w.start(family.plain, midstate.Plain(family.plain.New(sign.Secret{})))
			w.start(family.keyed, midstate.Keyed(family.plain.New(sign.Secret{}), []byte(s.account.Secret.Reveal())))
			if w.best != (sign.Recipe{}) {
				return w.best, true
			}
		}
	}
	return sign.Recipe{}, false
}

// A goal is a digest that the smallest request carries.
type goal struct {
	digestHeader
	digest []byte
}

func (s *search) goals(f family) []goal {
	const most = 16
	var goals []goal
	for _, header := range s.digests {
		if header.size == f.size && len(goals) < most {
			goals = append(goals, goal{header, decode(s.probe.header(header.name), header.encoding)})
		}
	}
	return goals
}

// spend reports whether hashing so many more bytes is within the budget.
func (s *search) spend(bytes int) bool {
	if bytes+stepCost > s.budget {
		s.cutShort = true
		return false
	}
	s.budget -= bytes + stepCost
	return true
}

// prove completes a recipe with its token header, and reports whether it signs every request.
func (s *search) prove(l lane, recipe *sign.Recipe) bool {
	recipe.TokenHeader = s.tokenHeader(l, recipe.SignatureHeader, recipe.TimestampHeader, recipe.NonceHeader)
	if recipe.Validate() != nil || !s.some(func(r Request) bool { return r.isCoveredBy(*recipe) }) {
		return false
	}
	for _, r := range s.requests {
		if !r.signedBy(*recipe, l.account(s.account, r)) {
			s.spend(r.size())
			return false
		}
	}
	return true
}

// tokenHeader falls back on a name that the requests lack, since a recipe must send its token somewhere.
func (s *search) tokenHeader(l lane, taken ...string) string {
	if l.tokenHeader != "" {
		return l.tokenHeader
	}
	names := slices.Concat(
		tokenHeaders(s.requests, s.account, s.inForce),
		otherTokenHeaders(s.requests, s.account, s.inForce),
		[]string{s.inForce.TokenHeader, "token", "x-token", "x-api-token", "x-app-token"},
	)
	free := slices.IndexFunc(names, func(name string) bool {
		return !slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(name, other) })
	})
	return names[free]
}
