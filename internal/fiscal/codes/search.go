package codes

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// Search lists the codes that have every word of the query, whatever its case and accents, at the
// start of a word of their number, path or meaning. It reads every language that the query may be in,
// since readers mix their own with SEFAZ's.
func Search(query string, document payload.Document) ([]Code, error) {
	s := search{words: wordsOf(query), absent: map[string][][]byte{}}
	for _, language := range locale.Languages() {
		if language != locale.Chinese || strings.ContainsFunc(query, isChinese) {
			s.catalogs = append(s.catalogs, locale.New(language))
		}
	}
	var found []Code
	for c := range every(document) {
		if s.matches(c) {
			found = append(found, c)
		}
	}
	if len(found) == 0 || len(s.words) == 0 {
		return nil, fault.Invalid.New(msg.CodeNoMatch(query))
	}
	return found, nil
}

type search struct {
	words    [][]byte
	catalogs []*locale.Catalog
	absent   map[string][][]byte // for each topic, the words that none of its texts has
	text     []byte              // folded, and reused
}

// matches parses a page of meanings only if the words are somewhere on it, since parsing is most of the work.
func (s *search) matches(c Code) bool {
	absent := s.absentFrom(c.Meaning)
	s.text = appendFolded(appendFolded(s.text[:0], []byte(c.Code)), []byte(c.Path))
	if slices.ContainsFunc(absent, s.lacks) {
		return false
	}
	for _, catalog := range s.catalogs {
		s.text = appendFolded(s.text, []byte(catalog.Text(c.Meaning)))
	}
	return !slices.ContainsFunc(s.words, s.lacks)
}

func (s *search) absentFrom(meaning msg.Message) [][]byte {
	topic, _, _ := strings.Cut(meaning.Key(), ".")
	absent, known := s.absent[topic]
	if known {
		return absent
	}
	s.text = s.text[:0]
	for _, source := range locale.Sources(topic) {
		s.text = appendFolded(s.text, source)
	}
	absent = slices.DeleteFunc(slices.Clone(s.words), func(word []byte) bool { return !s.lacks(word) })
	s.absent[topic] = absent
	return absent
}

func (s *search) lacks(word []byte) bool { return !bytes.Contains(s.text, word) }

// wordsOf gives each word the space that starts one, unless it is Chinese, which has none.
func wordsOf(query string) [][]byte {
	words := bytes.Fields(appendFolded(nil, []byte(query)))
	for i, word := range words {
		if first, _ := utf8.DecodeRune(word); !isChinese(first) {
			words[i] = append([]byte{' '}, word...)
		}
	}
	return words
}

func isChinese(r rune) bool { return unicode.Is(unicode.Han, r) }

// appendFolded adds a space, and then the text's words in lower case, without accents or hyphens.
func appendFolded(to, text []byte) []byte {
	to = append(to, ' ')
	for i := 0; i < len(text); {
		if b := text[i]; 'a' <= b && b <= 'z' || b == ' ' { // nearly all of it
			to = append(to, b)
			i++
			continue
		}
		r, size := utf8.DecodeRune(text[i:])
		if size > 1 {
			if parts := norm.NFD.Properties(text[i:]).Decomposition(); parts != nil {
				r, _ = utf8.DecodeRune(parts)
			}
		}
		i += size
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			to = utf8.AppendRune(to, unicode.ToLower(r))
		case r != '-' && !unicode.IsMark(r):
			to = append(to, ' ')
		}
	}
	return to
}
