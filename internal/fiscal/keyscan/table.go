package keyscan

import (
	"cmp"
	"context"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// readWorkbook checks the chosen sheet, or else every sheet that has keys.
func (s *Scanner) readWorkbook(ctx context.Context, archive *input.Archive) error {
	if !table.IsWorkbook(archive) {
		return otherKind{fault.BadInput.New(msg.TableOldExcel(input.Name(archive.Name)))}
	}
	book, err := table.OpenWorkbook(ctx, archive)
	if err != nil {
		return err
	}
	sheets, err := book.Sheets(s.Sheet)
	if err != nil {
		return err
	}
	read := s.readTable
	if s.FreeText {
		read = s.readFreeCells
	}
	var keyless []Place
	var whyKeyless, failure error
	for _, sheet := range sheets {
		place := Place{File: archive.Name, Sheet: sheet.Name}
		err := read(ctx, place, book.Rows(ctx, sheet))
		switch {
		case s.stopped != nil:
			return s.stopped
		case isKeyless(err):
			keyless = append(keyless, place)
			whyKeyless = cmp.Or(whyKeyless, err)
		default:
			failure = cmp.Or(failure, err)
		}
	}
	if len(keyless) == len(sheets) {
		return whyKeyless
	}
	for _, place := range keyless {
		s.skip(place, NoKeys)
	}
	return failure
}

// readTable checks the key column in every row of data below the header.
func (s *Scanner) readTable(ctx context.Context, place Place, all table.Rows) error {
	t := table.Open(place.File, place.Sheet, all)
	defer t.Close()
	at, err := s.locate(t)
	if isKeyless(err) && t.Err == nil && s.Column == "" {
		return cmp.Or(lateKeys(t), err)
	}
	if err != nil {
		return cmp.Or(t.Err, err) // damage comes before the doubt that it caused
	}

	heading := t.Sample[:at.header+1]
	watch := columnWatch{scanner: s, table: t, layout: at}
	s.lookAbove(heading)
	fields := fieldsOf(t.Header(at.header))
	var entry Entry
	for row, err := range t.Below(at.header) {
		if err != nil {
			return err
		}
		place.Row = row.Number
		entry = Entry{Place: place, Input: append(entry.Input[:0], row.Cell(at.column)...)}
		entry.Verdict = judge(entry.Input, s.Year)
		if s.numbering != nil {
			entry.statement = statementOf(row, fields, entry.Chave())
		}
		watch.look(row, entry.Verdict)
		if !entry.HasKey() && isNoData(row, heading, at.column) {
			s.skip(place, NoData)
			continue
		}
		if err := s.count(ctx, &entry); err != nil {
			return err
		}
	}
	return watch.doubt
}

// lookAbove watches the titles, among which a row of data may have ended up.
func (s *Scanner) lookAbove(heading []table.Row) {
	for _, title := range heading {
		for _, cell := range title.Cells {
			s.strays.look(cell, title.Number)
		}
	}
}

func isNoData(row table.Row, heading []table.Row, column int) bool {
	isVoiding := row.Cell(column) == "" && slices.ContainsFunc(row.Cells, namesVoiding)
	return (row.Repeats(heading) || row.IsTotals(column) || isVoiding) && !slices.ContainsFunc(row.Cells, holdsKey)
}

// namesVoiding knows what our own reports call the one kind of document that has no key.
func namesVoiding(cell string) bool {
	return slices.Contains([]string{"voiding", "numbervoiding", "inutilizacao", "inutilizacion", "号码作废"}, table.Fold(cell))
}

// lateKeys looks through a table whose sample has no keys, so that it is not passed over if they come later.
func lateKeys(t *table.Table) error {
	for row, err := range t.Below(len(t.Sample) - 1) {
		if err != nil {
			return err
		}
		if columns := row.Columns(isBareKey); len(columns) > 0 {
			return fault.BadInput.New(msg.KeysLateColumn(t.Where, row.Number, t.Names(-1, columns)))
		}
	}
	return nil
}
