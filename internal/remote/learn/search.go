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
	blocksInASum = 2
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
	round       func(pantry) round
	clock       clock
	tokenHeader string // where to take {token} from, if it is not the configured one
	nonceHeader string
}

func (l lane) account(configured Account, r Request) Account {
	if l.tokenHeader != "" {
		configured.Token = sign.NewSecret(r.header(l.tokenHeader))
	}
	return configured
}

func (s *search) some(has func(Request) bool) bool { return slices.ContainsFunc(s.requests, has) }

// plainLanes join the request's parts as they are. They go from the likeliest
// to the widest, so that a large body spends the budget where it counts.
func (s *search) plainLanes() []lane {
	lanes := s.lanes("", pantry.inOrder, pantry.anyOrder, pantry.queryApart)
	for _, header := range s.otherTokens() {
		lanes = append(lanes, lane{round: pantry.anyOrder, clock: s.clocks[0], tokenHeader: header})
	}
	return lanes
}

// elaborateLanes have labels, a sorted query, a digest of the body or a nonce. The rounds that do not hash the body come first.
func (s *search) elaborateLanes() []lane {
	nonces := append(nonceHeaders(s.requests), "")
	var lanes []lane
	add := func(rounds ...func(pantry) round) {
		for _, nonce := range nonces {
			lanes = append(lanes, s.lanes(nonce, rounds...)...)
		}
	}
	add(pantry.commonDigest)
	for _, nonce := range nonces[:len(nonces)-1] {
		lanes = append(lanes, s.lanes(nonce, pantry.anyOrder, pantry.queryApart)...)
	}
	add(pantry.labelledAsListed, pantry.labelledAndSorted, pantry.sortedQuery)
	add(pantry.digestAndQuery, pantry.labelledInAnyOrder, pantry.rareDigest)
	if others := s.otherTokens(); len(others) > 0 {
		for _, l := range s.lanes(nonces[0], pantry.labelledAsListed, pantry.commonDigest) {
			l.tokenHeader = others[0]
			lanes = append(lanes, l)
		}
	}
	return lanes
}

func (s *search) lanes(nonceHeader string, rounds ...func(pantry) round) []lane {
	var lanes []lane
	for _, round := range rounds {
		for _, clock := range s.clocks {
			lanes = append(lanes, lane{round: round, clock: clock, nonceHeader: nonceHeader})
		}
	}
	return lanes
}

// otherTokens names the headers to take the token from, if none holds the configured one.
func (s *search) otherTokens() []string {
	const most = 3
	if len(tokenHeaders(s.requests, s.account, s.inForce)) > 0 {
		return nil
	}
	others := otherTokenHeaders(s.requests, s.account, s.inForce)
	return others[:min(len(others), most)]
}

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
