package ui

import (
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// asCSV returns the report of what rows prints, less its byte order mark.
func (b *bench) asCSV(t *testing.T, columns Columns, rows func()) string {
	t.Helper()
	b.CSV = true
	b.StartReport(columns, nil)
	rows()
	if _, err := b.EndReport(true); err != nil {
		t.Fatal(err)
	}
	return strings.TrimPrefix(b.stdout.String(), "\ufeff")
}

func TestAReportHasEveryColumnWhateverComesFirst(t *testing.T) {
	b := newBench(Options{}, false)
	b.Conceal(sign.NewSecret("warnings"))
	got := b.asCSV(t, ColumnsOf(sampleRecord{}, IDFailure{}), func() {
		b.Failure(Subject{ID: "A"}, fault.Network.New(msg.Verbatim("no, warnings")))
		b.Record(sampleRecord{ID: "B", Warnings: []string{"a b"}})
		b.Record(sampleRecord{
			ID: "=C", Count: -2, Valid: new(false), Warnings: []string{"x", "y"}, At: time.Unix(0, 0).UTC(),
			Place: &samplePlace{"https://a/b?token=abc"}, Raw: json.RawMessage(`{"a":1}`),
		})
	})
	lines := strings.Split(got, "\n")
	for i, want := range []string{
		"id,count,valid,warnings,at,place.link,empresa_id,ok,error.code,error.message,error.hint,",
		`A,,,,,,,false,network,"no, [redacted]",,`,
		`B,,,"[""a b""]",,,,,,,`,
		"'=C,-2,false,x y,1970-01-01T00:00:00Z,https://a/b?token=***,,,,,",
	} {
		if !strings.HasPrefix(lines[i], want) {
			t.Errorf("got  %s\nwant %s…", lines[i], want)
		}
	}
	if got, want := b.stderr.String(), "error: A: no, [redacted]\n"; !strings.EqualFold(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAReportRevealsLinksAndSparesATerminal(t *testing.T) {
	b := newBench(Options{Reveal: true}, true)
	got := b.asCSV(t, ColumnsOf(samplePlace{}), func() { b.Record(samplePlace{"a?token=abc&\x1b"}) })
	if want := "link\na?token=abc&\\x1b\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAKeyWithNoColumnIsNotLostInSilence(t *testing.T) {
	b := newBench(Options{}, false)
	b.asCSV(t, Columns{"id"}, func() {
		b.Record(sampleRecord{Count: 1})
		b.Record(sampleRecord{Count: 2})
	})
	if got := b.stderr.String(); strings.Count(got, "no column for count") != 1 {
		t.Errorf("got %q", got)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestAWorkbookThatCannotBeWrittenIsAnError(t *testing.T) {
	b := newBench(Options{}, false)
	b.StartReport(Columns{"id"}, fullDisk{})
	b.Record(sampleRecord{ID: "A"})
	if _, err := b.EndReport(true); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got %v", err)
	}
}

func TestACellThatIsCutIsWarnedOf(t *testing.T) {
	b := newBench(Options{}, false)
	b.StartReport(Columns{"id"}, io.Discard)
	b.Record(Subject{ID: strings.Repeat("a", 32_767)})
	b.Record(Subject{ID: strings.Repeat("a", 32_768)})
	if _, err := b.EndReport(true); err != nil {
		t.Fatal(err)
	}
	if got := b.stderr.String(); strings.Count(got, "was cut") != 1 || !strings.Contains(got, "row 3, column id") {
		t.Errorf("got %q", got)
	}
}
