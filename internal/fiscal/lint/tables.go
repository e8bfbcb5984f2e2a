package lint

import (
	_ "embed"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lists"
)

var (
	//go:embed cfop.txt
	cfopList string
	//go:embed ibscbs.txt
	classList string
)

// A use is what a table says that a code is for. It is empty for a code that the table lacks.
type use string

const (
	forInvoices use = "invoice"
	forReturns  use = "return"
	forOthers   use = "other" // other kinds of document
)

// readUses reads a table in which each line has a use, and then codes.
func readUses(table string) map[string]use {
	uses := map[string]use{}
	for line := range strings.Lines(table) {
		if words := strings.Fields(line); words[0] != "#" {
			for _, code := range words[1:] {
				uses[code] = use(words[0])
			}
		}
	}
	return uses
}

func cfopDate() time.Time   { return time.Date(2026, time.August, 25, 0, 0, 0, 0, time.UTC) }
func classDate() time.Time  { return time.Date(2026, time.October, 25, 0, 0, 0, 0, time.UTC) }
func citiesDate() time.Time { return time.Date(2025, time.December, 1, 0, 0, 0, 0, time.UTC) }

// Tables lists the tables that are built in: those of the rules, and that of the codes which they predict.
func Tables() []lists.Table {
	return []lists.Table{
		{Name: "cfop", Date: cfopDate(), Entries: len(readUses(cfopList))},
		{Name: "ibs-cbs", Date: classDate(), Entries: len(readUses(classList))},
		{Name: "cities", Date: citiesDate(), Entries: len(readAtlas().codes)},
		{Name: "codes", Date: codes.TableDate(), Entries: len(codes.All(""))},
	}
}

// An ageing gives a table's date, and the time after which a code that it lacks may only be newer than it is.
type ageing func(*Checker) (dated, trustedUntil time.Time)

func builtIn(dated time.Time) ageing {
	return func(*Checker) (time.Time, time.Time) { return dated, dated.AddDate(1, 0, 1) }
}

// installedNCM ages sooner, since the list changes several times a year.
func installedNCM(c *Checker) (dated, trustedUntil time.Time) {
	const days = 90
	return c.NCM.Date, c.NCM.Date.AddDate(0, 0, days+1)
}
