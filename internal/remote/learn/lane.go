package learn

import "github.com/tffiscal-cli/tffiscal/pkg/sign"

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
