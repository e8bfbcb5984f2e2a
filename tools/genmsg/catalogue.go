package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// A page is one file of the catalogue, with its English texts.
type page struct {
	name     string
	keys     []string // in the file's order
	texts    map[string]string
	families []family
}

// A family is the keys that differ only by a code.
type family struct {
	prefix, suffix string
	types          []string // whose constants are its codes
	except         []string // the constants that are never worded here
	test           string   // or else the test that covers its codes
}

func (f family) has(key string) bool {
	return strings.HasPrefix(key, f.prefix) && strings.HasSuffix(key, f.suffix)
}

// readCatalogue leaves out the two topics that are tables: help, by command, and cstat, by code.
func readCatalogue(root string) ([]page, error) {
	paths, _ := filepath.Glob(filepath.Join(root, catalogueFolder, "*.toml"))
	var pages []page
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".toml")
		if strings.HasPrefix(name, "help") || strings.HasPrefix(name, "cstat") {
			continue
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		p, err := readPage(name, data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		pages = append(pages, p)
	}
	return pages, nil
}

func readPage(name string, data []byte) (page, error) {
	p := page{name: name, texts: map[string]string{}}
	topic, _, _ := strings.Cut(name, ".")
	for line := range strings.Lines(string(data)) {
		if declaration, ok := strings.CutPrefix(line, "# family "); ok {
			f, err := readFamily(topic, strings.TrimSpace(declaration))
			if err != nil {
				return p, err
			}
			p.families = append(p.families, f)
		}
	}

	var parser unstable.Parser
	parser.Reset(data)
	table := topic
	for parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.Table {
			table = joinKey(topic, node)
			continue
		}
		if joinKey("", node) == ".en" {
			p.keys = append(p.keys, table)
			p.texts[table] = string(node.Value().Data)
		}
	}
	return p, parser.Error()
}

func readFamily(topic, declaration string) (family, error) {
	form := regexp.MustCompile(`^(\S*)\*(\S*) (?:of (.+?)(?: except (.+))?|tested by (Test\w+))$`)
	parts := form.FindStringSubmatch(declaration)
	if parts == nil {
		return family{}, fmt.Errorf("the family %q names neither its codes' type nor its test", declaration)
	}
	return family{
		prefix: topic + "." + parts[1],
		suffix: parts[2],
		types:  strings.Fields(parts[3]),
		except: strings.Fields(parts[4]),
		test:   parts[5],
	}, nil
}

func joinKey(prefix string, node *unstable.Node) string {
	parts := []string{prefix}
	for part := node.Key(); part.Next(); {
		parts = append(parts, string(part.Node().Data))
	}
	return strings.Join(parts, ".")
}
