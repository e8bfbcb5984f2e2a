package codes

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// Search lists the codes that have every word of the query, whatever its case and accents, at the
// start of a word of their number, path, key words or meaning. The closest come first. It reads
// every language that the query may be in, since readers mix their own with SEFAZ's.
func Search(query string, document payload.Document) ([]Code, error) {
	s := search{words: wordsOf(query), chinese: strings.ContainsFunc(query, isChinese), absent: map[string][][]byte{}}
	for _, language := range locale.Languages() {
		if language != locale.Chinese || s.chinese {
			s.catalogs = append(s.catalogs, locale.New(language))
		}
	}
	var found []Code
	closeness := map[rowKey]float64{}
	keywords := readKeywords()
	for c := range every(document) {
		if texts, ok := s.match(c, keywords[c.key()]); ok {
			found = append(found, c)
			closeness[c.key()] = s.closeness(texts)
		}
	}
	if len(found) == 0 || len(s.words) == 0 {
		return nil, fault.Invalid.New(msg.CodeNoMatch(query))
	}
	slices.SortStableFunc(found, func(a, b Code) int { return cmp.Compare(closeness[b.key()], closeness[a.key()]) })
	return found, nil
}

type search struct {
	words    [][]byte
	chinese  bool // the query has some
	catalogs []*locale.Catalog
	absent   map[string][][]byte // for each topic, the words that none of its texts has
	text     []byte              // folded, and reused
}

// match returns the bags of key words and the meanings of a code that has every word.
// It parses a meaning only if the words are somewhere on its page, since parsing is most of the work.
func (s *search) match(c Code, bags string) (texts []string, ok bool) {
	absent := s.absentFrom(c.Meaning)
	s.text = s.text[:0]
	for _, text := range []string{c.Code, c.Path, bags} {
		s.text = appendFolded(s.text, []byte(text))
	}
	if slices.ContainsFunc(absent, s.lacks) {
		return nil, false
	}
	texts = strings.Split(bags, "\t")
	for _, catalog := range s.catalogs {
		meaning := catalog.Text(c.Meaning)
		texts = append(texts, meaning)
		s.text = appendFolded(s.text, []byte(meaning))
	}
	return texts, !slices.ContainsFunc(s.words, s.lacks)
}

// closeness goes by the text that is most like the query: the words that they share, out of all that either has.
func (s *search) closeness(texts []string) (best float64) {
	for _, text := range texts {
		s.text = appendFolded(s.text[:0], []byte(text))
		lacking := len(slices.DeleteFunc(slices.Clone(s.words), s.has))
		if shared := len(s.words) - lacking; shared > 0 {
			best = max(best, float64(shared)/float64(max(len(bytes.Fields(s.text)), shared)+lacking))
		}
	}
	return best
}

func (s *search) absentFrom(meaning msg.Message) [][]byte {
	topic, _, _ := strings.Cut(meaning.Key(), ".")
	absent, known := s.absent[topic]
	if known {
		return absent
	}
	s.text = s.text[:0]
	for _, source := range locale.Sources(topic) {
		for line := range bytes.Lines(source) {
			if s.chinese || !bytes.HasPrefix(line, []byte(locale.Chinese)) { // which is the slowest to fold
				s.text = appendFolded(s.text, line)
			}
		}
	}
	absent = slices.DeleteFunc(slices.Clone(s.words), s.has)
	s.absent[topic] = absent
	return absent
}

func (s *search) has(word []byte) bool { return bytes.Contains(s.text, word) }

func (s *search) lacks(word []byte) bool { return !s.has(word) }
