package xmldoc

import "strings"

type tokenKind int

const (
	characters tokenKind = iota
	startTag
	emptyTag
	endTag
	cdata
	comment
	instruction
	doctype
	unfinished // the text ends inside it
)

// A token is one piece of the text. Cutting it out checks nothing: the parser does.
type token struct {
	kind tokenKind
	raw  string
	name string // of a tag or an instruction
	body string // what follows the name, up to the closing mark
}

func tokenAt(text string, at int) token {
	rest := text[at:]
	if rest[0] != '<' {
		if end := strings.IndexByte(rest, '<'); end >= 0 {
			rest = rest[:end]
		}
		return token{kind: characters, raw: rest, body: rest}
	}
	if len(rest) > 1 && (rest[1] == '!' || rest[1] == '?') {
		return markupAt(rest)
	}
	return tagAt(rest)
}

func tagAt(rest string) token {
	kind, nameStart := startTag, len("<")
	if strings.HasPrefix(rest, "</") {
		kind, nameStart = endTag, len("</")
	}
	nameEnd := nameStart + nameLength(rest[nameStart:])
	for i := nameEnd; i < len(rest); i++ {
		switch rest[i] {
		case '"', '\'':
			// A value may hold a ">".
			length := strings.IndexByte(rest[i+1:], rest[i])
			if length < 0 {
				return token{kind: unfinished}
			}
			i += length + 1
		case '>':
			body := rest[nameEnd:i]
			if kind == startTag && strings.HasSuffix(body, "/") {
				kind, body = emptyTag, body[:len(body)-1]
			}
			return token{kind: kind, raw: rest[:i+1], name: rest[nameStart:nameEnd], body: body}
		}
	}
	return token{kind: unfinished}
}

func markupAt(rest string) token {
	switch {
	case strings.HasPrefix(rest, "<?"):
		t := enclosed(instruction, rest, "<?", "?>")
		length := nameLength(t.body)
		t.name, t.body = t.body[:length], t.body[length:]
		return t
	case strings.HasPrefix(rest, "<!--"):
		return enclosed(comment, rest, "<!--", "-->")
	case strings.HasPrefix(rest, "<![CDATA["):
		return enclosed(cdata, rest, "<![CDATA[", "]]>")
	case strings.EqualFold(rest[:min(len(rest), len("<!DOCTYPE"))], "<!DOCTYPE"):
		return token{kind: doctype, raw: rest[:doctypeLength(rest)]}
	}
	return tagAt(rest) // with no name, which the parser refuses
}

// doctypeLength finds the end of a DOCTYPE, past the declarations in it. One that never ends takes the whole text.
func doctypeLength(text string) int {
	for at, depth := 0, 0; at < len(text); at++ {
		closing := ""
		switch c := text[at]; {
		case c == '"' || c == '\'':
			closing = text[at : at+1]
		case strings.HasPrefix(text[at:], "<!--"):
			closing = "-->"
		case c == '<':
			depth++
		case c == '>':
			if depth--; depth == 0 {
				return at + 1
			}
		}
		if closing != "" {
			length := strings.Index(text[at+1:], closing)
			if length < 0 {
				break
			}
			at += length + len(closing)
		}
	}
	return len(text)
}

func enclosed(kind tokenKind, rest, opening, closing string) token {
	body, _, found := strings.Cut(rest[len(opening):], closing)
	if !found {
		return token{kind: unfinished}
	}
	return token{kind: kind, raw: rest[:len(opening)+len(body)+len(closing)], body: body}
}

// isPlain reports whether the token is its own canonical form, wherever it stands.
func (t *token) isPlain() bool {
	if t.kind != characters {
		return t.body == "" && (t.kind == startTag || t.kind == endTag)
	}
	for i := range len(t.body) {
		if b := t.body[i]; b == '&' || b == '>' || b == '\r' {
			return false
		}
	}
	return true
}

// value returns the text that characters or a CDATA section stand for.
func (t *token) value() string {
	if t.kind == cdata {
		return unixLines(t.body)
	}
	return resolve(unixLines(t.body))
}

// DeclaredEncoding returns the encoding in the XML declaration that opens a
// text, if it names one, and whether there is a well-formed declaration at all.
func DeclaredEncoding(text string) (label string, ok bool) {
	if !strings.HasPrefix(text, "<?xml") {
		return "", false
	}
	t := tokenAt(text, 0)
	attrs, ok := appendAttrs(nil, t.body)
	if !ok || t.name != "xml" || len(attrs) == 0 || attrs[0].Name != "version" {
		return "", false
	}
	if len(attrs) > 1 && attrs[1].Name == "encoding" {
		label = attrs[1].Value
	}
	return label, true
}
