package locale

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pelletier/go-toml/v2"
)

// catalogue parses every file of a language with a strict TOML parser first.
func catalogue(t *testing.T, language Language) entries {
	t.Helper()
	names, _ := fs.Glob(files, string(language)+"/*")
	all := entries{}
	for _, name := range names {
		data, _ := files.ReadFile(name)
		if err := toml.Unmarshal(data, new(map[string]any)); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		topic, _, _ := strings.Cut(path.Base(name), ".")
		maps.Copy(all, load(language, topic))
	}
	return all
}

func distinct(pattern, text string) []string {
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

// Keys that are put together at run time are covered by the tests of the packages that do so.
func TestEveryKeyInTheSourceHasAText(t *testing.T) {
	english := catalogue(t, English)
	use := regexp.MustCompile(`(?:\.New|\.WithHint|Msg|\.[tT]|usageError)\((?:c, |running\(ctx\), )?"([a-z]+\.[\w.]*\w)"[,)]`)
	sources, _ := filepath.Glob("../*/*.go")
	commands, _ := filepath.Glob("../../cmd/*.go")
	found := 0
	for _, name := range append(sources, commands...) {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range use.FindAllSubmatch(source, -1) {
			if found++; english[string(match[1])] == "" && !strings.HasSuffix(name, "_test.go") {
				t.Errorf("%s uses %s, which has no text", name, match[1])
			}
		}
	}
	if found < 300 {
		t.Errorf("found only %d keys in the source", found)
	}
}

func TestText(t *testing.T) {
	words := New(English)
	for want, m := range map[string]Message{
		"1 key":                           Msg("keys.total.keys", "count", 1),
		"2 keys":                          Msg("keys.total.keys", "count", 2),
		"{cause} is empty":                Msg("input.empty", "file", "{cause}", "cause", "filled twice"),
		`\x1b[2J\u202e\xff is empty`:      Msg("input.empty", "file", "\x1b[2J\u202e\xff"),
		"1 day 2 h ahead of the server's": Msg("doctor.skew.ahead", "offset", 26*time.Hour+time.Minute),
		"5 min 1 s behind the server's":   Msg("doctor.skew.behind", "offset", -301*time.Second),
		"Use one of: a, b":                Msg("usage.rule.choice", "choices", []string{"a", "b"}),
		"standard input is XML, not JSON": Msg("input.xml", "file", Msg("input.stdin")),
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
