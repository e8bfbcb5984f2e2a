package table

import (
	"cmp"
	"context"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// Values streams the column from the named input: a value on each line, CSV, a workbook or an
// HTML table. A row that has no usable value is an error, and the others follow. A file whose
// layout is in doubt is one error, and gives no value.
func (c Column) Values(ctx context.Context, r io.Reader, name string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		src, err := c.open(ctx, r, name)
		if err != nil {
			yield("", err)
			return
		}
		defer src.Close()
		at, err := c.locate(src.Table)
		if err != nil {
			yield("", cmp.Or(src.Err, err)) // damage comes before the doubt that it caused
			return
		}
		reader := valueReader{Column: c, source: src, layout: at}
		reader.read(yield)
	}
}

func (c Column) warn(m msg.Message) {
	if c.Warn != nil {
		c.Warn(m)
	}
}

type valueReader struct {
	Column
	source
	layout
	warnedOfNumbers bool
}

func (v *valueReader) read(yield func(string, error) bool) {
	heading := v.Sample[:v.header+1]
	for i, r := range heading {
		isKnownHeader := i == v.header && v.namedHeader(heading[i:]) == 0
		if !isKnownHeader && r.Cell(v.column) != "" && !isSeparatorLine(r) {
			v.warn(msg.TableHeading(v.Where, r.Number))
		}
	}
	for r, err := range v.Below(v.header) {
		if err != nil {
			yield("", err)
			return
		}
		if r.Repeats(heading) || r.IsTotals(v.column) {
			v.warn(msg.TablePassedOver(v.Where, r.Number))
			continue
		}
		if !yield(v.value(r)) {
			return
		}
	}
}

func (v *valueReader) value(r Row) (string, error) {
	text, quoted := unquote(r.Cell(v.column))
	standsAlone := v.header < 0 && v.Choice == ""
	numeric := slices.IndexFunc(r.numbers, func(n number) bool { return n.column == v.column })
	switch {
	case r.openQuote:
		return "", fault.BadInput.New(msg.TableOpenQuote(v.Where, r.Number))
	case text == "":
		return "", fault.BadInput.New(msg.TableNoValue(v.Where, r.Number, v.Names[0]))
	case !utf8.ValidString(text):
		return "", fault.BadInput.New(msg.InputNotUTF8(v.Where))
	case isScientific(text) && numeric < 0:
		return "", v.damaged(r)
	case strings.ContainsFunc(text, unicode.IsControl),
		standsAlone && r.Filled() > 1,
		v.isList && !quoted && (strings.ContainsAny(text, listSeparators) || isOpen(text)):
		return "", fault.BadInput.New(msg.TableNotOneValue(v.Where, r.Number, v.Names[0]))
	}
	if numeric >= 0 {
		return v.fromNumber(r, r.numbers[numeric].style)
	}
	if v.formats == nil && !quoted && mayBeRounded(text) {
		v.warnOfNumber(msg.TableMayBeRounded(v.Where, r.Number, text))
	}
	return text, nil
}

// fromNumber returns a whole number as its cell shows it. Nothing tells whether it once had zeros in front.
func (v *valueReader) fromNumber(r Row, style int) (string, error) {
	digits, exact := wholeDigits(r.Cell(v.column))
	if !exact || style < 0 || style >= len(v.formats) {
		return "", v.damaged(r)
	}
	text, known := formatted(digits, v.formats[style])
	switch {
	case !known:
		return "", v.damaged(r)
	case text != digits:
		return text, nil
	case v.Digits > 0:
		return padded(digits, v.Digits), nil
	}
	v.warnOfNumber(msg.TableIsNumber(v.Where, r.Number, digits))
	return digits, nil
}

func (v *valueReader) warnOfNumber(m msg.Message) {
	if !v.warnedOfNumbers {
		v.warnedOfNumbers = true
		v.warn(m)
	}
}

func (v *valueReader) damaged(r Row) error {
	return fault.BadInput.New(msg.TableDamaged(v.Where, r.Number, v.Names[0], r.Cell(v.column)))
}

// isOpen reports text whose quote is never closed.
func isOpen(text string) bool {
	return strings.HasPrefix(text, `"`) && strings.Count(text, `"`)%2 == 1
}

// unquote reads "text", and the ="0042" that keeps a spreadsheet from dropping zeros.
func unquote(cell string) (text string, quoted bool) {
	text = trim(cell)
	inner, opens := strings.CutPrefix(strings.TrimPrefix(text, "="), `"`)
	inner, closes := strings.CutSuffix(inner, `"`)
	if !opens || !closes || strings.Contains(strings.ReplaceAll(inner, `""`, ""), `"`) {
		return text, false
	}
	text, _ = unquote(strings.ReplaceAll(inner, `""`, `"`))
	return text, true
}
