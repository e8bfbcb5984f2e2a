package input_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
)

// inTree moves into a new folder with these files, given as names and contents in turn.
func inTree(t *testing.T, files ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for pair := range slices.Chunk(files, 2) {
		err := errors.Join(os.MkdirAll(filepath.Dir(pair[0]), 0o700), os.WriteFile(pair[0], []byte(pair[1]), 0o600))
		if err != nil {
			t.Fatal(err)
		}
	}
}

func zipped(members ...string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for pair := range slices.Chunk(members, 2) {
		member, _ := archive.Create(pair[0])
		_, _ = io.WriteString(member, pair[1])
	}
	_ = archive.Close()
	return out.String()
}

// walked tells what a walk met: name=content, name!code or name-reason. A named file has a plus.
func walked(t *testing.T, w input.Walk, names ...string) string {
	t.Helper()
	var met []string
	w.OnSkip = func(name string, why input.SkipReason) { met = append(met, name+"-"+string(why)) }
	for file, err := range w.Files(t.Context(), names...) {
		var data []byte
		if err == nil {
			data, err = file.ReadAll(input.MaxLine)
		}
		if file.Named {
			file.Name = "+" + file.Name
		}
		switch {
		case err != nil:
			met = append(met, file.Name+"!"+string(fault.From(err).Code))
		case file.Package != nil && input.IsZip(data):
			met = append(met, file.Name+"=package")
		default:
			met = append(met, file.Name+"="+string(data))
		}
	}
	return filepath.ToSlash(strings.Join(met, " "))
}

func TestANameThatGivesNoFileIsReported(t *testing.T) {
	inTree(t, "a.xml", "1", "pdfs/a.pdf", "", "none.zip", zipped(), "some.zip", zipped("b.xml", "2"))
	var empty []string
	w := input.Walk{Extensions: []string{".xml"}, Archives: true, OnEmpty: func(name string) { empty = append(empty, name) }}
	walked(t, w, "a.xml", "pdfs", "*.zip", "gone")
	if want := []string{"pdfs", "none.zip"}; !slices.Equal(empty, want) {
		t.Errorf("got %q, want %q", empty, want)
	}
}

