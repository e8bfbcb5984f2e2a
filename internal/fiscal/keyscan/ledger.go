package keyscan

import (
	"bytes"
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/files/table"
)

// A SPED ledger has a record on each line, as |C100|0|1|…|. Dozens of kinds of record carry a key, in
// layouts that change every year, so a key is taken from whichever field has one.

// isLedger recognizes the opening record, or the first of an excerpt.
func isLedger(head []byte) bool {
	head = bytes.TrimSpace(head)
	return slices.ContainsFunc([]string{"|0000|", "|C001|", "|C100|", "|D001|", "|D100|"}, func(start string) bool {
		return hasPrefix(head, start)
	})
}

// A documentRecord says where a record that is a document has its fields, counting its kind as the first.
type documentRecord struct{ model, situation, series, number, key int }

// documentRecordOf knows the records in which a key that is missing or cut short can be told.
func documentRecordOf(kind string) (documentRecord, bool) {
	switch kind {
	case "C100":
		return documentRecord{model: 5, situation: 6, series: 7, number: 8, key: 9}, true
	case "D100":
		return documentRecord{model: 5, situation: 6, series: 7, number: 9, key: 10}, true
	case "C800":
		return documentRecord{model: 2, situation: 3, key: 11}, true
	}
	return documentRecord{}, false
}

// needsKey is false for a document on paper, and for a number that was voided.
func (d documentRecord) needsKey(record table.Row) bool {
	electronic := slices.Contains([]string{"55", "57", "59", "63", "65", "67"}, record.Cell(d.model))
	return electronic && !d.isVoided(record)
}

func (d documentRecord) isVoided(record table.Row) bool { return record.Cell(d.situation) == "05" }

// noteVoided closes the number of a record that says it was voided, which only the ledger's company can have done.
func (s *Scanner) noteVoided(company string, record table.Row) {
	d, isDocument := documentRecordOf(record.Cell(1))
	if s.numbering == nil || !isDocument || !d.isVoided(record) {
		return
	}
	if number, err := strconv.Atoi(record.Cell(d.number)); err == nil {
		s.numbering.void(company, record.Cell(d.model), record.Cell(d.series), voiding{number, number, production})
	}
}

func (s *Scanner) readLedger(ctx context.Context, file string, r io.Reader) error {
	const opening, cnpj = "0000", 7
	var company string
	for line, err := range table.Lines(table.LineFeeds(r), file) {
		if err != nil {
			return err
		}
		record := table.Row{Number: line.Number, Cells: strings.Split(line.Cell(0), "|")}
		if record.Cell(1) == opening {
			company = record.Cell(cnpj)
		}
		s.noteVoided(company, record)
		if err := s.readRecord(ctx, file, record); err != nil {
			return err
		}
	}
	return nil
}

func (s *Scanner) readRecord(ctx context.Context, file string, record table.Row) error {
	kind := record.Cell(1)
	fields := record.Columns(isKeyField)
	document, isDocument := documentRecordOf(kind)
	if isDocument && document.needsKey(record) && !slices.Contains(fields, document.key) {
		fields = append([]int{document.key}, fields...)
	}
	for field, text := range record.Cells {
		if !slices.Contains(fields, field) {
			s.strays.look(text, record.Number)
		}
	}
	hasOwn := isDocument || slices.Contains([]string{"B020", "C465", "C500", "C700", "D700"}, kind)
	for i, field := range fields {
		e := Entry{Place: Place{File: file, Row: record.Number}, Input: []byte(record.Cell(field))}
		e.Reference = !hasOwn || i > 0
		if err := s.check(ctx, &e); err != nil {
			return err
		}
	}
	return nil
}
