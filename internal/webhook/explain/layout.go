package explain

import (
	"bytes"

	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// JSON is handled here as tokens in order. A round trip through a map or a
// float would destroy the evidence.

// A layout is where a serializer puts whitespace.
type layout struct {
	colon, comma string
	indent       string // with none, everything is on one line
	jackson      bool   // arrays stay on their line, with spaces inside their brackets
}

func layouts() []layout {
	return []layout{
		{":", ",", "", false},
		{": ", ", ", "", false},
		{": ", ",", "  ", false},
		{": ", ",", "    ", false},
		{": ", ",", "\t", false},
		{" : ", ",", "  ", true},
		{":", ",", "\t", false},
		{": ", ",", " ", false},
		{": ", ",", "", false},
		{":", ", ", "", false},
	}
}

// isJSON reports an object or an array within the depth limit, which bounds what indenting adds.
func isJSON(body []byte) bool {
	body = bytes.TrimSpace(body)
	return len(body) > 0 && (body[0] == '{' || body[0] == '[') && payload.Check(body) == nil
}

// splitEnding parts a body from the line endings after it, which have their own layer.
func splitEnding(body []byte) (text, ending []byte) {
	text = bytes.TrimRight(body, "\r\n")
	return text, body[len(text):]
}

func relayouts() layer {
	all := layer{needs: isJSON}
	for _, l := range layouts() {
		all.moves = append(all.moves, l.relayout)
	}
	return all
}

func (l layout) relayout(c candidate, offer func(Cause, candidate)) {
	text, ending := splitEnding(c.body)
	laid, cause := l.apply(text), Whitespace
	if laid == nil {
		return
	}
	if l.indent != "" && len(laid)-bytes.Count(laid, []byte("\n")) == len(text) && bytes.Equal(joinLines(laid), text) {
		cause = LinesJoined
	}
	offerBody(c, cause, append(laid, ending...), offer)
}

// layoutOf returns the layout that text is in, if it is a known one.
func layoutOf(text []byte) (layout, bool) {
	for _, l := range layouts() {
		if bytes.Equal(l.apply(text), text) {
			return l, true
		}
	}
	return layout{}, false
}

func compact(text []byte) []byte { return layouts()[0].apply(text) }

// tidying compacts JSON that is in no known layout, which restructuring could not keep.
func tidying() layer {
	return layer{needs: canRestructure, moves: []move{onBody(Whitespace, func(body []byte) []byte {
		text, ending := splitEnding(body)
		if _, known := layoutOf(text); known {
			return nil
		}
		return append(compact(text), ending...)
	})}}
}

// apply rewrites the whitespace of valid JSON. It returns nil if indenting
// would make it larger than any body can be.
func (l layout) apply(text []byte) []byte {
	const largest = 16 << 20
	out := make([]byte, 0, len(text)+len(text)/4)
	var open []byte // the brackets around this point
	depth, justOpened := 0, false
	inline := func() bool { return l.jackson && open[len(open)-1] == '[' }
	breakLine := func() {
		switch {
		case inline():
			out = append(out, ' ')
		case l.indent != "":
			out = append(out, '\n')
			for range depth {
				out = append(out, l.indent...)
			}
		}
	}

	for i := 0; i < len(text) && len(out) <= largest; i++ {
		b := text[i]
		if b <= ' ' {
			continue
		}
		closing := b == '}' || b == ']'
		if closing && !inline() {
			depth--
		}
		if justOpened && closing && l.jackson {
			out = append(out, ' ')
		} else if justOpened != closing {
			breakLine()
		}
		justOpened = false
		switch b {
		case '"':
			end := stringEnd(text, i)
			out, i = append(out, text[i:end]...), end-1
		case '{', '[':
			out, open, justOpened = append(out, b), append(open, b), true
			if !inline() {
				depth++
			}
		case '}', ']':
			out, open = append(out, b), open[:len(open)-1]
		case ':':
			out = append(out, l.colon...)
		case ',':
			out = append(out, l.comma...)
			breakLine()
		default:
			out = append(out, b)
		}
	}
	if len(out) > largest {
		return nil
	}
	return out
}

// stringEnd is the offset just past the JSON string that opens at start.
func stringEnd(text []byte, start int) int {
	for i := start + 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return len(text)
}