func TestAFolderIsWalkedInOrder(t *testing.T) {
	inTree(t, "d/b.XML", "2", "d/a/z.xml", "1", "d/.git/x.xml", "", "d/~$c.xml", "", "d/c.pdf", "3", "d/e.zip", "")
	got := walked(t, input.Walk{Extensions: []string{".xml"}}, "d", "gone", "d/c.pdf")
	want := "d/.git-hidden d/a/z.xml=1 d/b.XML=2 d/c.pdf-other_kind d/e.zip-other_kind d/~$c.xml-hidden " +
		"gone!unreadable +d/c.pdf=3"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestHiddenFilesMayBeAskedFor(t *testing.T) {
	inTree(t, "d/.a/.b", "1", "d/._c", "", "d/~$e", "")
	if got, want := walked(t, input.Walk{Hidden: true}, "d"), "d/._c-hidden d/.a/.b=1 d/~$e-hidden"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestLinksAreFollowedOnlyToFiles(t *testing.T) {
	inTree(t, "d/a", "1")
	err := errors.Join(os.Symlink("a", "d/b"), os.Symlink(".", "d/c"), os.Symlink("gone", "d/e"), os.Symlink("d", "l"))
	if err != nil {
		t.Skip(err)
	}
	if got, want := walked(t, input.Walk{}, "l"), "l/a=1 l/b=1 l/c-not_a_file l/e!unreadable"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestWildcards(t *testing.T) {
	inTree(t, "m [1]/b.csv", "2", "m [1]/a.csv", "1", "m [1]/.c.csv", "3", "m [2]/a.csv", "4", "m.txt", "5")
	for pattern, want := range map[string]string{
		"m [1]/*.csv": "+m [1]/a.csv=1 +m [1]/b.csv=2",
		"m [?]/a.csv": "+m [1]/a.csv=1 +m [2]/a.csv=4",
		"m*/b.csv":    "+m [1]/b.csv=2",
		"*/.*":        "+m [1]/.c.csv=3",
		"*2]/":        "m [2]/a.csv=4",
		"*.csv":       "*.csv!unreadable",
		"gone/*":      "gone/*!unreadable",
		"m.tx[t]":     "m.tx[t]!unreadable",
	} {
		if got := walked(t, input.Walk{}, pattern); got != want {
			t.Errorf("%s: got %s, want %s", pattern, got, want)
		}
	}
	if name, err := input.ExpandOne("*.txt"); name != "m.txt" || err != nil {
		t.Errorf("got %q, %v", name, err)
	}
	if _, err := input.ExpandOne("*/a.csv"); err == nil || !strings.Contains(err.Error(), "matches 2 files") {
		t.Errorf("got %v", err)
	}
}

func TestARealNameIsNoPattern(t *testing.T) {
	inTree(t, "ab", "1")
	if err := os.WriteFile("a?", []byte("2"), 0o600); err != nil {
		t.Skip(err)
	}
	if got := walked(t, input.Walk{}, "a?"); got != "+a?=2" {
		t.Errorf("got %s", got)
	}
}

func TestZips(t *testing.T) {
	inner := zipped("b.xml", "2", "book.xlsx", zipped("xl/workbook.xml", ""))
	outer := zipped("d/", "", "../a\x87.xml", "1", "__MACOSX/._a.xml", "", "in.zip", inner, "c.pdf", "", "cut.zip", inner[:40])
	deep := zipped("2.zip", zipped("3.zip", zipped("a.xml", "1", "4.zip", inner)))
	inTree(t, "o.dat", outer, "1.zip", deep, "short", "PK")
	w := input.Walk{Extensions: []string{".xml", ".xlsx"}, Archives: true}

	members := "@/../aç.xml=1 @/__MACOSX/._a.xml-hidden @/in.zip/b.xml=2 @/in.zip/book.xlsx=package " +
		"@/c.pdf-other_kind @/cut.zip!bad_input"
	want := strings.ReplaceAll(members, "@", "o.dat") + " +short=PK 1.zip/2.zip/3.zip/a.xml=1 1.zip/2.zip/3.zip/4.zip!too_large"
	if got := walked(t, w, "o.dat", "short", "1.zip"); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}

	w.Open = func(context.Context, string) (io.Reader, func(), error) {
		return strings.NewReader(outer), func() {}, nil
	}
	if got, want := walked(t, w, input.Stdin), strings.ReplaceAll(members, "@", "-"); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAZipIsRefusedByWhatItStates(t *testing.T) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, header := range []zip.FileHeader{
		{Name: "locked", Flags: 1},
		{Name: "huge", UncompressedSize64: 256<<20 + 1},
		{Name: "first", UncompressedSize64: 200 << 20},
		{Name: "second", UncompressedSize64: 200 << 20},
		{Name: "never"},
	} {
		_, _ = archive.CreateRaw(&header)
	}
	_ = archive.Close()
	inTree(t, "z", out.String())
	want := "z/locked!bad_input z/huge!too_large z/first!unreadable z/second!too_large"
	if got := walked(t, input.Walk{Archives: true}, "z"); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAnInterruptionEndsTheWalk(t *testing.T) {
	inTree(t, "d/.h", "", "d/a", "", "d/b", "", "d/c", "")
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var w input.Walk
	var errs []error
	for _, err := range w.Files(ctx, "d", "d") {
		errs = append(errs, err)
		interrupt()
	}
	if !slices.Equal(errs, []error{nil, context.Canceled}) || w.Skipped != 1 {
		t.Errorf("got %v, with %d skipped", errs, w.Skipped)
	}
}
