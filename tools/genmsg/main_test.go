package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const root = "../.."

func TestTheConstructorsAreUpToDate(t *testing.T) {
	files, err := generate(root)
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range files {
		got, _ := os.ReadFile(path)
		if !bytes.Equal(got, want) {
			t.Errorf("%s is out of date: go run ./tools/genmsg", path)
		}
	}
	for _, path := range written(root) {
		if files[path] == nil {
			t.Errorf("%s has no page in the catalogue: go run ./tools/genmsg", path)
		}
	}
}

// sources joins the Go files that match patterns.
func sources(t *testing.T, patterns ...string) string {
	t.Helper()
	var all strings.Builder
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(filepath.Join(root, pattern))
		for _, path := range paths {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			all.Write(source)
		}
	}
	return all.String()
}

// constants finds the values of a type, such as explain.Cause, in its own package and in any other.
func constants(t *testing.T, qualified string) []string {
	t.Helper()
	folder, name, _ := strings.Cut(qualified, ".")
	var values []string
	for typeName, pattern := range map[string]string{name: "/" + folder + "/*.go", qualified: "/*/*.go"} {
		declaration := regexp.MustCompile(`(?m)^(?:\t|const )\w+ +` + regexp.QuoteMeta(typeName) + ` += "(.+?)"`)
		for _, match := range declaration.FindAllStringSubmatch(sources(t, "*"+pattern, "*/*"+pattern, "*/*/*"+pattern), -1) {
			values = append(values, match[1])
		}
	}
	if len(values) == 0 {
		t.Fatalf("%s has no constants", qualified)
	}
	return values
}

func TestEveryCodeOfAFamilyHasAText(t *testing.T) {
	pages, err := readCatalogue(root)
	if err != nil {
		t.Fatal(err)
	}
	tests := sources(t, "*/*_test.go", "*/*/*_test.go", "*/*/*/*_test.go", "*/*/*/*/*_test.go")
	for _, p := range pages {
		for _, f := range p.families {
			if f.test != "" && !strings.Contains(tests, "func "+f.test+"(") {
				t.Errorf("%s.toml relies on %s, which does not exist", p.name, f.test)
			}
			for _, name := range f.types {
				for _, code := range constants(t, name) {
					key := f.prefix + code + f.suffix
					if p.texts[key] == "" && !slices.Contains(f.except, code) {
						t.Errorf("%s has no text", key)
					}
				}
			}
		}
	}
}

func TestEveryTextCanBeSaid(t *testing.T) {
	pages, err := readCatalogue(root)
	if err != nil {
		t.Fatal(err)
	}
	called, err := calledNames(root)
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range pages {
		for _, key := range p.keys {
			plural := strings.TrimSuffix(key, "_one")
			hinted := strings.TrimSuffix(plural, "_hint")
			inFamily := slices.ContainsFunc(p.families, func(f family) bool { return f.has(hinted) && called[goName(f.prefix+f.suffix)] })
			if !called[goName(plural)] && !called[goName(hinted)] && !inFamily {
				t.Errorf("nothing says %s", key)
			}
		}
	}
}

func TestAConstructorTakesItsPlaceholdersInOrder(t *testing.T) {
	p, err := readPage("api", []byte(`[retrying]
en = "In {wait:duration}, {count} times: {secret:literal}"
pt = "{count} vezes, em {wait}: {secret:literal}"
[retrying_hint]
en = "See {file}"`))
	if err != nil {
		t.Fatal(err)
	}
	source, err := p.source(map[string]bool{"APIRetrying": true})
	const want = "func APIRetrying(wait time.Duration, count int, file string) Message"
	if err != nil || !strings.Contains(string(source), want) || strings.Count(string(source), "func ") != 1 {
		t.Errorf("got %s (%v), want only %s", source, err, want)
	}
}

func TestAMistakeInTheCatalogueIsRefused(t *testing.T) {
	for _, text := range []string{
		"[a]\nen = '{wait:period}'",
		"[a]\nen = '{wait:int}'\n[a_hint]\nen = '{wait:time}'",
		"# family cause.*\n",
		`a = "unclosed`,
	} {
		p, err := readPage("api", []byte(text))
		if err == nil {
			_, err = p.source(nil)
		}
		if err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}
