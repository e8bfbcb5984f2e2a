package codes

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// keywordTable has a header, and then a row for each cStat whose message we have seen: its code, its document,
// and a cell for each wording. A cell is a bag of the message's words, folded and sorted, less the [fillers].
//
//go:embed keywords.tsv
var keywordTable string

// fillers are the words of SEFAZ's messages that tell none from another.
const fillers = "a ao as com da das de do dos e em na nas no nos o os ou para pela pelo por que rejeicao ser um uma"

// A rowKey names one meaning of a code.
type rowKey struct {
	code     string
	document payload.Document
}

func (c Code) key() rowKey { return rowKey{c.Code, c.Document} }

// readKeywords gives each code its bags, with tabs between them.
func readKeywords() map[rowKey]string {
	keywords := make(map[rowKey]string, strings.Count(keywordTable, "\n"))
	for row := range strings.Lines(keywordTable) {
		code, row, _ := strings.Cut(strings.TrimSpace(row), "\t")
		document, bags, _ := strings.Cut(row, "\t")
		keywords[rowKey{code, payload.Document(strings.TrimPrefix(document, "-"))}] = bags
	}
	return keywords
}

// wordsOf takes a query apart. It may be a pasted message, so what SEFAZ adds in brackets is left out.
// Each word has the space that starts one, unless it is Chinese, which has none.
func wordsOf(query string) (words [][]byte) {
	query = regexp.MustCompile(`\[[^\]]*:[^\]]*\]`).ReplaceAllString(query, " ")
	all := strings.Fields(string(appendFolded(nil, []byte(query))))
	telling := slices.DeleteFunc(slices.Clone(all), isFiller)
	if len(telling) == 0 {
		telling = all
	}
	for _, word := range telling {
		if first, _ := utf8.DecodeRuneInString(word); !isChinese(first) {
			word = " " + withoutGender(word)
		}
		words = append(words, []byte(word))
	}
	return words
}

func isFiller(word string) bool { return slices.Contains(strings.Fields(fillers), word) }

// withoutGender cuts a Portuguese participle short, so that "informado" finds "informada".
func withoutGender(word string) string {
	if len(word) > len("dado") && (strings.HasSuffix(word, "do") || strings.HasSuffix(word, "da")) {
		return word[:len(word)-1]
	}
	return word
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
