package fiscalview

import (
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/money"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// reais words an amount that has a point before its cents.
func (p Printer) reais(amount string) string {
	if amount == "" {
		return ""
	}
	size, negative := strings.CutPrefix(withCents(amount), "-")
	if negative {
		return "-R$ " + p.decimal(size)
	}
	return "R$ " + p.decimal(size)
}

// decimal uses the language's marks: in Brazil, 1.125 is over a thousand. What is no number stays as it is.
func (p Printer) decimal(number string) string {
	if strings.Trim(number, "0123456789.") != "" || strings.Count(number, ".") > 1 {
		return number
	}
	whole, fraction, hasFraction := strings.Cut(number, ".")
	var out strings.Builder
	for i, digit := range whole {
		if i > 0 && (len(whole)-i)%3 == 0 {
			out.WriteString(p.T(msg.UnitThousandsMark()))
		}
		out.WriteRune(digit)
	}
	if hasFraction {
		out.WriteString(p.T(msg.UnitDecimalMark()) + fraction)
	}
	return out.String()
}

// withCents gives two decimals to an amount that a document wrote with none.
func withCents(amount string) string {
	if a, ok := money.Parse(amount); ok {
		return a.String()
	}
	return amount
}

func asWritten(amount string) string { return amount }

// shortDecimal drops the zeros with which quantities and prices are padded.
func shortDecimal(number string) string {
	if !strings.Contains(number, ".") {
		return number
	}
	return strings.TrimSuffix(strings.TrimRight(number, "0"), ".")
}
