package learn

import (
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// The search is limited by the bytes that it hashes and not by time, so that a slow machine gets the same answer.
const (
	budget   = 1 << 30
	stepCost = 256 // what copying and finishing a hash costs, in bytes hashed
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

// A lane is one round of the search, with one reading of the headers.
type lane struct {
	breadth     breadth
	clock       clock
	tokenHeader string // where to take {token} from, if it is not the configured one
}

func (l lane) account(configured Account, r Request) Account {
	if l.tokenHeader != "" {
		configured.Token = sign.NewSecret(r.header(l.tokenHeader))
	}
	return configured
}

func (s *search) some(has func(Request) bool) bool { return slices.ContainsFunc(s.requests, has) }

// lanes go from the likeliest to the widest, so that a large body spends the budget where it counts.
func (s *search) lanes() []lane {
	const mostTokens = 3
	var others []string
	if len(tokenHeaders(s.requests, s.account, s.inForce)) == 0 {
		others = otherTokenHeaders(s.requests, s.account, s.inForce)
	}
	var lanes []lane
	for _, breadth := range []breadth{inOrder, anyOrder, anyQuery} {
		for _, clock := range s.clocks {
			lanes = append(lanes, lane{breadth: breadth, clock: clock})
		}
	}
	for _, header := range others[:min(len(others), mostTokens)] {
		lanes = append(lanes, lane{anyOrder, s.clocks[0], header})
	}
	return lanes
}

func (s *search) run() (sign.Recipe, bool) {
	for _, l := range s.lanes() {
		for _, body := range s.probe.signedBodies() {
			if !s.spend(len(body)) {
				continue
			}
			if recipe, ok := s.runLane(l, s.parts(l, body)); ok {
				return recipe, true
			}
		}
	}
	return sign.Recipe{}, false
}

func (s *search) runLane(l lane, parts []part) (sign.Recipe, bool) {
	for _, separator := range Separators() {
		for _, family := range families() {
			w := walk{search: s, lane: l, parts: parts, separator: separator, goals: s.goals(family)}
			if len(w.goals) == 0 {
				continue
			}
			w.start(family.plain, false)
			w.start(family.keyed, true)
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
	recipe.TokenHeader = s.tokenHeader(l, *recipe)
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
func (s *search) tokenHeader(l lane, recipe sign.Recipe) string {
	if l.tokenHeader != "" {
		return l.tokenHeader
	}
	names := slices.Concat(
		tokenHeaders(s.requests, s.account, s.inForce),
		otherTokenHeaders(s.requests, s.account, s.inForce),
		[]string{s.inForce.TokenHeader, "token", "x-token", "x-api-token"},
	)
	free := slices.IndexFunc(names, func(name string) bool {
		return !strings.EqualFold(name, recipe.SignatureHeader) && !strings.EqualFold(name, recipe.TimestampHeader)
	})
	return names[free]
}
