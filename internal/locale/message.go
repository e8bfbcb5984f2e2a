package locale

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// A Message is something to say, not yet in any language. The zero Message says nothing.
type Message struct {
	Key  string
	Args []any
}

// Msg returns the message with a key. The arguments are names and values in
// turn, as in log/slog, and fill the text's {name} placeholders.
//
// A value that is a Message, a duration, a time or a list is worded in the
// reader's language; any other is printed and made [Printable]. When "count"
// is 1, the key with "_one" appended is used if there is one.
func Msg(key string, args ...any) Message { return Message{key, args} }

// IsZero reports whether there is nothing to say.
func (m Message) IsZero() bool { return m.Key == "" }

// T is Text of Msg.
func (c *Catalog) T(key string, args ...any) string { return c.Text(Msg(key, args...)) }

// Text words a message. A key with no text stands for itself.
func (c *Catalog) Text(m Message) string {
	if m.IsZero() {
		return ""
	}
	text, ok := c.lookup(m.Key)
	if !ok {
		return Printable(m.Key)
	}
	var fills []string
	for i := 0; i+1 < len(m.Args); i += 2 {
		name, value := m.Args[i].(string), c.word(m.Args[i+1])
		if name == "count" && value == "1" {
			if singular, ok := c.lookup(m.Key + "_one"); ok {
				text = singular
			}
		}
		fills = append(fills, "{"+name+"}", value)
	}
	if len(fills) == 0 {
		return text
	}
	return strings.NewReplacer(fills...).Replace(text)
}

func (c *Catalog) word(value any) string {
	switch v := value.(type) {
	case Message:
		return c.Text(v)
	case []Message:
		return list(c, v)
	case []string:
		return list(c, v)
	case time.Duration:
		return c.duration(v)
	case time.Time:
		return v.UTC().Format(time.RFC3339)
	}
	return Printable(fmt.Sprint(value))
}

func list[T string | Message](c *Catalog, items []T) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = c.word(item)
	}
	return strings.Join(words, c.T("unit.list_separator"))
}

// duration words the size of d in its two largest units.
func (c *Catalog) duration(d time.Duration) string {
	units := []struct {
		key  string
		size time.Duration
	}{{"unit.days", 24 * time.Hour}, {"unit.hours", time.Hour}, {"unit.minutes", time.Minute}, {"unit.seconds", time.Second}}

	d = d.Abs()
	for i, unit := range units {
		if d < unit.size {
			continue
		}
		text := c.T(unit.key, "count", int64(d/unit.size))
		if i+1 < len(units) && d%unit.size >= units[i+1].size {
			text += " " + c.T(units[i+1].key, "count", int64(d%unit.size/units[i+1].size))
		}
		return text
	}
	if d == 0 {
		return c.T("unit.seconds", "count", 0)
	}
	return c.T("unit.milliseconds", "count", max(d.Milliseconds(), 1))
}

// Printable makes outside text safe to display. Control, bidirectional and
// other invisible characters, and bytes that are not UTF-8, become Go escapes.
func Printable(text string) string {
	if utf8.ValidString(text) && !strings.ContainsFunc(text, Hidden) {
		return text
	}
	var out strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if Hidden(r) || r == utf8.RuneError && size == 1 {
			quoted := strconv.QuoteToASCII(text[:size])
			out.WriteString(quoted[1 : len(quoted)-1])
		} else {
			out.WriteString(text[:size])
		}
		text = text[size:]
	}
	return out.String()
}

// Hidden reports whether r acts on a terminal, or on the text around it, instead of showing.
func Hidden(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Zl, unicode.Zp)
}
