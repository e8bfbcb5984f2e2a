package keyscan

import (
	"bytes"
	"iter"
	"math/bits"
	"unicode"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// A run of digits is taken for a mistyped key if its length is between these.
const (
	shortestTypo    = chave.Size - 4
	longestTypo     = chave.Size + 2
	longestNFSeTypo = chave.NFSeSize + 2
)

// widestGap is the most space that may stand between two groups of one key.
const widestGap = 100

func hasKeyInside(text []byte) bool {
	for range keysIn(text, len(text)) {
		return true
	}
	return false
}

// keysIn yields where each key in a text starts and ends, whether or not it is valid.
// One that starts before limit may end after it.
func keysIn(text []byte, limit int) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		for at := 0; at < limit; {
			run := digitRun(text[at:])
			switch {
			case run == 0:
				at += otherLength(text[at:])
			case bytes.HasSuffix(text[:at], []byte("DPS")): // an NFS-e's request, whose Id is 42 digits
				at += run
			case run > longestNFSeTypo || run > longestTypo && !startsAsNFSe(text[at:]):
				if !keysInRun(text[:at+run], at, yield) {
					return
				}
				at += run
			default:
				length := keyLength(text[at:], run)
				if length > 0 && !yield(at, at+length) {
					return
				}
				at += max(length, run)
			}
		}
	}
}

// keysInRun finds keys among other digits, as in an event's Id or a record of fixed width.
func keysInRun(text []byte, at int, yield func(start, end int) bool) bool {
	for at+chave.Size <= len(text) {
		size := chave.Size
		switch {
		case flaws(text[at:]) == 0:
		case at+chave.NFSeSize <= len(text) && startsAsNFSe(text[at:]):
			size = chave.NFSeSize
		default:
			at++
			continue
		}
		if !yield(at, at+size) {
			return false
		}
		at += size
	}
	return true
}

// keyLength returns how much of a text that starts with a run of digits is a key, or 0.
func keyLength(text []byte, run int) int {
	if run == chave.Size || run > longestTypo || run >= shortestTypo && flaws(text)&(chave.State|chave.Month) == 0 {
		return run
	}
	g := groups{size: chave.Size, issuerAt: 6}
	g.read(text)
	if g.count >= startSize && g.isKey() {
		return g.length
	}
	g = groups{size: chave.NFSeSize, issuerAt: 9}
	g.read(text)
	if startsAsNFSe(g.chars[:g.count]) {
		return g.length
	}
	return 0
}

// groups are the characters of a key that is written with separators, or has letters.
type groups struct {
	size, issuerAt int // of the kind of key that is looked for

	chars  [longestNFSeTypo + 1]byte
	count  int
	length int  // of the text that they take up
	uneven bool // it is not divided in fours
}

// read stops after the group that completes a key, or where no key could go on.
func (g *groups) read(text []byte) {
	const letters, mostExtra = 12, 3
	for at := 0; at < len(text) && g.count < g.size+mostExtra; at++ {
		gap := separatorLength(text[at:])
		if text[at] == ',' && (g.size-g.count)%3 == 0 { // between thousands
			gap = 1
		}
		at += gap
		if at == len(text) || gap > 0 && g.count >= g.size {
			return
		}
		c := text[at]
		if !isDigit(c) && (!isLetter(c) || g.count < g.issuerAt || g.count >= g.issuerAt+letters) {
			return
		}
		g.uneven = g.uneven || gap > 0 && g.count%4 != 0
		g.chars[g.count] = c
		g.count++
		g.length = at + 1
	}
}

// isKey allows one flaw in the start of a whole key that is written in fours.
func (g *groups) isKey() bool {
	found := flaws(g.chars[:])
	inFours := g.count == chave.Size && !g.uneven && !startsAsNFSe(g.chars[:])
	return found == 0 || inFours && bits.OnesCount32(uint32(found)) == 1
}

// separatorLength measures one dot, dash or slash, or the space between two groups, which
// in the text of a PDF may be wide or hold a line's end.
func separatorLength(text []byte) int {
	if text[0] == '.' || text[0] == '-' || text[0] == '/' {
		return 1
	}
	text = text[:min(len(text), widestGap)]
	isSpace := func(r rune) bool { return r != '\t' && unicode.IsSpace(r) }
	return len(text) - len(bytes.TrimLeftFunc(text, isSpace))
}

// otherLength steps over a character that is no digit, or over an escape such as %20, whose digits are no key's.
func otherLength(text []byte) int {
	const escape = len("%20")
	if text[0] == '%' && len(text) > escape && isDigit(text[1]) && digitRun(text[1:min(len(text), 64)]) != chave.Size {
		return escape
	}
	return 1
}

func digitRun(text []byte) int {
	for i, c := range text {
		if !isDigit(c) {
			return i
		}
	}
	return len(text)
}

func isDigit(c byte) bool  { return c >= '0' && c <= '9' }
func isLetter(c byte) bool { return c >= 'A' && c <= 'Z' || c >= 'a' && c <= 'z' }
