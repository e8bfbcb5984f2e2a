package document_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
)

func TestAListWithNoCompaniesIsStreamed(t *testing.T) {
	s, _ := nfe(t, authorized)
	read := 0
	endless := func(yield func(table.Entry, error) bool) {
		for read = 1; yield(table.Entry{Value: strconv.Itoa(read)}, nil); {
			read++
		}
	}
	paired := batch.Values([]table.Entry{{Value: "1", Paired: true, Beside: "8"}, {Value: "2", Paired: true, Beside: "9"}})
	roster, err := s.Enlist([]document.List{paired, endless}, false)
	if err != nil || read != 1 || !slices.Equal(roster.IDs, []string{"8", "9", "7"}) {
		t.Fatalf("got the companies %q and %v, after %d rows", roster.IDs, err, read)
	}
	var got []string
	for ref, err := range roster.Refs {
		if err != nil {
			t.Fatal(err)
		}
		if got = append(got, ref.Empresa+"/"+ref.ID); len(got) == 5 {
			break
		}
	}
	if !slices.Equal(got, []string{"8/1", "9/2", "7/1", "7/2", "7/3"}) {
		t.Errorf("got %q", got)
	}
}
