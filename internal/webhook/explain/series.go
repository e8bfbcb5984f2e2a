package explain

import (
	"context"
	"slices"
)

// An Effort is how much a [Series] tries for one delivery.
type Effort int

// The efforts.
const (
	Familiar Effort = iota // only the repairs that explained earlier deliveries
	Quick                  // those, and any one change
	Full                   // everything
)

// A Series explains the deliveries of one run. Those that were saved together
// tend to be damaged alike, so it remembers what worked, for when there is no
// time left to try everything.
type Series struct {
	routes   []route
	familiar [][]layer // for each route, its moves alone
}

// mostRoutes bounds what a delivery costs at the least effort.
const mostRoutes = 8

// Mismatch is [Mismatch] with a choice of effort.
func (s *Series) Mismatch(ctx context.Context, e Evidence, effort Effort) Result {
	if effort == Full {
		return s.remember(Mismatch(ctx, e))
	}
	for _, layers := range s.familiar {
		if result := e.repair(ctx, upTo(mostRepairs, layers)); result.Found {
			return result
		}
	}
	var layers []layer // with none, only the signature's spelling is looked at
	if effort == Quick {
		layers = repairs()
	}
	return s.remember(e.repair(ctx, upTo(1, layers))).incompleteIf(true)
}

func (s *Series) remember(r Result) Result {
	known := slices.ContainsFunc(s.routes, func(earlier route) bool { return slices.Equal(earlier, r.route) })
	if len(r.route) > 0 && !known && len(s.routes) < mostRoutes {
		s.routes, s.familiar = append(s.routes, r.route), append(s.familiar, r.route.through(repairs()))
	}
	return r
}
