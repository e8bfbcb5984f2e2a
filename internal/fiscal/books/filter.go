package books

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// A Filter lets in whole documents. One must meet every field that is set, by any of its values.
type Filter struct {
	Since, Before string   // as 2006-01-02
	Parties       []string // a CNPJ, a CPF, or words of a name
	Numbers       []string
	Keys          []string // as [Key] returns them
	CFOPs         []string
}

// Seeks reports whether the filter looks for some documents, and not just for a period.
func (f *Filter) Seeks() bool { return len(f.Parties)+len(f.Numbers)+len(f.Keys)+len(f.CFOPs) > 0 }

func (f *Filter) admits(c *fiscalxml.Content) bool {
	day := Day(c.IssuedAt)
	return (f.Since == "" || day >= f.Since) && (f.Before == "" || day != "" && day < f.Before) &&
		anyOf(f.Keys, func(key string) bool { return key == c.Chave }) &&
		anyOf(f.Numbers, func(number string) bool { return plainNumber(number) == plainNumber(c.Number) }) &&
		anyOf(f.CFOPs, func(cfop string) bool { return hasCFOP(c, cfop) }) &&
		anyOf(f.Parties, func(party string) bool { return hasParty(c, party) })
}

func anyOf(values []string, matches func(string) bool) bool {
	return len(values) == 0 || slices.ContainsFunc(values, matches)
}

// Day returns the date that a document's time starts with, or "". It is the issuer's own, in whatever zone that was.
func Day(at string) string {
	day := at[:min(len(at), len(time.DateOnly))]
	if _, err := time.Parse(time.DateOnly, day); err != nil {
		return ""
	}
	return day
}

// Key returns the access key in text, of either length, however it was typed. It need not be valid. Other text gives "".
func Key(text string) string {
	return cmp.Or(chave.Check([]byte(text), 0).Key.String(), chave.CheckNFSe([]byte(text), 0).Key)
}

// plainNumber also reads a number as a DANFE prints it: 000.001.234.
func plainNumber(text string) string { return strings.TrimLeft(table.Fold(text), "0") }

func hasCFOP(c *fiscalxml.Content, cfop string) bool {
	return c.CFOP == cfop || slices.ContainsFunc(c.Items, func(item fiscalxml.Item) bool { return item.CFOP == cfop })
}

func hasParty(c *fiscalxml.Content, sought string) bool {
	whole, words := table.Fold(sought), strings.Fields(sought)
	return whole != "" && slices.ContainsFunc([]fiscalxml.Party{c.Issuer, c.Sender, c.Recipient, c.Taker}, func(p fiscalxml.Party) bool {
		name := table.Fold(p.Name)
		lacks := func(word string) bool { return !strings.Contains(name, table.Fold(word)) }
		return strings.EqualFold(p.ID(), whole) || !slices.ContainsFunc(words, lacks)
	})
}
