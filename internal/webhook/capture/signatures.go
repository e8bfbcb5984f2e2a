package capture

import (
	"bytes"
	"fmt"
	"iter"
	"regexp"
	"strings"
	"sync"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

// A signature in text from which no request was read marks a delivery that would go unchecked.

const (
	digestSize     = 64 // in hex
	farthestDigest = 40 // from its header's name
)

var signaturePattern = sync.OnceValue(func() *regexp.Regexp {
	var names []string
	for _, scheme := range delivery.Schemes() {
		names = append(names, strings.ReplaceAll(scheme.SignatureHeader, "-", "[-_]"))
	}
	const pattern = `(?is)(?:%s).{1,%d}?([0-9a-f]{%d})(?:[^0-9a-f]|$)`
	return regexp.MustCompile(fmt.Sprintf(pattern, strings.Join(names, "|"), farthestDigest, digestSize))
})

// signaturesIn yields each digest that comes soon after a signature header's name, and where that name ends.
// The pattern is slow, and so is tried only around the end of such a name.
func signaturesIn(text []byte) iter.Seq2[int, string] {
	const longestName = 32
	return func(yield func(int, string) bool) {
		for _, ending := range [][]byte{[]byte("ignature"), []byte("IGNATURE")} {
			for offset := 0; ; {
				i := bytes.Index(text[offset:], ending)
				if i < 0 {
					break
				}
				offset += i + len(ending)
				around := text[max(0, offset-longestName):min(len(text), offset+farthestDigest+digestSize+1)]
				if match := signaturePattern().FindSubmatch(around); match != nil && !yield(offset, shared(match[1])) {
					return
				}
			}
		}
	}
}

func hasSignature(text []byte) bool {
	for range signaturesIn(text) {
		return true
	}
	return false
}

// A signatureSet holds those of the requests that were read.
type signatureSet map[string]bool

// add takes those in a request's body too, as when it reports a delivery to another service.
func (s signatureSet) add(request Request) {
	for _, scheme := range delivery.Schemes() {
		for _, value := range request.Header[scheme.SignatureHeader] {
			s.addAll([]byte(scheme.SignatureHeader + ":" + value))
		}
	}
	s.addAll(request.Body)
}

func (s signatureSet) addAll(text []byte) {
	for _, signature := range signaturesIn(text) {
		s[strings.Clone(signature)] = true
	}
}

// firstOther returns where a text has a signature that is not in the set.
func (s signatureSet) firstOther(text []byte) (offset int, found bool) {
	for offset, signature := range signaturesIn(text) {
		if !s[signature] {
			return offset, true
		}
	}
	return 0, false
}
