package keyscan

import (
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// delimiter returns the one under which the most cells read as keys, or 0 if
// whole lines do as well as any. A bar also follows the key in a QR code, where the whole line wins.
func (s *Scanner) delimiter(sample string) (best rune) {
	whole := tally{choice: s.Column}
	for line := range strings.Lines(sample) {
		if line = strings.TrimSpace(line); isOneCell(line) {
			whole.add([]string{line})
		}
	}
	most := whole.score
	for _, comma := range table.Delimiters {
		if !strings.ContainsRune(sample, comma) {
			continue
		}
		divided := tally{choice: s.Column}
		for row, err := range table.CSV(strings.NewReader(sample), "", comma) {
			if err == nil && len(row.Cells) > 1 {
				divided.add(row.Cells)
			}
		}
		// With no key in sight it may still be a table, whose column is for the user to name.
		tabular := s.Column != "" || strings.Count(sample, string(comma)) >= max(2, strings.Count(sample, "\n"))
		if divided.score > most || most == 0 && best == 0 && tabular {
			best = comma
			most = divided.score
		}
	}
	return best
}

// isOneCell is wary because digits in neighbouring cells can add up to something as long as a
// key, and a QR link would take in the cells beside it.
func isOneCell(line string) bool {
	if !strings.ContainsAny(line, table.Delimiters) {
		return true
	}
	verdict := verdictOn([]byte(line), 0)
	inThousands := strings.Count(line, ",") >= chave.Size/3 && isNumber(line)
	hasNeighbour := strings.ContainsAny(line, ";,") && !inThousands || strings.Contains(line, "\t") && strings.ContainsAny(line, "?|")
	return verdict.Problems == chave.Spreadsheet || verdict.HasKey() && !hasNeighbour
}

// A tally scores one way of dividing a sample: 2 for a key, and 1 for a name above the keys.
type tally struct {
	choice string
	score  int
	inData bool
}

func (t *tally) add(cells []string) {
	inHeading := !t.inData
	for _, cell := range cells {
		if holdsKey(cell) {
			t.score += 2
			t.inData = true
		} else if inHeading && (mentionsKey(cell) || table.SameName(cell, t.choice)) {
			t.score++
		}
	}
}
