package table

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A Column asks for the values in one column of a file. Any text may be a value,
// so only its name, or the user's choice, tells the column from the others.
type Column struct {
	Names  []string // what a header may call it; the first is its name in messages
	Choice string   // the user's: a name, or a number from 1
	Sheet  string   // likewise
	Digits int      // if every value has so many, a workbook's number gets its zeros back

	Beside Beside     // a second column to read with it; none if zero
	Hidden HiddenRows // what to do with the rows that a spreadsheet does not show

	Warn func(msg.Message) // hears of each row that is passed over, and of numbers that may have changed
}

// A Beside is a second column, which a table need not have unless the user chose it.
type Beside struct {
	Names  []string // as for a Column
	Vague  []string // names that may as well head other things, so they count only above long ids
	Choice string
	Flag   string // the one that makes the choice, for hints
	Raw    bool   // its cells are no ids, but amounts or the like, and are given as they are
}

// HiddenRows is a way to treat the rows that a spreadsheet does not show.
type HiddenRows string

// The ways. With none of them, such rows are read, and a warning counts them.
const (
	SkipHidden    HiddenRows = "skip"
	IncludeHidden HiddenRows = "include"
	RefuseHidden  HiddenRows = "refuse" // they give no value, and an error counts them after the last row
)

// KeyNames are the names of a column of access keys.
func KeyNames() []string {
	return []string{
		"chave", "chaves", "chave de acesso", "chaveAcesso", "chave NF-e", "chave da NF-e", "chNFe",
		"clave", "clave de acceso", "key", "access key", "访问密钥",
	}
}

// A layout is where a table's values are.
type layout struct {
	header int // its index in the sample, or -1
	column int
	beside []int // none if there is no second column; several must agree
}

func (c Column) locate(t *Table) (layout, error) {
	header := c.namedHeader(t.Sample)
	if header < 0 && c.Choice != "" {
		header = Column{Names: c.Beside.Names, Choice: c.Beside.Choice}.namedHeader(t.Sample)
	}
	if header < 0 && c.Choice != "" {
		header = wordedHeader(t.Sample)
	}
	columns, err := c.candidates(t, header)
	if err != nil {
		return layout{}, err
	}
	at := layout{header: header, column: columns[0]}
	differs := func(r Row) bool {
		return slices.ContainsFunc(columns, func(other int) bool { return r.Cell(other) != r.Cell(at.column) })
	}
	if slices.ContainsFunc(t.Sample[header+1:], differs) {
		return at, fault.BadInput.New(msg.TableTwoColumns(t.Where, c.Names[0], t.Names(header, columns)))
	}
	at.beside, err = c.Beside.locate(t, header)
	if err != nil {
		return at, err
	}
	return at, c.checkTitles(t, at)
}

func (b Beside) locate(t *Table, header int) ([]int, error) {
	if b.Choice != "" {
		return t.Chosen(header, b.Choice)
	}
	if columns := t.Header(header).Columns(isAmong(b.Names)); len(columns) > 0 {
		return columns, nil
	}
	return slices.DeleteFunc(t.Header(header).Columns(isAmong(b.Vague)), func(column int) bool {
		return !slices.ContainsFunc(t.Sample[header+1:], func(r Row) bool { return isLongID(r.Cell(column)) })
	}), nil
}

// isLongID recognizes a number longer than a CNPJ, also after a spreadsheet has rounded it.
func isLongID(cell string) bool {
	const cnpjDigits = 14
	text, _ := unquote(cell)
	return allDigits(text) && len(text) > cnpjDigits || isScientific(text)
}

// namedHeader returns the first row that has the chosen name, or failing that a usual one, or -1.
func (c Column) namedHeader(sample []Row) int {
	find := func(names ...string) int {
		isName := isAmong(names)
		return slices.IndexFunc(sample, func(r Row) bool { return slices.ContainsFunc(r.Cells, isName) })
	}
	if _, err := strconv.Atoi(c.Choice); err != nil && c.Choice != "" {
		if header := find(c.Choice); header >= 0 {
			return header
		}
	}
	return find(c.Names...)
}

// wordedHeader returns the first full row, if it has no digit and the row below has one. Otherwise it is -1.
func wordedHeader(sample []Row) int {
	fullest := 0
	for _, r := range sample {
		fullest = max(fullest, r.Filled())
	}
	first := slices.IndexFunc(sample, func(r Row) bool { return r.Filled() > fullest/2 })
	if first < 0 || first+1 == len(sample) {
		return -1
	}
	if slices.ContainsFunc(sample[first].Cells, hasDigit) || !slices.ContainsFunc(sample[first+1].Cells, hasDigit) {
		return -1
	}
	return first
}

// candidates returns at least one column. With no header, the values must stand alone.
func (c Column) candidates(t *Table, header int) ([]int, error) {
	switch {
	case c.Choice != "":
		return t.Chosen(header, c.Choice)
	case header >= 0:
		return t.Header(header).Columns(isAmong(c.Names)), nil
	case len(t.Sample) == 0:
		return []int{0}, nil
	}
	filled := t.Sample[0].Columns(func(cell string) bool { return cell != "" })
	elsewhere := func(r Row) bool { return r.Filled() > 1 || r.Cell(filled[0]) == "" }
	if slices.ContainsFunc(t.Sample, elsewhere) {
		return nil, fault.BadInput.New(msg.TableNoColumn(t.Where, c.Names[0], t.everyName(wordedHeader(t.Sample))))
	}
	return filled, nil
}

// checkTitles refuses a table in which what stands above the header could as well be a value.
func (c Column) checkTitles(t *Table, at layout) error {
	if at.header <= 0 {
		return nil
	}
	shapes := map[string]bool{}
	for _, r := range t.Sample[at.header+1:] {
		shapes[shape(r.Cell(at.column))] = true
	}
	isList := t.Header(at.header).Filled() == 1
	for _, r := range t.Sample[:at.header] {
		cell, _ := unquote(r.Cell(at.column))
		if cell == "" || isSeparatorLine(r) {
			continue
		}
		oneWord := !strings.ContainsFunc(cell, unicode.IsSpace)
		isCode := hasDigit(cell) && !strings.ContainsAny(cell, "/:") // and no date or time
		if shapes[shape(cell)] || oneWord && (isList || isCode) {
			return fault.BadInput.New(msg.TableAboveHeader(t.Where, t.Header(at.header).Number, r.Number, c.Names[0]))
		}
	}
	return nil
}

// isSeparatorLine reports the line by which a file tells Excel its delimiter.
func isSeparatorLine(r Row) bool {
	return r.Number == 1 && strings.TrimRight(r.Cell(0), Delimiters) == "sep="
}

// shape writes each run of letters as a, and of digits as 9, so that "pedido 42" is "a 9".
func shape(cell string) string {
	text, _ := unquote(cell)
	classes := []rune(text)
	for i, r := range classes {
		if unicode.IsDigit(r) {
			classes[i] = '9'
		} else if unicode.IsLetter(r) {
			classes[i] = 'a'
		}
	}
	return string(slices.Compact(classes))
}

func hasDigit(cell string) bool { return strings.ContainsFunc(cell, unicode.IsDigit) }
