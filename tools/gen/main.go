// Gen writes man/ and completions/ from the commands and the English catalogue.
// Run it from the repository's root: go run ./tools/gen
package main

import (
	"errors"
	"log"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/cmd"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
)

func main() {
	if err := write(); err != nil {
		log.Fatal(err)
	}
}

func write() error {
	files, err := generate()
	if err != nil {
		return err
	}
	for _, folder := range []string{"man", "completions"} {
		if err := errors.Join(os.RemoveAll(folder), os.Mkdir(folder, 0o755)); err != nil {
			return err
		}
	}
	for name, content := range files {
		if err := os.WriteFile(name, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// generate returns each file's content, by its path from the root.
func generate() (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, shell := range cmd.Shells() {
		script, err := cmd.Completion(shell)
		if err != nil {
			return nil, err
		}
		files["completions/tffiscal."+strings.Replace(shell, "powershell", "ps1", 1)] = script
	}
	pages := maps.Collect(cmd.Pages(locale.New(locale.English)))
	paths := slices.Sorted(maps.Keys(pages))
	for path, help := range pages {
		files["man/"+pageName(path)+".1"] = manPage(path, help, relatives(path, paths))
	}
	return files, nil
}

// relatives lists a command's parent and children.
func relatives(path string, all []string) []string {
	isChild := func(child, parent string) bool {
		rest, ok := strings.CutPrefix(child, parent+" ")
		return ok && !strings.Contains(rest, " ")
	}
	return slices.DeleteFunc(slices.Clone(all), func(other string) bool { return !isChild(other, path) && !isChild(path, other) })
}
