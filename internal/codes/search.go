package codes

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/locale"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// Search lists the codes that have every word of the query, whatever its case and accents, at the
// start of a word of their number, path or meaning. It reads every language that the query may be in,
// since readers mix their own with SEFAZ's.
func Search(query string, document payload.Document) ([]Code, error) {
	var catalogs []*locale.Catalog
	for _, language := range locale.Languages() {
		if language != locale.Chinese || strings.ContainsFunc(query, isChinese) {
			catalogs = append(catalogs, locale.New(language))
		}
	}
	words := wordsOf(query)

	var found []Code
	var text []byte
	for c := range every(document) {
		text = appendFolded(appendFolded(text[:0], c.Code), c.Path)
		for _, catalog := range catalogs {
			text = appendFolded(text, catalog.Text(c.Meaning))
		}
		if !slices.ContainsFunc(words, func(word []byte) bool { return !bytes.Contains(text, word) }) {
			found = append(found, c)
		}
	}
	if len(found) == 0 || len(words) == 0 {
		return nil, fault.Invalid.New(msg.CodeNoMatch(query))
	}
	return found, nil
}

// wordsOf gives each word the space that starts one, unless it is Chinese, which has none.
func wordsOf(query string) [][]byte {
	words := bytes.Fields(appendFolded(nil, query))
	for i, word := range words {
		if first, _ := utf8.DecodeRune(word); !isChinese(first) {
			words[i] = append([]byte{' '}, word...)
		}
	}
	return words
}

func isChinese(r rune) bool { return unicode.Is(unicode.Han, r) }

// appendFolded adds a space, and then the text's words in lower case, without accents or hyphens.
func appendFolded(to []byte, text string) []byte {
	to = append(to, ' ')
	for i, r := range text {
		if 'a' <= r && r <= 'z' || r == ' ' { // nearly all of it
			to = append(to, byte(r))
			continue
		}
		if parts := norm.NFD.PropertiesString(text[i:]).Decomposition(); parts != nil {
			r, _ = utf8.DecodeRune(parts)
		}
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			to = utf8.AppendRune(to, unicode.ToLower(r))
		case r != '-' && !unicode.IsMark(r):
			to = append(to, ' ')
		}
	}
	return to
}
