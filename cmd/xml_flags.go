package cmd

import (
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/books"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// listOf is a value that may be repeated, and is checked each time.
func listOf(target *[]string, kind string, parse func(string) (string, error)) pflag.Value {
	return checked[[]string]{target, kind, func(text string) ([]string, error) {
		item, err := parse(text)
		return append(*target, item), err
	}}
}

func parseTaxID(text string) (string, error) {
	for _, parse := range []func(string) (string, error){chave.ParseCNPJ, chave.ParseCPF} {
		if number, err := parse(text); err == nil {
			return number, nil
		}
	}
	return "", fault.Usage.New(msg.XMLRuleTaxID())
}

// parseDay takes a month for its first day. A time would need a zone, and each document has its own.
func parseDay(text string) (string, error) {
	for _, layout := range []string{time.DateOnly, "2006-01"} {
		if day, err := time.Parse(layout, text); err == nil {
			return day.Format(time.DateOnly), nil
		}
	}
	return "", fault.Usage.New(msg.BooksRuleDay())
}

func parseAnyKey(text string) (string, error) {
	if key := books.Key(text); key != "" {
		return key, nil
	}
	return "", fault.Usage.New(msg.BooksRuleKey())
}

func parseCFOP(text string) (string, error) {
	if digits := strings.Replace(text, ".", "", 1); len(digits) == 4 && strings.Trim(digits, "0123456789") == "" {
		return digits, nil
	}
	return "", fault.Usage.New(msg.BooksRuleCfop())
}
