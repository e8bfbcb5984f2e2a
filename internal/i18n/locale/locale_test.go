package locale

import (
	"errors"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pelletier/go-toml/v2"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// catalogue reads a language with a strict TOML parser, and demands the same texts of a [Catalog].
func catalogue(t *testing.T, language Language) map[string]string {
	t.Helper()
	all, words := map[string]string{}, New(language)
	var collect func(key string, table map[string]any)
	collect = func(key string, table map[string]any) {
		for name, value := range table {
			if inner, isTable := value.(map[string]any); isTable {
				collect(key+"."+name, inner)
			} else if !slices.Contains(Languages(), Language(name)) {
				t.Errorf("%s has %s, which is no language", key, name)
			} else if Language(name) == language {
				all[key], _ = value.(string)
			}
		}
	}
	names, _ := fs.Glob(files, "words/*")
	for _, name := range names {
		data, _ := files.ReadFile(name)
		var tables map[string]any
		if err := toml.Unmarshal(data, &tables); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		topic, _, _ := strings.Cut(path.Base(name), ".")
		collect(topic, tables)
	}
	for key, want := range all {
		if got, _ := words.lookup(key); got != want {
			t.Errorf("%s reads %q, want %q; give each message a heading of its own", key, got, want)
		}
	}
	return all
}

func distinct(pattern, text string) []string {
	text = regexp.MustCompile(`\{(\w+):\w+\}`).ReplaceAllString(text, "{$1}") // only English names the types
	return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(pattern).FindAllString(text, -1))))
}

// A singular form is each language's own choice, and must match its plural.
func TestCataloguesHaveTheSameKeysAndPlaceholders(t *testing.T) {
	const verbatim = `\{\w+\}|--[a-z][a-z-]*[a-z]|TFFISCAL_[A-Z_]+`
	english := catalogue(t, English)
	for _, language := range Languages() {
		t.Run(string(language), func(t *testing.T) {
			texts := catalogue(t, language)
			for key := range english {
				if texts[key] == "" && !strings.HasSuffix(key, "_one") {
					t.Errorf("%s is missing", key)
				}
			}
			for key, text := range texts {
				original, known := english[strings.TrimSuffix(key, "_one")]
				if got, want := distinct(verbatim, text), distinct(verbatim, original); !known {
					t.Errorf("%s is not an English key", key)
				} else if !slices.Equal(got, want) {
					t.Errorf("%s has the placeholders and flags %v, want %v", key, got, want)
				}
			}
		})
	}
}

func TestText(t *testing.T) {
	words := New(English)
	for want, m := range map[string]msg.Message{
		"1 key":                           msg.KeysTotalKeys(1),
		"2 keys":                          msg.KeysTotalKeys(2),
		"cannot write {cause}: {file}":    msg.ErrorUnwritable("{cause}", errors.New("{file}")),
		`\x1b[2J\u202e\xff is empty`:      msg.InputEmpty(msg.Verbatim("\x1b[2J\u202e\xff")),
		"1 day 2 h ahead of the server's": msg.DoctorSkewAhead(26*time.Hour + time.Minute),
		"5 min 1 s behind the server's":   msg.DoctorSkewBehind(-301 * time.Second),
		"Use one of: a, b":                msg.UsageRuleChoice([]string{"a", "b"}),
		"standard input is XML, not JSON": msg.InputXML(msg.InputStdin()),
	} {
		if got := words.Text(m); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMatch(t *testing.T) {
	for name, want := range map[string]Language{"pt_BR.UTF-8": Portuguese, "zh-Hans": Chinese, "ES": Spanish, "C": English, "": English} {
		if got, _ := Match(name); got != want {
			t.Errorf("Match(%q) = %s, want %s", name, got, want)
		}
	}
}
