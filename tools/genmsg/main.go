// Genmsg writes the constructors in internal/i18n/msg from the catalogue's English,
// for the texts that the code names. Write the call first, and then run it from the
// repository's root: go run ./tools/genmsg
//
// A placeholder is a string unless it names its type, as in {wait:duration}: see
// goTypes. {count} is an int, and {secret:literal} is no placeholder at all. A
// text's constructor also takes the placeholders of its _one and _hint forms.
//
// Keys that are made from a code are declared at the top of their file, with
// what proves that every code has a text:
//
//	# family cause.* of explain.Cause
//	# family finding.* of probe.Finding except refused accepted
//	# family case.*.title tested by TestEverythingHasWords
package main

import (
	"flag"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"regexp"
)

const (
	catalogueFolder = "internal/i18n/locale/words"
	outputFolder    = "internal/i18n/msg"
	outputSuffix    = ".gen.go"
)

func main() {
	log.SetFlags(0)
	root := flag.String("root", ".", "the repository's root")
	flag.Parse()
	if err := write(*root); err != nil {
		log.Fatal(err)
	}
}

func write(root string) error {
	files, err := generate(root)
	if err != nil {
		return err
	}
	for _, old := range written(root) {
		if err := os.Remove(old); err != nil {
			return err
		}
	}
	for path, source := range files {
		if err := os.WriteFile(path, source, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// written lists the generated files that are on disk.
func written(root string) []string {
	paths, _ := filepath.Glob(filepath.Join(root, outputFolder, "*"+outputSuffix))
	return paths
}

// generate returns each file's source, by its path.
func generate(root string) (map[string][]byte, error) {
	pages, err := readCatalogue(root)
	if err != nil {
		return nil, err
	}
	called, err := calledNames(root)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, page := range pages {
		source, err := page.source(called)
		if err != nil {
			return nil, err
		}
		files[filepath.Join(root, outputFolder, page.name+outputSuffix)] = source
	}
	return files, nil
}

// calledNames finds what the project's Go files name in package msg.
func calledNames(root string) (map[string]bool, error) {
	called := map[string]bool{"ManualUnconfirmed": true} // by msg.Help, from inside the package
	call := regexp.MustCompile(`msg\.([A-Z]\w*)`)
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" {
			return err
		}
		source, err := os.ReadFile(path)
		for _, match := range call.FindAllSubmatch(source, -1) {
			called[string(match[1])] = true
		}
		return err
	})
	return called, err
}
