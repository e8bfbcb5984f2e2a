package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestCommittedFilesAreCurrent(t *testing.T) {
	t.Chdir("../..")
	files, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		if got, _ := os.ReadFile(name); !bytes.Equal(got, want) {
			t.Errorf("%s is out of date; run: go run ./tools/gen", name)
		}
	}
	pages, _ := filepath.Glob("man/*")
	scripts, _ := filepath.Glob("completions/*")
	for _, name := range append(pages, scripts...) {
		if files[filepath.ToSlash(name)] == nil {
			t.Errorf("%s belongs to no command; run: go run ./tools/gen", name)
		}
	}
}
