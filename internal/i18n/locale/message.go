package locale

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// Text words a message. Text among its arguments is made [Printable], and a
// count of one picks the singular form if the language has one.
func (c *Catalog) Text(m msg.Message) string {
	if m.IsZero() {
		return ""
	}
	if m.Key() == msg.VerbatimKey {
		return c.word(m.Args()[0].Value)
	}
	if countsOne(m) && c.Has(m.Singular()) {
		m = m.Singular()
	}
	text, ok := c.lookup(m.Key())
	if !ok {
		return Printable(m.Key())
	}
	if c.Amend == nil {
		return c.fill(text, m.Args())
	}
	return c.fill(c.amended(text, m.Args()))
}

// amended passes our own words through Amend: the text, and an argument that is a command. Any other may be the user's.
// A text that is given its flags has all that it needs.
func (c *Catalog) amended(text string, args []msg.Arg) (string, []msg.Arg) {
	args = slices.Clone(args)
	for i, arg := range args {
		value, _ := arg.Value.(string)
		if arg.Name == "flags" && strings.Contains(value, "--profile") {
			return text, args
		}
		if arg.Name == "command" && value != "" {
			args[i].Value = c.Amend(value)
		}
	}
	return c.Amend(text), args
}

func countsOne(m msg.Message) bool {
	return slices.ContainsFunc(m.Args(), func(arg msg.Arg) bool { return arg.Name == "count" && arg.Value == 1 })
}

// fill makes one pass, so a value that looks like a placeholder stays as it is.
func (c *Catalog) fill(text string, args []msg.Arg) string {
	var out strings.Builder
	for {
		before, rest, opens := strings.Cut(text, "{")
		inside, after, closes := strings.Cut(rest, "}")
		if !opens || !closes {
			return out.String() + text
		}
		out.WriteString(before)
		out.WriteString(c.placeholder(inside, args))
		text = after
	}
}

// placeholder words what stands between braces. In English that may name a type, as in wait:duration.
func (c *Catalog) placeholder(inside string, args []msg.Arg) string {
	name, _, _ := strings.Cut(inside, ":")
	for _, arg := range args {
		if arg.Name == name {
			return c.word(arg.Value)
		}
	}
	return "{" + strings.TrimSuffix(inside, ":literal") + "}"
}

func (c *Catalog) word(value any) string {
	switch v := value.(type) {
	case msg.Message:
		return c.Text(v)
	case []msg.Message:
		return list(c, v)
	case []string:
		return list(c, v)
	case time.Duration:
		return c.duration(v)
	case time.Time:
		return c.Time(v)
	}
	return Printable(fmt.Sprint(value))
}

// Time words a time in the catalogue's zone, with the offset. It reads the same in every language.
func (c *Catalog) Time(at time.Time) string { return at.In(c.Zone).Format(time.RFC3339) }

func list[T string | msg.Message](c *Catalog, items []T) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = c.word(item)
	}
	return strings.Join(words, c.Text(msg.UnitListSeparator()))
}

// duration words the size of d in its two largest units.
func (c *Catalog) duration(d time.Duration) string {
	units := []struct {
		say  func(count int) msg.Message
		size time.Duration
	}{
		{msg.UnitDays, 24 * time.Hour},
		{msg.UnitHours, time.Hour},
		{msg.UnitMinutes, time.Minute},
		{msg.UnitSeconds, time.Second},
	}

	d = d.Abs()
	for i, unit := range units {
		if d < unit.size {
			continue
		}
		text := c.Text(unit.say(int(d / unit.size)))
		rest := d % unit.size
		if i+1 < len(units) && rest >= units[i+1].size {
			next := units[i+1]
			text += " " + c.Text(next.say(int(rest/next.size)))
		}
		return text
	}
	if d == 0 {
		return c.Text(msg.UnitSeconds(0))
	}
	return c.Text(msg.UnitMilliseconds(max(int(d.Milliseconds()), 1)))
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
