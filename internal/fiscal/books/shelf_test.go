package books

import (
	"context"
	"errors"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/money"
)

func sampleHead(i int) *head {
	return &head{
		Content: fiscalxml.Content{
			Number: strconv.Itoa(i), Text: strings.Repeat("ç\x00", i), Entry: i%2 == 0,
			Items: []fiscalxml.Item{{Levies: []fiscalxml.Levy{{Tax: fiscalxml.CBS, Amount: "0.90"}}, Share: money.Cents(int64(-i))}},
		},
		Lines: []Line{{CFOP: "5102", Sums: Sums{Documents: i}}},
	}
}

const pastMemory = 2500 // samples

func TestAShelfGivesBackWhatWentToDisk(t *testing.T) {
	var s shelf[head]
	defer s.close()
	for i := range pastMemory {
		s.add(encode(sampleHead(i)))
	}
	if s.stored == 0 || len(s.recent) == 0 {
		t.Fatalf("%d bytes on disk and %d in memory, and the test needs both", s.stored, len(s.recent))
	}
	for range 2 {
		pass := s.open(t.Context())
		for i := range pastMemory {
			if got, _ := pass.next(); !reflect.DeepEqual(got, sampleHead(i)) {
				t.Fatalf("record %d is %v, with the error %v", i, got, s.err)
			}
		}
	}
}

func TestAShelfThatCannotBeReadSaysWhy(t *testing.T) {
	var stopped, homeless shelf[head]
	stopped.add(encode(sampleHead(1)))
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if _, ok := stopped.open(ctx).next(); ok || !errors.Is(stopped.err, context.Canceled) {
		t.Errorf("a stopped run got %v", stopped.err)
	}

	nowhere := filepath.Join(t.TempDir(), "gone")
	t.Setenv("TMPDIR", nowhere)
	t.Setenv("TMP", nowhere)
	for i := range pastMemory {
		homeless.add(encode(sampleHead(i)))
	}
	if _, ok := homeless.open(t.Context()).next(); ok || fault.From(homeless.err).Code != fault.Unwritable {
		t.Errorf("with no temporary folder: %v", homeless.err)
	}
}
