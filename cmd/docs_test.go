package cmd

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"mvdan.cc/sh/v3/syntax"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// The tffiscal lines in the sh blocks of each README and guide become a script. Its two servers move to free ports.
func TestReadmeCommands(t *testing.T) {
	folder := t.TempDir()
	line := regexp.MustCompile(`(?m)^(?:tffiscal|go run \.) (.*?)(?: # .* (\d))?$`)
	guides, _ := filepath.Glob("../docs/guide/*.md")
	for _, name := range append(guides, "../README.md", "../README.pt-BR.md") {
		var script []string
		for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(readFile(t, name), -1) {
			for _, match := range line.FindAllStringSubmatch(block[1], -1) {
				switch args := match[1]; args {
				case "sandbox":
					script = append(script, "exec sh -c 'exec tffiscal sandbox --addr 127.0.0.1:0 > sandbox.env' &", "source sandbox.env")
				case "webhook listen":
					script = append(script, "exec sh -c 'exec tffiscal webhook listen --addr 127.0.0.1:0 > listen.log' &", `await listen.log 'http://\S+' HOOK`)
				default:
					quoted := strings.NewReplacer("http://127.0.0.1:8787", "$HOOK", "'", "''").Replace(args)
					script = append(script, "exits "+cmp.Or(match[2], "0")+" sh -c 'tffiscal "+quoted+"'")
				}
			}
		}
		if len(script) == 0 {
			t.Errorf("%s has no command to run", name)
		}
		if err := os.WriteFile(filepath.Join(folder, filepath.Base(name)+".txtar"), []byte(strings.Join(script, "\n")), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	runScripts(t, folder)
}

func TestEveryPageOfHelpIsComplete(t *testing.T) {
	unworded := regexp.MustCompile(`\b(help|manual)\.[a-z]|\{(document|unconfirmed)\}`)
	for _, language := range locale.Languages() {
		for path, page := range Pages(locale.New(language)) {
			if key := unworded.FindString(fmt.Sprint(page)); key != "" {
				t.Errorf("%s, in %s, lacks a text: %v", path, language, page)
			}
		}
	}
}

func TestEveryValueIsNamedInPortuguese(t *testing.T) {
	english, portuguese := maps.Collect(Pages(locale.New(locale.English))), locale.New(locale.Portuguese)
	universal := strings.Fields("CNPJ CPF H HEX HOST ID MM N PORT SHELL UF URL")
	for path, page := range Pages(portuguese) {
		if len(page.Sections) == 1 {
			continue // a topic
		}
		names := english[path].Sections[0].Lines
		for _, section := range english[path].Sections {
			for _, term := range section.Terms {
				names += " " + term.Name
			}
		}
		for _, name := range regexp.MustCompile(`\b[A-Z_]+\b`).FindAllString(names, -1) {
			if !slices.Contains(universal, name) && regexp.MustCompile(`\b`+name+`\b`).MatchString(fmt.Sprint(page)) {
				t.Errorf("the help of %s has %s", path, name)
			}
		}
	}
}

// Every example in the help names a real command, with flags and arguments that it takes.
func TestExamplesParse(t *testing.T) {
	for path, page := range Pages(locale.New(locale.English)) {
		i := slices.IndexFunc(page.Sections, func(s ui.Section) bool { return s.Heading == "Examples" })
		if i < 0 && len(page.Sections) == 1 {
			continue // a topic
		}
		script, err := syntax.NewParser().Parse(strings.NewReader(page.Sections[i].Lines), path)
		if err != nil || len(script.Stmts) == 0 {
			t.Fatalf("%s has no examples that a shell can read: %v", path, err)
		}
		syntax.Walk(script, func(node syntax.Node) bool {
			if call, ok := node.(*syntax.CallExpr); ok && len(call.Args) > 0 && call.Args[0].Lit() == "tffiscal" {
				if err := parseExample(call.Args[1:]); err != nil {
					t.Errorf("%s, example %d: %v", path, call.Pos().Line(), err)
				}
			}
			return true
		})
	}
}

func parseExample(words []*syntax.Word) error {
	var args []string
	for _, word := range words {
		args = append(args, cmp.Or(word.Lit(), "quoted"))
	}
	c, rest, _ := newRoot(&app{system: system{now: time.Now}}).Find(args)
	if err := c.ParseFlags(rest); err != nil {
		return err
	}
	return c.ValidateArgs(c.Flags().Args())
}

// The codes and keys are read from the source, so that a new one cannot be forgotten.
func TestManualHasEveryCodeAndKey(t *testing.T) {
	const types = "Code|Warning|Damage|Cause|Check|Age|Diagnosis|Format|Kind|Note|Outcome|Finding|Expectation|State|Refusal|Fate|Source|Grade|Scheme"
	constant := regexp.MustCompile(`(?m)^\t\w+ +(?:\w+\.)?(` + types + `) += "(.+?)"`)
	key := regexp.MustCompile("`(json):\"(\\w+)")
	page, found := "", 0
	pages, _ := filepath.Glob("../docs/*/*.md")
	for _, name := range pages {
		page += readFile(t, name)
	}

	var sources []string
	for _, pattern := range []string{"../*/*/*.go", "../internal/*/*/*.go", "../internal/*/*/*/*.go"} {
		found, _ := filepath.Glob(pattern)
		sources = append(sources, found...)
	}
	for _, name := range sources {
		pattern := constant
		switch name = filepath.ToSlash(name); {
		case strings.HasSuffix(name, "_test.go"), name == "../pkg/api/errors.go": // its kinds become fault codes
			continue
		case strings.Contains(name, "/ui/"):
			pattern = key
		}
		for _, match := range pattern.FindAllStringSubmatch(readFile(t, name), -1) {
			code := match[2]
			if found++; !strings.Contains(page, "`"+code+"`") && !strings.Contains(page, `"`+code+`":`) {
				t.Errorf("the manual lacks %s, from %s", code, name)
			}
		}
	}
	for _, code := range (^chave.Findings(0)).Codes() {
		if !strings.Contains(page, "`"+code+"`") {
			t.Errorf("the finding %s lacks its docs", code)
		}
	}
	if found < 200 {
		t.Errorf("found only %d codes and keys in the source", found)
	}
}
