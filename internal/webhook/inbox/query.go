package inbox

import (
	"context"
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// Find returns the record with an id, as list shows it, or else the latest accepted one with that event id.
func (s *Store) Find(ctx context.Context, id string) (Record, error) {
	id = strings.TrimPrefix(id, "#")
	if number, err := strconv.ParseInt(id, 10, 64); err == nil {
		records, err := s.byID(ctx, []int64{number}, true)
		if err != nil {
			return Record{}, err
		}
		if len(records) > 0 {
			return records[0], nil
		}
	}
	if id != "" {
		for r, err := range s.List(ctx, Filter{EventID: id, Limit: 1, WithBodies: true}) {
			return r, err
		}
	}
	return Record{}, fault.NoInput.New(msg.InboxNoSuchEvent(id, s.Flags))
}
