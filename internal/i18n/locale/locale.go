// Package locale holds every word that the tool shows, in four languages.
//
// A language is a folder of TOML files. A key's first part is its topic, and
// names the files that hold it: "verify.age.stale" is in verify.toml, and the
// "help" topic is spread over help.*.toml. A topic is parsed when it is first
// used, so a command pays only for the words that it prints.
package locale

import (
	"embed"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

//go:embed */*.toml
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

	language Language

	mu     sync.Mutex
	topics map[string]entries
}

// entries maps a full key to its text, with placeholders unfilled.
type entries map[string]string

// New returns the catalogue of a language.
func New(language Language) *Catalog {
	return &Catalog{Zone: time.UTC, language: language, topics: map[string]entries{}}
}

// Language returns the catalogue's language.
func (c *Catalog) Language() Language { return c.language }

// Has reports whether a message has a text.
func (c *Catalog) Has(m msg.Message) bool {
	_, ok := c.lookup(m.Key())
	return ok
}

func (c *Catalog) lookup(key string) (string, bool) {
	topic, _, _ := strings.Cut(key, ".")
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.topics[topic] == nil {
		c.topics[topic] = load(c.language, topic)
	}
	text, ok := c.topics[topic][key]
	return text, ok
}

// Sources returns a topic's files as they are written, for a search that would rather not parse them all.
func (c *Catalog) Sources(topic string) [][]byte { return sources(c.language, topic) }

func sources(language Language, topic string) (found [][]byte) {
	prefix := topic + "."
	folder, _ := files.ReadDir(string(language))
	for _, file := range folder {
		if strings.HasPrefix(file.Name(), prefix) {
			data, _ := files.ReadFile(string(language) + "/" + file.Name())
			found = append(found, data)
		}
	}
	return found
}

// load parses a topic's files. They are embedded and the tests parse them all,
// so there is no error to report.
func load(language Language, topic string) entries {
	texts := entries{}
	for _, data := range sources(language, topic) {
		var parser unstable.Parser
		parser.Reset(data)
		for table := topic; parser.NextExpression(); {
			if node := parser.Expression(); node.Kind == unstable.Table {
				table = joinKey(topic, node)
			} else {
				texts[joinKey(table, node)] = string(node.Value().Data)
			}
		}
	}
	return texts
}

func joinKey(prefix string, node *unstable.Node) string {
	key := append(make([]byte, 0, 64), prefix...)
	for part := node.Key(); part.Next(); {
		key = append(append(key, '.'), part.Node().Data...)
	}
	return string(key)
}
