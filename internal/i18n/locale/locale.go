// Package locale holds every word that the tool shows, in four languages.
//
// The words are in TOML files, a table for each message and in it a text for each
// language. A key's first part is its topic, and names the files that hold it:
// "verify.age.stale" is [age.stale] in verify.toml, and the "help" topic is spread over
// help.*.toml. Only the table of a message that is said is parsed, so a command
// pays for no more than the words that it prints.
package locale

import (
	"bytes"
	"embed"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

//go:embed words/*.toml
var files embed.FS

// A Language is one of the four that the tool and the API speak.
type Language string

// The languages, spelled as the API's Language header takes them.
const (
	Portuguese Language = "pt"
	English    Language = "en"
	Spanish    Language = "es"
	Chinese    Language = "zh"
)

// Languages lists every language.
func Languages() []Language { return []Language{Portuguese, English, Spanish, Chinese} }

// Match returns the language of a tag or locale name such as pt-BR or zh_CN.UTF-8.
func Match(name string) (Language, bool) {
	if end := strings.IndexAny(name, "-_.@"); end >= 0 {
		name = name[:end]
	}
	if language := Language(strings.ToLower(name)); slices.Contains(Languages(), language) {
		return language, true
	}
	return English, false
}

// A Catalog turns messages into the text of one language. It is safe for concurrent use.
type Catalog struct {
	Zone *time.Location // in which times are worded; set it before the catalogue is shared

	// Amend, if it is set by then too, may add to the commands that a text suggests.
	Amend func(text string) string

	language Language

	mu     sync.Mutex
	topics map[string]tables
	texts  map[string]string // those parsed so far, with placeholders unfilled
	parser unstable.Parser   // kept for its buffer
}

// tables maps a key, less its topic, to the lines under its heading.
type tables map[string][]byte

// New returns the catalogue of a language.
func New(language Language) *Catalog {
	return &Catalog{Zone: time.UTC, language: language, topics: map[string]tables{}, texts: map[string]string{}}
}

// Language returns the catalogue's language.
func (c *Catalog) Language() Language { return c.language }

// Has reports whether a message has a text.
func (c *Catalog) Has(m msg.Message) bool {
	_, ok := c.lookup(m.Key())
	return ok
}

func (c *Catalog) lookup(key string) (string, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	text, parsed := c.texts[key]
	if !parsed {
		topic, name, _ := strings.Cut(key, ".")
		if c.topics[topic] == nil {
			c.topics[topic] = split(Sources(topic))
		}
		text = c.textIn(c.topics[topic][name])
		c.texts[key] = text
	}
	return text, text != ""
}

// Sources returns a topic's files as they are written, for a search that would rather not parse them all.
func Sources(topic string) (found [][]byte) {
	prefix := topic + "."
	folder, _ := files.ReadDir("words")
	for _, file := range folder {
		if strings.HasPrefix(file.Name(), prefix) {
			data, _ := files.ReadFile("words/" + file.Name())
			found = append(found, data)
		}
	}
	return found
}

// split cuts files at their headings. A test holds it to what a full TOML parser reads.
func split(sources [][]byte) tables {
	found := tables{}
	for _, source := range sources {
		for table := range bytes.SplitSeq(bytes.TrimPrefix(source, []byte("[")), []byte("\n[")) {
			heading, lines, _ := bytes.Cut(table, []byte("]\n"))
			found[strings.ReplaceAll(string(heading), `"`, "")] = lines
		}
	}
	return found
}

func (c *Catalog) textIn(table []byte) string {
	for c.parser.Reset(table); c.parser.NextExpression(); {
		line := c.parser.Expression()
		if key := line.Key(); key.Next() && string(key.Node().Data) == string(c.language) {
			return string(line.Value().Data)
		}
	}
	return ""
}
