package cmd

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// shippedFiles lists what a package has of the repository, besides the program.
func shippedFiles(t *testing.T) []string {
	t.Helper()
	root := os.DirFS("..")
	files, _ := fs.Glob(root, "*.md")
	for _, folder := range []string{"docs", "examples"} {
		err := fs.WalkDir(root, folder, func(name string, _ fs.DirEntry, err error) error {
			files = append(files, name)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return files
}

// prose is a page without its code blocks, where # and ]( mean something else.
func prose(t *testing.T, page string) string {
	t.Helper()
	return regexp.MustCompile("(?s)```.*?```").ReplaceAllString(readFile(t, "../"+page), "")
}

// anchors names a page's headings as GitHub does.
func anchors(t *testing.T, page string) (names []string) {
	t.Helper()
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(prose(t, page), -1) {
		name := regexp.MustCompile(`[^\pL\d _-]`).ReplaceAllString(strings.ToLower(heading[1]), "")
		names = append(names, strings.ReplaceAll(name, " ", "-"))
	}
	return names
}

func TestEveryLinkLeadsToWhatIsShipped(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	files, indexed := shippedFiles(t), []string{}
	for _, page := range files {
		if path.Ext(page) != ".md" {
			continue
		}
		for _, match := range link.FindAllStringSubmatch(prose(t, page), -1) {
			target, anchor := page, match[2]
			if match[1] != "" {
				target = path.Join(path.Dir(page), match[1])
			}
			if !slices.Contains(files, target) || anchor != "" && !slices.Contains(anchors(t, target), anchor) {
				t.Errorf("%s has the broken link %s", page, match[0][1:])
			}
			if page == "docs/README.md" {
				indexed = append(indexed, target)
			}
		}
	}
	for _, page := range files {
		if isPage, _ := path.Match("docs/*/*.md", page); isPage && !slices.Contains(indexed, page) {
			t.Errorf("docs/README.md does not list %s", page)
		}
	}
}
